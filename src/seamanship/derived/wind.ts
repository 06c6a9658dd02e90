import type { Boat } from '../../readings/boat.ts'
import { forceOf, nameOfForce } from '../../readings/beaufort.ts'
import { firstOf } from '../../readings/brief.ts'
import { signedAngle, toDegrees } from '../../readings/notation.ts'
import { valueText } from '../../readings/value-text.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { derive, faultOf, NO_FIGURE, withheld, worked, type Figure } from './derivation.ts'
import { rateText, steady } from './steady.ts'

export const WIND = 'environment.wind'
export const WIND_INPUTS = [WIND, 'navigation.speedThroughWater', 'navigation.speedOverGround']

function apparentInputs(boat: Boat): Reading[] {
  const own = firstOf(boat, 'navigation.speedThroughWater', 'navigation.speedOverGround')
  return [boat.read(`${WIND}.speedApparent`), boat.read(`${WIND}.angleApparent`), own]
}

/** The true wind of a boat that measures only the apparent wind. */
export function fromApparent(boat: Boat): Figure | undefined {
  const from = apparentInputs(boat)
  const [wind = null, angle = null, speed = null] = from.map(currentNumber)
  if (wind === null || angle === null || speed === null) return undefined
  const value = Math.hypot(wind * Math.cos(angle) - speed, wind * Math.sin(angle))
  const basis = `a true wind of ${boat.units.of('speed', value)}, worked out from the apparent wind and the boat’s speed`
  return worked(value, from, basis)
}

function beaufort(boat: Boat): Figure {
  const say = (force: number, from: Figure['from'], basis: string): Figure =>
    worked(
      force,
      from,
      `The wind is Beaufort force ${force} (${nameOfForce(force) ?? ''}), ${basis}.`,
    )
  const ownName = boat.childrenOf(WIND).find((name) => /beaufort/i.test(name)) ?? 'beaufort'
  const own = boat.read(`${WIND}.${ownName}`)
  const published = Math.round(currentNumber(own) ?? -1)
  if (nameOfForce(published)) return say(published, [own], 'by the boat’s own figure')

  const wind = firstOf(boat, `${WIND}.speedTrue`, `${WIND}.speedOverGround`)
  const rate = steady(boat, wind, 'higher')
  if (rate) {
    const speed = rateText(rate, (value) => boat.units.of('speed', value))
    return say(forceOf(rate.value), [wind], `from the true wind at ${speed}`)
  }
  const { value = null, from = [], sentence = '' } = fromApparent(boat) ?? {}
  if (value !== null) return say(forceOf(value), from, `from ${sentence}`)
  return withheld(
    wind,
    `The Beaufort force is unknown: the true wind speed ${faultOf(boat, wind)}.`,
  )
}

/** Degrees off the bow, between which the wind is surely on one side. */
const SAILING_ANGLES = { least: 15, most: 170 }

function tack(boat: Boat): Figure<'port' | 'starboard'> {
  const angle = firstOf(
    boat,
    `${WIND}.angleApparent`,
    `${WIND}.angleTrueWater`,
    `${WIND}.angleTrueGround`,
  )
  const radians = currentNumber(angle)
  if (radians === null)
    return withheld(angle, `The tack is unknown: the wind angle ${faultOf(boat, angle)}.`)
  const degrees = toDegrees(signedAngle(radians))
  const basis = `the ${boat.labelOf(angle)} is ${valueText(angle, radians, boat.units)}`
  if (Math.abs(degrees) < SAILING_ANGLES.least)
    return withheld(angle, `She is head to wind, on neither tack: ${basis}.`)
  if (Math.abs(degrees) > SAILING_ANGLES.most)
    return withheld(angle, `She is running, so the boom’s side decides the tack: ${basis}.`)
  const side = degrees > 0 ? 'starboard' : 'port'
  return worked(side, [angle], `She is on ${side} tack: ${basis}.`)
}

export function trueFromApparent(boat: Boat): Figure {
  const wind = fromApparent(boat)
  if (!wind) {
    const lacking = apparentInputs(boat).find((input) => currentNumber(input) === null)
    const why = lacking && `: the ${boat.labelOf(lacking)} ${faultOf(boat, lacking)}`
    return withheld(lacking ?? NO_FIGURE, `The true wind is unknown${why ?? ''}.`)
  }
  const speed = boat.units.of('speed', wind.value ?? 0)
  return { ...wind, sentence: `True wind is about ${speed}, worked out from the apparent.` }
}

const TACK = derive({
  path: 'wind.tack',
  label: 'tack',
  unit: null,
  isFinal: true,
  inputs: [WIND],
  asked: ['tack which|sailing|current|present|port|starboard|or|she?'],
  work: tack,
})

/** The path matcher leads here when it is asked for the true wind, and finds only the apparent. */
const TRUE_SPEED = derive({
  path: 'wind.speedTrue',
  label: 'true wind speed',
  unit: 'm/s',
  inputs: WIND_INPUTS,
  asked: [],
  isFitted: (boat) =>
    boat.read(`${WIND}.speedTrue`).status === 'absent' &&
    apparentInputs(boat).every(({ status }) => status !== 'absent'),
  work: trueFromApparent,
})

const BEAUFORT = derive({
  path: 'wind.beaufort',
  label: 'Beaufort force',
  unit: null,
  isFinal: true,
  inputs: WIND_INPUTS,
  asked: [
    'beaufort|bft wind|force|scale|number|speed|strength|true|much|blowing?',
    'force wind|blowing|what',
  ],
  work: beaufort,
})

export const WINDS = [BEAUFORT, TACK, TRUE_SPEED]
