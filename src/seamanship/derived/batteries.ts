import { capitalise } from '../../base/text.ts'
import { doubtAboutCapacity } from '../../readings/battery-capacity.ts'
import type { Boat } from '../../readings/boat.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import {
  BANKS,
  banksOf,
  capacityOf,
  converted,
  leftIn,
  storeOf,
  type Bank,
  type Store,
} from './banks.ts'
import {
  deriveEach,
  faultOf,
  NO_FIGURE,
  NOT_FITTED,
  roughly,
  withCaveats,
  withheld,
  worked,
} from './derivation.ts'
import type { Cause, Figure } from './derivation.ts'
import { rateText, steady } from './steady.ts'

/** A flow that would take longer than this is within a shunt's error. */
const LONGEST_ESTIMATE_S = 60 * 86_400
const FULL = 0.995
/** Victron's monitors send ten days for "no estimate". */
const MONITOR_CEILING_S = 10 * 86_400

const named = (bank: Bank): string => capitalise(bank.label)

/** A bank has its capacity and its flow, so a voltage that is not published is a fault, not a lack. */
const voltageFault = ({ voltage }: Bank): Cause =>
  voltage.status === 'stale' ? voltage : NO_FIGURE

/** Says where to give a bank's capacity, if that is all that is lacking. */
function capacityAdvice(boat: Boat, bank: Bank): string | false {
  return (
    bank.charge.status === 'ok' &&
    !capacityOf(boat, bank) &&
    `Give its capacity ${boat.whereToSettle}.`
  )
}

/** What a bank has left, in watt-hours or amp-hours as asked, or else in the one that is known. */
export function storedIn(
  boat: Boat,
  bank: Bank,
  wanted?: Store['kind'],
  subject = named(bank),
): Figure {
  const left = leftIn(boat, bank)
  if ('why' in left) {
    const level = bank.charge.status === 'ok' && boat.describe(bank.charge)
    return withheld(
      left.cause,
      `${subject} has an unknown amount left: ${left.why}.`,
      level,
      capacityAdvice(boat, bank),
    )
  }
  const own = boat.units.of(left.kind, left.amount)
  const doubt = doubtAboutCapacity(left.reading, left.amount, boat)
  if (wanted === undefined || wanted === left.kind) {
    return worked(left.amount, left.from, `${subject} has ${own} left, ${left.basis}.`, doubt)
  }
  const amount = converted(bank, left, wanted)
  if (amount === null) {
    const why = `its voltage ${faultOf(boat, bank.voltage)}`
    return withheld(
      voltageFault(bank),
      `${subject} has ${own} left, which cannot be converted: ${why}.`,
      doubt,
    )
  }
  const volts = boat.units.of('voltage', currentNumber(bank.voltage) ?? 0)
  const sentence = `${subject} has about ${boat.units.of(wanted, amount)} left at the present ${volts}: ${own}, ${left.basis}.`
  return worked(amount, [...left.from, bank.voltage], sentence, doubt)
}

/** The flow into a bank, in amperes or else watts. It is negative while the bank discharges. */
interface Flow {
  value: number
  kind: Store['kind']
  text: string
  reading: Reading
}

export function flowOf(boat: Boat, bank: Bank): Flow | null {
  const byCurrent = currentNumber(bank.current) !== null
  const reading = byCurrent ? bank.current : boat.read(`${BANKS}.${bank.id}.power`)
  const rate = steady(boat, reading, 'lower')
  if (!rate) return null
  const text = rateText(rate, (value) =>
    boat.units.of(byCurrent ? 'current' : 'power', Math.abs(value)),
  )
  return { value: rate.value, kind: byCurrent ? 'charge' : 'energy', text, reading }
}

type End = 'empty' | 'full'

