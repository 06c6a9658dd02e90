// The rules and their vocabulary, made ready for the matcher.
import { LISTS } from './slots/lists.ts'
import type { List, Reader, Vocabulary } from './matcher.ts'
import { PHRASES } from './phrases.ts'
import { PRONOUNS } from './slots/pronouns.ts'
import { READERS } from './slots/readers.ts'
import { isFollowUp, type Rule } from './rule.ts'
import { RULES } from './rules/index.ts'
import { parseTemplate, type Template } from './template.ts'

const listOf = (entries: Record<string, string>): List =>
  Object.entries(entries).map(([value, source]) => [value, parseTemplate(source)])

export const VOCABULARY: Vocabulary = {
  phrases: new Map(Object.entries(PHRASES).map(([name, source]) => [name, parseTemplate(source)])),
  slots: new Map<string, Reader | List>([
    ...Object.entries({ ...READERS, ...PRONOUNS }),
    ...Object.entries(LISTS).map(([name, entries]) => [name, listOf(entries)] as const),
  ]),
}

export interface Wording {
  readonly rule: Rule
  readonly template: Template
  /** A whole sentence, a thing that is asked for ("what is the depth"), or its bare name. */
  readonly form: 'sentence' | 'request' | 'name'
  /** It ends in a name, so the next of a list may follow with no "and" between. */
  readonly isOpen: boolean
}

function wordingsOf(rule: Rule): Wording[] {
  const wording = (form: Wording['form'], source: string, isOpen = false): Wording => ({
    rule,
    form,
    isOpen,
    template: parseTemplate(source),
  })
  const sentences = (rule.says ?? []).map((source) => wording('sentence', source))
  if (!rule.names) return sentences
  const names = rule.names.join('|')
  // "What is the temperature?" is a whole question, and inherits nothing.
  if (isFollowUp(rule)) return [...sentences, wording('name', names, true)]
  return [
    ...sentences,
    wording('request', `<ask for> (${names})`, true),
    wording('sentence', `<ask for> (${names}) <as it stands>`),
    wording('name', names, true),
    wording('name', `(${names}) <as it stands>`),
  ]
}

/** Where two fit equally well, the earlier wins. */
export const WORDINGS: readonly Wording[] = RULES.flatMap(wordingsOf)

const wordsIn = (template: Template): string[] =>
  'parts' in template ? template.parts.flatMap(wordsIn) : 'text' in template ? [template.text] : []

/** Every word that some template holds. */
export const TEMPLATE_WORDS: ReadonlySet<string> = new Set(
  [
    ...WORDINGS.map(({ template }) => template),
    ...VOCABULARY.phrases.values(),
    ...[...VOCABULARY.slots.values()].flatMap((slot) =>
      'read' in slot ? [] : slot.map(([, template]) => template),
    ),
  ].flatMap(wordsIn),
)
