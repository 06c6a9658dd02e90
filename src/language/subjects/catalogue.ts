import { isRecord } from '../../base/json.ts'
import { append } from '../../base/lists.ts'
import { eachInSlices } from '../../base/slices.ts'
import { namePathsOf, NAME_LEAF } from '../../readings/device-name.ts'
import { nameableAt } from '../../readings/device.ts'
import { NO_PARTICULARS } from '../../signalk/particulars.ts'
import type { Entry } from '../../signalk/entry.ts'
import type { PathIndex } from '../../signalk/path-index.ts'
import { pathTermsOf, latestOf, type PathTerms } from './path-terms.ts'
import { kindOf } from './lexicon.ts'
import type { Vocabulary } from './terms.ts'

/** The index announces new paths but not new metadata, so each guess rechecks this many entries. */
const RECHECKED = 200
const MAX_SPELLINGS = 300
const MAX_GROUPS = 300
const MAX_CROSS_CHECKED = 300

/** Readings that differ only in their instances and own words, such as a thousand cell voltages. */
interface Group {
  /** Paths that are only remembered have groups of their own, so that they crowd out no live twin. */
  readonly isSilent: boolean
  readonly terms: ReadonlySet<string>
  readonly candidates: PathTerms[]
  /** For each instance and own word, the candidates that have it. */
  readonly byWord: Map<string, PathTerms[]>
}

interface Indexed {
  readonly candidates: PathTerms[]
  readonly stamp: string
  readonly isSilent: boolean
}

const isShared = (term: string): boolean => (kindOf(term) ?? 'instance') !== 'instance'

const hasNoValue = ({ samples }: Entry): boolean => samples.length === 0

function obtain<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make()
  map.set(key, value)
  return value
}

const candidatesWith = (term: string, group: Group): PathTerms[] =>
  group.terms.has(term) ? group.candidates : (group.byWord.get(term) ?? [])

/** Changes whenever the entry's terms or its group would. */
function stampOf(entry: Entry): string {
  const { displayName, longName, shortName, description, units } = entry.meta
  const value = latestOf(entry)
  const name = NAME_LEAF.test(entry.path) && value
  const parts = [
    displayName,
    longName,
    shortName,
    description,
    units,
    name,
    hasNoValue(entry) && 'silent',
  ]
  return `${parts.filter((part) => typeof part === 'string').join('|')}${isRecord(value) ? '{}' : ''}`
}

/**
 * An inverted index of the boat's paths, brought up to date at each miss, so deltas pay nothing for
 * it. A search's cost follows the kinds of reading, not their number.
 */
export class Catalogue implements Vocabulary {
  readonly #index: PathIndex
  readonly #indexed = new Map<Entry, Indexed>()
  readonly #groups = new Map<string, Group>()
  /** For each term, the groups that have it. */
  readonly #postings = new Map<string, Group[]>()
  readonly #ownWords = new Map<string, string[]>()
  /** As they were when the entries were last brought up to date with them. */
  #particulars = NO_PARTICULARS
  #seen = 0
  #heard = 0
  #rechecked = 0
  #updated: Promise<unknown> = Promise.resolve()

  constructor(index: PathIndex) {
    this.#index = index
  }

  /** Adds the paths that are only remembered, so that the first guess need not. */
  addRemembered(signal: AbortSignal): Promise<void> {
    return this.#addAll(this.#remembered(), signal)
  }

  update(signal: AbortSignal): Promise<void> {
    return this.#addAll(this.#due(), signal)
  }

  has(word: string): boolean {
    return this.#postings.has(word)
  }

  startingLike(word: string): readonly string[] {
    return this.#ownWords.get(word.slice(0, 2)) ?? []
  }

