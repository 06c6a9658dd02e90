// The tanks, banks, engines and chargers that readings belong to, and what a sailor calls each.
import { plain } from '../base/text.ts'
import { words } from './words.ts'

export interface Device {
  /** Such as `tanks.fuel.0`. */
  readonly path: string
  /** The branch that holds all of its kind. */
  readonly group: string
  readonly id: string
  readonly kind: (typeof ELECTRICAL)[keyof typeof ELECTRICAL] | 'tank' | 'engine'
  /** "fuel tank" */
  readonly noun: string
}

export const MAX_NAME_LENGTH = 30

const ELECTRICAL = {
  batteries: 'battery',
  chargers: 'charger',
  inverters: 'inverter',
  alternators: 'alternator',
  generators: 'generator',
  solar: 'solar array',
  // The Venus plugin names these after its own services.
  alternator: 'alternator',
  generator: 'generator',
  genset: 'generator',
  dcdc: 'DC-DC charger',
  dcload: 'DC load',
  motordrive: 'motor',
} as const
/** The branches that hold devices, but for the tanks, which have one for each kind. */
export const DEVICE_GROUPS = [
  'propulsion',
  ...Object.keys(ELECTRICAL).map((kind) => `electrical.${kind}`),
]
const DEVICE = new RegExp(
  String.raw`^(propulsion|tanks\.([^.]+)|electrical\.(${Object.keys(ELECTRICAL).join('|')}))\.([^.]+)`,
)
const CONTENTS = new Map([
  ['blackWater', 'holding'],
  ['wasteWater', 'grey water'],
  ['lubrication', 'oil'],
])

/** A name that has one of these needs no noun after it: "House bank", and not "House bank battery". */
const SAYS_THE_NOUN = new Map([
  ['battery', /batt|bank/i],
  ['engine', /engine|motor|outboard|drive/i],
  ['generator', /\bgen/i],
  ['motor', /motor|drive/i],
  ['solar array', /solar|array|panel/i],
  ['fuel', /fuel|diesel|petrol|gasoline/i],
  ['fresh water', /water/i],
  ['grey water', /gr[ae]y|waste/i],
  ['holding', /holding|black|sewage/i],
])

/** What a kind of tank holds, as it is said before "tank". */
export function contentsOf(kind: string): string {
  return CONTENTS.get(kind) ?? plain(words(kind), 40)
}

/** The device at this path, or the one that this reading belongs to. */
export function deviceAt(anyPath: string): Device | undefined {
  const [path, group = '', contents, electrical, id = ''] = DEVICE.exec(anyPath) ?? []
  if (path === undefined) return undefined
  if (contents) return { path, group, id, kind: 'tank', noun: `${contentsOf(contents)} tank` }
  const kind = electrical ? ELECTRICAL[electrical as keyof typeof ELECTRICAL] : 'engine'
  return { path, group, id, kind, noun: kind }
}

/** Switches, and sensors that have only a number. */
const OTHER_NAMEABLE =
  /^(electrical\.switches\.(bank\.[^.]+\.)?[^.]+|(environment|sensors|generic)\.([^.]+\.){1,2}\d+)(?=\.[^.]+$)/

/** The path of what the owner can name, if this reading belongs to any such thing. */
export function nameableAt(path: string): string | undefined {
  const device = deviceAt(path)
  if (device) return device.path === path ? undefined : device.path
  return OTHER_NAMEABLE.exec(path)?.[0]
}

export const isNumbered = ({ id }: Device): boolean => /^\d+$/.test(id)

/** A name stands in a sentence unquoted, so it keeps nothing that could end one or start another. */
export function tidiedName(name: string): string {
  return plain(name.replace(/[.!?:;"“”](?!\d)/g, ' ').replace(/\s+/g, ' '), MAX_NAME_LENGTH)
}

/** "house battery" and "fuel tank 1" from the path alone, or "Bow thruster battery" with a name. */
export function deviceLabel(device: Device, name = ''): string {
  const { id, kind, noun } = device
  // The Venus plugin files a monitor's extra voltmeter, usually the starter's, as `277-second`.
  const [, monitor, input] = /^(\d+)-(second|third)$/.exec(id) ?? []
  if (name === '' && monitor) return `${noun} ${monitor} (${input ?? ''})`
  const own = tidiedName(name) || (isNumbered(device) ? '' : tidiedName(words(id)))
  if (own === '') return `${noun} ${plain(id, 20)}`
  const parts = kind === 'tank' ? [noun.slice(0, -' tank'.length), 'tank'] : [noun]
  const isSaid = (part: string): boolean =>
    SAYS_THE_NOUN.get(part)?.test(own) ?? own.toLowerCase().includes(part.toLowerCase())
  const unsaid = parts.filter((part) => !isSaid(part))
  // "Day tank" becomes "Day fuel tank".
  return unsaid.length === 1 && kind === 'tank' && isSaid('tank')
    ? own.replace(/tank/i, (tank) => `${unsaid.join('')} ${tank}`)
    : [own, ...unsaid].join(' ')
}
