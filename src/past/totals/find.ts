// Finds the totals that a subject's words ask for.
import { unitsNamed } from '../../language/figures/index.ts'
import { lookUp, type Lookup } from '../../language/subjects/lookup.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Reading } from '../../readings/reading.ts'
import { membersOf } from '../subject.ts'
import { bareSubject } from '../subject-words.ts'
import { contents, distance, energy, solar, talliesOf } from './tallies.ts'
import type { Tally, TallyOptions } from './tallies.ts'

const INPUTS = ['navigation', 'electrical', 'tanks', 'propulsion']
const AMP_HOURS = /\b(amp(ere)?[ -]?hours?|ah)\b/i
const INTAKE = /\b(charged|charging|put (back|in(to)?)|went in(to)?|took in)\b/i

type Find = (boat: Boat, options: TallyOptions) => Tally[] | Promise<Tally[]>

/** The totals of the whole boat, which no one reading stands for. */
const OF_THE_BOAT: readonly (readonly [words: RegExp, lacking: string, Find])[] = [
  [/^(distance|miles|mileage|track)( (covered|good|done))?$/, 'log or position', distance],
  [/^(solar|pv)( (panels?|energy|power|yield|harvest|output))?$/, 'solar reading', solar],
  [/^(battery )?(energy|power|electricity)$|^batter(y|ies)$/, 'battery current', energy],
  [/^(fuel|diesel)$/, 'fuel gauge or meter', (boat) => contents(boat, 'fuel')],
  [/^(fresh ?|drinking )?water$/, 'fresh water gauge', (boat) => contents(boat, 'freshWater')],
]

export type FoundTallies =
  | { kind: 'tallies'; tallies: Tally[] }
  /** The words name a total that the boat has no instrument for. */
  | { kind: 'lacking'; lacking: string }
  /** They name something that does not add up, or nothing at all. */
  | { kind: 'other' }

function parsed(words: string, unit = ''): { subject: string; options: TallyOptions } {
  const units = unitsNamed(unit).map(({ si }) => si)
  const inCharge =
    AMP_HOURS.test(words) || units.includes('C') || (units.includes('J') ? false : undefined)
  const subject = bareSubject(words.replace(AMP_HOURS, ' ').replace(INTAKE, ' '))
  return {
    subject: subject || (inCharge ? 'energy' : /\bhow far\b/i.test(words) ? 'distance' : words),
    options: { inCharge, isIntake: INTAKE.test(words) },
  }
}

const ofTheBoat = (subject: string): (typeof OF_THE_BOAT)[number] | undefined =>
  OF_THE_BOAT.find(([wording]) => wording.test(subject.toLowerCase()))

/** Whether the words by themselves are something that adds up, as "solar" is and "wind" is not. */
export function namesATotal(words: string): boolean {
  const { subject } = parsed(words)
  return (
    (ofTheBoat(subject) !== undefined && !/^batter(y|ies)$/i.test(subject)) ||
    /\bhours$/i.test(subject)
  )
}

function readingsIn(boat: Boat, found: Lookup): readonly Reading[] {
  if (found.kind === 'miss') {
    const [best] = found.suggestions
    return found.why === 'rescued' && best && found.passedOver.length === 0 ? [best.reading] : []
  }
  return found.passedOver?.length ? [] : membersOf(boat, found)
}

export async function findTallies(boat: Boat, words: string, unit?: string): Promise<FoundTallies> {
  await boat.refresh(...INPUTS)
  const { subject, options } = parsed(words, unit)
  const [, lacking = '', find] = ofTheBoat(subject) ?? []
  if (find) {
    const tallies = await find(boat, options)
    return tallies.length > 0 ? { kind: 'tallies', tallies } : { kind: 'lacking', lacking }
  }
  // Hours are counted from a machine's runs, whether or not it has an hour meter.
  const machine = subject.replace(/ (hours|run ?time)$/i, '')
  for (const wording of new Set([subject, machine, `${machine} revolutions`])) {
    const readings = readingsIn(boat, await lookUp(boat, wording))
    const all = (await Promise.all(readings.map((one) => talliesOf(boat, one, options)))).flat()
    const hours = all.filter(({ measured }) => measured === 'time')
    const tallies = [
      ...new Map((hours.length > 0 ? hours : all).map((one) => [one.label, one])).values(),
    ]
    if (tallies.length > 0) return { kind: 'tallies', tallies }
  }
  return { kind: 'other' }
}
