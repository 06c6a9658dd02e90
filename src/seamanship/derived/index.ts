// Readings that Purser works out. They are made for one caller during one call, from what that
// caller's `Boat` shows, so a hidden input cannot enter one, and none is sent into Signal K.
import { mapInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Reading } from '../../readings/reading.ts'
import { fold, segmentsOf } from '../../signalk/spelling.ts'
import { ANCHOR } from './anchor.ts'
import { BATTERIES } from './batteries.ts'
import { asReading, type Candidate, type Derivation, type Figure } from './derivation.ts'
import { MOTORING } from './motoring.ts'
import { OVERBOARD } from './overboard.ts'
import { UNDER_THE_KEEL } from './depth.ts'
import { GIVEN } from './given.ts'
import { POWER } from './power.ts'
import { SHORE_POWER } from './shore-power.ts'
import { fit, slotWordsOf, wordsIn } from './phrases.ts'
import { ROUTE } from './route.ts'
import { SOLAR } from './solar.ts'
import { SUN } from './sun.ts'
import { TANKS } from './tanks.ts'
import { TIDES } from './tide.ts'
import { WEATHER } from './weather.ts'
import { WINDS } from './wind.ts'

/** Where words fit two of these, the earlier one answers. */
const DERIVATIONS: readonly Derivation[] = [
  ...GIVEN,
  ...TANKS,
  ...MOTORING,
  ...BATTERIES,
  ...SOLAR,
  ...SHORE_POWER,
  POWER,
  UNDER_THE_KEEL,
  ...WINDS,
  ...TIDES,
  ...SUN,
  ...ROUTE,
  ANCHOR,
  OVERBOARD,
  WEATHER,
]

const ROOT = 'derived'
/** A dot between two names makes a path. One at the end of a question does not. */
const PATH = /\w[./]\w/

/** One reading, or the several that lie below `path`. */
export interface Derived {
  path: string
  readings: Reading[]
  /** No reading of the boat's can stand in for these, even where they are absent. */
  isFinal?: boolean | undefined
}

interface Result {
  reading: Reading
  figure: Figure<unknown>
}

async function candidatesOf(boat: Boat, derivations: readonly Derivation[]): Promise<Candidate[]> {
  await boat.refresh(...new Set(derivations.flatMap(({ inputs }) => inputs)))
  return (await Promise.all(derivations.map((each) => each.candidates(boat)))).flat()
}

async function workOut(boat: Boat, candidates: readonly Candidate[]): Promise<Result[]> {
  const started = await mapInSlices(candidates, (candidate) => {
    const result = (async (): Promise<Result> => {
      const figure = await candidate.work()
      return { figure, reading: asReading(boat, candidate, figure) }
    })()
    // A failure is thrown by `Promise.all` below, which may be several slices away.
    result.catch(() => undefined)
    return result
  })
  return Promise.all(started)
}

const isFitted = ({ reading }: Result): boolean => reading.status !== 'absent'

/** Whether the steps lead to this path, or to a branch above it. */
function leadsTo(steps: readonly string[], path: string): boolean {
  const own = path.split('.')
  return steps.every((step, at) => fold(step) === fold(own[at] ?? ''))
}

async function byPath(boat: Boat, steps: readonly string[]): Promise<Derived | undefined> {
  const topic = steps.slice(0, 2)
  const related = DERIVATIONS.filter(
    ({ path, isListed = true }) =>
      (isListed || topic.length > 1) && leadsTo(topic, `${ROOT}.${path}`),
  )
  const candidates = await candidatesOf(boat, related)
  const results = await workOut(
    boat,
    candidates.filter(({ path }) => leadsTo(steps, path)),
  )
  const exact = results.find(({ reading }) => reading.path.split('.').length === steps.length)
  const readings = (exact ? [exact] : results.filter(isFitted)).map(({ reading }) => reading)
  const path = readings[0]?.path.split('.').slice(0, steps.length).join('.')
  return path === undefined ? undefined : { path, readings }
}

async function byWords(boat: Boat, text: string): Promise<Derived | undefined> {
  const said = wordsIn(text)
  for (const derivation of DERIVATIONS) {
    const namings = derivation.asked.flatMap((phrase) => fit(phrase, said) ?? [])
    if (namings.length === 0) continue
    const candidates = await candidatesOf(boat, [derivation])
    const isNamed = await mapInSlices(candidates, ({ names }) => namings.some((is) => is(names)))
    const results = await workOut(
      boat,
      candidates.filter((_, at) => isNamed[at]),
    )
    // A figure that this boat cannot have is still an answer, since it says what is lacking.
    const answers = results.some(isFitted) ? results.filter(isFitted) : results.slice(0, 1)
    const readings = answers.map(({ reading, figure }) => figure.instead ?? reading)
    const [first] = readings
    if (!first) continue
    const branch = `${ROOT}.${derivation.path.replace(/\.\*.*/, '')}`
    return {
      path: readings.length === 1 ? first.path : branch,
      readings,
      isFinal: derivation.isFinal,
    }
  }
  return undefined
}

/** What lies at a path under `derived.`, or what some words surely ask to have worked out. */
export async function findDerived(boat: Boat, guess: string): Promise<Derived | undefined> {
  const steps = segmentsOf(guess)
  if (fold(steps[0] ?? '') === ROOT) return byPath(boat, steps)
  return PATH.test(guess) ? undefined : byWords(boat, guess)
}

/** Tells which words of a text belong to a way of asking for a derived reading that the text fits. */
export function isInDerivedPhrase(text: string): (words: string) => boolean {
  const said = wordsIn(text)
  const fitting = DERIVATIONS.flatMap(({ asked }) => asked).filter((phrase) => fit(phrase, said))
  const known = new Set(fitting.flatMap(slotWordsOf))
  return (words) => [...wordsIn(words)].every((word) => known.has(word) || known.has(`${word}s`))
}

/** Every derived reading that this boat has the instruments for. */
export async function derivedReadings(boat: Boat): Promise<Reading[]> {
  return (await byPath(boat, [ROOT]))?.readings ?? []
}
