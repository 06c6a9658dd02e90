import type { Boat } from '../../readings/boat.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { currentNumber } from '../../readings/reading.ts'

/** Half a knot. Less is a receiver's noise, and many stop giving a course below it. */
const STOPPED_MS = 0.26
/** Two knots. A vessel that is made fast swings and sheers about at less than this. */
const SWINGING_MS = 1.03

/** Over the ground, in m/s and radians true. */
export interface Velocity {
  speed: number
  course: number
}

export const STILL: Velocity = { speed: 0, course: 0 }

/** Where a vessel was `ageS` seconds ago, and how she moves, if that is currently known. */
export interface Fix {
  position: Position
  velocity: Velocity | null
  ageS: number
}

export function velocityOf(speed: number | null, course: number | null): Velocity | null {
  if (speed === null) return null
  if (course !== null) return { speed, course }
  return speed < STOPPED_MS ? STILL : null
}

/** Her speed overrules her word that she is made fast, since crews forget to change it. */
export function liesStill(speed: number | null, isMadeFast: boolean): boolean {
  return speed !== null && speed < (isMadeFast ? SWINGING_MS : STOPPED_MS)
}

/** Under a knot. With no course either, she is taken to lie still. */
export const isSwinging = (speed: number | null): boolean =>
  speed !== null && speed < 2 * STOPPED_MS

/** In radians true. `lackingVariation` stands in for a variation that is not known. */
function direction(
  boat: Boat,
  name: 'courseOverGround' | 'heading',
  lackingVariation: number | null = null,
): number | null {
  const read = (leaf: string): number | null => currentNumber(boat.read(`navigation.${leaf}`))
  const [magnetic, variation] = [
    read(`${name}Magnetic`),
    read('magneticVariation') ?? lackingVariation,
  ]
  const corrected = magnetic === null || variation === null ? null : magnetic + variation
  return read(`${name}True`) ?? corrected
}

/** Where the bow points, near enough to say on which side a vessel lies. */
export function roughHeading(boat: Boat): number | null {
  const course = liesStill(ownSpeed(boat) ?? 0, true) ? null : direction(boat, 'courseOverGround')
  return direction(boat, 'heading') ?? course ?? direction(boat, 'heading', 0)
}

export function ownSpeed(boat: Boat): number | null {
  return currentNumber(boat.read('navigation.speedOverGround'))
}

/** Null without a current, trusted position. Await `boat.refresh` of `navigation` before this. */
export function ownFix(boat: Boat): Fix | null {
  const { value: position, ageMs } = boat.read('navigation.position')
  if (!isPosition(position)) return null
  const velocity = velocityOf(ownSpeed(boat), direction(boat, 'courseOverGround'))
  return { position, velocity, ageS: (ageMs ?? 0) / 1000 }
}

/** Whether live receivers disagree on where we are or how we move. At rest, a course is only noise. */
export function isMotionDisputed(boat: Boat): boolean {
  const course = liesStill(ownSpeed(boat), true) ? [] : ['courseOverGroundTrue']
  return ['position', 'speedOverGround', ...course].some(
    (name) => boat.read(`navigation.${name}`).dissent.length > 0,
  )
}

/** Why figures that rest on the boat's own position are missing or doubtful, if they are. */
export function doubtAboutFix(boat: Boat): string | undefined {
  const reading = boat.read('navigation.position')
  const { value, status, dissent } = reading
  if (status === 'absent' && boat.isRestricted) return 'This login sees no position for this boat.'
  return isPosition(value) && dissent.length === 0 ? undefined : boat.describe(reading)
}
