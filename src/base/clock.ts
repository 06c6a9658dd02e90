import { uptime } from 'node:os'
import { performance } from 'node:perf_hooks'

/**
 * The monotonic time of what has not happened yet. A field that each delta sets starts as this, and
 * not as undefined, because V8 updates a field in place only if it has always held a number.
 */
export const NEVER = -Infinity

/**
 * A Pi has no real-time clock, so its wall clock can step by years. Wall time only labels things;
 * every age, cooldown and expiry runs on one of the two monotonic readings.
 */
export interface Clock {
  /** Milliseconds, monotonic within this process. */
  now(): number
  /** Seconds since the machine booted: monotonic, and the same for every process on it. */
  uptime(): number
  /** Milliseconds since 1970, as the machine believes. */
  wall(): number
}

export const systemClock: Clock = {
  now: () => performance.now(),
  uptime,
  wall: () => Date.now(),
}

export function isoTime(clock: Clock): string {
  return new Date(clock.wall()).toISOString()
}
