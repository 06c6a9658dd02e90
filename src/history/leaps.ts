/** What no boat can do, however she is sailed. A sample that claims it is a sensor's mistake. */

interface Limit {
  /** The most that the value can change at once, and in each further second. In SI units. */
  step: number
  perSecond: number
  /** These senders read exactly zero for as long as they are unpowered. */
  hasFalseZero?: true
}

const LIMITS: readonly (readonly [RegExp, Limit])[] = [
  [/^navigation\.speed/, { step: 5, perSecond: 3 }],
  [/^environment\.outside\.pressure$/, { step: 500, perSecond: 10 }],
  [/^environment\..*[tT]emperature$/, { step: 15, perSecond: 0.5 }],
  [/\.(currentLevel|stateOfCharge)$/, { step: 0.3, perSecond: 0.001, hasFalseZero: true }],
  [/^electrical\.batteries\..*\.voltage$/, { step: 8, perSecond: 0.01, hasFalseZero: true }],
]

/**
 * Holds back a sample that leaps further than the quantity can. If the next sample bears it out,
 * the sensor was reset or adjusted, and is followed from there.
 */
export class LeapFilter {
  readonly #limit: Limit
  #value = NaN
  #at = NaN
  #heldBack = NaN

  private constructor(limit: Limit) {
    this.#limit = limit
  }

  /** Undefined for a quantity that can change at any rate, such as the wind or the depth. */
  static for(path: string): LeapFilter | undefined {
    const limit = LIMITS.find(([pattern]) => pattern.test(path))?.[1]
    return limit && new LeapFilter(limit)
  }

  /** Runs for each delta of the path. */
  admits(value: number, now: number): boolean {
    const { step, perSecond, hasFalseZero } = this.#limit
    const isFalseZero = hasFalseZero && value === 0 && this.#heldBack === 0
    const isLeap = Math.abs(value - this.#value) > step + (perSecond * (now - this.#at)) / 1000
    const isBorneOut = Math.abs(value - this.#heldBack) <= step
    if (isFalseZero || (isLeap && !isBorneOut)) {
      this.#heldBack = value
      return false
    }
    this.#value = value
    this.#at = now
    this.#heldBack = NaN
    return true
  }

  /** For another sensor, which need not agree with the last. */
  reset(): void {
    this.#value = this.#heldBack = NaN
  }
}
