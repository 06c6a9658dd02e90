// How long and how far the boat can motor, on her fuel or on her batteries.
import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { currentNumber } from '../../readings/reading.ts'
import { BANKS } from './banks.ts'
import { burnOf } from './burn.ts'
import {
  derive,
  faultOf,
  NOT_FITTED,
  roughly,
  withheld,
  worked,
  type Figure,
} from './derivation.ts'
import { driveTimeOf, electricDriveOf } from './electric-drive.ts'
import { MACHINE_INPUTS } from './machines.ts'
import { rateText, steady } from './steady.ts'
import { capacityAdvice, tankKinds, tankTotal, whyNoAmount } from './tanks.ts'

/** In m/s. Below a knot the engine is idling or charging, and the burn says little of a passage. */
export const UNDER_WAY = 0.51
export const MOTORING_INPUTS = ['tanks', BANKS, ...MACHINE_INPUTS, 'navigation.speedOverGround']
const UNKNOWN = 'Motoring time and range are unknown'

/** How long the fuel or the charge lasts, with the words for what that assumes. */
export interface Endurance extends Figure {
  /** "at least", where a tank could not be counted. */
  bound?: 'about' | 'at least'
  burn?: number
  isIdling?: boolean | undefined
  assumes?: string
  cautions?: string
}

async function onFuel(boat: Boat): Promise<Endurance> {
  const fuel = (await tankKinds(boat)).find(({ id }) => id === 'fuel')
  const burn = await burnOf(boat)
  if (!fuel)
    return withheld(
      NOT_FITTED,
      `${UNKNOWN}: a fuel tank’s level ${faultOf(boat, boat.read('tanks.fuel'))}.`,
    )
  const { amount, lack, from, counted } = fuel.total
  if (burn.value === null) {
    return withheld(burn, `${UNKNOWN}: ${burn.sentence}.`, tankTotal(boat, fuel).sentence)
  }
  if (amount === null)
    return withheld(
      fuel.total,
      `${UNKNOWN}: ${whyNoAmount(boat, fuel)}.`,
      capacityAdvice(boat, fuel.tanks),
    )

  const seconds = amount / burn.value
  const bound = lack ? 'at least' : 'about'
  const tanks = counted.length > 1 ? ` in ${counted.length} tanks` : ''
  const assumes = `${boat.units.of('volume', amount)}${tanks} at ${burn.text ?? ''}, with no reserve`
  const isStill = (currentNumber(boat.read('navigation.speedOverGround')) ?? Infinity) < UNDER_WAY
  const cautions = sentences(
    lack && `Not all the fuel is counted: ${lack}.`,
    ...fuel.caveats,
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

/** An electric drive answers, unless a diesel beside it is driving the boat. */
export async function enduranceOf(boat: Boat): Promise<Endurance> {
  const [fuel, drive] = [await onFuel(boat), await electricDriveOf(boat)]
  if (!drive || fuel.value !== null) return fuel
  const time = driveTimeOf(boat, drive)
  if (time.value === null) return withheld(time, `${UNKNOWN}: ${time.sentence}.`)
  return { ...time, bound: 'about', cautions: sentences(...(time.caveats ?? [])) }
}

export async function rangeOf(boat: Boat): Promise<Figure> {
  const endurance = await enduranceOf(boat)
  const { value: seconds, bound, assumes, cautions, from } = endurance
  if (seconds === null) return endurance
  const log = boat.read('navigation.speedOverGround')
  const speed = steady(boat, log, 'lower')
  if (!speed || (currentNumber(log) ?? 0) < UNDER_WAY) {
    const why = speed ? 'the boat is not under way' : `the speed over ground ${faultOf(boat, log)}`
    return withheld(log, `Motoring range is unknown: ${why}.`, endurance.sentence, cautions)
  }
  // Under sail with the engine charging, her speed owes nothing to the fuel.
  if (endurance.isIdling)
    return withheld(log, 'Motoring range is unknown: the engine is at idle or in neutral.')
  const metres = seconds * speed.value
  const pace = rateText(speed, (value) => boat.units.of('speed', value))
  return worked(
    metres,
    [...from, log],
    `Motoring range is ${bound ?? ''} ${boat.units.roughly('distance', metres)}, or ${roughly(seconds)}, at ${pace} over the ground.`,
    `That is ${assumes ?? ''}, and counts any help from sails or current.`,
    cautions,
  )
}

async function totalBurn(boat: Boat): Promise<Figure> {
  const burn = await burnOf(boat, { isAny: true })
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
    label: 'motoring time left',
    unit: 's',
    inputs: MOTORING_INPUTS,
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
    inputs: MOTORING_INPUTS,
    isFinal: true,
    addsUp: true,
    asked: [
      `far|range|miles|distance ${MOTOR}|engine|power much|cruising|${ON_FUEL}?`,
      'far can|could go|get',
      'enough fuel reach|there|destination|home|arrive make|motor|left?',
      'range cruising|present|current|speed|left|battery|electric?',
      'far battery|electric go|get|motor|take?',
    ],
    work: rangeOf,
  }),
  derive({
    path: 'motoring.fuelRate',
    label: 'total fuel burn',
    unit: 'm3/s',
    inputs: MACHINE_INPUTS,
    asked: ['total|both|all fuel rate|burn|consumption|flow engine?'],
    addsUp: true,
    work: totalBurn,
  }),
]
