// What a boat makes, uses and runs, and the gauges that she has for each.
import { capitalise } from '../../base/text.ts'
import { isSwitch, natureOf, POSITION } from '../../history/kept.ts'
import type { Boat } from '../../readings/boat.ts'
import { contentsOf, deviceAt } from '../../readings/device.ts'
import type { Reading } from '../../readings/reading.ts'
import type { Kind, Measured } from '../../readings/units.ts'
import { BANKS } from '../../seamanship/derived/banks.ts'
import { loadReadings } from '../../seamanship/derived/shore-power.ts'
import { ARRAYS, OWN_TOTAL } from '../../seamanship/derived/solar.ts'
import { tankKinds, type Tank } from '../../seamanship/derived/tanks.ts'
import { nameOf } from '../subject.ts'
import { bestOf, counterGauge, publishedYield, rateGauge, sumOf } from './gauges.ts'
import { isByVolume, tankGauge, trackGauge, unlessStuck, type Gauge } from './gauges.ts'

/** More devices of one kind than this would take too long to read. */
const MOST_DEVICES = 12
const HOUSE = /house|service|domestic/i

const FLOWS = new Map<string | null, Kind>([
  ['W', 'energy'],
  ['A', 'charge'],
  ['m3/s', 'volume'],
])

/** Something that adds up over time. */
export interface Tally {
  /** A path, or the branch of its devices. */
  readonly subject: string
  /** "fresh water use" */
  readonly label: string
  /** `time` is told as hours and minutes. */
  readonly measured: Measured | 'time'
  /** A sentence without its period: "We used 40 L of fresh water". */
  readonly says: (amount: string) => string
  readonly gauge: Gauge
  /** Another figure to set beside it. If it `shouldAgree` and does not, the skipper is told. */
  readonly beside?: { gauge: Gauge; says: (amount: string) => string; shouldAgree?: boolean }
  /** It is a sum over this branch, so that a hidden device would make it short. */
  readonly addsUp?: string
  /** There are more devices than are read. */
  readonly isCut?: boolean
  /** Why there may be no record at all, where that is ordinary. */
  readonly whenSilent?: string
  readonly caveats?: readonly string[]
}

export interface TallyOptions {
  /** Amp hours are wanted, and not watt hours. */
  inCharge?: boolean | undefined
  /** What went into a battery is wanted, and not what came out. */
  isIntake?: boolean
}

/** Such a tank fills with use. */
export const isWaste = ({ kind }: Tank): boolean => /^(black|waste)Water$/.test(kind)

const has = (boat: Boat, path: string): boolean => boat.read(path).status !== 'absent'

const devicesUnder = (boat: Boat, group: string, ...parts: string[]): string[] =>
  boat
    .childrenOf(group)
    .map((id) => `${group}.${id}`)
    .filter((device) => parts.some((part) => has(boat, `${device}.${part}`)))

const sumOver = (
  boat: Boat,
  devices: readonly string[],
  gaugeOf: (device: string) => Gauge,
): Gauge =>
  sumOf(devices.slice(0, MOST_DEVICES).map((device) => [boat.labelOf(device), gaugeOf(device)]))

export function distance(boat: Boat): Tally[] {
  const logs = ['navigation.log', 'navigation.trip.log'].map((path) =>
    counterGauge(path, 'by the log'),
  )
  const speeds = [
    rateGauge('navigation.speedOverGround', 'over the ground', {
      of: (speed) => (speed < 0.26 ? 0 : speed),
    }),
    rateGauge('navigation.speedThroughWater', 'through the water'),
  ]
  const hasLog = has(boat, 'navigation.log') || has(boat, 'navigation.trip.log')
  const says = (amount: string): string => `Over the ground it was ${amount}`
  return [
    {
      subject: hasLog ? 'navigation.log' : POSITION,
      label: 'distance run',
      measured: 'distance',
      says: (amount) => `The boat ran ${amount}`,
      gauge: bestOf(unlessStuck(bestOf(...logs)), trackGauge, ...speeds),
      ...(hasLog && { beside: { gauge: trackGauge, says, shouldAgree: true } }),
    },
  ]
}

function arrayGauge(array: string, { inCharge }: TallyOptions): Gauge {
  const rate = (part: string, more?: { times: string }): Gauge =>
    rateGauge(`${array}.${part}`, 'from its recorded output', { isQuietWhenOff: true, ...more })
  if (inCharge) return rate('current')
  return bestOf(
    publishedYield(array),
    counterGauge(`${array}.yieldToday`, 'by the controller’s own count'),
    rate('panelPower'),
    rate('power'),
    rate('current', { times: `${array}.voltage` }),
  )
}

