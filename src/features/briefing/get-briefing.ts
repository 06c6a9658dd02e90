import * as z from 'zod'
import { quoted } from '../../base/text.ts'
import { factsWithinResult } from '../../gate/facts-within.ts'
import { spokenArgument } from '../../gate/schema.ts'
import { defineTool, type Tool, type ToolContext, type ToolPrompt } from '../../gate/tool.ts'
import { findPeriod } from '../../past/period.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { BRIEFINGS, type Briefing } from './briefings.ts'

const KINDS = Object.keys(BRIEFINGS) as (keyof typeof BRIEFINGS)[]

function promptFor(kind: keyof typeof BRIEFINGS): ToolPrompt {
  const { title, purpose, period: description }: Briefing = BRIEFINGS[kind]
  return {
    name: kind,
    title,
    description: purpose,
    ...(description && { arguments: [{ name: 'period', description }] }),
    text: ({ period }) =>
      `Call get_briefing with kind "${kind}"${description && period ? ` and period ${quoted(period, 200)}` : ''}. ` +
      'Tell me what its display says, worst news first. Keep its figures, ages and caveats, and add none of your own.',
  }
}

/** `tools` are the read tools whose answers a briefing passes on. */
export function briefingTool(tools: readonly Tool[]): Tool {
  async function factsOf(
    name: string,
    input: object,
    context: ToolContext,
  ): Promise<readonly Fact[]> {
    const tool = tools.find((each) => each.name === name)
    if (!tool) throw new Error(`A briefing needs the tool ${name}`)
    const { facts } = await tool.run(tool.input.parse(input), context)
    return facts
  }

  return defineTool({
    name: 'get_briefing',
    description:
      'A whole briefing: now, watch handover, departure, night (before bed), engine, power, ' +
      'radio (details to read out), or review (anything unusual in a period).',
    effect: 'read',
    input: z.object({ kind: z.enum(KINDS).default('now'), period: spokenArgument.optional() }),
    output: z.object({
      status: z.enum(['ok', 'no_period']),
      kind: z.enum(KINDS),
      display: z.string(),
    }),
    subject: 'kind',
    prompts: KINDS.map(promptFor),
    async run({ kind, period: words }, context) {
      const briefing: Briefing = BRIEFINGS[kind]
      const period =
        words !== undefined && briefing.period ? await findPeriod(context, words) : undefined
      if (period && 'refusal' in period)
        return { status: 'no_period' as const, kind, facts: [period.refusal] }
      const { boat, history } = context
      const facts = await briefing.tell({
        boat,
        history,
        period,
        call: (name, input) => factsOf(name, input, context),
      })
      const isPresent = words !== undefined && !briefing.period
      const say = about({ kind: 'check' })
      const notice = say.caveat(
        isPresent && 'This briefing is of the boat as she is now, and takes no period.',
      )
      return { status: 'ok' as const, kind, facts: factsWithinResult([...notice, ...facts]) }
    },
  })
}
