import * as z from 'zod'
import { fitting } from '../../base/fitting.ts'
import { counted, sentences } from '../../base/text.ts'
import { alarmFields, dangerFields } from '../../gate/danger-fields.ts'
import { handleFields } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { alarmSentence } from '../../seamanship/danger/alarms.ts'
import { concernsOf, noAlarms } from '../../seamanship/danger/all-clear.ts'
import { judgeDangers } from '../../seamanship/danger/judgement.ts'
import { dangersToSpeak, headlined, unspokenDangers } from '../../seamanship/danger/danger-text.ts'
import { atRestText, beaconsUnderTest } from './traffic-picture.ts'

/** Each danger is in the result twice, and the longest alarm must still find room beside them. */
const DANGER_BYTES = 750
const ALARM_BYTES = { alone: 900, besideDangers: 400 }
const CONCERN_BYTES = 350

export const getActiveAlarms = defineTool({
  name: 'get_active_alarms',
  description:
    'Alarms and dangers (MOB, distress, collision), worst first. For "is anything wrong?".',
  effect: 'read',
  input: z.object({}),
  output: z.object({
    status: z.enum(['ok']),
    dangers: z.array(dangerFields),
    alarms: z.array(alarmFields),
    count: z.int(),
    display: z.string(),
    ...handleFields,
  }),
  async run(_input, { boat, pager }) {
    await boat.refresh('')
    const judgement = await judgeDangers(boat)
    const { alarms } = judgement
    const concerns = await concernsOf(boat, judgement)
    const dangers = headlined(dangersToSpeak(judgement, DANGER_BYTES), DANGER_BYTES)
    const unsaid = alarms.filter(({ path }) => !dangers.some(({ key }) => key === path))
    const spoken = fitting(
      unsaid,
      ALARM_BYTES[dangers.length > 0 ? 'besideDangers' : 'alone'],
      alarmSentence,
    )
    const other = unsaid.length < alarms.length ? 'other ' : ''
    const summary = sentences(
      ...dangers.map(({ display }) => display),
      unspokenDangers(judgement, dangers),
      unsaid.length > 0 &&
        `${counted(unsaid.length, `${other}alarm is`, `${other}alarms are`)} active.`,
      ...spoken,
      unsaid.length > spoken.length &&
        `That leaves ${unsaid.length - spoken.length} more, none of them worse.`,
      ...headlined(concerns, CONCERN_BYTES).map(({ display }) => display),
      noAlarms(boat, judgement, concerns.length > 0),
      alarms.length + dangers.length > 0 &&
        boat.isRestricted &&
        'Access rules may hide others from this login.',
      dangers.length === 0 && atRestText(judgement),
      dangers.length === 0 && beaconsUnderTest(boat, judgement.tests, 0),
    )
    const { items } = await pager.gather(alarms, ({ path, state, message }) => ({
      path,
      state,
      message,
    }))
    const beside = [
      summary,
      ...dangers.map(({ kind, display }) => `{kind: ${kind}, display: ${display}}`),
    ]
    const page = await pager.first(items, { noun: 'alarms', beside, matchCount: alarms.length })
    return {
      status: 'ok' as const,
      dangers: dangers.map(({ kind, display }) => ({ kind, display })),
      alarms: page.items,
      count: alarms.length,
      display: sentences(summary, page.more),
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
