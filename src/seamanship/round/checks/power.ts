import { mapInSlices } from '../../../base/slices.ts'
import { capitalise } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import { brief } from '../../../readings/brief.ts'
import { currentNumber } from '../../../readings/reading.ts'
import { toSi, UNITS } from '../../../readings/unit-table.ts'
import { banksOf, type Bank } from '../../derived/banks.ts'
import { flowOf, timeUntil } from '../../derived/batteries.ts'
import { roughly } from '../../derived/derivation.ts'
import { shorePowerOf } from '../../derived/shore-power.ts'
import {
  concern,
  everyNumber,
  fine,
  notSeen,
  silent,
  type Check,
  type MaybeFinding,
  unread,
} from '../check.ts'

const FLAT_CHARGE = 0.1
export const LOW_CHARGE = 0.2
/** The volts at which a 12 V and a 24 V bank are flat. Less than `from` is some other battery. */
export const FLAT_VOLTS = [
  { from: 6, to: 11.5 },
  { from: 18, to: 23 },
]
/** More than any charger should give them, even to equalise. */
const EXCESS_VOLTS = [
  { from: 16.2, to: 18 },
  { from: 32.4, to: 34 },
]
/** Lead and lithium cells alike are past their makers' limits here. */
export const HOT_K = toSi(UNITS.celsius, 55)
const SOON_EMPTY_S = 4 * 3600
/** More than lights and a fridge draw. In a berth, shore power was meant to carry it. */
const HEAVY_LOAD_W = 300
/** No bank for the house carries this for long. One of more volts than this drives the boat. */
const HUGE_LOAD = { watts: 900, underVolts: 40 }

function lookAt(boat: Boat, bank: Bank, hasLostShorePower: boolean): MaybeFinding[] {
  const name = bank.label
  const gauges = [bank.charge, bank.voltage, bank.current].filter(
    ({ status }) => status !== 'absent',
  )
  const dead = gauges.find((gauge) => currentNumber(gauge) === null)
  const unseen = dead && silent(name, dead)
  const level = gauges.find((gauge) => currentNumber(gauge) !== null)
  if (!level) return [unseen]

  const [charge, volts] = [currentNumber(bank.charge), currentNumber(bank.voltage)]
  const flow = flowOf(boat, bank)
  const watts = flow ? -flow.value * (flow.kind === 'charge' ? (volts ?? 12) : 1) : 0
  const draw = flow && boat.units.of(flow.kind === 'charge' ? 'current' : 'power', -flow.value)
  const seconds = timeUntil(boat, bank, 'empty').value
  const left = seconds ? `, and will be empty in about ${roughly(seconds)}` : ''
  const draining = `${name} (${brief(boat, level)}) is draining${draw ? ` at ${draw}` : ''}${left}`
  const trouble = (sentence: string, headline: string): MaybeFinding[] => [
    concern(bank.path, capitalise(sentence), { headline }),
    unseen,
  ]
  const heat = boat.read(`${bank.path}.temperature`)
  if (everyNumber(heat).some((kelvin) => kelvin >= HOT_K))
    return trouble(`${name} is hot (${brief(boat, heat)}).`, 'A battery is hot.')
  const voltsWithin = (bands: typeof FLAT_VOLTS): string | undefined => {
    const found = everyNumber(bank.voltage).find((each) =>
      bands.some(({ from, to }) => each > from && each < to),
    )
    const which = bank.voltage.dissent.length > 0 ? ', by one of its gauges' : ''
    return found === undefined ? undefined : boat.units.of('voltage', found) + which
  }
  const [flat, excess] = [FLAT_VOLTS, EXCESS_VOLTS].map(voltsWithin)
  if (excess) return trouble(`${name} is up to ${excess}.`, 'A battery is overcharged.')
  if (hasLostShorePower && watts > HEAVY_LOAD_W)
    return trouble(`Shore power is off: ${draining}.`, 'Shore power is off.')
  if (charge !== null && charge < LOW_CHARGE) {
    const how = charge < FLAT_CHARGE ? 'nearly flat' : 'low'
    return trouble(`${name} is ${how} (${brief(boat, bank.charge)}).`, `A battery is ${how}.`)
  }
  if (flat) return trouble(`${name} is down to ${flat}.`, 'A battery is low.')
  if (seconds !== null && seconds < SOON_EMPTY_S)
    return trouble(`${draining}.`, 'A battery will soon be empty.')
  if (watts > HUGE_LOAD.watts && (volts ?? 0) < HUGE_LOAD.underVolts)
    return trouble(`${draining}.`, 'A battery is draining fast.')
  const doing = draw && watts > 0 ? `, discharging at ${draw}` : watts < 0 ? ', charging' : ''
  return [fine('power', `${capitalise(name)} is at ${brief(boat, level)}${doing}.`), unseen]
}

export const power: Check = {
  topic: 'power',
  label: 'the power',
  alarms: /electrical(?!\.switches)|batter|shore|charg|inverter|voltage/i,
  whenFine: 'Power looks fine.',
  async look(scene) {
    const { boat, isUnderWay, judgement } = scene
    const shore = shorePowerOf(boat)
    const isBerthed = !isUnderWay && judgement.anchor.verdict === 'not_set'
    const banks = await mapInSlices(
      await banksOf(boat),
      (bank) => lookAt(boat, bank, isBerthed && shore.value === false),
      boat.signal,
    )
    const findings = banks.flat()
    return [
      ...findings,
      !findings.some(Boolean) &&
        unread(
          scene,
          { name: 'batteries', what: 'a battery', alarm: /\bbatter/ },
          'Nothing measures the batteries.',
        ),
      shore.status === 'ok' && fine('', shore.sentence),
      shore.status === 'stale' && isBerthed && notSeen('shore power', shore.sentence),
    ]
  },
}
