import * as z from 'zod'
import { isOpen, reasonOf } from '../../receipts/actions/action.ts'
import type { ActionReport, Actions } from './actions.ts'
import { SET_VALUE } from './receipt.ts'
import { Refusal } from './refusal.ts'
import { resultOf } from './result.ts'
import { MAX_VALUE_LENGTH, needsApproval } from './rules.ts'
import type { Caller } from '../../base/caller.ts'
import { plain } from '../../base/text.ts'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'
import { actionOutput } from './check-action.ts'
import { pathArgument } from '../../gate/schema.ts'
import { defineTool, type Task, type Tool } from '../../gate/tool.ts'

const input = z.object({
  path: pathArgument.describe('Exactly as listed'),
  // A schema may give one type only, so a value travels as text. Its rule gives it its type back.
  value: z
    .preprocess(
      (value) => (typeof value === 'boolean' ? String(value) : value),
      z.string().max(MAX_VALUE_LENGTH),
    )
    .describe('An allowed value, or a bare number in the listed unit'),
  idempotency_key: z
    .string()
    .max(200)
    .optional()
    .describe('Your name for this one write. The same key never writes twice.'),
})

function describe(actions: Actions, caller?: Caller): string {
  const entries = actions.writablePaths(caller).map((target) => {
    const approval = needsApproval(target.rule) ? '; needs approval' : ''
    return `\n- ${target.path}: ${target.choices(caller)}${approval}`
  })
  const intro =
    'Change something aboard, only when the skipper asks. Only status done means that it ' +
    'happened. After awaiting_approval, pending or unknown, never repeat it: use check_action.'
  return entries.length > 0 && caller?.mayWrite !== false
    ? `${intro} You may set:${entries.join('')}`
    : `${intro} This login may set nothing.`
}

function taskOf({ action, output }: ActionReport): Task {
  const { id, state, createdAt, updatedAt } = action
  const ending = reasonOf(state) === 'cancelled' ? 'cancelled' : 'completed'
  const status = isOpen(state) ? 'working' : ending
  return { id, status, createdAt, updatedAt, result: resultOf(output) }
}

export function setValue(actions: Actions): Tool {
  return defineTool({
    name: SET_VALUE,
    // A path's unit may become known only when its plugin starts, which can be after Purser.
    get description() {
      return describe(actions)
    },
    descriptionFor: (caller) => describe(actions, caller),
    settableBy: (caller) =>
      caller.mayWrite
        ? actions.writablePaths(caller).map((target) => target.settableBy(caller))
        : [],
    effect: 'write',
    upstream: 'none',
    input,
    output: actionOutput,
    isUrgent: (request, caller) => actions.switchesOff(request, caller),
    tasks: {
      get: (id, caller) => actions.find(id, caller).then((report) => report && taskOf(report)),
      cancel: (id, caller) => actions.cancel(id, caller).then((report) => report && taskOf(report)),
    },
    async run({ path, value, idempotency_key: key }, context) {
      try {
        const report = await actions.request({ path, value, key }, context)
        const { action, output, receipt } = report
        return { ...output, receipt, task: isOpen(action.state) ? taskOf(report) : undefined }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const { reason, facts } = error
        const asked = plain(path, MAX_PATH_LENGTH)
        return {
          action_id: null,
          path: asked,
          status: 'refused' as const,
          reason,
          observed: null,
          facts,
          receipt: { status: 'terminal_error' as const, errorClass: reason },
        }
      }
    },
  })
}
