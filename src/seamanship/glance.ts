// One short line for each bank, tank, engine or charger, as a skipper takes it in at a glance.
import { capitalise } from '../base/text.ts'
import type { Boat } from '../readings/boat.ts'
import { bestStatus, brief, firstOf } from '../readings/brief.ts'
import { deviceAt, type Device } from '../readings/device.ts'
import { about, inRole, standingOf, type Fact } from '../readings/fact.ts'
import { ago } from '../readings/notation.ts'
import { quantityOf } from '../readings/reading-facts.ts'
import { currentNumber, type Reading } from '../readings/reading.ts'
import { valueText } from '../readings/value-text.ts'
import { bankAt } from './derived/banks.ts'
import { asFarAsSeen, figureFacts } from './derived/derivation.ts'
import { machineAt } from './derived/machines.ts'
import { powerAt } from './derived/power.ts'
import { ARRAYS, solarTotal } from './derived/solar.ts'
import { tankAt, tankKinds, type TankKind } from './derived/tanks.ts'

/** A gauge in a line. `name` is said only where the figure does not speak for itself. */
type Gauge = readonly [name: string, reading: Reading, lead?: string]

interface Line {
  /** Follows the device's name: " is running". */
  readonly state?: string | undefined
  /** The main one first. */
  readonly gauges: readonly Gauge[]
  /** What is worked out from them. */
  readonly more?: string | false
}

function gaugeText(boat: Boat, [name, reading, lead = '']: Gauge): string {
  const { status, value, lastValue, ageMs } = reading
  if (status === 'ok') {
    const isFlow = lead !== '' && typeof value === 'number' && currentNumber(reading) !== null
    return isFlow
      ? lead + brief(boat, { ...reading, value: Math.abs(value) })
      : brief(boat, reading)
  }
  if (lastValue === null) return `${name} ${status === 'stale' ? 'stale' : 'not given'}`
  return `${name} stale (last ${valueText(reading, lastValue, boat.units)}, ${ago(ageMs)})`
}

function bankLine(boat: Boat, { id, path }: Device): Line {
  const { charge, voltage, current } = bankAt(boat, id)
  const flow = current.status === 'absent' ? boat.read(`${path}.power`) : current
  const sign = Math.sign(currentNumber(flow) ?? 0)
  const lead = sign === 0 ? '' : `${sign > 0 ? 'charging' : 'discharging'} at `
  return {
    gauges: [
      ['charge', charge],
      ['voltage', voltage],
      ['current', flow, lead],
    ],
  }
}

function tankLine(boat: Boat, { id, group }: Device): Line {
  const { level, amount, from } = tankAt(boat, group.slice('tanks.'.length), id)
  if (level.status === 'absent') return { gauges: [['contents', from[0] ?? level]] }
  return { gauges: [['level', level]], more: amount !== null && boat.units.of('volume', amount) }
}

function machineLine(boat: Boat, { path }: Device): Line {
  const { isRunning, revolutions, state, power } = machineAt(boat, path)
  if (isRunning === false) {
    const shown = [revolutions, state, ...power.from].find(({ status }) => status === 'ok')
    return {
      state: ` is stopped${shown?.isDated ? `, as of ${ago(shown.ageMs)}` : ''}`,
      gauges: [],
    }
  }
  return {
    state: isRunning ? ' is running' : undefined,
    gauges: [
      ['speed', revolutions],
      ['temperature', firstOf(boat, `${path}.temperature`, `${path}.coolantTemperature`)],
      ['oil pressure', boat.read(`${path}.oilPressure`), 'oil '],
    ],
    more: power.watts !== null && boat.units.of('power', power.watts),
  }
}

