import { AskError } from '../ask-error.ts'
import type { ModelSession } from '../model-session.ts'
import type { Message } from '../model.ts'
import { planSchema, readPlan, type Plan } from './plan.ts'
import { planPrompt, type PlanSetting } from './prompt.ts'

/** A reply that is no plan, where the server itself did no wrong. */
export class NoPlan extends AskError {
  constructor() {
    const fix = 'Ask in other words. If it keeps happening, use a larger model.'
    super('model_failed', 'The model gave no valid plan, in two tries.', fix)
  }
}

/**
 * Asks for a plan, and once more if it is not valid. `results` hold the boat's free text, which
 * anybody may have written, so a plan that has seen them is offered no effect.
 */
export async function askForPlan(
  session: ModelSession,
  setting: PlanSetting,
  results?: readonly string[],
): Promise<Plan> {
  const menu = setting.menu.filter(({ isEffect }) => !results || !isEffect)
  const schema = planSchema(menu)
  const messages = planPrompt({ ...setting, menu }, results)
  const first = readPlan(await session.reply({ messages, schema }), menu)
  if (!('problem' in first)) return first

  // Some chat templates refuse two messages in a row from the user.
  const complaint = `\nYour last reply was not valid: ${first.problem}. Reply with the JSON alone.`
  const again = messages.map((message): Message =>
    message.role === 'user' ? { ...message, content: message.content + complaint } : message,
  )
  const second = readPlan(await session.reply({ messages: again, schema }), menu)
  if ('problem' in second) throw new NoPlan()
  return second
}
