// What read_sensor says of the readings that some words have found.
import { fitting } from '../../base/fitting.ts'
import type { Found } from '../../language/subjects/lookup.ts'
import { PARTS } from '../../language/subjects/substitutions.ts'
import type { Boat } from '../../readings/boat.ts'
import { DEPTH_INPUTS, depthFacts } from '../../readings/depth-facts.ts'
import { deviceAt } from '../../readings/device.ts'
import { about, displayOf, inRole, type Fact } from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import { WIND, WIND_INPUTS } from '../../seamanship/derived/wind.ts'
import { glanceAt } from '../../seamanship/glance.ts'
import { apparentWindFacts, trueWindFacts, windFacts } from '../../seamanship/wind-facts.ts'

const SPOKEN_BYTES = 500
const MOST_DEVICES = 12
/** Of the readings of gear that has no line of its own, so many answer and the rest are details. */
const MOST_ANSWERS = 3

export interface Told {
  readonly facts: readonly Fact[]
  /** Some of the readings or devices had no room. */
  readonly isCut?: boolean
}

/** As many of the readings as fit, each in its own sentence. */
export function oneByOne(boat: Boat, readings: readonly Reading[], answers = Infinity): Told {
  const each = readings.slice(0, MOST_DEVICES).map((reading) => boat.factsOf(reading))
  const { length } = fitting(each, SPOKEN_BYTES, displayOf)
  const facts = each
    .slice(0, length)
    .flatMap((some, at) => (at < answers ? some : inRole('detail', some)))
  return { facts, isCut: length < Math.min(answers, readings.length) }
}

const leafOf = ({ path }: Reading): string => path.slice(path.lastIndexOf('.'))

/** Every reading that is like the best one answers, such as each switch's state. */
function mainFirst(boat: Boat, readings: readonly Reading[]): Told {
  const isLike = (reading: Reading): boolean => leafOf(reading) === leafOf(readings[0] ?? reading)
  const alike = readings.filter(isLike)
  const sorted = [...alike, ...readings.filter((reading) => !isLike(reading))]
  return oneByOne(boat, sorted, Math.max(alike.length, MOST_ANSWERS))
}

/** The readings of a piece of gear that was named as a whole: "the wind", "the batteries". */
export async function asGear(
  boat: Boat,
  readings: readonly Reading[],
  terms: ReadonlySet<string> = new Set(),
): Promise<Told> {
  if (readings.every(({ path }) => path.startsWith(`${WIND}.`))) {
    await boat.refresh(...WIND_INPUTS)
    const say = terms.has('apparent')
      ? apparentWindFacts
      : terms.has('true')
        ? trueWindFacts
        : windFacts
    const facts = terms.has('gust') || terms.has('overground') ? [] : say(boat)
    if (facts.length > 0) return { facts }
  }
  const all = readings.flatMap(({ path }) => deviceAt(path) ?? [])
  const [best] = all
  // "Fuel" is the tanks, and not the engines that burn it. "Saildrive" is a part of one.
  const isPart = best?.kind !== 'tank' && [...terms].some((term) => PARTS.has(term))
  const named = all.filter(({ kind }) => !isPart && (terms.size === 0 || kind === best?.kind))
  const devices = [...new Set(named.map(({ path }) => path))]
  const shown = devices.slice(0, MOST_DEVICES)
  if (shown.length > 0) await boat.refresh(...new Set(named.map(({ group }) => group)))
  const facts = await glanceAt(boat, best?.kind === 'tank' ? shown.sort() : shown)
  if (facts.length === 0) return mainFirst(boat, readings)
  const others = oneByOne(
    boat,
    readings.filter(({ path }) => !deviceAt(path)),
    0,
  )
  return { facts: [...facts, ...others.facts], isCut: shown.length < devices.length }
}

const isTankLevel = ({ path }: Reading): boolean => /^tanks\..*\.currentLevel$/.test(path)

/** What words have matched. A tank's level comes with its volume, and "depth" is the keel's first. */
export async function asMatched(
  boat: Boat,
  readings: readonly Reading[],
  { terms = new Set(), isGear = false, usual }: Found,
): Promise<Told> {
  const isSounding = readings.every(({ path }) => path.startsWith('environment.depth.below'))
  if (isSounding && terms.size === 1) {
    await boat.refresh(...DEPTH_INPUTS)
    return { facts: depthFacts(boat) }
  }
  const isWhole = isGear && (readings.length > 1 || terms.has('wind'))
  return isWhole || readings.every(isTankLevel)
    ? asGear(boat, readings, terms)
    : oneByOne(boat, readings, usual)
}

export function moreFacts(isCut: boolean | undefined, hint: string): Fact[] {
  const say = about({ kind: 'listing' })
  return isCut ? [...say.caveat('There are more.'), ...say.hint(hint)] : []
}
