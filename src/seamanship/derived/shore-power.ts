// Whether shore power is on, and what the boat's loads draw, as the Venus plugin or a meter shows.
import type { Boat } from '../../readings/boat.ts'
import { bestStatus } from '../../readings/brief.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { BANKS } from './banks.ts'
import { derive, faultOf, NO_FIGURE, withheld, worked, type Figure } from './derivation.ts'
import { powerAt } from './power.ts'

export const POWER_INPUTS = ['electrical']
const INVERTERS = 'electrical.inverters'
/** Less than this on a 120 V or 230 V supply is a dead line. */
const LIVE_V = 80
const MOST_DEVICES = 12
const SHORE = /shore|grid|dock/i
/** The Venus plugin's words for where the AC comes from. */
const SUPPLIES = new Map<unknown, { isShore: boolean; otherwise?: string }>([
  ['shore', { isShore: true }],
  ['grid', { isShore: true }],
  ['genset', { isShore: false, otherwise: 'the generator supplies the AC' }],
  ['battery', { isShore: false, otherwise: 'the inverter is on the batteries' }],
])

const below = (boat: Boat, branch: string): string[] =>
  boat
    .childrenOf(branch)
    .slice(0, 2 * MOST_DEVICES)
    .map((id) => `${branch}.${id}`)

/** Those of the devices' readings with these names that the boat has. */
function fitted(boat: Boat, devices: readonly string[], ...names: string[]): Reading[] {
  return devices
    .flatMap((device) => names.map((name) => boat.read(`${device}.${name}`)))
    .filter(({ status }) => status !== 'absent')
}

const isCurrent = (reading: Reading): boolean => currentNumber(reading) !== null
const sumOf = (readings: readonly Reading[]): number =>
  readings.reduce((sum, reading) => sum + (currentNumber(reading) ?? 0), 0)

/** A meter on the shore's own line, or else the inverters' AC inputs, which a generator may feed too. */
function inletOf(
  boat: Boat,
): Record<'voltage' | 'power' | 'current', Reading[]> & { isShared: boolean } {
  const named = [...below(boat, 'electrical.ac'), ...below(boat, 'electrical')].filter((path) =>
    SHORE.test(path),
  )
  const meters = [...named, ...named.flatMap((path) => below(boat, path))].flatMap((meter) => [
    meter,
    `${meter}.l1`,
    ...below(boat, `${meter}.phase`).slice(0, 1),
  ])
  const isShared = fitted(boat, meters, 'voltage', 'lineNeutralVoltage').length === 0
  const points = isShared ? below(boat, INVERTERS).map((each) => `${each}.acin`) : meters
  return {
    voltage: fitted(boat, points, 'voltage', 'lineNeutralVoltage'),
    power: fitted(boat, points, 'power', 'realPower'),
    current: fitted(boat, points, 'current'),
    isShared,
  }
}

function sourcesOf(boat: Boat): Reading[] {
  return [
    ...fitted(boat, below(boat, 'electrical'), 'acSource'),
    ...fitted(boat, below(boat, INVERTERS), 'acin.acSource'),
  ]
}

