// An order to switch something counts only if its words are those of exactly one listed path.
import type { Settable } from '../../../base/settable.ts'
import { singular } from '../../subjects/lexicon.ts'
import { FILLER } from '../filler.ts'
import type { Found, Span } from '../matcher.ts'
import type { Setting } from '../understanding.ts'
import { wordsOf } from '../words.ts'

const plain = (words: readonly string[]): string => words.map(singular).join(' ')
const isFiller = (word: string): boolean => FILLER.some((phrase) => phrase.join(' ') === word)

/** Nobody says the "switch" of "anchor light switch". */
const namesOf = ({ label }: Settable): string[] => [label, label.replace(/ (switch|state)$/i, '')]

/** The ways to say it after the verb: "on the anchor light", "the heating to eco". */
function waysToSay(label: string, { text, isOn }: Settable['values'][number]): string[] {
  const state = isOn === undefined ? text : isOn ? 'on' : 'off'
  const ways = [`${label} ${state}`, `${label} to ${state}`, `${label} to ${text}`]
  return [
    ...ways,
    ...(isOn === undefined ? [] : [`${state} ${label}`, `${label} back ${state}`]),
  ].map((way) =>
    plain(
      wordsOf(way)
        .map((word) => word.text)
        .filter((word) => !isFiller(word)),
    ),
  )
}

export function readSetting({ words }: Span, { settable = [] }: Setting): Found | undefined {
  const said = plain(words)
  const [only, ...others] = settable.flatMap((one) =>
    one.values
      .filter((value) => namesOf(one).some((name) => waysToSay(name, value).includes(said)))
      .map(({ value }) => ({ path: one.path, value })),
  )
  return only && others.length === 0 ? { value: only, cost: 0 } : undefined
}
