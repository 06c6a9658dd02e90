import { mapInSlices } from '../../base/slices.ts'
import { sentences } from '../../base/text.ts'
import {
  about,
  standingOf,
  type About,
  type Fact,
  type MaybeSentence,
} from '../../readings/fact.ts'
import { quantityOf } from '../../readings/reading-facts.ts'
import type { Boat } from '../../readings/boat.ts'
import { bestStatus } from '../../readings/brief.ts'
import { labelOf, words } from '../../readings/labels.ts'
import { ago, duration } from '../../readings/notation.ts'
import { absent, type Reading } from '../../readings/reading.ts'

const MAY_BE_SHORT = 'That counts only what this login may read.'

/** A figure, or the reason why there is none. `value` is null unless `status` is `ok`. */
export interface Figure<Value = number> {
  readonly status: Reading['status']
  readonly value: Value | null
  /** The answer alone. `spoken` and `figureFacts` add the rest. */
  readonly sentence: string
  readonly caveats?: readonly MaybeSentence[] | undefined
  /** The working, where it would not change what the skipper does. */
  readonly details?: readonly MaybeSentence[] | undefined
  /** The readings that went into it. Their age and their disputes become caveats. */
  readonly from: readonly Reading[]
  /** The reading that leaves it without a value, whether by a fault or by what it reads. */
  readonly blockedBy?: Reading | undefined
  /** Some of what it adds up could not be counted. */
  readonly isPartial?: boolean
  /** It takes the less hopeful of two units that the boat leaves open. */
  readonly isUnitAssumed?: boolean | undefined
  /** The boat's own reading, for when that answers the words better than a withheld figure. */
  readonly instead?: Reading
}

/** One of several things that a figure is worked out for, such as a tank or a battery bank. */
export interface Thing {
  /** Takes the place of `*` in the path. */
  readonly id: string
  /** What a skipper may call it. */
  readonly names: readonly string[]
  /** What Purser calls it: "house battery". */
  readonly label?: string
}

interface Declared {
  /** Below `derived.` */
  readonly path: string
  readonly unit: string | null
  /** In a sailor's words, with `*` for the label of its tank or bank. The default is the path's words. */
  readonly label?: string
  /** The branches of the boat that it reads. */
  readonly inputs: readonly string[]
  /** The ways of asking for it, in the notation of phrases.ts. */
  readonly asked: readonly string[]
  /** False for a figure that costs too much to work out unless it is asked for by name. */
  readonly isListed?: false
  /** True where the nearest published reading would mislead, as an engine's lifetime hours do. */
  readonly isFinal?: true
  /** It adds up all the tanks, engines or arrays, so one that is hidden would change it. */
  readonly addsUp?: true
}

type Worked = Figure<unknown> | Promise<Figure<unknown>>

/** A derived path of this boat, which is worked out only if it is wanted. */
export interface Candidate {
  readonly path: string
  readonly label: string
  readonly names: readonly string[]
  readonly unit: string | null
  work(): Promise<Figure<unknown>>
}

export interface Derivation extends Declared {
  candidates(boat: Boat): Promise<Candidate[]>
}

export function withCaveats<Some extends Figure<unknown>>(
  figure: Some,
  ...more: MaybeSentence[]
): Some {
  return { ...figure, caveats: [...(figure.caveats ?? []), ...more] }
}

/** A direct bridge cannot tell what the server hides from it, so any total may be short. */
export function asFarAsSeen<Value>(boat: Boat, figure: Figure<Value>): Figure<Value> {
  const mayBeShort = boat.isFilteredUnseen && figure.status === 'ok'
  return mayBeShort ? withCaveats(figure, MAY_BE_SHORT) : figure
}

/** Declares a figure that is worked out for each of several things. */
export function deriveEach<Each extends Thing>(
  declared: Declared & {
    each(boat: Boat): Promise<Each[]>
    work(boat: Boat, thing: Each): Worked
  },
): Derivation {
  const candidates = async (boat: Boat): Promise<Candidate[]> =>
    mapInSlices(await declared.each(boat), (thing) => ({
      path: `derived.${declared.path.replace('*', () => thing.id)}`,
      label: (declared.label ?? words(declared.path)).replace('*', () => thing.label ?? thing.id),
      names: thing.names,
      unit: declared.unit,
      work: async () => {
        const figure = await declared.work(boat, thing)
        return declared.addsUp ? asFarAsSeen(boat, figure) : figure
      },
    }))
  return { ...declared, candidates }
}

