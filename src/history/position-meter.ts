import { NEVER } from '../base/clock.ts'
import { legBetween } from '../seamanship/navigation/geodesy.ts'
import { isNullIsland } from '../readings/trusted-fix.ts'
import { isPosition, type Position } from '../readings/plausibility.ts'
import { LATITUDE, LONGITUDE, POSITION } from './kept.ts'
import { minutePoint, type Measurement, type Meter, type Trust } from './meter.ts'

/** In m/s. Below half a knot, what a GPS shows is its own wander or a swing at anchor. */
const LEAST_SPEED = 0.26
const GREATEST_SPEED = 52
/** Until the boat is this far from where she was last counted, she may be lying still. */
const LEAST_LEG_M = 30
/** Across a longer silence, the straight line is too poor a guess at the way that she went. */
const LONGEST_LEG_MS = 10 * 60_000

const SILENT_MS = 15_000

interface Fix {
  position: Position
  source: string | null
  at: number
}

/** The last fix of each minute, and the distance run. */
export class PositionMeter implements Meter {
  source: string | null | undefined
  heardAt = NEVER
  readonly #isTrusted: Trust
  #position: Position | undefined
  #kept: Fix | undefined
  /** A fix that no boat could have reached. It is believed only if the next one bears it out. */
  #jump: Fix | undefined
  #counted: Fix | undefined

  constructor(isTrusted: Trust) {
    this.#isTrusted = isTrusted
  }

  /** Runs for each delta of the position. Two receivers taken in turn would make a zigzag. */
  hear(value: unknown, source: string | null, now: number): void {
    if (source !== this.source && now - this.heardAt < SILENT_MS) return
    if (!isPosition(value) || isNullIsland(value) || !this.#isTrusted(source, now)) return
    this.#position = value
    this.source = source
    this.heardAt = now
  }

  peek(): Measurement[] {
    const fix = this.#fix()
    return fix && this.#isBelievable(fix) ? measurements(fix, this.#metresTo(fix) ?? 0) : []
  }

  close(): Measurement[] {
    const fix = this.#fix()
    this.#position = undefined
    if (!fix) return []
    if (!this.#isBelievable(fix)) {
      this.#jump = fix
      return []
    }
    const metres = this.#metresTo(fix)
    if (metres !== undefined) this.#counted = fix
    this.#kept = fix
    this.#jump = undefined
    return measurements(fix, metres ?? 0)
  }

  #fix(): Fix | undefined {
    if (!this.#position) return undefined
    return { position: this.#position, source: this.source ?? null, at: this.heardAt }
  }

  #isBelievable(fix: Fix): boolean {
    const canReach = (from: Fix | undefined): boolean =>
      !!from && speedBetween(from, fix) < GREATEST_SPEED
    return !this.#kept || canReach(this.#kept) || canReach(this.#jump)
  }

  /** Undefined while it is too early to tell. */
  #metresTo(fix: Fix): number | undefined {
    const from = this.#counted
    if (!from || fix.at - from.at > LONGEST_LEG_MS) return 0
    const speed = speedBetween(from, fix)
    if (speed < LEAST_SPEED || speed >= GREATEST_SPEED) return 0
    const { distance } = legBetween(from.position, fix.position)
    return distance < LEAST_LEG_M ? undefined : distance
  }
}

function speedBetween(from: Fix, to: Fix): number {
  // Two fixes may come a moment apart, from two receivers.
  return legBetween(from.position, to.position).distance / Math.max(10, (to.at - from.at) / 1000)
}

function measurements({ position, source }: Fix, amount: number): Measurement[] {
  const about = { nature: 'coordinate', unit: 'deg', origin: { path: POSITION, source } } as const
  return [
    { info: { ...about, path: LATITUDE }, point: minutePoint(position.latitude, { amount }) },
    { info: { ...about, path: LONGITUDE }, point: minutePoint(position.longitude) },
  ]
}