/** A charger, an inverter or an alternator: what it is doing, and what it gives. */
function sourceLine(boat: Boat, { path, kind }: Device): Line {
  const at = (name: string): string => `${path}.${name}`
  const mode = firstOf(boat, at('chargingMode'), at('inverterMode'), at('controllerMode'))
  const output: Gauge[] =
    kind === 'inverter'
      ? [
          ['load', firstOf(boat, at('acout.power'), at('ac.realPower'))],
          ['voltage', firstOf(boat, at('acout.voltage'), at('ac.lineNeutralVoltage'))],
        ]
      : powerAt(boat, path).from.map((reading) => ['output', reading])
  return { gauges: [...output, ['mode', mode]] }
}

const LINES: Partial<Record<Device['kind'], typeof sourceLine>> = {
  battery: bankLine,
  tank: tankLine,
  engine: machineLine,
  generator: machineLine,
  motor: machineLine,
}

/** Empty for a device that has none of the usual gauges. */
function lineFacts(boat: Boat, device: Device): readonly Fact[] {
  const { state, gauges: all, more } = (LINES[device.kind] ?? sourceLine)(boat, device)
  const gauges = all.filter(([, { status }]) => status !== 'absent')
  const readings = gauges.map(([, reading]) => reading)
  const [main] = readings
  if (!state && !more && bestStatus(readings) !== 'ok') return main ? boat.factsOf(main) : []
  const label = boat.labelOf(device.path)
  const figures = [...gauges.map((gauge) => gaugeText(boat, gauge)), more].filter(Boolean)
  const say = about({
    kind: 'reading',
    subject: main?.path ?? device.path,
    label,
    standing: main ? standingOf({ status: bestStatus(readings) }) : 'current',
    quantity: main && quantityOf(main, boat.units),
  })
  return say.answer(
    `${capitalise(label)}${state ?? ''}${figures.length > 0 ? `: ${figures.join(', ')}` : ''}.`,
  )
}

function totalFacts(boat: Boat, { id, label, total, tanks, caveats }: TankKind): Fact[] {
  const { amount, lack, from } = total
  const subject = `derived.tanks.${id}.total`
  if (amount === null || tanks.length < 2)
    return about({ kind: 'reading', subject }).caveat(...caveats)
  const text = boat.units.of('volume', amount)
  const sentence = `Total ${label}: ${lack ? 'at least ' : ''}${text}.`
  const figure = asFarAsSeen(boat, { status: 'ok', value: amount, from, sentence, caveats })
  const quantity = { value: amount, unit: 'm3', text }
  return figureFacts(figure, { subject, label: `total ${label}`, quantity })
}

/**
 * A line for each of these devices, or for the devices of these readings. Where they are all the
 * tanks of a kind or all the solar arrays, their total is given too. Refresh them first.
 */
export async function glanceAt(boat: Boat, paths: readonly string[]): Promise<Fact[]> {
  const devices = new Map(
    paths.flatMap((path) => deviceAt(path) ?? []).map((one) => [one.path, one]),
  )
  const hasTanks = [...devices.values()].some(({ kind }) => kind === 'tank')
  const wholeKinds = (hasTanks ? await tankKinds(boat) : []).filter(({ tanks }) =>
    tanks.every(({ path }) => devices.has(path)),
  )
  const lines = [...devices.values()]
    .filter(({ path }) => devices.size === 1 || !boat.particulars.devices.get(path)?.isDuplicate)
    .flatMap((device) => lineFacts(boat, device))
  const arrays = boat.childrenOf(ARRAYS).map((id) => `${ARRAYS}.${id}`)
  const isAllSolar =
    arrays.length > 1 && devices.size === arrays.length && arrays.every((path) => devices.has(path))
  const solar = isAllSolar ? asFarAsSeen(boat, await solarTotal(boat, 'power')) : undefined
  if (typeof solar?.value === 'number') {
    const quantity = { value: solar.value, unit: 'W', text: boat.units.of('power', solar.value) }
    const thing = { subject: 'derived.solar.power', label: 'solar power', quantity }
    return [...figureFacts({ ...solar, details: [] }, thing), ...inRole('detail', lines)]
  }
  return [...lines, ...wholeKinds.flatMap((kind) => totalFacts(boat, kind))]
}
