import type { Clock } from '../base/clock.ts'
import type { BoatReader } from './boat-reader.ts'
import { duration } from './notation.ts'
import { EARLIEST } from './trusted-fix.ts'

const TOLERANCE_MS = 60_000

export interface BestTime {
  /** Milliseconds since 1970. */
  ms: number
  source: 'gnss' | 'system'
  /** Whether satellite time bears the system clock out. */
  isConfirmed: boolean
  /** A sentence, if the time is in doubt. */
  doubt?: string
}

function satelliteTime(boat: BoatReader): number | undefined {
  const { value, ageMs } = boat.read('navigation.datetime')
  // Without an offset, the text would be read in the machine's own zone.
  if (typeof value !== 'string' || !/^\d{4}-.*(Z|[+-]\d\d:\d\d)$/.test(value)) return undefined
  const ms = Date.parse(value)
  return Number.isNaN(ms) ? undefined : ms + (ageMs ?? 0)
}

/** A Pi has no real-time clock, so where the two differ, a credible satellite time wins. */
export function bestTime(boat: BoatReader, clock: Clock): BestTime {
  const system = { ms: clock.wall(), source: 'system' as const, isConfirmed: false }
  const gnss = satelliteTime(boat)
  if (gnss !== undefined && Math.abs(gnss - system.ms) > TOLERANCE_MS) {
    const gap = `${duration(Math.abs(gnss - system.ms) / 1000)} ${system.ms > gnss ? 'ahead of' : 'behind'}`
    const doubt = `The clock is in doubt: the computer is ${gap} satellite time. Satellite time is used here.`
    return { ...system, ms: gnss, source: 'gnss', doubt }
  }
  if (system.ms < EARLIEST) {
    return { ...system, doubt: 'The clock is in doubt: its date is too early to be right.' }
  }
  const { flaw } = boat.read('navigation.datetime')
  if (flaw === undefined || !/fix|date/.test(flaw))
    return { ...system, isConfirmed: gnss !== undefined }
  const doubt = `The clock is in doubt: the satellite receiver reports ${flaw}, so the computer’s time is used here.`
  return { ...system, doubt }
}
