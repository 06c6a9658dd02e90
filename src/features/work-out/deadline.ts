// The time that a sum is held against: "18:00", "dark", "high water", "5 days".
import { Unanswerable } from '../../gate/verdict.ts'
import { comingPeriodOf, futureTimeOf, isComingPeriod } from '../../language/times/index.ts'
import type { Boat } from '../../readings/boat.ts'
import { figureFacts, type Figure } from '../../seamanship/derived/derivation.ts'
import { nextSun, sunLabel, type SunEvent } from '../../seamanship/derived/sun.ts'
import { nextWater, waterName } from '../../seamanship/derived/tide.ts'
import type { Job } from './sum.ts'

export interface Deadline {
  /** Milliseconds since 1970. */
  readonly at: number
  /** "sunset at 21:18 local", "18:00 local" */
  readonly text: string
  /** The asker wants light to see by, so the hours before sunrise will not do either. */
  readonly isForDaylight?: boolean
}

const SUN_WORDS: readonly (readonly [RegExp, SunEvent])[] = [
  [/^(sunset|sundown)$/, 'sunset'],
  [/^(it (gets|is) )?(dark|darkness|nightfall)$|^in (the )?(daylight|light)$/, 'sunset'],
  [/^(dusk|last light)$/, 'dusk'],
  [/^(dawn|daybreak|daylight|first light|(it (gets|is) )?light)$/, 'dawn'],
  [/^(sunrise|sunup)$/, 'sunrise'],
]
/** A night lasts until the crew are up, and panels give little before then. */
const MORNING = { words: /^(the )?(morning|night)$|^overnight$/, at: '08:00' }

function ofEvent({ boat, label }: Job, name: string, figure: Figure<string>): Deadline {
  if (figure.value === null) throw new Unanswerable(figureFacts(figure, { kind: 'sum', label }))
  const at = Date.parse(figure.value)
  return { at, text: `${name} at ${boat.time.at(at)}` }
}

/** "By Friday" is up to its end, and "before Friday" up to its start. */
function onTheClock(boat: Boat, words: string, isBefore: boolean): Deadline {
  const found = isComingPeriod(words)
    ? comingPeriodOf(words, boat.time)
    : futureTimeOf(words, boat.time)
  if ('refusal' in found) throw new Unanswerable([found.refusal])
  const at =
    'at' in found ? found.at : isBefore && found.from > boat.time.now() ? found.from : found.to
  return { at, text: boat.time.at(at) }
}

export function deadlineOf(job: Job, by: string): Deadline {
  const { boat } = job
  const words = by
    .trim()
    .toLowerCase()
    .replace(/^(by|before|until|till|through|for) /, '')
    .replace(/^(another|the next) (?=hour$|day$|week$)/, '1 ')
    .replace(/^another /, '')
  const [, event] = SUN_WORDS.find(([pattern]) => pattern.test(words)) ?? []
  if (event) {
    const isForDaylight = event === 'sunset' || event === 'dusk'
    return { ...ofEvent(job, sunLabel(event), nextSun(boat, event)), isForDaylight }
  }
  const [, tide] = /^(?:the )?(?:next )?(high|low) (?:water|tide)$/.exec(words) ?? []
  const which = tide === 'high' ? 'High' : 'Low'
  if (tide) return ofEvent(job, waterName(which), nextWater(boat, which))
  return onTheClock(boat, MORNING.words.test(words) ? MORNING.at : words, /^\s*before /i.test(by))
}
