import { plain } from '../base/text.ts'
import type { PathMeta } from '../signalk/model.ts'
import { NO_PARTICULARS, type Particulars } from '../signalk/particulars.ts'
import { deviceAt, deviceLabel, nameableAt, tidiedName, type Device } from './device.ts'
import { words } from './words.ts'

export { words }

/** Where Signal K's word order, or its silence, would mislead in speech. `$1` is the instance. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^navigation\.(heading|courseOverGround)(True|Magnetic)$/, '$1 ($2)'],
  [/^navigation\.headingCompass$/, 'compass heading'],
  [/^navigation\.attitude\.roll$/, 'heel'],
  [/^navigation\.datetime$/, 'satellite time'],
  [/^navigation\.state$/, 'vessel state'],
  [/^navigation\.log$/, 'total log'],
  [
    /^navigation\.course\.calcValues\.(distance|bearingTrue|bearingMagnetic|timeToGo)$/,
    '$1 to next point',
  ],
  [
    /^navigation\.course(?:GreatCircle|Rhumbline)\.(\w+Point)\.bearing(True|Magnetic)$/,
    '$2 bearing to $1',
  ],
  [/^navigation\.course(?:GreatCircle|Rhumbline)\.(\w+Point)\.(distance|timeToGo)$/, '$2 to $1'],
  [/^navigation\.course(?:GreatCircle|Rhumbline)\.(crossTrackError)$/, '$1'],
  [/^navigation\.course\.calcValues\.(.+)$/, 'course $1'],
  [/^environment\.wind\.(speed|angle|direction)(Apparent|True|Magnetic)$/, '$2 wind $1'],
  [/^environment\.wind\.angleTrueWater$/, 'true wind angle'],
  [/^environment\.wind\.angleTrueGround$/, 'ground wind angle'],
  [/^environment\.depth\.(transducerToKeel|surfaceToTransducer)$/, '$1 offset'],
  [/^environment\.outside\.pressure$/, 'barometric pressure'],
  [/^environment\.inside\.([a-z]\w*\..+)$/i, '$1'],
  [/^environment\.water\.temperature$/, 'sea temperature'],
  [/^electrical\.venus\.dcPower$/, 'DC load'],
  [/^electrical\.venus\.(acSource)$/, '$1'],
  [/^environment\.rpi\.cpu\.(.+)$/, 'computer $1'],
  [/^environment\.current(\.|$)/, 'water current$1'],
  [/^environment\.sunlight\.times\.([a-z]\w+)$/, '$1'],
  [/^environment\.moon\.times\.(rise|set)$/, 'moon$1'],
  [/^generic\.temperatures\.userDefined(\d+)\.(\d+)\.temperature$/, 'temperature sensor $1-$2'],
  [/^electrical\.switches\.bank\.([^.]+)\.(\d+)(?:\.state$)?/, 'bank $1 switch $2'],
  [/^electrical\.switches\.(\d+)(?:\.state)?$/, 'switch $1'],
  [/^electrical\.switches\.(.+?)(?:_?[Ss]witch)?\.state$/, '$1 switch'],
  [/^electrical\.switches\.([^.]+?)(?:_?[Ss]witch)?(?=\.|$)/, '$1 switch'],
  [/^notifications\.(.+)$/, 'notification $1'],
  [/^name$/, 'vessel name'],
  [/^(?:navigation|environment|electrical|steering|design|communication)\.(.+)$/, '$1'],
]

/** The same for what follows a device's name. */
const PARTS: readonly (readonly [RegExp, string])[] = [
  [/^(capacity\.)?stateOfCharge$/i, 'charge'],
  [/^(capacity\.)?stateOfHealth$/i, 'health'],
  [/^capacity\.(?=time)/, ''],
  [/^capacity\.(nominal|actual|remaining)$/, '$1 capacity'],
  [/^current(?=Level$|Volume$)/, ''],
  [/^revolutions$/, 'speed'],
  [/^engine(?=Load$|Torque$)/, ''],
  [/^panelPower$/, 'power'],
  [/^ac(in|out)(?=\d*\.)/i, 'AC $1put '],
]

function reworded(text: string, phrases: typeof PHRASES): string {
  const phrase = phrases.find(([pattern]) => pattern.test(text))
  return words(phrase ? text.replace(...phrase) : text).replace(/ +/g, ' ')
}

/** How a boat names her devices. `boat.labelOf` gives it, and should be used where there is a boat. */
export interface Naming {
  device(device: Device): string
  /** The name of something that is no `Device`, such as a switch that is known by a number. */
  other(path: string): string | undefined
  /** The name that the owner gave Purser for such a thing. It stands in place of the path's words. */
  given(path: string): string | undefined
}

/** Names by the path and the boat's particulars alone, for code that has no `Boat`. */
export function namingBy(devices: Particulars['devices']): Naming {
  const given = (path: string): string | undefined => devices.get(nameableAt(path) ?? path)?.name
  return {
    device: (device) => deviceLabel(device, given(device.path)),
    other: () => undefined,
    given,
  }
}

const BY_PATH_ALONE = namingBy(NO_PARTICULARS.devices)

/** A home-made or numbered sensor's path means nothing to a sailor, so its name is better alone. */
const SAYS_NOTHING = /^(sensors\.(?!gps|ais)|environment\.venus\.\d)/

function titled(said: string, title = ''): string {
  const [label, own] = [plain(said, 100), plain(title, 40)]
  return label.toLowerCase().includes(own.toLowerCase()) ? label : `${label} (${own})`
}

/**
 * What a sailor calls the path. A gauge's title is added, never substituted: one that is titled
 * "Depth" must still say from where it is measured.
 */
export function labelOf(path: string, meta: PathMeta = {}, naming = BY_PATH_ALONE): string {
  const device = deviceAt(path)
  const title = typeof meta.displayName === 'string' ? plain(meta.displayName, 40) : undefined
  if (device) {
    const part = reworded(path.slice(device.path.length + 1), PARTS)
    return titled(`${naming.device(device)} ${part}`, title)
  }
  const name = title ?? naming.other(path)
  const own = naming.given(path) ?? (name && SAYS_NOTHING.test(path) ? tidiedName(name) : '')
  if (own === '') return titled(reworded(path, PHRASES), name)
  const part = words(path.slice((nameableAt(path) ?? path).length + 1)).replace(/^state$/, '')
  return own.toLowerCase().includes(part) ? own : `${own} ${part}`
}
