// How fast a supply changes: by the asker's rate, by its meter, or by its recent use.
import { notUnderstood } from '../../gate/verdict.ts'
import { amountOf } from '../../language/figures/index.ts'
import { recentChange, recentUse } from '../../past/index.ts'

import { kindOf, type Measured } from '../../readings/units.ts'
import { converted, type Bank } from '../../seamanship/derived/banks.ts'
import { flowOf, timeUntil } from '../../seamanship/derived/batteries.ts'
import { burnOf } from '../../seamanship/derived/burn.ts'
import { faultOf, NO_FIGURE, type Cause } from '../../seamanship/derived/derivation.ts'
import { loadsOf, shorePowerOf } from '../../seamanship/derived/shore-power.ts'
import { solarTotal } from '../../seamanship/derived/solar.ts'
import { isWaste, type Supply } from '../../seamanship/derived/supply.ts'
import { given, lacking, type Input, type Job } from './sum.ts'
import { inMeasureOf, lackingCapacity } from './supplies.ts'

/** About a tenth of what the loads take is lost in the inverter and the wiring. */
const EFFICIENCY = 0.9
const GIVE_DRAW = 'Give a draw, such as "at 10 amps".'

/** Its `value` is in the supply's own measure each second, and is negative while the supply falls. */
export interface Flow extends Input {
  /** The supply may really fall faster than this. */
  readonly isHopeful?: boolean | undefined
}

const RATES: readonly (readonly [Measured, Supply['measured']])[] = [
  ['flow', 'volume'],
  ['current', 'charge'],
  ['power', 'energy'],
  [{ path: '', unit: 'ratio/s' }, 'percentage'],
]

function measured(job: Job, supply: Supply, kind: Supply['measured'], amount: number): number {
  const value = inMeasureOf(supply, kind, amount)
  if (value !== null) return value
  const { bank } = supply
  if (!bank || supply.measured === 'percentage') throw lackingCapacity(job, supply)
  throw lacking(job, bank.voltage, `the ${bank.label}’s voltage ${faultOf(job.boat, bank.voltage)}`)
}

/** The asker's rate, without a sign. */
export function givenRate(job: Job, supply: Supply): Input | undefined {
  const words = job.inputs.rate
  if (words === undefined) return undefined
  const suits = RATES.filter(
    ([, kind]) => kind === 'percentage' || (kind === 'volume') === !supply.bank,
  )
  const [rateKind, kind] = suits.find(([each]) => amountOf(words, each, job.boat.units)) ?? []
  const rate = rateKind && given(job, 'rate', rateKind)
  if (!rate || !kind) throw notUnderstood(words, `a rate for the ${supply.label}`)
  return { value: measured(job, supply, kind, rate.value), text: rate.text, from: [], caveats: [] }
}

async function tankFlow(job: Job, supply: Supply): Promise<Flow> {
  const burn = supply.kind === 'fuel' ? await burnOf(job.boat, { isAny: true }) : undefined
  if (typeof burn?.value === 'number' && supply.measured === 'volume') {
    const idle =
      burn.isIdling && 'That is not under way, so expect a much higher burn when motoring.'
    return {
      value: -burn.value,
      text: burn.text ?? '',
      from: burn.from,
      caveats: [burn.caution, idle],
      isHopeful: burn.isIdling,
    }
  }
  const { use, facts } = await recentUse(job, supply.subject)
  const remedy = `Give a rate, such as "at ${supply.kind === 'fuel' ? '4 litres an hour' : '30 litres a day'}".`
  const cause: Cause = burn?.status === 'stale' ? burn : NO_FIGURE
  // A quiet week at anchor says nothing of an engine that may be running now.
  if (burn?.status === 'stale' || !use?.perSecond) {
    const why = burn?.status === 'stale' ? burn.sentence : 'too little use of it is on record'
    throw lacking(job, cause, why, remedy)
  }
  const kind =
    typeof use.measured === 'string' ? use.measured : kindOf(use.measured.path, use.measured.unit)
  const value = measured(job, supply, kind === 'percentage' ? kind : 'volume', use.perSecond)
  return {
    value: isWaste(supply) ? value : -value,
    text: use.text,
    from: [],
    caveats: [
      ...facts.map(({ sentence }) => sentence),
      supply.kind === 'fuel' && 'That is the recent mean, and motoring would burn it much sooner.',
    ],
    isHopeful: supply.kind === 'fuel',
  }
}

