import { setImmediate } from 'node:timers/promises'
import { BoatTime } from './boat-time.ts'
import { Entry } from '../signalk/entry.ts'
import { isPlausible } from './plausibility.ts'
import { absent } from './reading.ts'
import { sentenceFor } from './sentence.ts'
import { standardUnit } from './standard-units.ts'
import { interpretationsOf } from '../language/subjects/parsed-guess.ts'
import { pathTermsOf } from '../language/subjects/path-terms.ts'
import { isAboutAnotherVessel, reservationsAbout } from '../language/subjects/qualifiers.ts'
import { Units } from './units.ts'

const GUESS = 'sea temprature'
const NO_WORDS = { has: () => false, startingLike: () => [] }
const AT_SEA = { ...absent('navigation.position'), value: { latitude: 50, longitude: -4 } }
const A_READING = {
  ...absent('environment.any.angle'),
  status: 'ok',
  unit: 'rad',
  value: 1,
} as const

const STEPS = [
  () => new BoatTime(Date.now, () => AT_SEA).at(0),
  () => [standardUnit(GUESS), isPlausible(GUESS, null, 0)],
  () => sentenceFor(A_READING, new Units(() => undefined)),
  () => [...interpretationsOf([GUESS], NO_WORDS)],
  () => pathTermsOf(new Entry(A_READING.path, () => undefined), undefined),
  () => [isAboutAnotherVessel(GUESS), reservationsAbout(GUESS, [])],
]

/**
 * The first local time loads the time zone data, and the first guess compiles many patterns. Paid at
 * start-up, neither holds up the instruments when a skipper asks. `more` are the caller's own steps.
 */
export async function warmUp(...more: (() => unknown)[]): Promise<void> {
  // V8 compiles a pattern to machine code on its second use.
  for (const step of [...STEPS, ...more, ...STEPS, ...more]) {
    await setImmediate()
    step()
  }
}
