import { capitalise } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import type { FactKind } from '../../readings/fact.ts'
import { ago } from '../../readings/notation.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import type { Judgement } from '../danger/judgement.ts'

export const TOPICS = [
  'position',
  'depth',
  'traffic',
  'anchor',
  'weather',
  'bilge',
  'engines',
  'power',
  'tanks',
] as const
export type Topic = (typeof TOPICS)[number]

/** Worst first. A check is as bad as the worst of its findings. */
export const OUTCOMES = ['concern', 'not_seen', 'fine', 'not_fitted'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** One thing that a check looked at, and what it found. */
export interface Finding {
  readonly outcome: Outcome
  /** What was looked at, to stand in a list: "depth", "AIS". Empty for what is not worth listing. */
  readonly name: string
  /** True on its own, with the figures. */
  readonly sentence: string
}

export interface Concern extends Finding {
  readonly outcome: 'concern'
  readonly kind: FactKind
  /** The same for as long as this one trouble lasts, whatever its figures. */
  readonly key: string
  /** The same in a few words, for where there is no room. */
  readonly headline: string
  /** It threatens life or the boat, and so is said before any answer. */
  readonly isGrave: boolean
}

/** As much of the boat's record as a check reads. A `HistoryView` is one. */
export interface Past {
  series(
    range: { from: number; to: number },
    options: { paths: readonly string[] },
  ): Promise<{ series: { path: string; points: { from: number; mean: number }[] }[] }>
}

/** What every check is given. */
export interface Scene {
  readonly boat: Boat
  readonly judgement: Judgement
  /** False unless our own speed says so. */
  readonly isUnderWay: boolean
  /** The topics that were asked for. */
  readonly topics: readonly Topic[]
  readonly past: Past | undefined
  /** The path and message of each alarm that the server holds, raised or not, in lower-case words. */
  readonly heldAlarms: readonly string[]
}

export interface Check {
  readonly topic: Topic
  /** Follows "all is not well with". */
  readonly label: string
  /** Picks the server's alarms that are about this topic, by their path. */
  readonly alarms: RegExp
  /** Opens the answer about this topic alone, when all that was looked at is fine. */
  readonly whenFine: string
  /** It can find something grave, so it is made for every question, whatever the topic. */
  readonly mayBeGrave?: true
  look(scene: Scene): MaybeFinding[] | Promise<MaybeFinding[]>
}

/** A finding, or a condition's way of leaving it out. */
export type MaybeFinding = Finding | false | null | undefined

export const isConcern = (finding: Finding): finding is Concern => finding.outcome === 'concern'

const finding =
  (outcome: Exclude<Outcome, 'concern'>) =>
  (name: string, sentence: string): Finding => ({ outcome, name, sentence })

export const fine = finding('fine')
export const notSeen = finding('not_seen')
export const notFitted = finding('not_fitted')

/** For a thing that has no reading. An alarm about it shows that something senses it all the same. */
export function unread(
  { heldAlarms }: Scene,
  { name, what = name, alarm }: { name: string; what?: string; alarm: RegExp },
  unsensed: string,
): Finding {
  return heldAlarms.some((said) => alarm.test(said))
    ? notFitted(
        name && `${name} (but for an alarm)`,
        `There is an alarm for ${what}, but no reading.`,
      )
    : notFitted(name, unsensed)
}

export function concern(
  key: string,
  sentence: string,
  more: Partial<Pick<Concern, 'headline' | 'isGrave' | 'kind'>> = {},
): Concern {
  const { headline = sentence, isGrave = false, kind = 'check' } = more
  return { outcome: 'concern', name: '', kind, key, sentence, headline, isGrave }
}

/** For a sensor that the boat has, and that gives nothing to go by. */
export function silent(name: string, { status, remembered, ageMs }: Reading): Finding {
  const why =
    status !== 'stale'
      ? 'its sensor gives no usable reading'
      : remembered
        ? 'not heard since before the last restart'
        : `last heard ${ago(ageMs)}`
  return notSeen(name, `${capitalise(name)} can’t be seen: ${why}.`)
}

/** What each live source gives, where they disagree. */
export function everyNumber(reading: Reading): number[] {
  const all = [currentNumber(reading), ...reading.dissent.map(({ value }) => value)]
  return all.filter((value) => typeof value === 'number')
}

/** For a number that is only worth a word if the boat has it and it can't be seen. */
export function unlessHeard(name: string, reading: Reading): MaybeFinding {
  return reading.status !== 'absent' && currentNumber(reading) === null && silent(name, reading)
}
