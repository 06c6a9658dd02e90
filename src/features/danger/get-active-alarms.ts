import * as z from 'zod'
import { jsonBytes } from '../../base/json.ts'
import { alarmFields, dangerFields } from '../../gate/danger-fields.ts'
import { factsWithinResult, HANDLE_BYTES } from '../../gate/facts-within.ts'
import { handleFields } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { about } from '../../readings/fact.ts'
import type { Alarm } from '../../seamanship/danger/alarms.ts'
import { OUTCOMES, TOPICS } from '../../seamanship/round/check.ts'
import { roundFacts } from '../../seamanship/round/round-facts.ts'
import { makeRound } from '../../seamanship/round/round.ts'
import { atRestText, beaconsUnderTest } from './traffic-picture.ts'

const fieldsOf = ({ path, state, message }: Alarm) => ({ path, state, message })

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
    const all = [
      ...roundFacts(round),
      ...say[topic ? 'caveat' : 'detail'](isCalm && atRestText(judgement)),
      ...say.detail(isCalm && beaconsUnderTest(boat, judgement.tests, 0)),
    ]
    const dangers = all.flatMap((fact) => {
      const danger =
        fact.kind === 'danger' && judgement.dangers.find(({ key }) => key === fact.subject)
      return danger ? [{ kind: danger.kind, display: fact.sentence }] : []
    })
    const checks = Object.fromEntries(round.checks.map((check) => [check.topic, check.outcome]))
    const worst = judgement.alarms.slice(0, 1).map(fieldsOf)
    const facts = factsWithinResult(all, jsonBytes([dangers, checks, worst]) + HANDLE_BYTES)
    const { items } = await pager.gather(judgement.alarms, fieldsOf)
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
