import { mapInSlices } from '../../base/slices.ts'
import { plain, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { derive, faultOf, NO_FIGURE, NOT_FITTED, roughly, withheld, worked } from './derivation.ts'
import type { Cause, Figure } from './derivation.ts'
import { rateText, steady, type Rate } from './steady.ts'
import { tankKinds, tankTotal } from './tanks.ts'
import { some } from './total.ts'

/** In m³/s. Less than 0.1 L/h is a meter at rest, and more than 3,000 L/h is one in other units. */
const BURN = { least: 0.1 / 3.6e6, most: 3000 / 3.6e6 }
/** In m/s. Below a knot the engine is idling or charging, and the burn says little of a passage. */
const UNDER_WAY = 0.51
/** Only a running engine has this much oil pressure, whatever its tachometer says. */
const RUNNING_OIL_PA = 100_000
const IDLE_HZ = 900 / 60
const INPUTS = ['tanks', 'propulsion', 'navigation.speedOverGround']

interface Engine {
  title: string
  meter: Reading
  rate: Rate | null
  isIdling?: boolean
  /** `silent` is an engine with nothing to show that it runs. `unmetered` may be burning unseen. */
  state: 'burning' | 'stopped' | 'silent' | 'unmetered'
}

/** True or false by the tachometer or the engine's own word, and undefined if neither is given. */
function runs(revolutions: unknown, state: unknown): boolean | undefined {
  if (typeof revolutions === 'number') return revolutions !== 0
  return state === 'started' || state === 'stopped' ? state === 'started' : undefined
}

function engineOf(boat: Boat, id: string): Engine {
  const read = (name: string): Reading => boat.read(`propulsion.${id}.${name}`)
  const [meter, revolutions, state] = [read('fuel.rate'), read('revolutions'), read('state')]
  const engine = { title: `engine ${plain(id, 40)}`, meter, rate: null }
  const flow = currentNumber(meter)
  if (flow !== null && flow >= BURN.least && flow <= BURN.most) {
    const isIdling =
      String(read('transmission.gear').value).toLowerCase() === 'neutral' ||
      Math.abs(currentNumber(revolutions) ?? Infinity) < IDLE_HZ
    return { ...engine, rate: steady(boat, meter, 'higher'), state: 'burning', isIdling }
  }
  const hasOil = (currentNumber(read('oilPressure')) ?? 0) > RUNNING_OIL_PA
  const isRunning = hasOil || runs(currentNumber(revolutions), state.value)
  if (isRunning !== undefined) return { ...engine, state: isRunning ? 'unmetered' : 'stopped' }
  if (flow !== null && Math.abs(flow) < BURN.least) return { ...engine, state: 'stopped' }
  // Switching the ignition off silences an engine, but only after it has stopped.
  const wasRunning = runs(revolutions.lastValue, state.lastValue) ?? Boolean(meter.lastValue)
  const isFaulty = meter.status === 'ok' || meter.status === 'no_value'
  return { ...engine, state: wasRunning || isFaulty ? 'unmetered' : 'silent' }
}

/** What all the engines burn together. Too low a figure would promise too many hours. */
interface Burn extends Figure {
  /** "the present 3.2 L/h" */
  text?: string
  caution?: string | false
  /** No engine is driving the boat, as when one only charges the batteries. */
  isIdling?: boolean
}

async function burnOf(boat: Boat): Promise<Burn> {
  const engines = await mapInSlices(boat.childrenOf('propulsion'), (id) => engineOf(boat, id))
  const those = (wanted: Engine['state']): Engine[] =>
    engines.filter(({ state }) => state === wanted)
  const lack = (cause: Cause, why: string): Burn => withheld(cause, why)
  if (engines.every(({ meter }) => meter.status === 'absent')) {
    return lack(
      NOT_FITTED,
      `the engine’s fuel rate ${faultOf(boat, boat.read('propulsion.fuel.rate'))}`,
    )
  }
  if (boat.hidesAnyOf('propulsion')) {
    return lack(NO_FIGURE, 'some engine readings are hidden from this login')
  }
  const [unmetered] = those('unmetered')
  if (unmetered) {
    const { title, meter } = unmetered
    const why = `${title} may be running, and its fuel rate ${faultOf(boat, meter)}`
    return lack(meter.status === 'stale' ? meter : NO_FIGURE, why)
  }
  const burning = those('burning')
  if (burning.length === 0) return lack(NO_FIGURE, 'no engine shows a fuel rate to go by just now')

  const value = burning.reduce((sum, { rate }) => sum + (rate?.value ?? 0), 0)
  const now = burning.reduce((sum, { rate }) => sum + (rate?.now ?? 0), 0)
  const meanOfS = Math.max(...burning.map(({ rate }) => rate?.meanOfS ?? 0))
  const who =
    burning.length === engines.length
      ? `${engines.length} engines`
      : `${some(burning.map(({ title }) => title))} alone`
  const text =
    rateText({ value, now, meanOfS }, (flow) => boat.units.of('flow', flow)) +
    (engines.length > 1 ? ` for ${who}` : '')
  const silent = some(those('silent').map(({ title }) => title))
  const caution = silent !== '' && `Nothing shows whether ${silent} runs; it is taken as stopped.`
  return {
    ...worked(
      value,
      burning.map(({ meter }) => meter),
    ),
    text,
    caution,
    isIdling: burning.every(({ isIdling }) => isIdling),
  }
}

/** How long the fuel lasts, with the words for what that assumes. */
export interface Endurance extends Figure {
  /** "at least", where a tank could not be counted. */
  bound?: 'about' | 'at least'
  burn?: number
  isIdling?: boolean | undefined
  assumes?: string
  cautions?: string
}

export async function enduranceOf(boat: Boat): Promise<Endurance> {
  const fuel = (await tankKinds(boat)).find(({ id }) => id === 'fuel')
  const burn = await burnOf(boat)
  const unknown = 'Motoring time and range are unknown'
  if (!fuel)
    return withheld(
      NOT_FITTED,
      `${unknown}: a fuel tank’s level ${faultOf(boat, boat.read('tanks.fuel'))}.`,
    )
  const { amount, lack, from, counted } = fuel.total
  if (burn.value === null) {
    return withheld(burn, `${unknown}: ${burn.sentence}.`, tankTotal(boat, fuel).sentence)
  }
  if (amount === null) return withheld(fuel.total, `${unknown}: ${lack}.`)

  const seconds = amount / burn.value
  const bound = lack ? 'at least' : 'about'
  const tanks = counted.length > 1 ? ` in ${counted.length} tanks` : ''
  const assumes = `${boat.units.of('volume', amount)}${tanks} at ${burn.text ?? ''}, with no reserve`
  const isStill = (currentNumber(boat.read('navigation.speedOverGround')) ?? Infinity) < UNDER_WAY
  const cautions = sentences(
    lack && `Not all the fuel is counted: ${lack}.`,
    burn.caution,
    isStill
      ? 'The boat is barely moving, so expect a higher burn and fewer hours under way.'
      : burn.isIdling &&
          'That is at idle or in neutral, so expect a much higher burn when motoring.',
  )
  const sentence = `The fuel lasts ${bound} ${roughly(seconds)} of motoring: ${assumes}.`
  const figure = worked(seconds, [...from, ...burn.from], sentence, cautions)
  return { ...figure, bound, burn: burn.value, isIdling: burn.isIdling, assumes, cautions }
}

async function rangeOf(boat: Boat): Promise<Figure> {
  const endurance = await enduranceOf(boat)
  const { value: seconds, bound, assumes, cautions, from } = endurance
  if (seconds === null) return endurance
  const log = boat.read('navigation.speedOverGround')
  const speed = steady(boat, log, 'lower')
  if (!speed || (currentNumber(log) ?? 0) < UNDER_WAY) {
    const why = speed ? 'the boat is not under way' : `the speed over ground ${faultOf(boat, log)}`
    return withheld(log, `Motoring range is unknown: ${why}.`, endurance.sentence)
  }
  const metres = seconds * speed.value
  const pace = rateText(speed, (value) => boat.units.of('speed', value))
  return worked(
    metres,
    [...from, log],
    `Motoring range is ${bound ?? ''} ${boat.units.of('distance', metres)}, or ${roughly(seconds)}, at ${pace} over the ground.`,
    `That is ${assumes ?? ''}, and counts any help from sails or current.`,
    cautions,
  )
}

async function totalBurn(boat: Boat): Promise<Figure> {
  const burn = await burnOf(boat)
  return burn.value === null
    ? withheld(burn, `The total fuel burn is unknown: ${burn.sentence}.`)
    : worked(
        burn.value,
        burn.from,
        `Total fuel burn is ${(burn.text ?? '').replace('the present ', '')}.`,
        burn.caution,
      )
}

const MOTOR = 'motor|motoring|fuel'
const ON_FUEL =
  'left|fuel|engine|under|power|tank|run|go|keep|going|present|current|speed|rate|burn'

export const MOTORING = [
  derive({
    path: 'motoring.timeRemaining',
    unit: 's',
    inputs: INPUTS,
    isFinal: true,
    addsUp: true,
    asked: [
      `long|endurance ${MOTOR} last|until|out|empty|${ON_FUEL}?`,
      `hours|time ${MOTOR} left|much|last|empty until|${ON_FUEL}?`,
      'motoring hours|time|much left?',
      'long run|keep engine running|left?',
      'fuel run out',
      'endurance engine|under|power?',
    ],
    work: enduranceOf,
  }),
  derive({
    path: 'motoring.range',
    unit: 'm',
    inputs: INPUTS,
    isFinal: true,
    addsUp: true,
    asked: [
      `far|range|miles|distance ${MOTOR}|engine|power much|cruising|${ON_FUEL}?`,
      'far can|could go|get',
      'enough fuel reach|there|destination|home|arrive make|motor|left?',
      'range cruising|present|current|speed|left?',
    ],
    work: rangeOf,
  }),
  derive({
    path: 'motoring.fuelRate',
    unit: 'm3/s',
    inputs: ['propulsion'],
    asked: ['total|both|all fuel rate|burn|consumption|flow engine?'],
    addsUp: true,
    work: totalBurn,
  }),
]