/** One array, or all of them. Some gateways publish their own total as one more array. */
export function solar(boat: Boat, options: TallyOptions, one?: string): Tally[] {
  const parts = ['yieldToday', 'yieldYesterday', 'panelPower', 'power', 'current']
  const all = one ? [one] : devicesUnder(boat, ARRAYS, ...parts)
  const isTotal = (array: string): boolean => !one && OWN_TOTAL.test(deviceAt(array)?.id ?? '')
  const arrays = all.filter((array) => !isTotal(array))
  const gaugeOf = (array: string): Gauge => arrayGauge(array, options)
  const name = one ? boat.labelOf(one) : 'solar'
  const tally: Tally = {
    subject: one ?? ARRAYS,
    label: `${name} yield`,
    measured: options.inCharge ? 'charge' : 'energy',
    says: (amount) => `${capitalise(name)} made ${amount}`,
    gauge: bestOf(...all.filter(isTotal).map(gaugeOf), sumOver(boat, arrays, gaugeOf)),
    ...(!one && { addsUp: ARRAYS, isCut: arrays.length > MOST_DEVICES }),
  }
  return all.length > 0 ? [tally] : []
}

/** Signal K counts a current or a power into a battery as positive. */
function battery(boat: Boat, bank: string, { inCharge, isIntake }: TallyOptions): Tally {
  const flow = (sign: number): Gauge => {
    const rate = (part: string, more?: { times: string }): Gauge =>
      rateGauge(`${bank}.${part}`, 'by its monitor', { of: (mean) => sign * mean, ...more })
    return inCharge
      ? rate('current')
      : bestOf(rate('power'), rate('current', { times: `${bank}.voltage` }))
  }
  const name = boat.labelOf(bank)
  const [verb, otherVerb] = isIntake ? ['took in', 'gave out'] : ['gave out', 'took in']
  return {
    subject: bank,
    label: `energy ${isIntake ? 'into' : 'drawn from'} ${name}`,
    measured: inCharge ? 'charge' : 'energy',
    says: (amount) => `${capitalise(name)} ${verb} ${amount}`,
    gauge: flow(isIntake ? 1 : -1),
    beside: { gauge: flow(isIntake ? -1 : 1), says: (amount) => `It ${otherVerb} ${amount}` },
  }
}

/** What the loads took where they are metered, and otherwise what the house bank gave. */
export function energy(boat: Boat, options: TallyOptions): Tally[] {
  const { AC, DC } = loadReadings(boat)
  if (DC.length > 0 && !options.inCharge && !options.isIntake) {
    const loads = [...DC, ...AC].map(({ path }) => path)
    return [
      {
        subject: 'derived.loads',
        label: 'energy use',
        measured: 'energy',
        says: (amount) => `The ${AC.length > 0 ? '' : 'DC '}loads used ${amount}`,
        gauge: sumOver(boat, loads, (path) => rateGauge(path, 'by the load meters')),
        addsUp: 'electrical',
        isCut: loads.length > MOST_DEVICES,
      },
    ]
  }
  const banks = devicesUnder(boat, BANKS, 'current', 'power')
  const house = banks.filter((bank) => HOUSE.test(boat.labelOf(bank)))
  const caveat = 'That leaves out what a charger or solar fed straight to the loads.'
  return (house.length > 0 ? house : banks).map((bank) => ({
    ...battery(boat, bank, options),
    ...(!options.isIntake && { caveats: [caveat] }),
  }))
}

/** `contents` is left out for one tank that was asked for by its name. */
function tanksOf(boat: Boat, tanks: readonly Tank[], contents?: string): Tally[] {
  const [first] = tanks
  if (!first) return []
  const isSized = tanks.every((tank) => tank.capacity !== null || isByVolume(tank))
  // Shares of two tanks cannot be added up.
  if (!isSized && tanks.length > 1) return tanks.flatMap((tank) => tanksOf(boat, [tank]))
  const fills = isWaste(first)
  const name = tanks.length > 1 ? `${contents ?? ''} tanks` : first.label
  const [from, what] =
    contents && isSized && !fills
      ? ['of', contents]
      : ['from', tanks.length > 1 ? name : first.title]
  const gauges = tanks
    .slice(0, MOST_DEVICES)
    .map((tank) => [tank.label, tankGauge(tank, fills)] as const)
  return [
    {
      subject: tanks.length > 1 ? `tanks.${first.kind}` : first.path,
      label: `${from === 'of' ? what : name} ${fills ? 'filling' : 'use'}`,
      measured: isSized ? 'volume' : 'percentage',
      says: (amount) =>
        fills ? `${capitalise(name)} filled by ${amount}` : `We used ${amount} ${from} ${what}`,
      gauge: sumOf(gauges),
      ...(contents && { addsUp: `tanks.${first.kind}`, isCut: tanks.length > MOST_DEVICES }),
    },
  ]
}

const burnGauge = (engine: string): Gauge =>
  bestOf(
    rateGauge(`${engine}.fuel.rate`, 'by the fuel meter', { isQuietWhenOff: true }),
    counterGauge(`${engine}.fuel.used`, 'by the fuel meter'),
    rateGauge(`${engine}.fuel.rate`, 'by the fuel meter', { offWith: `${engine}.state` }),
  )

