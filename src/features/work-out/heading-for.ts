// When something that changes at a steady rate gets to a level, in words.
import { capitalise } from '../../base/text.ts'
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
/** A supply that would run out within this share of the time again only just lasts. */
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

function claimOf(boat: Boat, heading: Heading, seconds: number, by: Deadline | undefined): string {
  const { label, now, goalText, measured, flow } = heading
  const text = (value: number): string => boat.units.text(measured, value)
  const working = `${text(now)} now, at ${flow.text}`
  if (seconds === 0) return `the ${label} is already ${goalText}: it is at ${text(now)}.`
  const way = flow.value > 0 ? 'rising' : 'falling'
  const isAway = (heading.goal - now) * flow.value < 0
  if (seconds === Infinity) {
    const doing = isAway ? `${way} at ${flow.text}` : 'hardly changing'
    return `the ${label} is at ${text(now)} and ${doing}, so as things are it will not be ${goalText}.`
  }
  const untilS = by ? (by.at - boat.time.now()) / 1000 : Infinity
  if (by && seconds > untilS) {
    const then = text(now + flow.value * untilS)
    return `the ${label} will be at ${flow.isHopeful ? 'no more than' : 'about'} ${then} by ${by.text}, from ${working}.`
  }
  return `the ${label} ${whenText(boat, heading, seconds)}${by ? `, before ${by.text}` : ''}: ${working}.`
}

export function headingFacts(job: Job, heading: Heading, by: Deadline | undefined): Fact[] {
  const { boat } = job
  const { label, subject, flow } = heading
  const seconds = secondsToGoal(heading)
  const untilS = by ? (by.at - boat.time.now()) / 1000 : Infinity
  // "At 50% by morning" could be a hope or a fear, so only "will it last" gets a yes or a no.
  const isAsked = by !== undefined && job.inputs.level === undefined
  const verdict = isAsked ? verdictOn(heading, seconds > untilS) : undefined
  const isThin = seconds < untilS * (1 + THIN_MARGIN)
  const opening = verdict === undefined ? '' : verdict ? (isThin ? 'Only just: ' : 'Yes: ') : 'No: '
  const isLater = by && seconds > untilS && seconds < Infinity
  const figure = worked(
    seconds,
    [...heading.from, ...flow.from],
    capitalise(opening + claimOf(boat, heading, seconds, by)),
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
