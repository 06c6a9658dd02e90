import { dig } from '../base/json.ts'
import { plain } from '../base/text.ts'
import type { Sample } from './sample.ts'

/** Signal K's own states, by the other words that vendors and plugins use for them. */
const SPELLINGS: readonly (readonly [state: string, words: RegExp])[] = [
  ['normal', /^(normal|nominal|ok|okay|clear|cleared|inactive|resolved)$/],
  ['emergency', /^(emergency.*|distress|mayday)$/],
  ['alarm', /^alarm(s|ed|ing)$/],
  ['warn', /^warnings?$/],
  ['alert', /^(caution|advisory|notice|info)$/],
]

/** The state of a notification's value, or `unknown`. Undefined if it is cleared or normal. */
export function activeState(value: unknown): string | undefined {
  if (!value) return undefined
  const named = typeof value === 'string' ? value : dig(value, 'state')
  const word = (typeof named === 'string' && plain(named, 20).toLowerCase()) || 'unknown'
  const state = SPELLINGS.find(([, words]) => words.test(word))?.[0] ?? word
  return state === 'normal' ? undefined : state
}

/** Worst first. A state that Signal K does not define may be serious, so it outranks a warning. */
const SEVERITY = ['emergency', 'alarm', 'unknown', 'warn', 'alert', undefined]

/** Lower is worse. */
export function rankOf(state: string | undefined): number {
  return SEVERITY.indexOf(SEVERITY.includes(state) ? state : 'unknown')
}

/** A notification's sources in the order in which a reading takes them: the last one counts. */
export function worstLast(samples: readonly Sample[]): Sample[] {
  const rank = ({ value, retired }: Sample): number =>
    retired === 'withdrawn' ? SEVERITY.length : rankOf(activeState(value))
  return samples.toSorted((a, b) => rank(b) - rank(a))
}
