// A device's power, as it is published or else from its volts and amperes.
import { mapInSlices } from '../../base/slices.ts'
import { capitalise } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { firstOf } from '../../readings/brief.ts'
import { DEVICE_GROUPS } from '../../readings/device.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { deriveEach, faultOf, withheld, worked, type Figure } from './derivation.ts'

export interface Power {
  readonly watts: number | null
  /** The power, or the current and the voltage. With no `watts`, the one that is lacking. */
  readonly from: readonly [Reading, ...Reading[]]
  readonly isFitted: boolean
}

/** Where a device publishes its power, unless it is a solar array. */
const OWN = ['power', 'total.realPower', 'motor.power']
const PAIRS = [
  ['panelCurrent', 'panelVoltage'],
  ['current', 'voltage'],
  ['motor.current', 'motor.voltage'],
] as const

function product(current: Reading, voltage: Reading): Power {
  const [amperes, volts] = [currentNumber(current), currentNumber(voltage)]
  const isFitted = current.status !== 'absent' && voltage.status !== 'absent'
  return amperes === null || volts === null
    ? { watts: null, from: [amperes === null ? current : voltage], isFitted }
    : { watts: amperes * volts, from: [current, voltage], isFitted }
}

export function powerAt(boat: Boat, device: string): Power {
  const at = (name: string): string => `${device}.${name}`
  const reading = firstOf(boat, at('panelPower'), ...OWN.map(at))
  const own: Power = {
    watts: currentNumber(reading),
    from: [reading],
    isFitted: reading.status !== 'absent',
  }
  const ways = [own, ...PAIRS.map(([a, v]) => product(boat.read(at(a)), boat.read(at(v))))]
  return ways.find(({ watts }) => watts !== null) ?? ways.find(({ isFitted }) => isFitted) ?? own
}

function powerFigure(boat: Boat, device: string, label: string): Figure {
  const { watts, from } = powerAt(boat, device)
  const [first] = from
  const subject = `${capitalise(label)} power is`
  if (watts === null)
    return withheld(
      first,
      `${subject} unknown: the ${boat.labelOf(first)} ${faultOf(boat, first)}.`,
    )
  const inputs = from.map((each) => boat.units.text(each, currentNumber(each) ?? 0)).join(' at ')
  return worked(watts, from, `${subject} ${boat.units.of('power', watts)}, from ${inputs}.`)
}

/** The path of the power that is worked out for a device which publishes none. */
export function derivedPowerPath(device: string): string {
  return `derived.power.${device.replace(/^electrical\./, '')}`
}

/** The path matcher leads here when a device is asked for its power, and has only its current. */
export const POWER = deriveEach({
  path: 'power.*',
  label: '* power',
  unit: 'W',
  inputs: DEVICE_GROUPS,
  asked: [],
  async each(boat) {
    const devices = DEVICE_GROUPS.flatMap((group) =>
      boat.childrenOf(group).map((id) => `${group}.${id}`),
    )
    const things = await mapInSlices(devices, (path) => {
      const { from, isFitted } = powerAt(boat, path)
      const id = derivedPowerPath(path).slice('derived.power.'.length)
      const isWorkedOut = isFitted && from[0].unit !== 'W'
      return isWorkedOut ? [{ id, path, names: [], label: boat.labelOf(path) }] : []
    })
    return things.flat()
  },
  work: (boat, { path, label }) => powerFigure(boat, path, label),
})
