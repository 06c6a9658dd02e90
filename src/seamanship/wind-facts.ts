import { capitalise } from '../base/text.ts'
import type { Boat } from '../readings/boat.ts'
import { brief, firstOf } from '../readings/brief.ts'
import { about, type Fact } from '../readings/fact.ts'
import { quantityOf } from '../readings/reading-facts.ts'
import { currentNumber, type Reading } from '../readings/reading.ts'
import { figureFacts } from './derived/derivation.ts'
import { trueFromApparent, WIND } from './derived/wind.ts'

/** A speed and where it comes from in one line, or else whatever each of them has to say. */
function line(boat: Boat, label: string, speed: Reading, way: Reading): readonly Fact[] {
  const fitted = [speed, way].filter(({ status }) => status !== 'absent')
  const quantity = quantityOf(speed, boat.units)
  if (!quantity || currentNumber(way) === null) {
    const hasValue = fitted.some((reading) => currentNumber(reading) !== null)
    return fitted.slice(0, hasValue ? 2 : 1).flatMap((reading) => boat.factsOf(reading))
  }
  const whence = `${way.path.includes('.direction') ? '' : 'at '}${brief(boat, way)}`
  const reference = way.path.endsWith('Magnetic') ? ' magnetic' : ''
  return about({ kind: 'reading', subject: speed.path, label, quantity }).answer(
    `${capitalise(label)} is ${brief(boat, speed)} ${whence}${reference}.`,
  )
}

export function trueWindFacts(boat: Boat): readonly Fact[] {
  const speed = firstOf(boat, `${WIND}.speedTrue`, `${WIND}.speedOverGround`)
  const angles = ['directionMagnetic', 'angleTrueWater', 'angleTrueGround']
  const way = firstOf(boat, `${WIND}.directionTrue`, ...angles.map((name) => `${WIND}.${name}`))
  const workedOut = speed.status === 'absent' ? trueFromApparent(boat) : undefined
  if (typeof workedOut?.value !== 'number') return line(boat, 'true wind', speed, way)
  const { value } = workedOut
  const quantity = { value, unit: 'm/s', text: boat.units.of('speed', value) }
  return [
    ...figureFacts(workedOut, { subject: 'derived.wind.speedTrue', label: 'true wind', quantity }),
    ...(way.status === 'absent' ? [] : boat.factsOf(way)),
  ]
}

export function apparentWindFacts(boat: Boat): readonly Fact[] {
  const [speed, angle] = [boat.read(`${WIND}.speedApparent`), boat.read(`${WIND}.angleApparent`)]
  return line(boat, 'apparent wind', speed, angle)
}

/** The true wind, and then the apparent. Refresh `WIND_INPUTS` first. */
export function windFacts(boat: Boat): Fact[] {
  const gust = boat.read(`${WIND}.gust`)
  const gusts = gust.status === 'ok' ? boat.factsOf(gust) : []
  return [...trueWindFacts(boat), ...gusts, ...apparentWindFacts(boat)]
}
