// Finds what some words mean when the asker has named a unit: "the depth in feet".
import { quoted } from '../../base/text.ts'
import { unitFor, unitsNamed } from '../../language/figures/index.ts'
import { lookUp, type Lookup } from '../../language/subjects/lookup.ts'
import { resolveSubject } from '../../language/subjects/resolve.ts'
import type { Boat } from '../../readings/boat.ts'
import { deviceAt } from '../../readings/device.ts'
import { about, type Fact } from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import { kindOf } from '../../readings/units.ts'
import { findDerived } from '../../seamanship/derived/index.ts'

export interface InUnit {
  readonly found: Lookup
  /** Opens the answer, if the unit could not be used. */
  readonly refusal: readonly Fact[]
}

const readingsOf = (found: Lookup): readonly Reading[] =>
  found.kind === 'reading' ? [found.reading] : found.kind === 'several' ? found.readings : []

function asLookup(readings: readonly Reading[]): Lookup | undefined {
  const [reading] = readings
  return readings.length > 1
    ? { kind: 'several', readings }
    : reading && { kind: 'reading', reading }
}

/** A tank or a bank whose level is a share has an amount too, which is a derived reading. */
async function amountsOf(boat: Boat, readings: readonly Reading[], si: string): Promise<Reading[]> {
  const leaf = { m3: 'volume', C: 'chargeRemaining', J: 'energyRemaining' }[si]
  const shares = readings.filter(({ path }) => /\.(currentLevel|stateOfCharge)$/.test(path))
  const found = await Promise.all(
    shares.map(async ({ path }) => {
      const device = deviceAt(path)?.path.replace(/^electrical\./, '')
      return leaf && device ? findDerived(boat, `derived.${device}.${leaf}`) : undefined
    }),
  )
  return found.flatMap((derived) => derived?.readings ?? [])
}

/** From here on, this call writes that kind of quantity in the unit. */
export async function lookUpIn(boat: Boat, words: string, unitWords: string): Promise<InUnit> {
  const plain = await lookUp(boat, words)
  const [named] = unitsNamed(unitWords)
  if (!named) {
    const say = about({ kind: 'reading', standing: 'unrecognised' })
    return { found: plain, refusal: say.answer(`${quoted(unitWords, 40)} is not a known unit.`) }
  }
  if (plain.kind === 'miss' || plain.passedOver?.length) return { found: plain, refusal: [] }

  const fits = (reading: Reading): boolean => unitFor(unitWords, reading, boat.units) !== undefined
  const meant = async (accepts?: typeof fits): Promise<readonly Reading[]> => {
    const subject = await resolveSubject(boat, words, accepts)
    return 'readings' in subject ? subject.readings : []
  }
  const amounts = async (): Promise<Reading[]> => amountsOf(boat, await meant(), named.si)
  for (const way of [meant, amounts, () => meant(fits)]) {
    const fitting = (await way()).filter(fits)
    const [first] = fitting
    const unit = first && unitFor(unitWords, first, boat.units)
    const kind = first && kindOf(first.path, first.unit)
    if (!unit || !kind) continue
    boat.units.prefer(kind, unit)
    // A derived reading's sentence is made as it is found, so each is found again.
    const areTanks = way === amounts && kind === 'volume' && plain.kind !== 'reading'
    if (way !== meant && !areTanks)
      return { found: asLookup((await way()).filter(fits)) ?? plain, refusal: [] }
    // Several tanks are told with their volumes and their total in any case.
    const hasNone = areTanks && fitting.every(({ status }) => status !== 'ok')
    return { found: await lookUp(boat, words), refusal: hasNone ? boat.factsOf(first) : [] }
  }
  const say = about({ kind: 'reading', standing: 'missing' })
  // A state that is worked out, such as shore power being on, tells its own figures with their units.
  const isFigure = ({ status, value, facts }: Reading): boolean =>
    status !== 'absent' && !(facts && typeof value === 'boolean')
  const hasValue = readingsOf(plain).some(isFigure) || plain.kind === 'group'
  return {
    found: plain,
    refusal: say.answer(hasValue && `That cannot be given in ${named.symbol}.`),
  }
}
