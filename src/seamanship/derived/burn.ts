// What all the engines burn together. Too low a figure would promise too many hours.
import { mapInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { faultOf, NO_FIGURE, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'
import { machinesOf, runs, type Machine } from './machines.ts'
import { rateText, steady, type Rate } from './steady.ts'
import { some } from './total.ts'

/** In m³/s. Less than 0.1 L/h is a meter at rest, and more than 3,000 L/h is one in other units. */
const BURN = { least: 0.1 / 3.6e6, most: 3000 / 3.6e6 }
const IDLE_HZ = 900 / 60
/** A generator is governed to make 50 or 60 Hz, at 1,500, 1,800, 3,000 or 3,600 rpm. */
const GOVERNED_HZ = [25, 30, 50, 60]
const GOVERNOR_SLACK = 0.015

interface Burner extends Machine {
  readonly meter: Reading
  readonly rate: Rate | null
  readonly isIdling?: boolean
  /** `silent` is an engine with nothing to show that it runs. `unmetered` may be burning unseen. */
  readonly burns: 'burning' | 'stopped' | 'silent' | 'unmetered'
}

function burnerOf(boat: Boat, machine: Machine): Burner {
  const { path, revolutions, state, isRunning } = machine
  const meter = boat.read(`${path}.fuel.rate`)
  const burner = { ...machine, meter, rate: null }
  const flow = currentNumber(meter)
  if (flow !== null && flow >= BURN.least && flow <= BURN.most) {
    const isIdling =
      String(boat.read(`${path}.transmission.gear`).value).toLowerCase() === 'neutral' ||
      Math.abs(currentNumber(revolutions) ?? Infinity) < IDLE_HZ
    return { ...burner, rate: steady(boat, meter, 'higher'), burns: 'burning', isIdling }
  }
  if (isRunning !== undefined) return { ...burner, burns: isRunning ? 'unmetered' : 'stopped' }
  if (flow !== null && Math.abs(flow) < BURN.least) return { ...burner, burns: 'stopped' }
  // Switching the ignition off silences an engine, but only after it has stopped.
  const wasRunning = runs(revolutions.lastValue, state.lastValue) ?? Boolean(meter.lastValue)
  const isFaulty = meter.status === 'ok' || meter.status === 'no_value'
  return { ...burner, burns: wasRunning || isFaulty ? 'unmetered' : 'silent' }
}

/** NMEA 2000 gives a generator the next engine's number, and nothing else to tell it by. */
function mayBeGenerator(boat: Boat, { path, revolutions }: Burner): boolean {
  const hertz = currentNumber(revolutions) ?? 0
  return (
    /^propulsion\.[1-9]\d*$/.test(path) &&
    boat.particulars.devices.get(path)?.isGenerator === undefined &&
    GOVERNED_HZ.some((governed) => Math.abs(hertz / governed - 1) < GOVERNOR_SLACK)
  )
}

/** Why what is being burned says nothing of motoring, as a clause. */
function whyNotMotoring(boat: Boat, burning: Burner[], all: Burner[]): string | undefined {
  const [driving, other] = burning.filter(({ kind }) => kind !== 'generator')
  if (!driving) return 'only the generator is running'
  if (other || !all.some(({ kind, burns }) => kind === 'engine' && burns !== 'burning'))
    return undefined
  return mayBeGenerator(boat, driving)
    ? `${driving.label} runs alone at a generator’s speed; say which it is ${boat.whereToSettle}`
    : undefined
}

/** In m³/s. Where there is no figure, `sentence` is a clause that says why. */
export interface Burn extends Figure {
  /** "the present 3.2 L/h" */
  text?: string
  caution?: string | false
  /** No engine is in gear above idle, as when one only charges the batteries. */
  isIdling?: boolean
}

/** The burn while motoring. A generator adds to it, but alone gives no figure unless `isAny`. */
export async function burnOf(boat: Boat, { isAny = false } = {}): Promise<Burn> {
  const machines = (await machinesOf(boat)).filter(({ kind }) => kind !== 'electric')
  const burners = await mapInSlices(machines, (machine) => burnerOf(boat, machine))
  if (burners.every(({ meter }) => meter.status === 'absent')) {
    const fault = faultOf(boat, boat.read('propulsion.fuel.rate'))
    return withheld(NOT_FITTED, `the engine’s fuel rate ${fault}`)
  }
  if (boat.hidesAnyOf('propulsion'))
    return withheld(NO_FIGURE, 'some engine readings are hidden from this login')
  const those = (wanted: Burner['burns'], kind?: Machine['kind']): Burner[] =>
    burners.filter((each) => each.burns === wanted && each.kind === (kind ?? each.kind))
  const [unmetered] = those('unmetered', 'engine')
  if (unmetered) {
    const { label, meter } = unmetered
    const why = `${label} may be running, and its fuel rate ${faultOf(boat, meter)}`
    return withheld(meter.status === 'stale' ? meter : NO_FIGURE, why)
  }
  const burning = those('burning')
  const gauge = burners
    .flatMap(({ meter, revolutions }) => [meter, revolutions])
    .find((reading) => currentNumber(reading) !== null)
  if (burning.length === 0)
    return withheld(gauge ?? NO_FIGURE, 'no engine shows a fuel rate to go by just now')
  const why = isAny ? undefined : whyNotMotoring(boat, burning, burners)
  if (why) return withheld(gauge ?? NO_FIGURE, why)

  const value = burning.reduce((sum, { rate }) => sum + (rate?.value ?? 0), 0)
  const now = burning.reduce((sum, { rate }) => sum + (rate?.now ?? 0), 0)
  const meanOfS = Math.max(...burning.map(({ rate }) => rate?.meanOfS ?? 0))
  const labels = (these: Burner[]): string => some(these.map(({ label }) => label))
  const engines = burners.filter(({ kind }) => kind === 'engine')
  const isAllEngines =
    burning.length === engines.length && those('burning', 'generator').length === 0
  const who = isAllEngines ? `${engines.length} engines` : `${labels(burning)} alone`
  const text =
    rateText({ value, now, meanOfS }, (flow) => boat.units.of('flow', flow)) +
    (isAllEngines && engines.length === 1 ? '' : ` for ${who}`)
  const [silent, uncounted] = [those('silent', 'engine'), those('unmetered', 'generator')]
  const caution =
    (silent.length > 0 &&
      `Nothing shows whether ${labels(silent)} runs; it is taken as stopped.`) ||
    (uncounted.length > 0 && 'The generator may be running too, and its fuel is not counted.')
  const meters = burning.map(({ meter }) => meter)
  const isIdling = burning.every((each) => each.isIdling === true || each.kind === 'generator')
  return { ...worked(value, meters), text, caution, isIdling }
}
