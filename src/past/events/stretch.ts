/** A restart cuts what is going on into two events. Here they are one stretch again. */
import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import type { BoatEvent } from '../../history/event.ts'
import type { HistoryView } from '../../history/view.ts'
import { joined } from './folding.ts'

/** After a longer break in the record, what is found going on may have begun afresh. */
export const LONGEST_BREAK_MS = HOUR_MS
/** An anchor plugin may take this long after a restart to say again where the anchor lies. */
const REPUBLISH_MS = 5 * MINUTE_MS
const MOST_BREAKS = 100

function goesOn(earlier: BoatEvent, later: BoatEvent): boolean {
  if (earlier.kind !== later.kind || earlier.subject !== later.subject) return false
  if (earlier.outcome !== 'cut_off' || later.at <= earlier.at) return false
  const breakMs = later.at - earlier.until
  return later.wasFound
    ? breakMs < LONGEST_BREAK_MS
    : later.kind === 'anchor' && breakMs < REPUBLISH_MS
}

/** The event with its parts before and after any restarts. */
export async function wholeStretch(history: HistoryView, event: BoatEvent): Promise<BoatEvent> {
  let [whole, first, last] = [event, event, event]
  for (let n = 0; n < MOST_BREAKS; n++) {
    const { events } = await history.events({ from: first.at - LONGEST_BREAK_MS, to: first.at })
    const head = first
    const before = events.findLast((each) => goesOn(each, head))
    if (!before) break
    whole = joined(before, whole, true)
    first = before
  }
  for (let n = 0; n < MOST_BREAKS && last.outcome === 'cut_off'; n++) {
    const { events } = await history.events({ from: last.until, to: last.until + LONGEST_BREAK_MS })
    const tail = last
    const after = events.find((each) => goesOn(tail, each))
    if (!after) break
    whole = joined(whole, after, true)
    last = after
  }
  return whole
}
