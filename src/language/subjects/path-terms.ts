import { dig, isRecord } from '../../base/json.ts'
import type { Entry } from '../../signalk/entry.ts'
import type { PathMeta } from '../../signalk/model.ts'
import type { DeviceParticulars } from '../../signalk/particulars.ts'
import { unitOf } from '../../readings/reading.ts'
import { inContext } from './context.ts'
import { kindOf } from './lexicon.ts'
import { describes, mend, termsOf, wordsOf } from './terms.ts'

/** What one reading, or one field of it, is about. */
export interface PathTerms {
  readonly entry: Entry
  readonly field?: string
  /** From the path, the unit, and the names that the owner gave. */
  readonly terms: readonly string[]
  /** The last term of a standard path, which says what it is: `coefficient` after `temperature`. */
  readonly head?: string | undefined
  /** From the description. They count when asked for, and cost nothing otherwise. */
  readonly hints: readonly string[]
  /** The path's step that tells this device from others of its kind. */
  readonly instance?: string
  /** Set if a `.name` leaf added terms: that leaf, and the terms for a caller who may not read it. */
  readonly named?: { by: Entry; otherwise: PathTerms }
}

const MAX_FIELDS = 12
const MAX_TEXT = 200
const INSTANCE = /^(?:electrical\.(?!switches)[^.]+|tanks\.[^.]+|propulsion)\.([^.]+)\./
/** Here Signal K's paths say all, and its descriptions name other things by way of example. */
const STANDARD =
  /^(navigation|environment|electrical|propulsion|tanks|steering|design|performance)\./
const NOT_FIELDS = /^notifications\./

/** What a path means without saying it. */
const UNSAID: readonly (readonly [RegExp, string])[] = [
  [/^environment\.wind\.speedTrue$/, 'throughwater'],
  [/^environment\.wind\.gust$/, 'speed'],
  [/^electrical\.batteries\..*\.capacity\.actual$/, 'nominal'],
  [/^navigation\.course\w*\.(calcValues\.)?bearingTrack/, 'previous'],
]

const QUANTITY_OF_UNIT = new Map(
  Object.entries({
    K: 'temperature',
    V: 'voltage',
    A: 'amperage',
    W: 'power',
    J: 'energy',
    Pa: 'pressure',
    N: 'load',
    Hz: 'frequency',
    ratio: 'level',
    m3: 'volume',
    'm3/s': 'rate',
    'm/s': 'speed',
    rad: 'angle',
  }),
)

const isNoun = (term: string): boolean =>
  kindOf(term) === undefined && term.length > 3 && !describes(term)

function read(text: unknown): string[] {
  if (typeof text !== 'string') return []
  return termsOf(wordsOf(text.slice(0, MAX_TEXT)).flatMap((word) => mend(word)))
}

interface Extras {
  field?: string
  name?: unknown
  isGenerator?: boolean | undefined
}

function termsFor(entry: Entry, meta: PathMeta, { field, name, isGenerator }: Extras): PathTerms {
  const path = field === undefined ? entry.path : `${entry.path}.${field}`
  const unsaid = UNSAID.find(([pattern]) => pattern.test(path))?.[1].split(' ') ?? []
  const said = read(
    path.replace(/(?<!^environment)\.current$/, '.amperage').replace(/^electrical\./, ''),
  )
  const titles = [meta.displayName, meta.longName, meta.shortName, name]
  const terms = inContext([...said, ...unsaid, ...(isGenerator ? ['generator'] : [])])
  const hasQuantity = (): boolean => [...terms].some((term) => kindOf(term) === 'quantity')
  const isClear = STANDARD.test(path) && hasQuantity()
  const head = STANDARD.test(path)
    ? said.findLast((term) => kindOf(term) === 'quantity' || isNoun(term))
    : undefined
  // A gauge's title may name the device, but cannot make a standard path into another quantity.
  for (const term of titles.flatMap((title) => [...inContext(read(title))])) {
    if (!isClear || !/quantity|variant/.test(kindOf(term) ?? '')) terms.add(term)
  }
  const byUnit = QUANTITY_OF_UNIT.get(unitOf(path, meta) ?? '')
  if (byUnit && !hasQuantity()) terms.add(byUnit)
  const hints = [...inContext(read(meta.description))].filter(
    (term) =>
      !terms.has(term) && (kindOf(term) === undefined ? term.length > 3 : !STANDARD.test(path)),
  )
  return { entry, field, terms: [...terms], head, hints, instance: INSTANCE.exec(path)?.[1] }
}

/** The latest value, whoever may read it. It only steers the search and is never shown. */
export function latestOf(entry: Entry | undefined): unknown {
  return entry?.samples.at(-1)?.value
}

/** The terms of a path, and of each field of its value. `namedBy` is its device's `.name` or `.label`. */
export function pathTermsOf(
  entry: Entry,
  namedBy: Entry | undefined,
  given: DeviceParticulars = {},
): PathTerms[] {
  const { meta } = entry
  const plain = termsFor(entry, meta, given)
  const whole =
    namedBy && given.name === undefined
      ? {
          ...termsFor(entry, meta, { ...given, name: latestOf(namedBy) }),
          named: { by: namedBy, otherwise: plain },
        }
      : plain
  const value = latestOf(entry)
  const keys = [value, meta.properties].flatMap((part) => (isRecord(part) ? Object.keys(part) : []))
  const fields = NOT_FIELDS.test(entry.path) ? [] : [...new Set(keys)].slice(0, MAX_FIELDS)
  return [
    whole,
    ...fields.map((key) => termsFor(entry, dig(meta.properties, key) ?? {}, { field: key })),
  ]
}
