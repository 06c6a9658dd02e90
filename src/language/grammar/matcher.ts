// Finds the ways in which a template fits a question, from a given word on.
//
// No parser library fits: those that are kept up (Peggy, Ohm, Chevrotain) commit to the first
// choice that fits, and a template must offer every place at which a clause could end.
import { FILLER } from './filler.ts'
import type { Template } from './template.ts'
import type { Setting } from './understanding.ts'
import { withoutHesitations, type Question, type Word } from './words.ts'

export type Values = Readonly<Record<string, string | number>>

export interface Match {
  /** The first word that it leaves over. */
  readonly end: number
  /** Higher as more is left to slots, so that the most exact wording wins. */
  readonly cost: number
  readonly values: Values
  /** One of the values is what a pronoun stands for. */
  readonly isByPronoun?: boolean | undefined
}

/** The words offered to a slot. */
export interface Span {
  /** Without the filler. */
  readonly words: readonly string[]
  /** Just as the asker wrote them. */
  readonly written: string
}

export interface Found {
  /** One value for the slot itself, or several under their own names. */
  readonly value: string | number | Values
  /** One for each word, unless it is given. */
  readonly cost?: number
}

/** A slot that code reads. */
export interface Reader {
  /** The most words that it takes, or `rest` for free text up to the end of the question. */
  readonly takes: number | 'rest'
  /** It alone may look at the setting's `earlier`. */
  readonly isPronoun?: true
  read(span: Span, setting: Setting): Found | undefined
}

/** A slot that is a list: each value, with the template for the ways to say it. */
export type List = readonly (readonly [value: string, template: Template])[]

export interface Vocabulary {
  readonly phrases: ReadonlyMap<string, Template>
  readonly slots: ReadonlyMap<string, Reader | List>
}

/** `text` with the values of its slots. A slot that stands alone keeps its type. */
export function fill(text: string, values: Values): string | number {
  const alone = /^\{(\w+)\}$/.exec(text)?.[1]
  if (alone !== undefined) return values[alone] ?? ''
  return text
    .replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''))
    .replace(/ +/g, ' ')
    .trim()
}

/** Keeping one match for each end is what bounds the work. */
function cheapest(matches: Match[]): Match[] {
  if (matches.length < 2) return matches
  const byEnd = new Map<number, Match>()
  for (const match of matches)
    if (match.cost < (byEnd.get(match.end)?.cost ?? Infinity)) byEnd.set(match.end, match)
  return [...byEnd.values()]
}

/** Nothing, if the two fill the same slot: one of its values would be lost. */
function joined(first: Match, second: Match): Match[] {
  if (Object.keys(second.values).some((name) => name in first.values)) return []
  const values = { ...first.values, ...second.values }
  const isByPronoun = first.isByPronoun === true || second.isByPronoun
  return [{ end: second.end, cost: first.cost + second.cost, values, isByPronoun }]
}

/** Words of filler in a row. */
const MOST_FILLER = 5

const isSaidAs = (word: string, said?: string): boolean =>
  said === word || (said === "'s" && word === 'is')

export class Matcher {
  readonly #question: string
  readonly #words: readonly Word[]
  readonly #vocabulary: Vocabulary
  readonly #setting: Setting
  readonly #known = new Map<string, Match[]>()
  /** What the readers found, which no earlier call changes. */
  #readings = new Map<string, Match[]>()
  readonly #pastFiller: number[][] = []

  constructor({ text, words }: Question, vocabulary: Vocabulary, setting: Setting) {
    this.#question = withoutHesitations(text)
    this.#words = words
    this.#setting = setting
    this.#vocabulary = vocabulary
  }

