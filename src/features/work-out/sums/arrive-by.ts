import { bestTime } from '../../../readings/best-time.ts'
import type { Boat } from '../../../readings/boat.ts'
import { duration } from '../../../readings/notation.ts'
import { NOT_FITTED, worked } from '../../../seamanship/derived/derivation.ts'
import { nextSun, SUN_INPUTS } from '../../../seamanship/derived/sun.ts'
import { TIDE_INPUTS } from '../../../seamanship/derived/tide.ts'
import { arrivalMs } from '../../../seamanship/route/progress-facts.ts'
import { Unanswerable } from '../../../gate/verdict.ts'
import { about } from '../../../readings/fact.ts'
import { deadlineOf, type Deadline } from '../deadline.ts'
import { knownLeg, legOf, passageOver, type Leg, type Passage } from '../passage.ts'
import { lacking, sumFacts, type Job, type Sum } from '../sum.ts'

/** With less than this share of the passage in hand, a small loss of speed makes her late. */
const THIN_MARGIN = 0.1

const timeOf = (boat: Boat, event: 'sunrise' | 'dusk'): number =>
  Date.parse(nextSun(boat, event).value ?? '')

const speedFor = (boat: Boat, metres: number, { at }: Deadline): number =>
  metres / ((at - boat.time.now()) / 1000)

const needsText = (boat: Boat, metres: number, deadline: Deadline): string =>
  `To be there by ${boat.time.at(deadline.at)} needs ${boat.units.of('speed', speedFor(boat, metres, deadline))} from now.`

function givenDeadline(job: Job): Deadline {
  if (job.inputs.by !== undefined) return deadlineOf(job, job.inputs.by)
  const remedy = 'Give one, such as "by 18:00".'
  throw lacking(job, NOT_FITTED, 'no time was given to hold it against', remedy)
}

/** A boat that is not yet moving can still be told what speed she needs. */
function passageOrSpeedNeeded(job: Job, leg: Leg | undefined, deadline: Deadline): Passage {
  try {
    return passageOver(job, leg)
  } catch (error) {
    if (!leg || !(error instanceof Unanswerable) || job.inputs.speed !== undefined) throw error
    const say = about({ kind: 'sum', label: 'the speed needed', standing: 'predicted' })
    const needed = say.answer(needsText(job.boat, leg.value, deadline))
    throw new Unanswerable([...error.facts.slice(0, 1), ...needed, ...say.caveat(...leg.caveats)])
  }
}

export const arriveBy: Sum = {
  label: 'the time of arrival',
  takes: ['by', 'distance', 'to', 'speed'],
  reads: [...SUN_INPUTS, ...TIDE_INPUTS],
  async work(job) {
    const { boat } = job
    const deadline = givenDeadline(job)
    const passage = passageOrSpeedNeeded(job, await legOf(job), deadline)
    const arrival = arrivalMs(boat, passage.value)
    const sunrise = deadline.isForDaylight ? timeOf(boat, 'sunrise') : NaN
    const isSunDown = sunrise < deadline.at
    const isBeforeSunrise = isSunDown && arrival < sunrise
    const margin = (deadline.at - arrival) / 1000
    const verdict = margin >= 0 && !isBeforeSunrise
    const isThin = margin < THIN_MARGIN * passage.value
    const against = isBeforeSunrise
      ? `and the sun is down until ${boat.time.at(sunrise)}`
      : `${Math.abs(margin) < 60 ? 'just' : duration(Math.abs(margin))} ${verdict ? 'before' : 'after'} ${deadline.text}`
    const dusk = deadline.isForDaylight && !verdict ? timeOf(boat, 'dusk') : NaN

    const figure = worked(
      margin,
      passage.from,
      `${verdict ? (isThin ? 'Only just' : 'Yes') : 'No'}: arrival is at ${boat.time.at(arrival)}, ${against}. That is ${passage.text}.`,
      arrival < dusk && dusk < sunrise && `There is twilight until ${boat.time.at(dusk)}.`,
      verdict && isSunDown && `The sun is down now, until ${boat.time.at(sunrise)}.`,
      (isThin || !verdict) && !isBeforeSunrise && needsText(boat, passage.metres, deadline),
      ...passage.caveats,
      bestTime(boat, boat.clock).doubt,
    )
    const quantity = { value: passage.value, unit: 's', text: duration(passage.value) }
    return sumFacts(job, figure, { verdict, quantity })
  },
}

export const speedNeeded: Sum = {
  label: 'the speed needed',
  takes: ['by', 'distance', 'to'],
  reads: arriveBy.reads,
  async work(job) {
    const { boat } = job
    const [deadline, leg] = [givenDeadline(job), knownLeg(job, await legOf(job))]
    const value = speedFor(boat, leg.value, deadline)
    const text = boat.units.of('speed', value)
    const { seconds } = leg.steered ?? {}
    const sunrise = deadline.isForDaylight ? timeOf(boat, 'sunrise') : NaN
    const figure = worked(
      value,
      leg.from,
      `It needs ${text} from now, to cover ${leg.text} by ${deadline.text}.`,
      !!seconds && `She is making good ${boat.units.of('speed', leg.value / seconds)}.`,
      sunrise < deadline.at && `The sun is down now, until ${boat.time.at(sunrise)}.`,
      ...leg.caveats,
      bestTime(boat, boat.clock).doubt,
    )
    return sumFacts(job, figure, { quantity: { value, unit: 'm/s', text } })
  },
}
