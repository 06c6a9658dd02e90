import type { Boat } from '../../readings/boat.ts'
import { firstOf, METRES_PER_MILE } from '../../readings/brief.ts'
import { currentNumber } from '../../readings/reading.ts'
import { derive, faultOf, withheld, worked, type Figure } from './derivation.ts'
import { rateText, steady } from './steady.ts'

const WIND = 'environment.wind'
export const WIND_INPUTS = [WIND, 'navigation.speedThroughWater', 'navigation.speedOverGround']

/** Each force with the whole knots at which it starts. */
const SCALE = [
  [0, 'calm'],
  [1, 'light air'],
  [4, 'light breeze'],
  [7, 'gentle breeze'],
  [11, 'moderate breeze'],
  [17, 'fresh breeze'],
  [22, 'strong breeze'],
  [28, 'near gale'],
  [34, 'gale'],
  [41, 'severe gale'],
  [48, 'storm'],
  [56, 'violent storm'],
  [64, 'hurricane force'],
] as const

/** The Beaufort force of a wind speed in m/s. */
export function forceOf(speed: number): number {
  const knots = Math.round((speed * 3600) / METRES_PER_MILE)
  return SCALE.findLastIndex(([from]) => knots >= from)
}

/** The true wind of a boat that measures only the apparent wind. */
export function fromApparent(boat: Boat): Figure | undefined {
  const own = firstOf(boat, 'navigation.speedThroughWater', 'navigation.speedOverGround')
  const from = [boat.read(`${WIND}.speedApparent`), boat.read(`${WIND}.angleApparent`), own]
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
      `The wind is Beaufort force ${force} (${SCALE[force]?.[1] ?? ''}), ${basis}.`,
    )
  const ownName = boat.childrenOf(WIND).find((name) => /beaufort/i.test(name)) ?? 'beaufort'
  const own = boat.read(`${WIND}.${ownName}`)
  const published = Math.round(currentNumber(own) ?? -1)
  if (SCALE[published]) return say(published, [own], 'by the boat’s own figure')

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

export const BEAUFORT = derive({
  path: 'wind.beaufort',
  unit: null,
  isFinal: true,
  inputs: WIND_INPUTS,
  asked: [
    'beaufort|bft wind|force|scale|number|speed|strength|true|much|blowing?',
    'force wind|blowing|what',
  ],
  work: beaufort,
})
