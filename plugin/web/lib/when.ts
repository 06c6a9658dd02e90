/** Turns typed times into a range, without leaving the passage or range that is on show. */
import { DAY_MS, localTime, MINUTE_MS } from '../../../src/base/time.ts'
import type { Passage } from '../../../src/features/review/api-types.ts'
import {
  isBareTime,
  typedPeriod,
  type Period,
  type Reference,
} from '../../../src/language/times/typed.ts'
import { parseRange, windowsWithin, type TypedRange } from '../../../src/features/review/dates.ts'
import { duringOf, MAX_WINDOWS, type TimeWindow } from '../../../src/features/review/windows.ts'
import type { Query } from './address.ts'
import { passageName, passageTimes } from './filter.ts'

/** How far either side of a moment its search reaches. Nobody remembers one to the minute. */
const AROUND_MS = 10 * MINUTE_MS

/** The address's range, and the passage that its `passage` or `since` names. */
export interface OnShow {
  query: Query
  passage?: Passage | undefined
  /** The earliest stamp of any receipt, which is where All time begins. */
  earliest?: string | null | undefined
}

const stamp = (at: number): string => new Date(at).toISOString()

function periodOnShow({ query, passage }: OnShow): Period | undefined {
  const [from, to] = !passage
    ? [query.from, query.to]
    : query.passage
      ? [passage.started_at, passage.ended_at]
      : [passage.ended_at, null]
  return from ? { from: Date.parse(from), to: to ? Date.parse(to) : Date.now() } : undefined
}

/** A bare time that is not in the range on show is sought in the day centred on that range. */
function referenceFor(onShow: OnShow): Reference {
  const now = Date.now()
  const shown = periodOnShow(onShow)
  const end = shown?.to ?? (Date.parse(onShow.query.to ?? '') || now)
  const spare = shown ? Math.max(0, DAY_MS - (shown.to - shown.from)) : 0
  return { time: localTime(), now, latest: Math.min(end + spare / 2, now) }
}

/** Undefined if the typed times lead out of what is on show. A passage is left only by a date. */
function inside(typed: TypedRange, onShow: OnShow, marginMs: number): Query | undefined {
  const { query, passage } = onShow
  const shown = periodOnShow(onShow)
  if (!shown || (!passage && shown.to - shown.from < DAY_MS)) return undefined
  const reference = referenceFor(onShow)
  const widened = ({ from, to }: TimeWindow): TimeWindow => ({
    from: stamp(Date.parse(from) - marginMs),
    to: stamp(Date.parse(to) + marginMs),
  })
  const reach = { from: shown.from - marginMs, to: shown.to + marginMs }
  const during = duringOf(windowsWithin(typed, reach, reference).map(widened))
  const isBare = [typed.from, typed.to].every((end) => !end || isBareTime(end, reference))
  if (!passage) return isBare && during ? { from: query.from, to: query.to, during } : undefined
  if (during) return { passage: query.passage, since: query.since, during }
  if (!isBare || !query.passage) return undefined
  const times = `${passageName(passage)} (${passageTimes(passage)})`
  throw new Error(`That time is not in ${times}. Add a date to look outside it.`)
}

/** A range with no start begins at the earliest receipt, or as far back as one search can reach. */
function withStart({ query, passage, earliest }: OnShow): OnShow {
  if (passage || query.from || !earliest) return { query, passage }
  const end = Date.parse(query.to ?? '') || Date.now()
  const start = Math.max(Date.parse(earliest), end - (MAX_WINDOWS - 2) * DAY_MS)
  return { query: { ...query, from: stamp(start) } }
}

/** The range for a typed moment. A time without a day is sought on every day on show. */
export function around(typed: string, onShow: OnShow): Query {
  const { from, to } = typedPeriod(typed, referenceFor(onShow))
  const margin = to - from < AROUND_MS ? AROUND_MS : 0
  const outside = { from: stamp(from - margin), to: stamp(to + margin) }
  const found = inside({ from: typed, to: typed }, withStart(onShow), margin)
  // The start that was supplied is no part of the range, so that the next search is as wide.
  return found ? { ...found, ...(found.from && { from: onShow.query.from }) } : outside
}

/** The range for two typed ends, either of which may be empty. */
export function between(from: string, to: string, onShow: OnShow): Query {
  const typed = { from: from.trim() || undefined, to: to.trim() || undefined }
  if (!typed.from && !typed.to) throw new Error('Type a time under From or To, or both.')
  return inside(typed, onShow, 0) ?? parseRange(typed, referenceFor(onShow))
}

export function onShowIn(
  query: Query,
  passages: readonly Passage[] = [],
  earliest?: string | null,
): OnShow {
  const id = query.passage ?? query.since
  return { query, passage: passages.find((passage) => String(passage.id) === id), earliest }
}
