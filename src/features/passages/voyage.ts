import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'

/** One knot, in m/s. A boat at her berth or swinging at anchor does not keep this up. */
const MOVING_SPEED = 0.5
/** A lull this short, as in a tack, does not end a spell of motion. */
const LULL_MS = 30_000
const SPELL_MS = 3 * MINUTE_MS
const REST_MS = 20 * MINUTE_MS
/** A failed GPS is no arrival, and nor is a calm while the boat says that she is sailing. */
const BLIND_REST_MS = HOUR_MS
const BECALMED_REST_MS = 6 * HOUR_MS
/** A boat that is found lying still after a long silence had arrived before it. */
const DOUBT_MS = 2 * MINUTE_MS

const AT_REST = /^(anchored|at anchor|moored|not[- ]under[- ]way)$/i
const UNDER_WAY =
  /^(sailing|motor|under ?way|towing|pushing|fishing|trawling|pilotage|restricted|constrained|not under command)/i

export type Status = 'under way' | 'at rest'

/** Undefined for a state that says neither, such as `aground` or AIS's "not defined". */
export function meaningOf(state: unknown): Status | undefined {
  if (typeof state !== 'string') return undefined
  return AT_REST.test(state) ? 'at rest' : UNDER_WAY.test(state) ? 'under way' : undefined
}

/** The log or the GPS knows better than a state that may have been left as it was. */
export const isAtRest = (state: Status | undefined, speed: number | null): boolean =>
  speed === null ? state === 'at rest' : speed < MOVING_SPEED

/** A point in time that is sound whatever the wall clock does. */
export interface Moment {
  /** Monotonic. */
  at: number
  /** The latest receipt by then. */
  seq: number
}

export type Turn =
  | { kind: 'start'; moment: Moment; by: 'state' | 'motion' }
  /** Without a moment, the passage had ended before Purser came back. */
  | {
      kind: 'end'
      moment: Moment | undefined
      /** No log or GPS has been heard since, so she may have sailed on. */
      isLost?: boolean
    }

/**
 * Decides when a passage starts and ends. A change of `navigation.state` is believed at once. A
 * state that merely stays is not, because AIS sets and crews leave it on "moored" or "motoring".
 */
export class Voyage {
  /** `resumed` is a passage found open at a restart, with no sign yet that it goes on. */
  #phase: 'in port' | 'resumed' | 'under way' = 'in port'
  #state: Status | undefined
  #spell: { first: Moment; last: Moment } | undefined
  /** The last sign that the boat was on her way. */
  #lastSign: Moment | undefined
  /** She came back so soon that the restart was no more than a hiccup in the passage. */
  #wasBrief = false
  #wasMoving = false
  /** The last speed that was heard showed her lying still. */
  #wasSeenStill = false

  resume(now: Moment, wasBrief: boolean): void {
    this.#phase = 'resumed'
    this.#lastSign = now
    this.#wasBrief = wasBrief
  }

  /** Whether this sighting could matter. If not, it needs no seq and can be skipped. */
  isAlert(state: Status | undefined, speed: number | null): boolean {
    const isQuiet = this.#phase === 'in port' && !this.#spell && (speed ?? 0) < MOVING_SPEED
    return !isQuiet || (state !== undefined && state !== this.#state)
  }

  /** Whether a passage could later be dated as starting or ending at this sighting. */
  mayBeEdge(state: Status | undefined, speed: number | null): boolean {
    const isMoving = (speed ?? 0) >= MOVING_SPEED
    return isMoving !== this.#wasMoving || (state !== undefined && state !== this.#state)
  }

  /** `speed` is in m/s, or null when no log or GPS is heard. */
  see(now: Moment, state: Status | undefined, speed: number | null): Turn | undefined {
    const isMoving = speed !== null && speed >= MOVING_SPEED
    this.#wasMoving = isMoving
    if (speed !== null) this.#wasSeenStill = !isMoving
    const earlier = this.#state
    this.#state = state ?? earlier
    // The first state after a restart may have been left as it was, so it yields to the log and GPS.
    const isLeftOver = earlier === undefined && (state === 'at rest' ? isMoving : this.#isInDoubt)
    if (this.#state !== earlier && !isLeftOver) {
      this.#spell = undefined
      if (state === 'under way') return this.#getUnderWay(now, now, 'state')
      return this.#arrive(this.#isInDoubt && earlier === undefined ? undefined : now)
    }
    // She stopped somewhere between two looks, and the passage gets the benefit of the doubt.
    if (!isMoving && this.#spell && this.#lastSign === this.#spell.last) this.#lastSign = now
    if (isMoving) this.#spell = { first: now, ...this.#spell, last: now }
    else if (this.#spell && now.at - this.#spell.last.at > LULL_MS) this.#spell = undefined

    if (this.#spell) {
      const { first, last } = this.#spell
      // A passage in doubt needs less proof, but more than the jitter of a GPS finding its fix.
      const needed = this.#phase === 'in port' ? SPELL_MS : MINUTE_MS
      const isSustained = isMoving && last.at - first.at >= needed
      return isSustained ? this.#getUnderWay(first, last, 'motion') : undefined
    }
    if (!this.#lastSign || now.at - this.#lastSign.at < this.#restMs(speed)) return undefined
    const turn = this.#arrive(this.#phase === 'resumed' ? undefined : this.#lastSign)
    return turn && { ...turn, isLost: !this.#wasSeenStill }
  }

  get #isInDoubt(): boolean {
    return this.#phase === 'resumed' && !this.#wasBrief
  }

  #restMs(speed: number | null): number {
    const isSailing = this.#state === 'under way'
    if (speed === null) return isSailing ? Infinity : BLIND_REST_MS
    if (this.#isInDoubt) return DOUBT_MS
    return isSailing ? BECALMED_REST_MS : REST_MS
  }

  #getUnderWay(moment: Moment, lastSign: Moment, by: 'state' | 'motion'): Turn | undefined {
    const isNew = this.#phase === 'in port'
    this.#phase = 'under way'
    this.#lastSign = lastSign
    return isNew ? { kind: 'start', moment, by } : undefined
  }

  #arrive(moment: Moment | undefined): (Turn & { kind: 'end' }) | undefined {
    const wasOut = this.#phase !== 'in port'
    this.#phase = 'in port'
    this.#lastSign = undefined
    return wasOut ? { kind: 'end', moment } : undefined
  }
}
