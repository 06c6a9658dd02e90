import { capitalise } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import type { Chart, Fact } from '../../../readings/fact.ts'
import { worked } from '../../../seamanship/derived/derivation.ts'
import { MOTORING_INPUTS } from '../../../seamanship/derived/motoring.ts'
import { POWER_INPUTS } from '../../../seamanship/derived/shore-power.ts'
import { siUnitOf } from '../../../readings/units.ts'
import { driveOf, type Drive } from '../drive.ts'
import { givenRate } from '../flow.ts'
import { timeText } from '../heading-for.ts'
import { legOf, passageOver, speedOf, type Leg } from '../passage.ts'
import { sumFacts, writeInAskedUnit, type Input, type Job, type Sum } from '../sum.ts'
import { givenAmount, type Known } from '../supplies.ts'

/** With less than this share of the need to spare, and no reserve, a head sea would use it up. */
const THIN_MARGIN = 0.2
/** A speed within this share of the present one is the same speed. */
const SAME_SPEED = 0.02

/**
 * The asker's burn, or else the present one. A displacement hull needs about the cube of her speed, so
 * a higher speed raises it. A lower one is given no credit.
 */
async function useOf(job: Job, drive: Drive): Promise<Input> {
  const rate = givenRate(job, drive.supply)
  if (rate) return rate
  const use = await drive.use()
  if (job.inputs.speed === undefined || !drive.isMotor) return use
  const present = speedOf({ ...job, inputs: {} }, 'Give the burn at that speed too.')
  const ratio = speedOf(job).value / present.value
  if (Math.abs(ratio - 1) < SAME_SPEED) return use
  if (ratio < 1)
    return {
      ...use,
      caveats: [...use.caveats, 'She should use less than that at the lower speed.'],
    }
  const value = use.value * ratio ** 3
  const caveat = `That rate is a guess, by the cube of the speed, from ${use.text} at ${present.text}.`
  return {
    value,
    text: job.boat.units.of(drive.supply.bank ? 'power' : 'flow', value),
    from: [...use.from, ...present.from],
    caveats: [caveat, ...use.caveats],
  }
}

/** A share is of the whole capacity, which keeps back the most. */
function reserveOf(job: Job, supply: Known): { value: number; text: string } {
  const words = job.inputs.reserve
  if (words === undefined) return { value: 0, text: 'no reserve' }
  const { value, text, isShare } = givenAmount(
    job,
    { ...supply, full: supply.full ?? supply.value },
    words,
  )
  const amount = isShare ? ` (${job.boat.units.of(supply.measured, value)})` : ''
  return { value, text: `a reserve of ${text}${amount}` }
}

function chartOf(boat: Boat, { measured }: Known, amounts: Record<string, number>): Chart {
  const bars = Object.entries(amounts).map(([label, value]) => ({
    label,
    ...boat.units.plotted(measured, value),
  }))
  return {
    type: 'bars',
    symbol: bars[0]?.symbol ?? '',
    bars: bars.map(({ label, value }) => ({ label, value })),
  }
}

function rangeFacts(job: Job, supply: Known, use: Input, opening: string): Fact[] {
  const { units } = job.boat
  const [speed, reserve] = [speedOf(job), reserveOf(job, supply)]
  const seconds = Math.max(0, supply.value - supply.floor - reserve.value) / use.value
  const metres = seconds * speed.value
  const text = units.roughly('distance', metres)
  const figure = worked(
    metres,
    [...supply.from, ...use.from, ...speed.from],
    `${opening} is ${supply.isPartial ? 'at least' : 'about'} ${text}, or ${timeText(seconds)}, at ${speed.text}: ` +
      `${units.of(supply.measured, supply.value)} at ${use.text}, with ${reserve.text}.`,
    ...(supply.caveats ?? []),
    ...use.caveats,
  )
  return sumFacts(job, figure, { label: 'range', quantity: { value: metres, unit: 'm', text } })
}

function reachFacts(job: Job, supply: Known, use: Input, leg: Leg): Fact[] {
  const { boat } = job
  const [passage, reserve] = [passageOver(job, leg), reserveOf(job, supply)]
  const text = (amount: number): string => boat.units.of(supply.measured, amount)
  const [aboard, needed] = [supply.value - supply.floor, passage.value * use.value]
  const spare = aboard - reserve.value - needed
  const isEnough = spare >= 0
  const verdict = isEnough || !supply.isPartial ? isEnough : undefined
  const isThin = reserve.value + spare < THIN_MARGIN * needed
  const opening = isEnough
    ? isThin
      ? 'only just'
      : 'yes'
    : verdict === false
      ? 'no'
      : 'not on what is counted'
  const margin = isEnough ? `${text(spare)} to spare` : `${text(-spare)} short`
  const figure = worked(
    spare,
    [...supply.from, ...use.from, ...passage.from],
    `${capitalise(opening)}: it takes about ${text(needed)} of the ${text(aboard)} ${supply.bank ? `in the ${supply.label}` : `of ${supply.label}`}, which is ${margin} with ${reserve.text}. ` +
      `That is ${passage.text}, for ${timeText(passage.value)} at ${use.text}.`,
    ...(supply.caveats ?? []),
    ...use.caveats,
    ...passage.caveats,
  )
  return sumFacts(
    job,
    { ...figure, details: ['That counts on any help that sails or current give now.'] },
    {
      subject: supply.subject,
      label: `${supply.label} needed`,
      verdict,
      quantity: { value: needed, unit: siUnitOf(supply.measured), text: text(needed) },
      chart: chartOf(boat, supply, {
        aboard,
        needed,
        ...(reserve.value > 0 && { reserve: reserve.value }),
      }),
    },
  )
}

async function supplyAndUse(job: Job): Promise<[Known, Input]> {
  const drive = await driveOf(job)
  writeInAskedUnit(job, drive.supply.measured)
  return [drive.supply, await useOf(job, drive)]
}

const reads = [...MOTORING_INPUTS, ...POWER_INPUTS, 'navigation']

/** Whether the fuel or the charge gets her there. With nowhere to go, how far it gets her. */
export const reach: Sum = {
  label: 'whether it will reach',
  takes: ['subject', 'distance', 'to', 'speed', 'reserve', 'rate', 'unit'],
  reads,
  async work(job) {
    const [leg, [supply, use]] = [await legOf(job), await supplyAndUse(job)]
    return leg
      ? reachFacts(job, supply, use, leg)
      : rangeFacts(job, supply, use, 'No destination is set, but the range')
  },
}

/** How far the fuel or the charge gets her, wherever she is bound. */
export const range: Sum = {
  label: 'the range',
  takes: ['subject', 'speed', 'reserve', 'rate'],
  reads,
  work: async (job) => rangeFacts(job, ...(await supplyAndUse(job)), 'The range'),
}
