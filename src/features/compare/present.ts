// Comparisons of what the instruments read now.
import { Unanswerable, notUnderstood } from '../../gate/verdict.ts'
import { amountOf, readFigure, type SaidFigure } from '../../language/figures/index.ts'
import { MAX_ALIKE } from '../../language/subjects/index.ts'
import { resolveSubject, whichOf } from '../../language/subjects/resolve.ts'
import type { Boat } from '../../readings/boat.ts'
import { deviceAt } from '../../readings/device.ts'
import { about, type Fact } from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import { cautionsAbout } from '../../seamanship/danger/cautions.ts'
import { findDerived } from '../../seamanship/derived/index.ts'
import { isSupplyLevel, mayBeVolts, suppliesAt } from '../../seamanship/derived/supply.ts'
import { tankAt } from '../../seamanship/derived/tanks.ts'
import { some } from '../../seamanship/derived/total.ts'
import { pairFacts, rankFacts } from './against-each-other.ts'
import { levelFacts } from './against-level.ts'
import { sideOfReading, sideOfSupply, type MaybeSide } from './side.ts'
import type { Test } from './telling.ts'

/** The SI units of what several devices give or take together. */
const ADDED_UP = ['W', 'J', 'm3/s']
/** Words that fit more readings than this, with no one answer for them all, are too vague. */
const MOST_TOLD = 4

type Accepts = (reading: Reading) => boolean

interface Compared {
  readings: readonly Reading[]
  facts: Fact[]
}

const leafOf = ({ path }: Reading): string => path.slice(path.lastIndexOf('.') + 1)

async function readingsOf(
  boat: Boat,
  words: string,
  accepts?: Accepts,
): Promise<readonly Reading[]> {
  const found = await resolveSubject(boat, words, accepts)
  if (!('readings' in found)) throw new Unanswerable(found.facts)
  return found.readings
}

/** "The solar" against one figure is all the arrays together, and "the fuel burn" all the engines'. */
async function asWhole(
  boat: Boat,
  words: string,
  readings: readonly Reading[],
): Promise<readonly Reading[]> {
  const unit = readings[0]?.unit ?? ''
  if (readings.length < 2 || !ADDED_UP.includes(unit)) return readings
  const totals = (await findDerived(boat, `total ${words}`))?.readings ?? []
  return totals.length === 1 && totals[0]?.unit === unit ? totals : readings
}

/** The path matcher gives only so many, so a long list may not be all. */
function sidesOf(boat: Boat, readings: readonly Reading[]): MaybeSide[] {
  const sides = readings.map((reading) => sideOfReading(boat, reading))
  const more = about({ kind: 'comparison' }).caveat('More readings may fit those words.')
  return readings.length < MAX_ALIKE
    ? sides
    : [...sides, { label: 'any more that fit', facts: more }]
}

/** The fuller of two tanks need not hold more. */
function volumeFacts(boat: Boat, readings: readonly Reading[]): Fact[] {
  const volumes = readings.flatMap(({ path }) => {
    const [, kind, id] = /^tanks\.([^.]+)\.([^.]+)\.currentLevel$/.exec(path) ?? []
    const { label, amount = null } = kind && id ? tankAt(boat, kind, id) : {}
    return amount === null ? [] : `${label ?? ''} ${boat.units.of('volume', amount)}`
  })
  return about({ kind: 'comparison' }).caveat(volumes.length > 1 && `By volume: ${some(volumes)}.`)
}

/** Litres of fuel are what all the tanks hold, even where they publish only their levels. */
async function inVolume(
  boat: Boat,
  readings: readonly Reading[],
  level: SaidFigure,
): Promise<MaybeSide[] | undefined> {
  if (level.units[0]?.si !== 'm3' || !readings.every(isSupplyLevel)) return undefined
  const supplies = await suppliesAt(boat, readings)
  return supplies.map((supply) =>
    sideOfSupply(
      boat,
      supply.measured === 'volume' || supply.value === null
        ? supply
        : { ...supply, status: 'absent', value: null, sentence: 'its capacity is not known' },
    ),
  )
}

