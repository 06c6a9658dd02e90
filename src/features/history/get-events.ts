import * as z from 'zod'
import { giveWay, mapInSlices } from '../../base/slices.ts'
import { sentences } from '../../base/text.ts'
import { HOUR_MS } from '../../base/time.ts'
import { handleFields } from '../../gate/schema.ts'
import { defineTool, type ToolContext } from '../../gate/tool.ts'
import { EVENT_KINDS } from '../../history/event.ts'
import { LATITUDE } from '../../history/kept.ts'
import { total, type Range } from '../../history/point.ts'
import { judgeDangers } from '../../seamanship/danger/judgement.ts'
import { labelOf } from '../../readings/labels.ts'
import { BAROMETER, TENDENCY_MS, tendencyOf } from '../../past/barometer.ts'
import { fullEventText } from './event-text.ts'
import { MAX_HOURS } from './get-history.ts'
import { handover } from './handover.ts'
import { Voice } from '../../past/voice.ts'

const DEFAULT_HOURS = 12
const WINDS = ['environment.wind.speedTrue', 'environment.wind.speedApparent']
/** A tenth of a mile. Less is no news. */
const LEAST_RUN_M = 185

/** What the next watch wants to know besides the events. */
async function conditionsOf(
  { history, boat }: ToolContext,
  range: Range,
  voice: Voice,
): Promise<string> {
  const [{ series }, glass] = await Promise.all([
    history.series(range, { paths: [...WINDS, LATITUDE], maxPoints: 12 }),
    history.series({ from: range.to - TENDENCY_MS, to: range.to }, { paths: [BAROMETER] }),
  ])
  const [wind, track] = [WINDS, [LATITUDE]].map(
    (paths) => paths.flatMap((path) => series.find((one) => one.path === path) ?? [])[0],
  )
  const [peak] = wind?.points.toSorted((a, b) => b.max - a.max) ?? []
  const metres = total(track?.points ?? [], ({ amount }) => amount)
  const tendency = tendencyOf(boat, glass.series[0]?.points ?? [], range.to)
  return sentences(
    tendency?.isMarked && tendency.display,
    wind &&
      peak &&
      `The highest ${labelOf(wind.path)} recorded was ${boat.units.ofPath(wind.path, wind.unit, peak.max)}, at ${voice.at(peak.maxAt)}.`,
    track &&
      metres >= LEAST_RUN_M &&
      `The boat ran ${boat.units.of('distance', metres)} ${voice.during(track.points, range)}.`,
  )
}

export const getEvents = defineTool({
  name: 'get_events',
  description: 'What happened, as overnight: past alarms, close passes, engine, pumps, anchor.',
  effect: 'read',
  input: z.object({
    hours: z.number().positive().max(MAX_HOURS).optional().describe(`Default ${DEFAULT_HOURS}`),
  }),
  output: z.object({
    status: z.enum(['ok', 'off']),
    events: z.array(
      z.object({ at: z.string(), kind: z.enum(EVENT_KINDS), count: z.int(), display: z.string() }),
    ),
    display: z.string(),
    ...handleFields,
  }),
  async run({ hours = DEFAULT_HOURS }, context) {
    const { boat, history, pager, signal } = context
    if (!history.isKept) {
      const display =
        'What happened is unknown, because Purser’s history is turned off. get_active_alarms gives the present.'
      return { status: 'off' as const, events: [], display, search_id: null, cursor: null }
    }
    const { dangers } = await judgeDangers(boat)
    const voice = new Voice(boat)
    const range = { from: voice.now - hours * HOUR_MS, to: voice.now }
    const [found, coverage, conditions] = await Promise.all([
      // After a power cut, a Pi's clock starts up to an hour behind the last things that it saw.
      history.events({ ...range, to: range.to + HOUR_MS }),
      history.coverage(range),
      conditionsOf(context, range, voice),
    ])
    const [firstGap] = coverage.gaps
    const watchedFrom = firstGap?.from === range.from ? firstGap.to : range.from
    const doubt = voice.doubtBefore(history.runningSince, watchedFrom)
    await giveWay(signal)
    const story = await handover({
      ...found,
      boat,
      voice,
      range,
      coverage,
      dangers,
      conditions,
      doubt,
    })
    await giveWay(signal)
    const items = await mapInSlices(
      found.events.toReversed(),
      (event) => ({
        at: voice.stamp(event.at),
        kind: event.kind,
        count: event.count,
        display: fullEventText(event, boat, voice),
      }),
      signal,
    )
    const page = await pager.first(items, { noun: 'events', beside: story })
    return {
      status: 'ok' as const,
      events: page.items,
      display: sentences(story, page.more),
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
