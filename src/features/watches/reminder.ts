import { randomUUID } from 'node:crypto'
import { BOOT_ID } from '../../base/boot-id.ts'
import { DAY_MS } from '../../base/time.ts'
import { bestTime } from '../../readings/best-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { duration } from '../../readings/notation.ts'

/** Where the system gives no id, the time since boot can be trusted only within this process. */
const THIS_BOOT = BOOT_ID || randomUUID()
/** The clock has been stepped if it has moved this far against the time since boot. */
const STEP_MS = 30_000

const LATE_MS = 10_000

/** One reading of the clocks. */
export interface Moment {
  /** Milliseconds since 1970, by satellite where the computer's clock is wrong. */
  readonly ms: number
  readonly isBySatellite: boolean
  readonly boot: string
  /** Milliseconds since that boot, which no clock step moves. */
  readonly upMs: number
}

export interface Reminder {
  /** `in` is after a length of time, and `at` is at a time of day. */
  readonly kind: 'in' | 'at'
  readonly set: Moment
  /** On the same clock as `set.ms`. */
  readonly dueMs: number
}

export function momentOf(boat: Boat): Moment {
  const { ms, source, isConfirmed } = bestTime(boat, boat.clock)
  const isBySatellite = source === 'gnss' || isConfirmed
  return { ms, isBySatellite, boot: THIS_BOOT, upMs: boat.clock.uptime() * 1000 }
}

/** When a time of day falls due, once the clock that it was set by has been stepped. */
function dueAfterStep({ set, dueMs }: Reminder, stepMs: number): number {
  const wholeDays = Math.floor((dueMs - set.ms) / DAY_MS) * DAY_MS
  const setMs = set.ms + stepMs
  const meant = setMs + wholeDays + ((((dueMs - setMs) % DAY_MS) + DAY_MS) % DAY_MS)
  // A small step over the time that was asked for has missed it, and must not put it off for a day.
  return Math.abs(stepMs) < DAY_MS / 2 ? Math.min(dueMs, meant) : meant
}

/**
 * The same reminder on the clock as it stands now: a length stays that length, and a time of day
 * stays that time of day. It is the same object unless the clock has been stepped.
 */
export function onThisClock(reminder: Reminder, now: Moment): Reminder {
  const { kind, set, dueMs } = reminder
  const stepMs = now.ms - set.ms - (now.upMs - set.upMs)
  // A receiver that falls silent leaves the computer's clock, which is no better than it was.
  const isWorse = set.isBySatellite && !now.isBySatellite
  if (set.boot !== now.boot || isWorse || Math.abs(stepMs) < STEP_MS) return reminder
  return {
    kind,
    set: { ...set, ms: set.ms + stepMs, isBySatellite: now.isBySatellite },
    dueMs: kind === 'in' ? dueMs + stepMs : dueAfterStep(reminder, stepMs),
  }
}

/** Negative once it is overdue. */
export function msLeft({ set, dueMs }: Reminder, now: Moment): number {
  const lengthMs = dueMs - set.ms
  if (set.boot === now.boot) return lengthMs - (now.upMs - set.upMs)
  // The clock may have come up far behind, but all of this boot has passed since it was set.
  return Math.min(dueMs - now.ms, lengthMs - now.upMs)
}

/** What a reminder says when it sounds. */
export function overdueText({ time }: Boat, overdueMs: number): string {
  const due = time.at(time.now() - overdueMs)
  return overdueMs < LATE_MS
    ? `Reminder for ${due}.`
    : `Reminder for ${due}, ${duration(overdueMs / 1000)} late: Purser was not running then, or the clock has been reset.`
}