/** For a bare number, which could be meant in the unit of any of these readings. */
function refuseIfUnitIsOpen(boat: Boat, readings: readonly Reading[], number: number): void {
  const voltages = readings
    .filter(({ path }) => path.endsWith('.stateOfCharge'))
    .map(({ path }) => boat.read(`${deviceAt(path)?.path ?? ''}.voltage`))
    .filter((voltage) => mayBeVolts(voltage, number))
  const meanings = [...readings, ...voltages]
  if (new Set(meanings.map(({ unit }) => unit)).size < 2) return
  throw new Unanswerable(whichOf(boat, meanings))
}

async function withLevel(
  boat: Boat,
  subject: string,
  test: Test,
  to: string,
  level: SaidFigure,
): Promise<Compared> {
  const fits: Accepts = (reading) => amountOf(level, reading, boat.units) !== undefined
  const isVolume = level.units[0]?.si === 'm3'
  const accepts: Accepts = (reading) => fits(reading) || (isVolume && isSupplyLevel(reading))
  const readings = await asWhole(boat, subject, await readingsOf(boat, subject, accepts))
  if (level.units.length === 0) refuseIfUnitIsOpen(boat, readings, level.value)
  const sides = (await inVolume(boat, readings, level)) ?? sidesOf(boat, readings)
  const facts = levelFacts(boat, sides, test, to)
  const isVague = sides.length > MOST_TOLD && facts[0]?.verdict === undefined
  return { readings, facts: isVague ? whichOf(boat, readings) : facts }
}

/** In "the port engine against the starboard engine's hours", each side helps to settle the other. */
async function withReading(boat: Boat, subject: string, test: Test, to: string): Promise<Compared> {
  let ones = await asWhole(boat, subject, await readingsOf(boat, subject))
  let others = await asWhole(boat, to, await readingsOf(boat, to))
  const like =
    (those: readonly Reading[]): Accepts =>
    (reading) =>
      those.some(
        (each) =>
          each.unit === reading.unit &&
          each.path !== reading.path &&
          (those.length > 1 || leafOf(each) === leafOf(reading)),
      )
  const isPair = (): boolean =>
    ones.length === 1 && others.length === 1 && ones[0]?.unit === others[0]?.unit
  if (!isPair()) others = await readingsOf(boat, to, like(ones))
  if (!isPair()) ones = await readingsOf(boat, subject, like(others))
  const [[one], [other]] = [ones, others]
  if (!one || ones.length > 1) throw new Unanswerable(whichOf(boat, ones))
  if (!other || others.length > 1) throw new Unanswerable(whichOf(boat, others))
  if (one.path === other.path) throw notUnderstood(to, 'another reading')
  const sides = [sideOfReading(boat, one), sideOfReading(boat, other)] as const
  const isRanked = test === 'highest' || test === 'lowest'
  return {
    readings: [one, other],
    facts: isRanked ? rankFacts(boat, sides, test) : pairFacts(boat, ...sides, test),
  }
}

async function withinGroup(boat: Boat, subject: string, test: Test): Promise<Compared> {
  const readings = await readingsOf(boat, subject, ({ path }) => !path.startsWith('derived.tanks.'))
  const hidden = about({ kind: 'comparison' }).caveat(
    (boat.isRestricted || boat.isFilteredUnseen) && 'Only what this login may read is compared.',
  )
  return { readings, facts: [...rankFacts(boat, sidesOf(boat, readings), test), ...hidden] }
}

export async function presentFacts(
  boat: Boat,
  subject: string,
  test: Test,
  to: string | undefined,
): Promise<Fact[]> {
  const level = to === undefined ? undefined : readFigure(to)
  const { readings, facts } = await (to === undefined
    ? withinGroup(boat, subject, test)
    : level
      ? withLevel(boat, subject, test, to, level)
      : withReading(boat, subject, test, to))
  const cautions = await cautionsAbout(
    boat,
    readings.map(({ path }) => path),
  )
  return [...facts, ...(level ? [] : volumeFacts(boat, readings)), ...cautions]
}
