import { capitalise } from '../../../base/text.ts'
import { answerOrReason, notUnderstood, Unanswerable } from '../../../gate/verdict.ts'
import { amountOf, readFigure } from '../../../language/figures/index.ts'
import { resolveSubject } from '../../../language/subjects/resolve.ts'
import { recentChange } from '../../../past/index.ts'
import { brief } from '../../../readings/brief.ts'
import { inRole, type Fact } from '../../../readings/fact.ts'
import { currentNumber } from '../../../readings/reading.ts'
import type { Bank } from '../../../seamanship/derived/banks.ts'
import { timeUntil } from '../../../seamanship/derived/batteries.ts'
import { NO_FIGURE, NOT_FITTED, worked } from '../../../seamanship/derived/derivation.ts'
import { MOTORING_INPUTS } from '../../../seamanship/derived/motoring.ts'
import { POWER_INPUTS, shorePowerOf } from '../../../seamanship/derived/shore-power.ts'
import { SUN_INPUTS } from '../../../seamanship/derived/sun.ts'
import { holderOf, isWaste, mayBeVolts, type Supply } from '../../../seamanship/derived/supply.ts'
import { TIDE_INPUTS } from '../../../seamanship/derived/tide.ts'
import { some } from '../../../seamanship/derived/total.ts'
import { deadlineOf, type Deadline } from '../deadline.ts'
import { givenRate, isKeptUp, ownFlow, type Flow } from '../flow.ts'
import { headingFacts, timeText } from '../heading-for.ts'
import { given, lacking, sumFacts, type Job, type Sum } from '../sum.ts'
import {
  givenAmount,
  known,
  lackingCapacity,
  suppliesNamed,
  theOnly,
  type Known,
} from '../supplies.ts'

/** The SI units in which the level of a tank or a bank can be given. */
const AMOUNTS = ['ratio', 'm3', 'C', 'J']
const MOST_SUPPLIES = 8
const MOST_SPOKEN = 2
/** A monitor's time counts as shorter only if it is by more than this factor. */
const SHORTER = 1.05

function goalOf(job: Job, supply: Known): { goal: number; goalText: string; endsBy?: -1 | 1 } {
  const { floor, full, bank, caveats = [] } = supply
  const words = job.inputs.level
  // What is counted lasts at least so long, but says nothing of any other level.
  if (supply.isPartial && (words !== undefined || isWaste(supply)))
    throw lacking(job, NO_FIGURE, 'not every tank can be counted', ...caveats)
  const figure = words === undefined ? undefined : readFigure(words)
  if (bank && figure?.units.length === 0 && mayBeVolts(bank.voltage, figure.value))
    throw lacking(job, NO_FIGURE, 'that could be a percentage or a voltage', 'Give its unit.')
  const level = words === undefined ? undefined : givenAmount(job, supply, words)
  if (isWaste(supply) && (level?.value ?? full) === full) {
    if (full === null) throw lackingCapacity(job, supply)
    return { goal: full, goalText: 'full', endsBy: 1 }
  }
  if (level?.value)
    return { goal: level.value, goalText: level.value === full ? 'full' : `at ${level.text}` }
  return { goal: floor, goalText: floor > 0 ? 'at its discharge limit' : 'empty', endsBy: -1 }
}

/** A battery monitor allows for what a heavy load does to the capacity, so its shorter time wins. */
function byMonitor({ boat }: Job, { bank, value, floor }: Known, flow: Flow): Flow {
  const time = bank && timeUntil(boat, bank, 'empty')
  const fall = time?.value ? (floor - value) / time.value : 0
  if (!time || fall >= SHORTER * flow.value || flow.value >= 0) return flow
  return { ...flow, value: fall, text: `${flow.text}, by its own monitor`, from: time.from }
}

/** A bank that is being charged has no time to go, and the charging may stop. */
function chargingFacts(job: Job, { label, subject, from }: Known, bank: Bank): Fact[] {
  const { boat } = job
  const onShore = shorePowerOf(boat).value === true
  const level = bank.charge.status === 'ok' ? `at ${brief(boat, bank.charge)} and ` : ''
  const state = `the ${label} is ${level}not running down`
  const figure = worked(
    null,
    from,
    onShore ? `While shore power stays on, ${state}.` : `${capitalise(state)} just now.`,
    !onShore &&
      'How long it lasts once charging stops is not known: give a draw, such as "at 10 amps".',
  )
  return sumFacts(job, figure, { subject, label, standing: onShore ? 'current' : 'no_value' })
}