/** Declares a figure that a boat has one of. */
export function derive(
  declared: Declared & {
    /** False where the boat's own readings should answer the words in its place. */
    isFitted?(boat: Boat): boolean
    work(boat: Boat): Worked
  },
): Derivation {
  const each = (boat: Boat): Promise<Thing[]> =>
    Promise.resolve(declared.isFitted?.(boat) === false ? [] : [{ id: '', names: [] }])
  return deriveEach({ ...declared, each })
}

/** The first sentence that has something to say is the answer, and the others are caveats. */
function said(parts: readonly MaybeSentence[]): Pick<Figure, 'sentence' | 'caveats'> {
  const [sentence, ...caveats] = parts.filter(Boolean)
  return { sentence: sentences(sentence), caveats }
}

/** A figure, with its answer and then its caveats. */
export function worked<Value>(
  value: Value,
  from: readonly Reading[],
  ...parts: MaybeSentence[]
): Figure<Value> {
  return { status: 'ok', value, from, ...said(parts) }
}

/** The input whose state keeps a figure from being worked out. */
export type Cause = Reading | Pick<Figure, 'status' | 'blockedBy'>

/** No figure, because of an input in this state. An implausible one counts as no value. */
export function withheld(cause: Cause, ...parts: MaybeSentence[]): Figure<never> {
  const status = cause.status === 'ok' ? 'no_value' : cause.status
  const blockedBy = 'path' in cause ? cause : cause.blockedBy
  return { status, value: null, from: [], blockedBy, ...said(parts) }
}

/** The boat has no source for the figure. */
export const NOT_FITTED = { status: 'absent' } as const
/** The inputs are sound, and yet there is no figure: a full battery has no time to empty. */
export const NO_FIGURE = { status: 'no_value' } as const

/** What is wrong with an input, to follow its name: "has gone quiet". */
export function faultOf(boat: Boat, { status, ageMs }: Reading): string {
  if (status === 'ok') return 'reads an implausible value'
  if (status === 'no_value') return 'reports no value'
  if (status === 'stale') return `is stale${ageMs === null ? '' : ` (last heard ${ago(ageMs)})`}`
  return boat.isRestricted ? 'is not published, or is hidden from this login' : 'is not published'
}

/** An estimate of time, no more precise than it deserves: `about 44 h`, `about 2 h 35 min`. */
export function roughly(seconds: number): string {
  const hours = Math.round(seconds / 3600)
  if (hours >= 10) return `${hours} h${hours >= 72 ? ` (${duration(seconds)})` : ''}`
  const step = seconds < 3600 ? 60 : 300
  return duration(Math.round(seconds / step) * step)
}

function oldestOf(readings: readonly Reading[]): Reading | undefined {
  const ageOf = (reading?: Reading): number => reading?.ageMs ?? -1
  return readings
    .filter(({ ages }) => ages)
    .reduce<Reading | undefined>((a, b) => (ageOf(b) > ageOf(a) ? b : a), undefined)
}

/** A figure's own caveats, and whatever weakens the readings behind it. */
export function caveatsOf({ caveats = [], from }: Figure<unknown>): MaybeSentence[] {
  const dated = oldestOf(from.filter(({ isDated }) => isDated))
  const disputed = from.find(({ dissent }) => dissent.length > 0)
  return [
    ...caveats,
    dated && `That rests on a reading from ${ago(dated.ageMs)}.`,
    disputed && `Sources disagree about the ${labelOf(disputed.path)}.`,
  ]
}

/** A figure's answer and caveats as one text. */
export function spoken(figure: Figure<unknown>): string {
  return sentences(figure.sentence, ...caveatsOf(figure))
}

/** A figure as facts: its answer, its caveats and its details. */
export function figureFacts(figure: Figure<unknown>, thing: Partial<About> = {}): Fact[] {
  const say = about({ kind: 'reading', standing: standingOf(figure), ...thing })
  return [
    ...say.answer(figure.sentence),
    ...say.caveat(...caveatsOf(figure)),
    ...say.detail(...(figure.details ?? [])),
  ]
}

export function asReading(
  boat: Boat,
  { path, label, unit }: Pick<Candidate, 'path' | 'label' | 'unit'>,
  figure: Figure<unknown>,
): Reading {
  const { status, value, from, blockedBy } = figure
  const { ageMs = null, timestamp = null } = oldestOf(from) ?? {}
  const source = status === 'ok' ? 'purser' : null
  const reading = { ...absent(path), status, value, unit, source, ageMs, timestamp }
  const quantity = quantityOf(reading, boat.units)
  const inputs = blockedBy ? [{ ...blockedBy, status: bestStatus([blockedBy]) }] : from
  const { isPartial } = figure
  return {
    ...reading,
    inputs,
    isPartial,
    facts: figureFacts(figure, { subject: path, label, quantity }),
  }
}
