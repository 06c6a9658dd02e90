// Periods as the record needs them: on its own clock, and with "since we left" looked up in it.
import { DAY_MS, MINUTE_MS } from '../base/time.ts'
import type { ToolContext } from '../gate/tool.ts'
import type { BoatEvent } from '../history/event.ts'
import {
  landmarkOf,
  pastOf,
  periodOf,
  refused,
  type Landmark,
  type Moment,
  type Period,
  type Refusal,
} from '../language/times/index.ts'
import { TIME_INPUTS } from '../readings/boat-time.ts'
import type { Boat } from '../readings/boat.ts'
import { LONGEST_BREAK_MS, wholeStretch } from './events/stretch.ts'

/** A short look comes first, since a long one reads every event on the way. */
const LOOKS_BACK_DAYS = [2, 30, 366]

export type PastContext = Pick<ToolContext, 'boat' | 'history'>

export interface PastPeriod extends Period {
  /** What was asked about began at some unknown time before `from`. */
  readonly isStartUnknown?: boolean
}

/** How far the boat's best time is ahead of the computer's, which timed the record. */
export function skewOf(boat: Boat): number {
  const skewMs = boat.time.now() - boat.clock.wall()
  return Math.abs(skewMs) < MINUTE_MS ? 0 : Math.round(skewMs / 1000) * 1000
}

const isTurn = (subject: string) => (event: BoatEvent) =>
  event.kind === 'passage' && event.subject === subject

/** The event at which a landmark's period starts, and for a passage that is over, the one that ends it. */
function edgesOf(landmark: Landmark, events: readonly BoatEvent[]): (BoatEvent | undefined)[] {
  if (landmark === 'anchored') return [events.findLast(({ kind }) => kind === 'anchor')]
  const [start, end] = [events.findLast(isTurn('start')), events.findLast(isTurn('end'))]
  const isUnderWay = start !== undefined && start.at > (end?.at ?? -Infinity)
  if (landmark === 'arrived') return [end]
  if (landmark === 'left' || (landmark === 'this passage' && isUnderWay)) return [start]
  return [end && events.filter(({ at }) => at < end.at).findLast(isTurn('start')), end]
}

/** A passage that was found under way just after a restart is the one that the restart cut off. */
async function departureOf(
  history: PastContext['history'],
  found: BoatEvent,
  events: readonly BoatEvent[],
): Promise<BoatEvent> {
  const turns = events.filter(({ kind, at }) => kind === 'passage' && at < found.at)
  let start = found
  for (const before of turns.toReversed()) {
    if (!start.wasFound || before.subject !== 'start') break
    const { gaps } = await history.coverage({ from: before.at, to: start.at })
    if (gaps.some(({ from, to }) => to - from >= LONGEST_BREAK_MS)) break
    start = before
  }
  return start
}

function labelOf(
  landmark: Landmark,
  start: BoatEvent,
  to: string | undefined,
  from: string,
): string {
  const span = to ? `from ${from} to ${to}` : `since ${from}`
  if (landmark === 'arrived' && start.wentSilent)
    return `${span} (speed data was lost then, and Purser did not see her arrive)`
  if (!start.wasFound)
    return landmark.endsWith('passage')
      ? `on the passage ${span}`
      : `since we ${landmark} at ${from}`
  return landmark === 'anchored'
    ? `${span} (only part of the time at anchor, as Purser did not see it go down)`
    : `${span} (only part of the passage, as Purser did not see her leave)`
}

async function fromRecord(
  { boat, history }: PastContext,
  landmark: Landmark,
): Promise<PastPeriod | Refusal> {
  const now = boat.clock.wall()
  const at = (ms: number): string => boat.time.at(ms + skewOf(boat))
  let period: PastPeriod | undefined
  for (const days of LOOKS_BACK_DAYS) {
    const { events } = await history.events({ from: now - days * DAY_MS, to: now })
    const [edge, end] = edgesOf(landmark, events)
    if (!edge) continue
    const isPassage = edge.kind === 'passage'
    const start = await (isPassage
      ? departureOf(history, edge, events)
      : wholeStretch(history, edge))
    const isStartUnknown = start.wasFound === true
    const label = labelOf(landmark, start, end && at(end.at), at(start.at))
    period = { from: start.at, to: end?.at ?? now, label, isUnfinished: false, isStartUnknown }
    // Her real departure may lie further back.
    if (!isPassage || !isStartUnknown) break
  }
  if (period) return period
  const what = landmark.endsWith('passage') ? 'that passage began' : `we ${landmark}`
  return refused(
    'missing',
    `Purser has no record of when ${what}. Give a time, such as "since 06:00".`,
  )
}

/** The boat's calendar with its `now` held still, so that a period up to now ends exactly then. */
function calendarOf(boat: Boat): Parameters<typeof pastOf>[1] {
  const { time } = boat
  const now = boat.clock.wall() + skewOf(boat)
  return {
    now: () => now,
    zone: time.zone,
    offsetAt: (ms) => time.offsetAt(ms),
    at: (ms) => time.at(ms),
    sunTimes: (event) => time.sunTimes(event),
  }
}

function onRecordClock(boat: Boat, period: Period): Period {
  const skewMs = skewOf(boat)
  return { ...period, from: period.from - skewMs, to: period.to - skewMs }
}

/** A past period, with its ends on the computer's clock, as the record and the receipts have them. */
export async function findPeriod(
  context: PastContext,
  words: string,
): Promise<PastPeriod | Refusal> {
  const { boat } = context
  await boat.refresh(...TIME_INPUTS)
  const landmark = landmarkOf(words)
  if (landmark) return fromRecord(context, landmark)
  const found = periodOf(words, calendarOf(boat))
  return 'refusal' in found ? found : onRecordClock(boat, found)
}

/** The same, for words that may also be one past moment. */
export async function findPast(
  context: PastContext,
  words: string,
): Promise<Period | Moment | Refusal> {
  const { boat } = context
  await boat.refresh(...TIME_INPUTS)
  const found = pastOf(words, calendarOf(boat))
  return 'at' in found ? { ...found, at: found.at - skewOf(boat) } : findPeriod(context, words)
}