async function ofSupply(asked: Job, named: Supply, by: Deadline | undefined): Promise<Fact[]> {
  const isToEnd = asked.inputs.level === undefined
  const job = {
    ...asked,
    label: isToEnd
      ? `how long the ${named.label} lasts`
      : `when the ${named.label} reaches that level`,
  }
  const supply = known(job, named)
  const { subject, bank, value, full, from, caveats = [], isPartial } = supply
  const { goal, goalText, endsBy } = goalOf(job, supply)
  const rate = givenRate(job, supply)
  const isDraining = bank && goal < value && !rate && !job.inputs.unplugged
  const isLasting = by !== undefined && goal < value
  if (isDraining && (await isKeptUp(job, bank, isLasting))) return chargingFacts(job, supply, bank)
  const flow: Flow = rate
    ? { ...rate, value: rate.value * Math.sign(goal - value) }
    : byMonitor(job, supply, await ownFlow(job, supply, { isLasting }))
  // A bank is spoken of by its percentage.
  const scale = bank && full ? 1 / full : 1
  const isFilling = bank && goal > value && flow.value > 0
  const heading = {
    label: supply.tanks?.length === 1 ? holderOf(supply) : supply.label,
    subject,
    now: value * scale,
    goal: goal * scale,
    measured: bank && full ? ('percentage' as const) : supply.measured,
    flow: { ...flow, value: flow.value * scale },
    caveats: [...caveats, isFilling && 'Charging slows near the top, so expect it later.'],
  }
  return headingFacts(job, { ...heading, goalText, endsBy, isPartial, from }, by)
}

/** Each by itself, the first to get there first, and one that is unknown before those that are well. */
async function ofSeveral(
  job: Job,
  supplies: readonly Supply[],
  by: Deadline | undefined,
): Promise<Fact[]> {
  const each = await Promise.all(
    supplies
      .slice(0, MOST_SUPPLIES)
      .map((supply) => answerOrReason(() => ofSupply(job, supply, by))),
  )
  const order = ([first]: readonly Fact[]): number =>
    [false, undefined, true].indexOf(first?.verdict)
  const seconds = ([first]: readonly Fact[]): number => first?.quantity?.value ?? Number.MAX_VALUE
  return each
    .toSorted((a, b) => order(a) - order(b) || seconds(a) - seconds(b))
    .flatMap((facts, at) => (at < MOST_SPOKEN ? facts : inRole('detail', facts.slice(0, 1))))
}

/** Any other reading follows its latest trend. */
async function ofReading(job: Job, words: string, by: Deadline | undefined): Promise<Fact[]> {
  const { boat } = job
  const { level } = job.inputs
  const found = await resolveSubject(
    boat,
    words,
    (each) => level === undefined || amountOf(level, each, boat.units) !== undefined,
  )
  if (!('readings' in found)) throw new Unanswerable(found.facts)
  if (level === undefined) {
    const labels = some(found.readings.map((each) => boat.labelOf(each)))
    throw lacking(job, NOT_FITTED, `the ${labels} cannot show how much is left`)
  }
  if (found.kind !== 'one') throw new Unanswerable(found.facts)
  const { reading } = found
  const [now, goal] = [currentNumber(reading), amountOf(level, reading, boat.units)]
  const label = boat.labelOf(reading)
  if (!goal) throw notUnderstood(level, `a level of ${label}`)
  if (now === null) throw new Unanswerable(boat.factsOf(reading))
  const rate = given(job, 'rate', { path: '', unit: `${reading.unit ?? ''}/s` })
  const trend = rate ? undefined : await recentChange(job, reading)
  if (!rate && !trend)
    throw lacking(job, NO_FIGURE, `the ${label} has too little record for a trend`)
  const flow: Flow = {
    value: rate ? rate.value * Math.sign(goal.value - now) : (trend?.perSecond ?? 0),
    text: rate?.text ?? `the rate of the last ${timeText((trend?.overMs ?? 0) / 1000)}`,
    from: [],
    caveats: [trend?.perSecond ? 'That holds only if the trend does.' : false],
  }
  const heading = { label, subject: reading.path, now, goal: goal.value, measured: reading, flow }
  return headingFacts(
    job,
    { ...heading, goalText: `at ${goal.text}`, from: [reading], caveats: [] },
    by,
  )
}

export const timeToLevel: Sum = {
  label: 'the time to that level',
  takes: ['subject', 'level', 'rate', 'by', 'unplugged'],
  reads: [...MOTORING_INPUTS, ...POWER_INPUTS, ...SUN_INPUTS, ...TIDE_INPUTS],
  async work(asked) {
    const {
      level,
      rate,
      unplugged,
      by: time,
      subject = unplugged ? 'battery' : undefined,
    } = asked.inputs
    const job = level === undefined ? { ...asked, label: 'how long it lasts' } : asked
    if (subject === undefined)
      throw lacking(job, NOT_FITTED, 'no tank, battery or reading was named')
    const by = time === undefined ? undefined : deadlineOf(job, time)
    const units = (level === undefined ? undefined : readFigure(level)?.units) ?? []
    const isAmount = units.length === 0 || units.some(({ si }) => AMOUNTS.includes(si))
    const supplies = isAmount ? await suppliesNamed(job, subject) : []
    if (unplugged && !supplies.some(({ bank }) => bank)) throw notUnderstood(subject, 'a battery')
    if (supplies.length === 0) return ofReading(job, subject, by)
    // One rate, or all the boat's loads, cannot be charged to each of several.
    return supplies.length > 1 && rate === undefined && !unplugged
      ? ofSeveral(job, supplies, by)
      : ofSupply(job, theOnly(job, supplies), by)
  },
}