/** True while shore power is on. `absent` if nothing aboard shows it. Refresh `POWER_INPUTS` first. */
export function shorePowerOf(boat: Boat): Figure<boolean> {
  const [sources, inlet] = [sourcesOf(boat), inletOf(boat)]
  const source = sources.find(({ value }) => SUPPLIES.has(value))
  const supply = SUPPLIES.get(source?.value)
  const [voltage] = inlet.voltage.filter(isCurrent).sort((a, b) => sumOf([b]) - sumOf([a]))
  const from = [source, voltage].filter((reading) => reading !== undefined)
  if (from.length === 0) {
    const all = [...sources, ...inlet.voltage]
    const gauge = all.find(({ status }) => status === bestStatus(all))
    if (!gauge) return withheld({ status: 'absent' }, 'Nothing on this boat shows shore power.')
    const fault = gauge.status === 'ok' ? 'does not say' : faultOf(boat, gauge)
    return withheld(gauge, `Whether shore power is on is unknown: its sensor ${fault}.`)
  }
  if (supply?.otherwise) return worked(false, from, `Shore power is off: ${supply.otherwise}.`)
  if (voltage && sumOf([voltage]) < LIVE_V)
    return worked(
      false,
      from,
      `Shore power is off: its inlet reads ${boat.units.of('voltage', sumOf([voltage]))}.`,
    )
  const figures = [voltage, inlet.power.find(isCurrent) ?? inlet.current.find(isCurrent)]
    .filter((reading) => reading !== undefined)
    .map((reading) => boat.units.text(reading, sumOf([reading])))
  return worked(
    true,
    from,
    `Shore power is on${figures.length > 0 ? `: ${figures.join(', ')}` : ''}.`,
    !source &&
      inlet.isShared &&
      'That is the inverter’s AC input, which a generator may also feed.',
  )
}

export function loadReadings(boat: Boat): Record<'AC' | 'DC', Reading[]> {
  const outputs = ['acout.power', 'acout2.power', 'acout3.power', 'ac.realPower']
  const system = fitted(boat, below(boat, 'electrical'), 'dcPower')
  return {
    AC: fitted(boat, below(boat, INVERTERS), ...outputs),
    // The system's own figure includes what its load meters read.
    DC: system.length > 0 ? system : fitted(boat, below(boat, 'electrical.dcload'), 'power'),
  }
}

/** In watts: what the inverters put out, and the DC loads. Refresh `POWER_INPUTS` first. */
export function loadsOf(boat: Boat): Figure {
  const sides = Object.entries(loadReadings(boat)).map(([name, all]) => ({ name, all }))
  const all = sides.flatMap((side) => side.all)
  if (all.length === 0)
    return withheld({ status: 'absent' }, 'Nothing on this boat measures the loads.')
  const faulty = all.find((reading) => !isCurrent(reading))
  if (faulty)
    return withheld(
      faulty,
      `The load is unknown: the ${boat.labelOf(faulty)} ${faultOf(boat, faulty)}.`,
    )
  if (boat.hidesAnyOf('electrical'))
    return withheld(NO_FIGURE, 'The load is unknown: some readings are hidden from this login.')
  const watts = (amount: number): string => boat.units.of('power', amount)
  const unmeasured = sides.find((side) => side.all.length === 0)
  if (!unmeasured) {
    const parts = sides.map((side) => `${watts(sumOf(side.all))} ${side.name}`).join(' and ')
    return worked(sumOf(all), all, `The loads draw ${watts(sumOf(all))}: ${parts}.`)
  }
  // Whatever leaves a battery goes to some load.
  const drains = below(boat, BANKS).map((bank) => -(powerAt(boat, bank).watts ?? 0))
  const least = Math.max(sumOf(all), ...drains)
  const sentence = `The loads draw at least ${watts(least)}: nothing measures the ${unmeasured.name} side.`
  return { ...worked(least, all, sentence), isPartial: true }
}

export const SHORE_POWER = [
  derive({
    path: 'shorePower',
    unit: null,
    inputs: POWER_INPUTS,
    asked: [
      'shore|shorepower power|supply|connected|plugged|into|off|or|available|status|state?',
      'plugged into|mains?',
    ],
    work: shorePowerOf,
  }),
  derive({
    path: 'loads',
    label: 'electrical load',
    unit: 'W',
    inputs: POWER_INPUTS,
    addsUp: true,
    isFitted: (boat) => Object.values(loadReadings(boat)).flat().length > 0,
    asked: [
      'power|electricity|electrical|watts using|use|usage|consumption|consuming|drawing|draw|load|loads total|much?',
      'loads total|house?',
      'load total|house',
    ],
    work: loadsOf,
  }),
]
