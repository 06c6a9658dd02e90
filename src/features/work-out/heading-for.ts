// When something that changes at a steady rate gets to a level, in words.

import type { Boat } from '../../readings/boat.ts'
import type { Chart, Fact, MaybeSentence } from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import type { Measured } from '../../readings/units.ts'
import { roughly, worked } from '../../seamanship/derived/derivation.ts'
import type { Deadline } from './deadline.ts'
import type { Flow } from './flow.ts'
import { sumFacts, type Job } from './sum.ts'

const DAY_S = 86_400
/** A change that would take longer than this is within a gauge's error. */
const LONGEST_S = 365 * DAY_S
/** A supply that has less than this share left at the end only just lasts. */
const THIN_MARGIN = 0.25

export interface Heading {
  readonly label: string
  readonly subject: string
  /** The level now and the level asked for, as `measured` has them. */
  readonly now: number
  readonly goal: number
  readonly measured: Measured
  /** To follow "will be": "empty", "at 50%". */
  readonly goalText: string
  /** Set where the goal is the end of the supply, and is the way that leads there. */
  readonly endsBy?: -1 | 1 | undefined
  readonly flow: Flow
  /** Some of the supply is not counted, so it lasts at least this long. */
  readonly isPartial?: boolean | undefined
  readonly from: readonly Reading[]
  readonly caveats: readonly MaybeSentence[]
}

/** Days are rounded down, since half a day too many is the worse mistake. */
export function timeText(seconds: number): string {
  return seconds < 3 * DAY_S ? roughly(seconds) : `${Math.floor(seconds / DAY_S + 1e-6)} days`
}

function chartOf(boat: Boat, { now, flow, measured }: Heading, seconds: number): Chart | undefined {
  const [first, last] = [0, seconds].map((after) =>
    boat.units.shown(measured, now + flow.value * after),
  )
  if (!first || !last || seconds === 0) return undefined
  const start = boat.time.now()
  return {
    type: 'line',
    symbol: first.symbol,
    points: [
      [start, first.value],
      [start + seconds * 1000, last.value],
    ],
  }
}

/** Infinity if it is not going that way. */
function secondsToGoal({ now, goal, endsBy, flow }: Heading): number {
  if (endsBy ? (goal - now) * endsBy <= 0 : goal === now) return 0
  const seconds = (goal - now) / flow.value
  return seconds > 0 && seconds < LONGEST_S ? seconds : Infinity
}

function whenText(boat: Boat, { goalText, isPartial, flow }: Heading, seconds: number): string {
  const bound = isPartial ? 'no less than' : flow.isHopeful ? 'at most' : 'about'
  const clock = seconds < 3 * DAY_S ? `, at ${boat.time.at(boat.time.now() + seconds * 1000)}` : ''
  return `will be ${goalText} in ${bound} ${timeText(seconds)}${clock}`
}

/** Undefined where what is not counted could turn it. */
function verdictOn({ isPartial, flow }: Heading, lasts: boolean): boolean | undefined {
  return (lasts ? flow.isHopeful : isPartial) ? undefined : lasts
}

const nowText = (boat: Boat, { now, measured, flow }: Heading): string =>
  `${boat.units.text(measured, now)} now, at ${flow.text}`

/** When it gets to its goal, or why it does not. */
function timeClaim(boat: Boat, heading: Heading, seconds: number): string {
  const { now, goal, goalText, measured, flow } = heading
  const level = boat.units.text(measured, now)
  if (seconds === 0) return `is already ${goalText}, at ${level}`
  if (seconds < Infinity)
    return `${whenText(boat, heading, seconds)}, from ${nowText(boat, heading)}`
  const way = flow.value > 0 ? 'rising' : 'falling'
  const doing = (goal - now) * flow.value < 0 ? `${way} at ${flow.text}` : 'hardly changing'
  return `is at ${level} and ${doing}, so as things are it will not be ${goalText}`
}

/** Where it will stand at a time before it gets to its goal. */
function levelClaim(boat: Boat, heading: Heading, then: number, by: Deadline): string {
  const bound = heading.flow.isHopeful ? 'no more than' : 'about'
  const level = boat.units.text(heading.measured, then)
  return `will be at ${bound} ${level} by ${by.text}, from ${nowText(boat, heading)}`
}

export function headingFacts(job: Job, heading: Heading, by: Deadline | undefined): Fact[] {
  const { boat } = job
  const { label, subject, now, goal, measured, flow } = heading
  const seconds = secondsToGoal(heading)
  const untilS = by ? (by.at - boat.time.now()) / 1000 : Infinity
  const isLater = by && seconds > untilS && seconds < Infinity
  const then = now + flow.value * untilS
  const claim = isLater ? levelClaim(boat, heading, then, by) : timeClaim(boat, heading, seconds)
  // "At 50% by morning" could be a hope or a fear, so only "will it last" gets a yes or a no.
  const isAsked = by !== undefined && job.inputs.level === undefined
  const verdict = isAsked ? verdictOn(heading, seconds > untilS) : undefined
  const isThin =
    Math.abs(then - goal) < THIN_MARGIN * (measured === 'percentage' ? 1 : Math.abs(now - goal))
  const opening =
    verdict === undefined
      ? `The ${label}`
      : verdict
        ? `${isThin ? `The ${label} only just lasts` : `Yes, the ${label} lasts`}: it`
        : `No, the ${label} does not last until ${by?.text ?? ''}: it`
  const figure = worked(
    seconds,
    [...heading.from, ...flow.from],
    `${opening} ${claim}.`,
    ...heading.caveats,
    ...flow.caveats,
  )
  const details = [isLater && `The ${label} ${whenText(boat, heading, seconds)}.`]
  return sumFacts(
    job,
    { ...figure, details },
    {
      subject,
      label: `time until the ${label} is ${heading.goalText}`,
      verdict,
      quantity:
        seconds < Infinity ? { value: seconds, unit: 's', text: timeText(seconds) } : undefined,
      chart: seconds < Infinity ? chartOf(boat, heading, Math.min(seconds, untilS)) : undefined,
    },
  )
}
