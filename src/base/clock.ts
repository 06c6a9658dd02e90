import { access, readFile } from 'node:fs/promises'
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
  /** Whether the wall clock is kept by a network or a real-time clock, as far as can be told. */
  isSet?(): Promise<boolean>
}

/** A real-time clock with no battery starts in 1970, and so disagrees with a restored time. */
async function agreesWithHardware(): Promise<void> {
  const seconds = Number(await readFile('/sys/class/rtc/rtc0/since_epoch', 'utf8'))
  if (!(Math.abs(seconds - Date.now() / 1000) < 60)) throw new Error('the clocks disagree')
}

export const systemClock: Clock = {
  now: () => performance.now(),
  uptime,
  wall: () => Date.now(),
  isSet: () =>
    Promise.any([access('/run/systemd/timesync/synchronized'), agreesWithHardware()]).then(
      () => true,
      // The computers that run anything but Linux all have a real-time clock.
      () => process.platform !== 'linux',
    ),
}

export function isoTime(clock: Clock): string {
  return new Date(clock.wall()).toISOString()
}
