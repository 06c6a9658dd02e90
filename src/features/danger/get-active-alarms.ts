import * as z from 'zod'
import { alarmFields, dangerFields } from '../../gate/danger-fields.ts'
import { handleFields } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { about } from '../../readings/fact.ts'
import { OUTCOMES, TOPICS } from '../../seamanship/round/check.ts'
import { roundFacts } from '../../seamanship/round/round-facts.ts'
import { makeRound } from '../../seamanship/round/round.ts'
import { atRestText, beaconsUnderTest } from './traffic-picture.ts'

export const getActiveAlarms = defineTool({
  name: 'get_active_alarms',
  description:
    'Is anything wrong? Dangers (MOB, distress, collision), alarms and a round of checks. ' +
    'A topic gives one check, with its figures.',
  effect: 'read',
  input: z.object({ topic: z.enum(TOPICS).optional() }),
  subject: 'topic',
  output: z.object({
    status: z.enum(['ok']),
    dangers: z.array(dangerFields),
    alarms: z.array(alarmFields),
    count: z.int(),
    checks: z.partialRecord(z.enum(TOPICS), z.enum(OUTCOMES)),
    display: z.string(),
    ...handleFields,
  }),
  async run({ topic }, { boat, history, pager }) {
    const round = await makeRound(boat, { topics: topic && [topic], past: history })
    const { judgement } = round
    const isCalm = judgement.dangers.length === 0 && (topic ?? 'traffic') === 'traffic'
    const say = about({ kind: 'vessel' })
    const facts = [
      ...roundFacts(round),
      ...say[topic ? 'caveat' : 'detail'](isCalm && atRestText(judgement)),
      ...say.detail(isCalm && beaconsUnderTest(boat, judgement.tests, 0)),
    ]
    const dangers = facts.flatMap(({ subject, sentence: display }) => {
      const kind = judgement.dangers.find(({ key }) => key === subject)?.kind
      return kind ? [{ kind, display }] : []
    })
    const checks = Object.fromEntries(round.checks.map((check) => [check.topic, check.outcome]))
    const { items } = await pager.gather(judgement.alarms, ({ path, state, message }) => ({
      path,
      state,
      message,
    }))
    const count = judgement.alarms.length
    const beside = [...facts.map(({ sentence }) => sentence), JSON.stringify([dangers, checks])]
    const page = await pager.first(items, { noun: 'alarms', beside, matchCount: count })
    return {
      status: 'ok' as const,
      dangers,
      alarms: page.items,
      count,
      checks,
      facts: [...facts, ...about({ kind: 'listing' }).hint(page.more)],
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
