import type { BoatReader } from './boat-reader.ts'
import { deviceAt, deviceLabel, isNumbered, type Device } from './device.ts'

export const NAME_LEAF = /\.(name|label)$/
const GENERATOR = /generator|gen[\s_-]?set|genny|\bgen\d*\b/i
const MAIN_GAUGES = ['voltage', 'currentLevel']
const NAMES_A_DEVICE = /\S (battery|bank|tank)$/i
/** With more of one kind than this, names are not compared, and each keeps its number. */
const MOST_COMPARED = 24

/** The paths that may hold the owner's name for the device behind a reading, the nearest first. */
export function namePathsOf(path: string): string[] {
  const steps = path.split('.')
  const paths: string[] = []
  for (let length = steps.length - 1; length > 1; length--) {
    const device = steps.slice(0, length).join('.')
    paths.push(`${device}.name`, `${device}.label`)
  }
  // The Venus plugin files a tank's name apart from its level.
  const [root, , tank] = steps
  return root === 'tanks' && tank ? [...paths, `electrical.tanks.${tank}.name`] : paths
}

function firstNameAbove(boat: BoatReader, path: string): string | undefined {
  for (const leaf of namePathsOf(path)) {
    const { value } = boat.read(leaf)
    if (typeof value === 'string' && value.trim() !== '') return value
  }
  return undefined
}

/** Signal K's name for a switch, sensor or other device that its path knows only by a number. */
export function deviceNameOf(boat: BoatReader, path: string): string | undefined {
  return /\.\d+\./.test(path) && !NAME_LEAF.test(path) ? firstNameAbove(boat, path) : undefined
}

/** The name that Signal K has for the device at this path. */
export function publishedName(boat: BoatReader, device: string): string | undefined {
  return firstNameAbove(boat, `${device}.name`)
}

/** The title of the device's main gauge, if that names the device and not the reading. */
function gaugeTitle(boat: BoatReader, device: string): string | undefined {
  return MAIN_GAUGES.map((gauge) => boat.read(`${device}.${gauge}`).meta.displayName).find(
    (title): title is string => typeof title === 'string' && NAMES_A_DEVICE.test(title),
  )
}

/** Whether its id or one of its names calls the engine at this path a generator. */
export function isCalledGenerator(boat: BoatReader, engine: string): boolean {
  const names = [engine, boat.particulars.devices.get(engine)?.name, publishedName(boat, engine)]
  return names.some((name) => name !== undefined && GENERATOR.test(name))
}

/** NMEA 2000 files a generator among the engines. The owner's word wins over its name. */
export function isGenerator(boat: BoatReader, engine: string): boolean {
  return boat.particulars.devices.get(engine)?.isGenerator ?? isCalledGenerator(boat, engine)
}

/** What each device is called. Two of a kind are never called the same. */
export class DeviceLabels {
  readonly #boat: BoatReader
  readonly #ids = new Map<string, string[]>()
  readonly #labels = new Map<string, string>()

  constructor(boat: BoatReader) {
    this.#boat = boat
  }

  of(device: Device): string {
    const label = this.#labels.get(device.path) ?? this.#distinct(device)
    this.#labels.set(device.path, label)
    return label
  }

  #distinct(device: Device): string {
    const { group, id } = device
    const ids = this.#ids.get(group) ?? this.#boat.childrenOf(group)
    this.#ids.set(group, ids)
    const { label, noun, isNamed } = this.#alone(device)
    // An ACL may hide its twin, and "the fuel tank" would then pass for all the fuel.
    const isOnly = ids.length === 1 && ids[0] === id && !this.#boat.isRestricted
    if (!isNamed) return isOnly && isNumbered(device) ? noun : label
    const hasNamesake = (other: string): boolean => {
      const twin = other !== id && deviceAt(`${group}.${other}`)
      return !!twin && this.#alone(twin).label === label
    }
    return ids.length > MOST_COMPARED || ids.some(hasNamesake) ? `${label} ${id}` : label
  }

  #alone(device: Device): { label: string; noun: string; isNamed: boolean } {
    const [boat, { path, kind }] = [this.#boat, device]
    const name =
      boat.particulars.devices.get(path)?.name ??
      (isNumbered(device) ? (publishedName(boat, path) ?? gaugeTitle(boat, path)) : undefined)
    const noun = kind === 'engine' && isGenerator(boat, path) ? 'generator' : device.noun
    return { label: deviceLabel({ ...device, noun }, name), noun, isNamed: name !== undefined }
  }
}
