import { dig, isRecord } from '../base/json.ts'
import { clip, counted, identity, plain, quoted } from '../base/text.ts'
import { instantOf } from './boat-time.ts'
import { words } from './labels.ts'
import type { PathMeta } from '../signalk/model.ts'
import { compass, coordinates, duration, latitude, longitude, signedAngle } from './notation.ts'
import { flawOf, isBlank, isPlausible, isPosition } from './plausibility.ts'
import { unitOf } from './reading.ts'
import { isSecret, WITHHELD } from '../signalk/secrets.ts'
import type { Units } from './units.ts'

/** Enough of a reading to put one of its values into words. */
export interface Quantity {
  readonly path: string
  readonly unit: string | null
  readonly meta: PathMeta
}

const DIRECTION = /(heading|courseOverGround|bearing|direction|azimuth|\.set(?!ting)|\.tack)\w*$/i
const NOT_A_DIRECTION = /Alarm$|apparentBearing$/
/** Signal K counts all of these as positive to starboard. */
const SIDED =
  /wind\.angle|windAngle|rudderAngle|leeway|\.roll$|thrustAngle|apparentBearing|rateOfTurn$|Transverse$/
const EAST_POSITIVE = /magnetic(Variation|Deviation)$/
const SWITCH = /^electrical\.switches\..*\.state$/
/** Alarms about other ships name them. */
const ABOUT_TRAFFIC = /urn:|closestApproach|collision|\.(ais|cpa|dsc|buddy)\b/i
/** A door's `open` is true or false, not on or off. */
const STATEMENT = /\.(open|closed|(is|has|supports|always)[A-Z]\w*)$|([dD]etected|Pending)$/
const MAX_FIELDS = 8
/** Instants that are sent as a count since 1970, with the milliseconds in each one's unit. */
const SINCE_1970 = new Map([
  ['navigation.magneticVariationAgeOfService', 1000],
  ['environment.time.millis', 1],
])

type Measure = Pick<Quantity, 'path' | 'unit'>

export const isCompassDirection = ({ path, unit }: Measure): boolean =>
  unit === 'rad' && DIRECTION.test(path) && !NOT_A_DIRECTION.test(path)

/** Its sign only tells port from starboard. */
export const isSided = ({ path, unit }: Measure): boolean =>
  (unit !== null && SIDED.test(path)) || path.endsWith('crossTrackError')

function numberText({ path, unit }: Quantity, value: number, units: Units): string {
  const amount = (figure: number): string => units.ofPath(path, unit, figure)
  const signed = (figure: number, positive: string, negative: string): string => {
    const text = amount(Math.abs(figure))
    return parseFloat(text) === 0 ? text : `${text} ${figure > 0 ? positive : negative}`
  }
  if (!isPlausible(path, unit, value)) return amount(value)
  const instant = new Date(value * (SINCE_1970.get(path) ?? NaN))
  const year = instant.getUTCFullYear()
  if (year >= 2000 && year < 2200) return units.time.at(instant.getTime(), { withDate: true })
  if (path.endsWith('.latitude')) return latitude(value)
  if (path.endsWith('.longitude')) return longitude(value)
  if (SWITCH.test(path) && (value === 0 || value === 1)) return value === 1 ? 'on' : 'off'
  if (unit === 's' && !/runTime$/i.test(path)) return duration(value)
  if (isCompassDirection({ path, unit })) {
    const from = /wind\.\w*direction/i.test(path) ? 'from ' : ''
    return from + (amount(value).endsWith('°') ? compass(value) : amount(value))
  }
  const figure = unit === 'rad' ? signedAngle(value) : value
  if (unit !== null && SIDED.test(path)) return signed(figure, 'to starboard', 'to port')
  if (unit === 'rad' && EAST_POSITIVE.test(path)) return signed(figure, 'east', 'west')
  if (path.endsWith('crossTrackError')) {
    return signed(value, 'to starboard of the track', 'to port of the track')
  }
  return amount(value)
}

