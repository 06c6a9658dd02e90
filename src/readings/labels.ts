import { plain } from '../base/text.ts'
import type { PathMeta } from '../signalk/model.ts'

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
  [/^environment\.current(\.|$)/, 'water current$1'],
  [/^environment\.sunlight\.times\.([a-z]\w+)$/, '$1'],
  [/^environment\.moon\.times\.(rise|set)$/, 'moon$1'],
  [/^generic\.temperatures\.userDefined(\d+)\.(\d+)\.temperature$/, 'temperature sensor $1-$2'],
  [/^electrical\.batteries\.([^.]+)\.(?:capacity\.(?=[sS]tate|time))?(.+)$/, 'battery $1 $2'],
  [/^electrical\.(charger|inverter|alternator|generator)s\.(.+)$/, '$1 $2'],
  [/^electrical\.switches\.bank\.([^.]+)\.(\d+)(?:\.state$)?/, 'bank $1 switch $2'],
  [/^electrical\.switches\.(\d+)(?:\.state)?$/, 'switch $1'],
  [/^electrical\.switches\.(.+?)(?:_?[Ss]witch)?\.state$/, '$1 switch'],
  [/^electrical\.switches\.([^.]+?)(?:_?[Ss]witch)?(?=\.|$)/, '$1 switch'],
  [/^tanks\.([^.]+)\.([^.]+)\.(?:current(?=[A-Z]))?(.+)$/, '$1 tank $2 $3'],
  [/^propulsion\.(.+)$/, 'engine $1'],
  [/^notifications\.(.+)$/, 'notification $1'],
  [/^name$/, 'vessel name'],
  [/^(?:navigation|environment|electrical|steering|design|communication)\.(.+)$/, '$1'],
]

const ACRONYMS = /\b(gnss|gps|mmsi|ais|vhf|hf|ac|dc|eta|imo|uuid|mob)\b/g

/** `speedOverGround` and `speed_over.ground` both give "speed over ground". */
export function words(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[._]+/g, ' ')
    .toLowerCase()
    .replace(ACRONYMS, (acronym) => acronym.toUpperCase())
}

/**
 * What a sailor calls the path. The owner's own name for it is added, never substituted: a gauge
 * titled "Depth" must still say from where it is measured.
 */
export function labelOf(path: string, meta: PathMeta = {}, deviceName?: string): string {
  const phrase = PHRASES.find(([pattern]) => pattern.test(path))
  const label = plain(words(phrase ? path.replace(...phrase) : path), 100)
  const own = plain(
    typeof meta.displayName === 'string' ? meta.displayName : (deviceName ?? ''),
    40,
  )
  return label.toLowerCase().includes(own.toLowerCase()) ? label : `${label} (${own})`
}