  /**
   * Up to `depth` candidates for each term from every group that meets all `needs`. A need lists the
   * terms that would meet it; `words` are the instances and own words that were asked for.
   */
  *find(
    needs: readonly (readonly string[])[],
    words: readonly string[],
    depth: number,
  ): Generator<PathTerms> {
    const postingsOf = (terms: readonly string[]): Group[][] =>
      terms.map((term) => this.#postings.get(term) ?? [])
    const size = (postings: Group[][]): number =>
      postings.reduce((sum, posting) => sum + posting.length, 0)
    const [rarest = []] = needs.map(postingsOf).sort((a, b) => size(a) - size(b))

    const groups = new Set<Group>()
    for (const isSilent of [false, true]) {
      for (const posting of [...postingsOf(words), ...rarest]) {
        const limit = groups.size + MAX_GROUPS
        for (const group of posting) {
          if (group.isSilent !== isSilent || group.candidates.length === 0) continue
          if (needs.every((need) => need.some((term) => group.terms.has(term)))) groups.add(group)
          if (groups.size === limit) break
        }
      }
    }
    const found = new Set<PathTerms>()
    for (const group of groups) {
      const lists = words.map((word) => candidatesWith(word, group)).filter(({ length }) => length)
      const [shortest = []] = lists.sort((a, b) => a.length - b.length)
      const exact = shortest
        .slice(0, lists.length > 1 ? MAX_CROSS_CHECKED : 0)
        .filter((candidate) => words.every((word) => candidate.terms.includes(word)))
      for (const list of [exact, ...lists, group.candidates]) {
        for (const candidate of list.slice(0, depth)) {
          if (!found.has(candidate)) yield candidate
          found.add(candidate)
        }
      }
    }
  }

  /** Guesses that arrive together queue here, so that none searches a half-made catalogue. */
  async #addAll(entries: Iterable<Entry | undefined>, signal: AbortSignal): Promise<void> {
    const work = (): Promise<void> =>
      eachInSlices(entries, (entry) => entry && this.#add(entry), signal)
    await (this.#updated = this.#updated.then(work, work))
  }

  *#remembered(): Generator<Entry | undefined> {
    for (const entry of this.#index.entries) yield hasNoValue(entry) ? entry : undefined
  }

  /** The entries that are new or have changed. The next guess takes up work that was cancelled. */
  *#due(): Generator<Entry | undefined> {
    const { entries, heard, particulars } = this.#index
    if (particulars !== this.#particulars) {
      for (const path of new Set([
        ...this.#particulars.devices.keys(),
        ...particulars.devices.keys(),
      ]))
        yield* this.#index.under(this.#index.branch(path))
      this.#particulars = particulars
    }
    for (let count = Math.min(RECHECKED, this.#seen); count > 0; count--) {
      yield* this.#ifChanged(entries[this.#rechecked % this.#seen])
      this.#rechecked++
    }
    for (; this.#seen < entries.length; this.#seen++) yield* this.#ifChanged(entries[this.#seen])
    for (; this.#heard < heard.length; this.#heard++) yield* this.#ifChanged(heard[this.#heard])
  }

  /** Yields undefined for an entry that is up to date, so that checking is sliced too. */
  *#ifChanged(entry: Entry | undefined): Generator<Entry | undefined> {
    if (entry && stampOf(entry) !== this.#indexed.get(entry)?.stamp) yield* this.#affectedBy(entry)
    else yield undefined
  }

  /** A device's name changes all its readings. The name comes last, as it marks the work as done. */
  *#affectedBy(entry: Entry): Generator<Entry> {
    const index = this.#index
    if (NAME_LEAF.test(entry.path)) {
      const device = entry.path.replace(NAME_LEAF, '')
      const tank = /^electrical\.tanks\.([^.]+)$/.exec(device)?.[1]
      const tanks = tank
        ? (index.branch('tanks')?.children ?? []).map(({ path }) => `${path}.${tank}`)
        : []
      for (const path of [device, ...tanks]) {
        for (const other of index.under(index.branch(path))) if (other !== entry) yield other
      }
    }
    yield entry
  }

  #nameLeafOf({ path }: Entry): Entry | undefined {
    return namePathsOf(path)
      .map((leaf) => this.#index.branch(leaf)?.entry)
      .find((entry) => entry !== undefined)
  }

  #add(entry: Entry): void {
    const earlier = this.#indexed.get(entry)
    if (earlier) this.#remove(earlier)
    const given = this.#index.particulars.devices.get(nameableAt(entry.path) ?? '')
    const candidates = pathTermsOf(entry, this.#nameLeafOf(entry), given)
    const indexed = { candidates, stamp: stampOf(entry), isSilent: hasNoValue(entry) }
    this.#indexed.set(entry, indexed)
    this.#insert(indexed)
  }

  #insert({ candidates, isSilent }: Indexed): void {
    for (const candidate of candidates) {
      const { group, words } = this.#placeOf(candidate, isSilent)
      group.candidates.push(candidate)
      for (const word of words) {
        if (!group.byWord.has(word)) this.#post(word, group)
        append(group.byWord, word, candidate)
      }
    }
  }

  #remove({ candidates, isSilent }: Indexed): void {
    for (const candidate of candidates) {
      const { group, words } = this.#placeOf(candidate, isSilent)
      for (const list of [group.candidates, ...words.map((word) => candidatesWith(word, group))])
        list.splice(list.indexOf(candidate), 1)
    }
  }

  /** A candidate's group, made if need be, and the words that tell it from the others there. */
  #placeOf(candidate: PathTerms, isSilent: boolean): { group: Group; words: string[] } {
    const terms = [...candidate.terms, ...candidate.hints]
    const shared = terms.filter(isShared).sort()
    const group = obtain(this.#groups, [isSilent, ...shared].join(' '), () => {
      const made: Group = { isSilent, terms: new Set(shared), candidates: [], byWord: new Map() }
      for (const term of made.terms) this.#post(term, made)
      return made
    })
    return { group, words: terms.filter((term) => !isShared(term)) }
  }

  #post(term: string, group: Group): void {
    const isNewWord = !this.has(term) && kindOf(term) === undefined
    if (isNewWord && this.startingLike(term).length < MAX_SPELLINGS)
      append(this.#ownWords, term.slice(0, 2), term)
    append(this.#postings, term, group)
  }
}

const catalogues = new WeakMap<PathIndex, Catalogue>()

export function catalogueOf(index: PathIndex): Catalogue {
  const catalogue = catalogues.get(index) ?? new Catalogue(index)
  catalogues.set(index, catalogue)
  return catalogue
}
