/**
 * Where earlier runs lie on the present run's clock. A Pi has no real-time clock, and starts at the
 * time of her last shutdown, so two runs that look a minute apart may be a week apart.
 */
import { MINUTE_MS } from '../base/time.ts'
import { spanOf, type Run } from './run.ts'

/** A clock this near to satellite time is right. */
const RIGHT_WITHIN_MS = MINUTE_MS
const SAME_BOOT_WITHIN_MS = 5000
/** A restored clock is later than the last save by no more than this. */
const RESTORED_WITHIN_MS = 15 * MINUTE_MS

/** How far satellite time is ahead of the run's clock, if the run ever heard it. */
function skewOf({ satelliteZeroAt, zeroAt }: Run): number | undefined {
  if (satelliteZeroAt === null) return undefined
  return Math.abs(satelliteZeroAt - zeroAt) < RIGHT_WITHIN_MS ? 0 : satelliteZeroAt - zeroAt
}

const bootOf = ({ zeroAt, bootedMs }: Run): number => zeroAt + (bootedMs ?? NaN)

/** Whether the clock's own word can be taken for the time between two runs. */
function isClockUnbroken(earlier: Run, later: Run): boolean {
  // Runs from before boots were recorded are taken as they stand.
  if (later.bootedMs === null) return true
  const isSameBoot = Math.abs(bootOf(earlier) - bootOf(later)) < SAME_BOOT_WITHIN_MS
  if (isSameBoot && earlier.bootId === later.bootId) return true
  const { from, to } = spanOf(earlier)
  if (spanOf(later).from < to - SAME_BOOT_WITHIN_MS) return false
  if (bootOf(later) <= from) return true
  const skew = skewOf(later)
  if (skew !== undefined) return skew === 0
  return later.isClockSet || bootOf(later) > to + RESTORED_WITHIN_MS
}

/**
 * Sorts earlier runs, given newest first, into those whose time is known, which are moved onto the
 * present clock, and those whose time is not.
 */
export function placeRuns<Stored extends Run>(
  present: Run,
  earlier: readonly Stored[],
): { placed: Stored[]; untimed: Stored[] } {
  const [placed, untimed]: [Stored[], Stored[]] = [[], []]
  let later: { run: Run; shift: number | undefined } = { run: present, shift: 0 }
  for (const run of earlier) {
    const bySatellite = (skewOf(run) ?? NaN) - (skewOf(present) ?? NaN)
    const byClock = isClockUnbroken(run, later.run) ? later.shift : undefined
    const shift = Number.isNaN(bySatellite) ? byClock : bySatellite
    if (shift === undefined) untimed.push(run)
    else placed.push({ ...run, zeroAt: run.zeroAt + shift })
    later = { run, shift }
  }
  return { placed, untimed }
}
