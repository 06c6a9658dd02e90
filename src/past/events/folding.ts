/** The record keeps each raising and clearing. Repeats are folded here, when they are told. */
import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import type { BoatEvent, EventKind } from '../../history/event.ts'

/** What comes back within this time is told as one. */
const REPEAT_MS = 10 * MINUTE_MS
const REPEAT_MS_BY_KIND: Partial<Record<EventKind, number>> = {
  pump: HOUR_MS,
  collision: 30 * MINUTE_MS,
  close_pass: 30 * MINUTE_MS,
}
/** A fold stops here, so that its count belongs to a stretch that can be named. */
const LONGEST_MS = 3 * HOUR_MS

const isEncounter = ({ kind }: BoatEvent): boolean => kind === 'collision' || kind === 'close_pass'

/** Alarms with other words or another state are never folded, so each keeps its own time. */
function topicOf({ kind, subject, state, message, wentSilent }: BoatEvent): string {
  if (kind === 'alarm') return JSON.stringify([subject, state, message])
  return JSON.stringify([kind, subject, kind === 'passage' && wentSilent])
}

export function joined(earlier: BoatEvent, later: BoatEvent, isSameOne: boolean): BoatEvent {
  const last = later.until >= earlier.until ? later : earlier
  const metres = Math.min(earlier.metres ?? Infinity, later.metres ?? Infinity)
  return {
    ...last,
    at: earlier.at,
    message: earlier.message,
    wasFound: earlier.wasFound,
    count: earlier.count + later.count - Number(isSameOne),
    activeMs: earlier.activeMs + later.activeMs,
    metres: Number.isFinite(metres) ? metres : undefined,
  }
}

function fold(
  events: readonly BoatEvent[],
  join: (earlier: BoatEvent, later: BoatEvent) => BoatEvent | undefined,
): BoatEvent[] {
  const folded: BoatEvent[] = []
  const places = new Map<string, number>()
  for (const event of events) {
    const topic = topicOf(event)
    const place = places.get(topic) ?? -1
    const earlier = folded[place]
    const both = earlier && join(earlier, event)
    if (both) folded[place] = both
    else places.set(topic, folded.push(event) - 1)
  }
  return folded
}

/** Folds what flaps. A ship that lingers at the limit of a risk is one encounter. Oldest first. */
export function foldRepeats(events: readonly BoatEvent[]): BoatEvent[] {
  return fold(events, (earlier, later) => {
    const isSoon = later.at - earlier.until < (REPEAT_MS_BY_KIND[later.kind] ?? REPEAT_MS)
    const isRepeat = earlier.outcome === 'ended' && isSoon && later.at - earlier.at < LONGEST_MS
    return isRepeat && later.kind !== 'restart' ? joined(earlier, later, false) : undefined
  }).map((event) => (isEncounter(event) ? { ...event, count: 1 } : event))
}

/** One event for each thing that happened, however often it did. */
export function foldTopics(events: readonly BoatEvent[]): BoatEvent[] {
  return fold(foldRepeats(events), (earlier, later) =>
    joined(earlier, later, earlier.outcome === 'cut_off' && later.wasFound === true),
  )
}
