// The distance and the speed of a sum: the asker's, or else the route's and the boat's own.
import { quoted } from '../../base/text.ts'
import { DAY_MS } from '../../base/time.ts'
import { Unanswerable } from '../../gate/verdict.ts'
import { currentNumber } from '../../readings/reading.ts'
import { faultOf, NO_FIGURE, NOT_FITTED } from '../../seamanship/derived/derivation.ts'
import { UNDER_WAY } from '../../seamanship/derived/motoring.ts'
import { steady } from '../../seamanship/derived/steady.ts'
import {
  doubtAboutClosing,
  doubtAboutLine,
  unknownPlace,
  whyNoEta,
} from '../../seamanship/route/progress-facts.ts'
import { progressTo, type NextPoint } from '../../seamanship/route/progress.ts'
import { given, lacking, type Input, type Job } from './sum.ts'

const LONGEST_PASSAGE_S = (365 * DAY_MS) / 1000
const GIVE_DISTANCE = 'Give a distance, such as "30 miles".'
const GIVE_SPEED = 'Give a speed, such as "at 5 knots".'

export interface Leg extends Input {
  /** For a leg that the boat is steering: her next point, and the time to go as she is sailing. */
  readonly steered?: { next: NextPoint; seconds: number | null }
}

/** The distance to cover. Undefined if none was given and there is no destination. */
export async function legOf(job: Job): Promise<Leg | undefined> {
  const { boat, inputs } = job
  const distance = given(job, 'distance', 'distance')
  if (distance) return { ...distance, from: [], caveats: [] }
  const progress = await progressTo(boat, inputs.to)
  if (progress === undefined) throw new Unanswerable(unknownPlace())
  if (typeof progress === 'string') return undefined

  const { next, end } = progress
  const goal = 'why' in end ? { ...next, noun: 'next waypoint' } : end
  const position = boat.read('navigation.position')
  if (goal.distance === null) {
    const why = progress.hasFix
      ? `the distance to the ${goal.noun} is not known`
      : `the position ${faultOf(boat, position)}`
    throw lacking(job, position, why, GIVE_DISTANCE)
  }
  const place = goal.name === null ? `the ${goal.noun}` : quoted(goal.name, 40)
  return {
    value: goal.distance,
    text: `${boat.units.of('distance', goal.distance)} to ${place}`,
    from: progress.hasFix ? [position] : [],
    caveats: [
      'why' in end && `That is only to the next waypoint: ${end.why}.`,
      doubtAboutLine(end),
    ],
    steered: { next, seconds: goal.seconds },
  }
}

/** The speed over the ground: the asker's, or else the boat's own. */
export function speedOf(job: Job, remedy = GIVE_SPEED): Input {
  const { boat } = job
  const speed = given(job, 'speed', 'speed')
  if (speed) return { ...speed, from: [], caveats: [] }
  const log = boat.read('navigation.speedOverGround')
  const rate = steady(boat, log, 'lower')
  if (!rate) throw lacking(job, log, `the speed over ground ${faultOf(boat, log)}`, remedy)
  if (Math.min(rate.value, currentNumber(log) ?? 0) < UNDER_WAY)
    throw lacking(job, NO_FIGURE, 'the boat is not under way', remedy)
  const text = `the present ${boat.units.of('speed', rate.value)}`
  return { value: rate.value, text, from: [log], caveats: [] }
}

export interface Passage extends Input {
  /** `value` is its time in seconds, and `text` is "12.0 nmi to "Lagoon" at 5 kn". */
  readonly metres: number
}

/** A leg that she is steering takes the time that the route gives, which allows for her course. */
function timeOver(job: Job, { value: metres, steered }: Leg): Input {
  const { boat } = job
  if (!steered || job.inputs.speed !== undefined) {
    const speed = speedOf(job)
    return { ...speed, value: metres / speed.value }
  }
  const { next, seconds } = steered
  if (seconds === null) throw lacking(job, NO_FIGURE, whyNoEta(next), GIVE_SPEED)
  return {
    value: seconds,
    text: `${boat.units.of('speed', seconds > 0 ? metres / seconds : 0)} made good`,
    from: [],
    caveats: [doubtAboutClosing(boat, next)],
  }
}

export function knownLeg(job: Job, leg: Leg | undefined): Leg {
  if (leg) return leg
  throw lacking(job, NOT_FITTED, 'no route or destination is known', GIVE_DISTANCE)
}

export function passageOver(job: Job, maybeLeg: Leg | undefined): Passage {
  const leg = knownLeg(job, maybeLeg)
  const time = timeOver(job, leg)
  if (time.value > LONGEST_PASSAGE_S) throw lacking(job, NO_FIGURE, 'it would take over a year')
  return {
    value: time.value,
    metres: leg.value,
    text: `${leg.text} at ${time.text}`,
    from: [...leg.from, ...time.from],
    caveats: [...leg.caveats, ...time.caveats],
  }
}