/** A notification's message, quoted, and marked for masking if it may name another vessel. */
export function alarmMessage(path: string, message: string): string {
  return ABOUT_TRAFFIC.test(path) ? identity(message, 160) : quoted(message)
}

/** False unless it has a sound rate and a true direction. */
function streamText({ drift, setTrue }: Record<string, unknown>, units: Units): string | false {
  const isSound = (unit: string, part: unknown): part is number =>
    typeof part === 'number' && !flawOf('', unit, part) && isPlausible('', unit, part)
  return (
    isSound('m/s', drift) &&
    isSound('rad', setTrue) &&
    `${units.of('speed', drift)}, setting ${compass(setTrue, 'true')}`
  )
}

function objectText(
  { path, meta }: Quantity,
  value: Record<string, unknown>,
  units: Units,
  depth: number,
): string {
  if (path.startsWith('notifications.') && typeof value.state === 'string') {
    const { state, message } = value
    const said = typeof message === 'string' && message ? `: ${alarmMessage(path, message)}` : ''
    return `in state ${quoted(state, 20)}${said}`
  }
  const stream = path === 'environment.current' && streamText(value, units)
  if (stream) return stream
  const fields = Object.keys(value).filter((key) => !isBlank(value[key]))
  if (depth > 1) return counted(fields.length, 'field')
  const parts = fields.slice(0, MAX_FIELDS).map((key) => {
    // A value may be too large to have been searched for secrets.
    if (isSecret(key)) return `${plain(words(key), 40)} ${WITHHELD}`
    const field = value[key]
    const fieldMeta = (dig(meta.properties, key) ?? {}) as PathMeta
    const unit = unitOf(`${path}.${key}`, fieldMeta)
    const quantity = { path: `${path}.${key}`, unit, meta: fieldMeta }
    if (typeof field === 'number' && flawOf(quantity.path, unit, field))
      return `${plain(words(key), 40)} not available`
    const doubt = isPlausible(quantity.path, unit, field) ? '' : ' (implausible)'
    return `${plain(words(key), 40)} ${valueText(quantity, field, units, depth + 1)}${doubt}`
  })
  if (fields.length > MAX_FIELDS) parts.push(`and ${fields.length - MAX_FIELDS} more`)
  return parts.join(', ')
}

/** A short list of names or figures is read out. Any other is only counted. */
function listText(quantity: Quantity, list: readonly unknown[], units: Units): string {
  const shown = list.slice(0, MAX_FIELDS)
  const isSimple = shown.every((item) => typeof item === 'string' || Number.isFinite(item))
  if (list.length === 0 || !isSimple) return `a list of ${counted(list.length, 'item')}`
  const text = clip(shown.map((item) => valueText(quantity, item, units)).join(', '), 400)
  return list.length > shown.length ? `${text} and ${list.length - shown.length} more` : text
}

/** Any Signal K value as a skipper would say it: `6.1 kn`, `35° to port`, `on`. */
export function valueText(quantity: Quantity, value: unknown, units: Units, depth = 0): string {
  if (typeof value === 'number') return numberText(quantity, value, units)
  if (typeof value === 'boolean')
    return STATEMENT.test(quantity.path) ? String(value) : value ? 'on' : 'off'
  // Signal K's times are in UTC, also where a source leaves the Z out.
  const instant =
    instantOf(value) ?? (typeof value === 'string' ? instantOf(`${value}Z`) : undefined)
  if (instant !== undefined)
    return units.time.at(instant, { withDate: quantity.path === 'navigation.datetime' })
  if (typeof value === 'string') {
    return ABOUT_TRAFFIC.test(quantity.path) ? identity(value, 160) : quoted(value)
  }
  if (isPosition(value)) return coordinates(value)
  if (Array.isArray(value)) return listText(quantity, value, units)
  return isRecord(value) ? clip(objectText(quantity, value, units, depth), 400) : 'nothing'
}