/** Our own estimate, from what is left and how fast that changes. */
function estimate(boat: Boat, bank: Bank, end: End, subject: string): Figure {
  const unknown = (cause: Cause, why: string): Figure =>
    withheld(cause, `${subject} has no known time to ${end}: ${why}.`)
  const [left, flow] = [leftIn(boat, bank), flowOf(boat, bank)]
  if ('why' in left) return withCaveats(unknown(left.cause, left.why), capacityAdvice(boat, bank))
  if (!flow) return unknown(bank.current, `its current ${faultOf(boat, bank.current)}`)
  const limit = storeOf(boat, bank, 'dischargeLimit')
  const floor = (limit && converted(bank, limit, left.kind)) ?? 0
  const goal = end === 'empty' ? floor : left.full
  if (goal === null) return unknown(NOT_FITTED, 'its capacity is not known')
  if (end === 'full' && left.amount >= FULL * goal)
    return worked(0, left.from, `${subject} is full.`)
  const reaches = floor > 0 ? 'at its discharge limit' : 'completely empty'
  if (end === 'empty' && left.amount <= goal)
    return worked(0, left.from, `${subject} is already ${reaches}.`)

  const gap = converted(bank, { kind: left.kind, amount: goal - left.amount }, flow.kind)
  if (gap === null) return unknown(voltageFault(bank), `its voltage ${faultOf(boat, bank.voltage)}`)
  const seconds = gap / flow.value
  if (!(seconds > 0 && seconds < LONGEST_ESTIMATE_S))
    return unknown(flow.reading, `${flow.text} is too little to go by`)
  const sentence =
    end === 'full'
      ? `will be full in ${roughly(seconds)} at the soonest, at ${flow.text}; charging slows near the top`
      : `will be ${reaches} in about ${roughly(seconds)} at ${flow.text}, with no reserve`
  const { isUnitAssumed = false } = left.reading
  const doubt =
    isUnitAssumed &&
    `It may be far longer, as its capacity’s unit is unclear: give the capacity ${boat.whereToSettle}.`
  return {
    ...worked(seconds, [...left.from, flow.reading], `${subject} ${sentence}.`, doubt),
    isUnitAssumed,
  }
}

/** How long until a bank is empty or full, if it is going that way. */
export function timeUntil(boat: Boat, bank: Bank, end: End, subject = named(bank)): Figure {
  const flow = flowOf(boat, bank)
  const monitor = boat.read(`${BANKS}.${bank.id}.capacity.timeRemaining`)
  const own = estimate(boat, bank, end, subject)
  if (own.value === 0) return own
  // A monitor goes on sending its last figure, or its ceiling, while the bank charges.
  if (flow && (end === 'empty' ? flow.value > 0 : flow.value < 0)) {
    const doing = `${flow.value > 0 ? 'charging' : 'discharging'} at ${flow.text}`
    const isFitted = own.status !== 'absent' || monitor.status !== 'absent'
    return withheld(
      isFitted ? flow.reading : NOT_FITTED,
      `${subject} is ${doing}, so it has no time to ${end}.`,
    )
  }
  if (end === 'full') return own
  const seconds = currentNumber(monitor) ?? 0
  if (seconds === MONITOR_CEILING_S && own.value !== null) return own
  if (seconds > 0) {
    if (own.value !== null && own.value < seconds / 2 && !own.isUnitAssumed)
      return withCaveats(own, `Its monitor says ${roughly(seconds)}, which lags behind this load.`)
    return worked(
      seconds,
      [monitor],
      `${subject} has about ${roughly(seconds)} remaining at the present load, by its own monitor.`,
    )
  }
  if (own.status !== 'absent' || monitor.status === 'absent') return own
  return withheld(
    monitor,
    `${subject} has no known time to empty: its monitor’s estimate ${faultOf(boat, monitor)}.`,
  )
}

const bankwise = { inputs: [BANKS], each: banksOf }

export const BATTERIES = [
  deriveEach({
    ...bankwise,
    path: 'batteries.*.chargeRemaining',
    label: '* amp-hours left',
    unit: 'C',
    asked: ['*? amp hours left|much|battery?', '*? ah|amphours left|much|battery?'],
    work: (boat, bank) => storedIn(boat, bank, 'charge'),
  }),
  deriveEach({
    ...bankwise,
    path: 'batteries.*.energyRemaining',
    label: '* energy left',
    unit: 'J',
    asked: [
      '*? energy|kwh|wh left|stored|battery much?',
      '*? watt|kilowatt hours left|stored|battery much?',
    ],
    work: (boat, bank) => storedIn(boat, bank, 'energy'),
  }),
  deriveEach({
    ...bankwise,
    path: 'batteries.*.timeToFull',
    label: '* time to full',
    unit: 's',
    asked: [
      '*? long|time|hours|until full|charged|recharge|recharged fully|much|battery|charge|take?',
      '*? battery when full|charged fully?',
      '*? long|time charge|charging battery? take|left|much?',
    ],
    work: (boat, bank) => timeUntil(boat, bank, 'full'),
  }),
  deriveEach({
    ...bankwise,
    path: 'batteries.*.timeToEmpty',
    label: '* time to empty',
    unit: 's',
    asked: [
      '*? battery long|endurance|life|runtime|autonomy last|left|until|empty|flat|dead|run|out|power?',
      '*? battery hours|time last|left|empty|flat|dead|go much|until|power?',
      '*? battery when|run|go|until empty|flat|out',
      'time|hours|long empty until?',
      '* long last',
      '*? battery will last night|overnight|morning|until|through?',
    ],
    work: (boat, bank) => timeUntil(boat, bank, 'empty'),
  }),
]
