import { giveWay } from '../base/slices.ts'
import { counted } from '../base/text.ts'
import { DAY_MS, MINUTE_MS } from '../base/time.ts'
import { gapsIn, total, type Point, type Range } from '../history/point.ts'
import type { FoundSeries } from '../history/view.ts'
import type { PastContext } from './period.ts'
import type { Subject } from './provider-table.ts'
import { askProviders } from './providers.ts'

/** Providers put the path into their queries, so they are given nothing but a plain one. */
const PLAIN_PATH = /^[\w-]+(\.[\w-]+)*$/
/** Where Purser’s own record has this share of the time, no provider is asked. */
const ENOUGH = 0.95

/** All that is known of one series over a range. */
export interface SeriesRecord {
  points: Point[]
  /** Those of `points` that came from a provider. */
  provided: ReadonlySet<Point>
  hasProvider: boolean
  rejected: number
  /** Why the figures may be wrong or short, apart from their gaps. */
  caveats: string[]
}

export function mayAskProviders({ boat }: PastContext, { path, leaf }: Subject): boolean {
  return PLAIN_PATH.test(path) && boat.mayReadRecord(leaf)
}

export const seenIn = (points: readonly Point[], { from, to }: Range): number =>
  Math.min(
    to - from,
    total(points, ({ seenMs }) => seenMs),
  )

/** A young record in a long window is read again by itself, or it would be a few coarse points. */
async function ownRecord(
  context: PastContext,
  subject: Subject,
  range: Range,
  points: number | undefined,
): Promise<Omit<FoundSeries, 'series'> & { own: Point[] }> {
  const length = range.to - range.from
  const maxPoints = points ?? (length > 2 * DAY_MS ? 360 : 720)
  const { series, ...found } = await context.history.series(range, {
    paths: [subject.path],
    maxPoints,
  })
  const own = series[0]?.points ?? []
  const from = own[0]?.from ?? range.from
  const isYoung = length > maxPoints * MINUTE_MS && range.to - from < length / 4
  if (!isYoung) return { ...found, own }
  return { ...found, ...(await ownRecord(context, subject, { from, to: range.to }, undefined)) }
}

/** Purser's own record, with its gaps filled from the providers. */
export async function recordOf(
  context: PastContext,
  subject: Subject,
  range: Range,
  maxPoints?: number,
): Promise<SeriesRecord> {
  const length = range.to - range.from
  const { own, trouble, isOlderUntimed } = await ownRecord(context, subject, range, maxPoints)
  await giveWay(context.boat.signal)
  const isShort = seenIn(own, range) < ENOUGH * length && mayAskProviders(context, subject)
  const { best, isIncomplete } = isShort
    ? await askProviders(context.boat, subject, { range, hasOwnRecord: own.length > 0 })
    : { best: undefined, isIncomplete: false }

  const gaps = gapsIn(own, range, own.length > 0 ? 2 * MINUTE_MS : 0)
  // A provider's clock is the server's, which a bridge's may not match, so its times are not clipped.
  const fills = ({ from, to }: Point): boolean =>
    own.length === 0 ||
    gaps.some(
      (gap) => to > gap.from && to <= gap.to && (from >= gap.from || gap.from === range.from),
    )
  const provided = best?.points.filter(fills) ?? []
  const rejected = best?.rejected ?? 0
  return {
    points: [...provided, ...own].sort((a, b) => a.from - b.from),
    provided: new Set(provided),
    hasProvider: best !== undefined,
    rejected,
    caveats: [
      isOlderUntimed && 'An older record is left out, because the clock leaves its time unsure.',
      trouble !== undefined && `Purser’s older record could not be read: ${trouble}.`,
      isIncomplete && 'A history provider did not answer.',
      rejected > 0 && `Implausible values were left out, in ${counted(rejected, 'interval')}.`,
      provided.length > 0 &&
        best?.isAveraged &&
        'The provider gave only plain averages, which are wrong where an angle wraps around.',
    ].filter((caveat) => typeof caveat === 'string'),
  }
}