async function presentFlow(job: Job, supply: Supply, bank: Bank): Promise<Flow> {
  const { boat } = job
  const flow = flowOf(boat, bank)
  if (flow && supply.measured !== 'percentage') {
    const value = measured(job, supply, flow.kind, flow.value)
    return { value, text: flow.text, from: [flow.reading], caveats: [] }
  }
  // Without a capacity, the monitor's own time or the recent fall of its percentage gives a rate.
  const time = timeUntil(boat, bank, 'empty')
  if (time.value && supply.value !== null) {
    const text = `${flow?.text ?? 'the present load'}, by its own monitor`
    return { value: (supply.floor - supply.value) / time.value, text, from: time.from, caveats: [] }
  }
  const { perSecond = 0 } = (await recentChange(job, bank.charge)) ?? {}
  if (perSecond !== 0 && perSecond * (flow?.value ?? 0) >= 0) {
    const text = `its recent ${boat.units.of('percentage', Math.abs(perSecond) * 3600)} an hour`
    return { value: measured(job, supply, 'percentage', perSecond), text, from: [], caveats: [] }
  }
  if (flow) throw lackingCapacity(job, supply)
  throw lacking(
    job,
    bank.current,
    `the ${bank.label}’s current ${faultOf(boat, bank.current)}`,
    GIVE_DRAW,
  )
}

/** What the bank would give if it carried all the loads, with nothing to charge it. */
async function unpluggedFlow(job: Job, supply: Supply, bank: Bank): Promise<Flow> {
  const { boat } = job
  if (shorePowerOf(boat).value === false) return sunlessFlow(job, supply, bank)
  const loads = loadsOf(boat)
  if (loads.value === null) {
    const why =
      loads.status === 'absent' ? 'nothing measures the loads' : 'the loads are not all known'
    throw lacking(job, loads, why, GIVE_DRAW)
  }
  return {
    value: measured(job, supply, 'energy', -loads.value / EFFICIENCY),
    text: `the present loads of ${boat.units.of('power', loads.value)} and a tenth for losses, with no charging`,
    from: loads.from,
    caveats: [loads.isPartial && 'Not all the loads are measured, so expect less.'],
    isHopeful: loads.isPartial,
  }
}

/** The sun will set, so what the panels give now is not counted on. */
async function sunlessFlow(job: Job, supply: Supply, bank: Bank): Promise<Flow> {
  const { boat } = job
  const [flow, solar] = [await presentFlow(job, supply, bank), await solarTotal(boat, 'power')]
  if (solar.status === 'absent' || solar.value === 0) return flow
  const sun = solar.value === null ? null : inMeasureOf(supply, 'energy', solar.value)
  const doubt = 'Solar may be hiding some of the draw, so expect less.'
  if (sun === null || solar.isPartial) return { ...flow, caveats: [doubt], isHopeful: true }
  const value = flow.value - sun
  const draw = boat.units.of(supply.measured === 'charge' ? 'current' : 'power', Math.abs(value))
  const text = `${draw} without solar`
  return { value, text, from: [...flow.from, ...solar.from], caveats: [] }
}

/** Whether the bank is charged as fast as it is drawn on. If it must last, solar does not count. */
export async function isKeptUp({ boat }: Job, bank: Bank, isLasting: boolean): Promise<boolean> {
  const flow = flowOf(boat, bank)
  if (!flow) return false
  const solar =
    isLasting && shorePowerOf(boat).value !== true ? await solarTotal(boat, 'power') : undefined
  const sun = converted(bank, { kind: 'energy', amount: solar?.value ?? 0 }, flow.kind)
  return flow.value >= (sun ?? 0)
}

/** The boat's own rate. `isLasting` asks whether a bank holds out, and not only where it is heading. */
export function ownFlow(job: Job, supply: Supply, { isLasting = false } = {}): Promise<Flow> {
  const { bank } = supply
  if (!bank) return tankFlow(job, supply)
  if (job.inputs.unplugged) return unpluggedFlow(job, supply, bank)
  return isLasting ? sunlessFlow(job, supply, bank) : presentFlow(job, supply, bank)
}