  /** A matcher of the same words, for when these calls came just before. */
  after(earlier: Setting['earlier']): Matcher {
    const question = { text: this.#question, words: this.#words }
    const next = new Matcher(question, this.#vocabulary, { ...this.#setting, earlier })
    next.#readings = this.#readings
    return next
  }

  /** `at`, and each later word that only filler separates from it. */
  pastFiller(at: number): number[] {
    return (this.#pastFiller[at] ??= [
      ...new Set([
        at,
        ...FILLER.filter((phrase) =>
          phrase.every((text, offset) => this.#words[at + offset]?.text === text),
        ).flatMap(({ length }) => this.pastFiller(at + length)),
      ]),
    ].slice(0, MOST_FILLER + 1))
  }

  /** A quick test that spares most templates a match: the question has the words that it needs. */
  mayMatch(template: Template): boolean {
    switch (template.kind) {
      case 'word':
        return this.#words.some(({ text }) => isSaidAs(template.text, text))
      case 'any':
        return template.parts.some((part) => this.mayMatch(part))
      case 'all':
        return template.parts.every((part) => this.mayMatch(part))
      case 'phrase':
        return this.mayMatch(named(this.#vocabulary.phrases, template.name))
      case 'slot':
        return true
    }
  }

  match(template: Template, at: number): Match[] {
    switch (template.kind) {
      case 'word':
        return this.pastFiller(at)
          .filter((place) => isSaidAs(template.text, this.#words[place]?.text))
          .map((place) => ({ end: place + 1, cost: 0, values: {} }))
      case 'any':
        return cheapest(template.parts.flatMap((part) => this.match(part, at)))
      case 'all':
        return this.#inTurn(template.parts, at)
      case 'phrase':
        return this.#once(`<${template.name}`, at, () =>
          this.match(named(this.#vocabulary.phrases, template.name), at),
        )
      case 'slot':
        return this.#once(template.name, at, () => this.#slot(template.name, at)).map((match) =>
          template.as === template.name
            ? match
            : { ...match, values: { [template.as]: match.values[template.name] ?? '' } },
        )
    }
  }

  #inTurn(parts: readonly Template[], at: number): Match[] {
    const [first, ...rest] = parts
    let matches = first ? this.match(first, at) : [{ end: at, cost: 0, values: {} }]
    for (const part of rest) {
      if (matches.length === 0) break
      matches = cheapest(
        matches.flatMap((sofar) => this.match(part, sofar.end).flatMap((m) => joined(sofar, m))),
      )
    }
    return matches
  }

  #once(name: string, at: number, find: () => Match[], known = this.#known): Match[] {
    const key = `${at} ${name}`
    const matches = known.get(key) ?? find()
    known.set(key, matches)
    return matches
  }

  #slot(name: string, at: number): Match[] {
    const slot = named(this.#vocabulary.slots, name)
    if ('read' in slot)
      return cheapest(
        this.pastFiller(at).flatMap((start) =>
          slot.isPronoun
            ? this.#read(name, slot, start)
            : this.#once(name, start, () => this.#read(name, slot, start), this.#readings),
        ),
      )
    return cheapest(
      slot.flatMap(([value, template]) =>
        this.match(template, at).map((match) => {
          const said = this.#withoutFiller(at, match.end).join(' ')
          return { ...match, values: { [name]: fill(value, { ...match.values, said }) } }
        }),
      ),
    )
  }

  #read(name: string, reader: Reader, start: number): Match[] {
    return this.#endsFor(reader, start).flatMap((end) => {
      const to = reader.takes === 'rest' ? undefined : this.#words[end - 1]?.to
      const written = this.#question.slice(this.#words[start]?.from, to).replace(/ +/g, ' ').trim()
      const found = reader.read({ words: this.#withoutFiller(start, end), written }, this.#setting)
      if (!found) return []
      const { value, cost = end - start } = found
      const values = typeof value === 'object' ? value : { [name]: value }
      return { end, cost, values, isByPronoun: reader.isPronoun }
    })
  }

  /** Only free text runs on past punctuation. */
  #endsFor({ takes }: Reader, start: number): number[] {
    if (start >= this.#words.length) return []
    if (takes === 'rest') return [this.#words.length]
    const ends = [start + 1]
    while (ends.length < takes && this.#words[start + ends.length]?.after === 'space')
      ends.push(start + ends.length + 1)
    return ends
  }

  #withoutFiller(start: number, end: number): string[] {
    const at = Math.max(...this.pastFiller(start).filter((place) => place <= end))
    const word = this.#words[at]
    return word && at < end ? [word.text, ...this.#withoutFiller(at + 1, end)] : []
  }
}

function named<T>(table: ReadonlyMap<string, T>, name: string): T {
  const found = table.get(name)
  if (found === undefined) throw new Error(`A template names "${name}", which is not declared`)
  return found
}
