/**
 * What a sentence is for.
 * - `danger`: said first, whatever was asked.
 * - `answer`: what was asked for.
 * - `caveat`: a doubt or an assumption that could change what the skipper does.
 * - `detail`: true and related, but folded away.
 * - `hint`: advice to a model on which tool to call next. A person never sees it.
 */
export const ROLES = ['danger', 'answer', 'caveat', 'detail', 'hint'] as const
export type Role = (typeof ROLES)[number]

/**
 * How far a fact can be relied on.
 * - `current`: true now. `past` is from the record, and `predicted` is a forecast or an estimate.
 * - `stale`: the sensor has gone quiet. `no_value`: it reports nothing usable.
 * - `missing`: the words were understood, and the boat lacks the thing.
 * - `ambiguous`: the words fit several things, which are in `choices`.
 * - `unrecognised`: an argument was not understood, so the boat may well have the thing.
 * - `failed`: the call or a provider failed, so the answer is unknown.
 */
export const STANDINGS = [
  'current',
  'past',
  'predicted',
  'stale',
  'no_value',
  'missing',
  'ambiguous',
  'unrecognised',
  'failed',
] as const
export type Standing = (typeof STANDINGS)[number]

export type FactKind =
  | 'reading'
  | 'comparison'
  | 'sum'
  | 'history'
  | 'event'
  | 'danger'
  | 'alarm'
  | 'check'
  | 'vessel'
  | 'route'
  | 'forecast'
  | 'time'
  | 'watch'
  | 'note'
  | 'action'
  | 'listing'
  | 'failure'

export interface Quantity {
  /** In `unit`. */
  readonly value: number
  /** Signal K's SI unit, such as `m/s`. */
  readonly unit: string | null
  /** As the asker reads it, in their own units: "5.9 kn". */
  readonly text: string
}

/** A small chart in the asker's units, of at most 120 points. */
export type Chart = { readonly symbol: string } & (
  | {
      readonly type: 'line'
      /** Milliseconds since 1970, and the value then. A null is a gap. */
      readonly points: readonly (readonly [ms: number, value: number | null])[]
    }
  | { readonly type: 'bars'; readonly bars: readonly { label: string; value: number }[] }
)

/**
 * One thing that a tool found. Code decides by the fields, and never reads `sentence`.
 *
 * Only a `hint` or an `unrecognised` fact may quote an argument of the call, which a model may have
 * written. Every other sentence is made of Purser's words and the boat's own names.
 */
export interface Fact {
  readonly kind: FactKind
  readonly role: Role
  readonly standing: Standing
  /** True on its own, even where the facts around it are folded away. */
  readonly sentence: string
  /** What it is about: a path, a vessel's context, or the key of a danger, check or watch. */
  readonly subject?: string | undefined
  /** The subject in a sailor's words: "house battery". */
  readonly label?: string | undefined
  readonly quantity?: Quantity | undefined
  /** The yes or no of a comparison, a sum or a check. */
  readonly verdict?: boolean | undefined
  readonly chart?: Chart | undefined
  /** For an `ambiguous` fact or a listing: words that each name one of the things. */
  readonly choices?: readonly string[] | undefined
}

/** All of a fact but its role and its sentence. The standing is `current` unless it is given. */
export type About = Omit<Fact, 'role' | 'sentence' | 'standing'> & { readonly standing?: Standing }

/** A sentence, or a condition's way of leaving it out. */
export type MaybeSentence = string | false | null | undefined

/**
 * Makes the facts about one thing, one for each sentence that has something to say. Only an answer
 * or a danger carries the figure and the chart.
 *
 *     const say = about({ kind: 'reading', subject: path })
 *     const facts = [...say.answer(sentence), ...say.caveat(isOld && 'That is from yesterday.')]
 */
export function about(thing: About): Record<Role, (...sentences: MaybeSentence[]) => Fact[]> {
  const { kind, subject, label, standing = 'current' } = thing
  const as =
    (role: Role, fields: About = { kind, subject, label }) =>
    (...sentences: MaybeSentence[]): Fact[] =>
      sentences.flatMap((sentence) => (sentence ? [{ ...fields, standing, role, sentence }] : []))
  return {
    danger: as('danger', thing),
    answer: as('answer', thing),
    caveat: as('caveat'),
    detail: as('detail'),
    hint: as('hint'),
  }
}

/** The same facts in another role, for a tool that tells them in passing. A danger stays one. */
export function inRole(role: Role, facts: readonly Fact[]): Fact[] {
  return facts.map((fact) => (['danger', 'hint'].includes(fact.role) ? fact : { ...fact, role }))
}

const STANDING_BY_STATUS = {
  ok: 'current',
  stale: 'stale',
  no_value: 'no_value',
  absent: 'missing',
} as const

export function standingOf({ status }: { status: keyof typeof STANDING_BY_STATUS }): Standing {
  return STANDING_BY_STATUS[status]
}

/** A result's `display`: the dangers, and then the other sentences in the tool's own order. */
export function displayOf(facts: readonly Fact[]): string {
  const isDanger = ({ role }: Fact): boolean => role === 'danger'
  return [...facts.filter(isDanger), ...facts.filter((fact) => !isDanger(fact))]
    .map(({ sentence }) => sentence)
    .join(' ')
}
