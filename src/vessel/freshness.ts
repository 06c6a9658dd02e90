import type { PathMeta } from './model.ts'

/** How quickly a path's value stops being current. */
export type Pace = 'fast' | 'slow' | 'never'

const FAST_LIMIT_MS = 15_000
const FAST_CEILING_MS = 60_000
const SLOW_LIMIT_MS = 15 * 60_000
const MISSED_BEATS = 5

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`)

const FAST = anyOf(
  String.raw`environment\.depth\.below.*`,
  String.raw`environment\.wind\.(?!directionChangeAlarm).*`,
  String.raw`navigation\.(position|attitude|rateOfTurn|leewayAngle|datetime)`,
  String.raw`navigation\.(speed|heading|courseOverGround)(?!.*ReferenceType).*`,
  String.raw`navigation\.course(\.calcValues|Rhumbline|GreatCircle)\.(.*\.)?(crossTrackError|distance|bearing(True|Magnetic)|velocityMadeGood|timeToGo)`,
  String.raw`navigation\.anchor\.(currentRadius|distanceFromBow|bearingTrue|apparentBearing)`,
  String.raw`performance\.velocityMadeGood.*`,
  String.raw`steering\.rudderAngle`,
)

/** Measurements that live under a branch of switches or settings. */
const MEASURED = anyOf(
  String.raw`electrical\.switches\..*\.(current|voltage|power|temperature)`,
  String.raw`navigation\.course\.calcValues\..*`,
)

const SET_ONCE = anyOf(
  String.raw`(notifications|design|registrations|communication|sails\.inventory)(\..*)?`,
  String.raw`uuid|mmsi|url|name|flag|port`,
  String.raw`navigation\.(anchor|course|destination|home)\..*`,
  String.raw`navigation\.(state|lights|speedThroughWaterReferenceType|trip\.lastReset)`,
  String.raw`environment\.(mode|time\.timezone.*|depth\.(transducerToKeel|surfaceToTransducer))`,
  String.raw`steering\.autopilot\..*`,
  String.raw`electrical\.(switches|displays)\..*`,
  String.raw`tanks\..*\.capacity`,
  String.raw`.*\.capacity\.(nominal|dischargeLimit)`,
  String.raw`.*\.(name|label|type|location|chemistry|batteryType|dateInstalled|associatedBus)`,
  String.raw`.*\.(fromBow|fromCenter|nominalVoltage|peukertExponent|enabled|manufacturer\..*)`,
  String.raw`(?!performance\.).*\.(target|setpoint\w*|\w+Setpoint|set[A-Z]\w*Temperature)`,
  String.raw`.*\.((warn|fault|limit\w+)(Upper|Lower)|\w*(Limit|Threshold)|directionChangeAlarm)`,
)

/** What the path's name alone says. Undefined leaves the matter to its metadata and value. */
export function paceByName(path: string): Pace | undefined {
  if (FAST.test(path)) return 'fast'
  if (MEASURED.test(path)) return 'slow'
  return SET_ONCE.test(path) ? 'never' : undefined
}

/** What can be set, or is only on or off, is a setting or a switch: it is sent when it changes. */
export function paceByNature(meta: PathMeta, value: unknown): Pace {
  const isSetting = meta.updateContract === 'event' || meta.supportsPut === true
  return isSetting || typeof value === 'boolean' ? 'never' : 'slow'
}

/** How long a value stays current. `rhythmMs` is the source's usual interval, or 0 if unknown. */
export function limitMs(pace: Pace, meta: PathMeta, rhythmMs: number): number {
  if (typeof meta.timeout === 'number') return meta.timeout > 0 ? meta.timeout * 1000 : Infinity
  const missed = MISSED_BEATS * rhythmMs
  if (pace === 'fast') return Math.min(Math.max(FAST_LIMIT_MS, missed), FAST_CEILING_MS)
  return pace === 'slow' ? Math.max(SLOW_LIMIT_MS, missed) : Infinity
}