/** A fuel meter is far finer than a tank's gauge, but it sees neither a heater nor a leak. */
function fuel(boat: Boat, byTanks: Tally[]): Tally[] {
  const engines = devicesUnder(boat, 'propulsion', 'revolutions', 'state', 'fuel.rate', 'fuel.used')
  if (devicesUnder(boat, 'propulsion', 'fuel.rate', 'fuel.used').length === 0) return byTanks
  const tanks = byTanks.find(({ measured }) => measured === 'volume')
  const meters = sumOver(boat, engines, burnGauge)
  const says = (amount: string): string => `The tanks went down by ${amount}`
  return [
    {
      subject: 'tanks.fuel',
      label: 'fuel use',
      measured: 'volume',
      says: (amount) => `We used ${amount} of fuel`,
      gauge: tanks ? bestOf(meters, tanks.gauge) : meters,
      addsUp: 'propulsion',
      ...(tanks && { beside: { gauge: tanks.gauge, says, shouldAgree: true } }),
    },
  ]
}

/** All the tanks that hold one thing. `id` is Signal K's name for it, such as `freshWater`. */
export async function contents(boat: Boat, id: string): Promise<Tally[]> {
  const kind = (await tankKinds(boat)).find((each) => each.id === id)
  const { tanks = [], caveats = [] } = kind ?? {}
  const byTanks = tanksOf(boat, tanks, contentsOf(id)).map((tally) => ({ ...tally, caveats }))
  return id === 'fuel' ? fuel(boat, byTanks) : byTanks
}

function hoursRun(boat: Boat, engine: string): Tally {
  const name = boat.labelOf(engine)
  return {
    subject: engine,
    label: `${name} running time`,
    measured: 'time',
    whenSilent: 'as when the ignition is off, nothing was recorded',
    says: (amount) => `${capitalise(name)} ran ${amount}`,
    gauge: bestOf(
      rateGauge(`${engine}.state`, 'by its recorded runs', { isQuietWhenOff: true }),
      counterGauge(`${engine}.runTime`, 'by its hour meter'),
      rateGauge(`${engine}.state`, 'by its recorded runs', { offWith: `${engine}.state` }),
    ),
  }
}

/** What a reading adds up to, or the device that it belongs to. Empty if that means nothing. */
export async function talliesOf(
  boat: Boat,
  reading: Reading,
  options: TallyOptions,
): Promise<Tally[]> {
  const { path, unit } = reading
  const [, derivedTanks] = /^derived\.tanks\.(.+)\.(?:total|volume)$/.exec(path) ?? []
  const device = deviceAt(
    derivedTanks ? `tanks.${derivedTanks}` : path.replace(/^derived\.power\./, 'electrical.'),
  )
  const name = nameOf(boat, reading)
  if (/^navigation\.(position|speed(OverGround|ThroughWater))$/.test(path)) return distance(boat)
  if (path.startsWith('derived.solar.')) return solar(boat, options)
  if (path === 'derived.loads') return energy(boat, options)
  if (path === 'derived.motoring.fuelRate') return contents(boat, 'fuel')
  if (derivedTanks && !device) return contents(boat, derivedTanks)
  const isOfItsFlow = !/temperature|pressure|voltage/i.test(path)
  if (device?.kind === 'tank' && isOfItsFlow) {
    const tanks = (await tankKinds(boat)).flatMap((kind) => kind.tanks)
    return tanksOf(
      boat,
      tanks.filter((tank) => tank.path === device.path),
    )
  }
  if (device?.kind === 'solar array' && isOfItsFlow) return solar(boat, options, device.path)
  if (device?.kind === 'battery' && isOfItsFlow)
    return [battery(boat, device.path, { ...options, inCharge: options.inCharge ?? unit === 'A' })]
  const isMachine = device?.kind === 'engine' || device?.kind === 'generator'
  if (isMachine && /\.(revolutions|state|runTime)$/.test(path)) return [hoursRun(boat, device.path)]

  const own = { subject: path, label: name }
  if (isMachine && path.includes('.fuel.')) {
    const says = (amount: string): string =>
      `${capitalise(boat.labelOf(device.path))} used ${amount} of fuel`
    return [{ ...own, measured: 'volume', says, gauge: burnGauge(device.path) }]
  }
  if (natureOf(path, unit) === 'counter') {
    const says = (amount: string): string => `${capitalise(name)} went up by ${amount}`
    return [{ ...own, measured: reading, says, gauge: counterGauge(path, '') }]
  }
  const measured = isSwitch(path) ? 'time' : FLOWS.get(unit)
  const says = (amount: string): string =>
    `${capitalise(name)} ${measured === 'time' ? 'was on for' : 'came to'} ${amount}`
  const isRecorded = measured !== undefined && !path.startsWith('derived.')
  return isRecorded ? [{ ...own, measured, says, gauge: rateGauge(path, '') }] : []
}
