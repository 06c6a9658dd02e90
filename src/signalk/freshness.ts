import type { PathMeta } from './model.ts'
import type { Rhythm } from './rhythm.ts'

/** How quickly a path's value stops being current. */
export type Pace = 'fast' | 'slow' | 'never'

const FAST_LIMIT_MS = 15_000
const FAST_CEILING_MS = 60_000
const SLOW_LIMIT_MS = 15 * 60_000
const HEARTBEAT_LIMIT_MS = 30_000
/** Longer, since a sender that reports only changes falls silent while its value holds. */
const STEADY_LIMIT_MS = 60_000
const MISSED_BEATS = 5
const LATE_MS = 10_000
const WORTH_DATING_MS = 30_000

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

/** An alarm, the anchor's place or a tank's size stays true when what kept repeating it has stopped. */
const OUTLASTS_ITS_SENDER = anyOf(
  String.raw`(notifications|design|registrations|communication|sails\.inventory)(\..*)?`,
  String.raw`uuid|mmsi|url|name|flag|port`,
  String.raw`navigation\.(anchor|course|destination|home)\..*`,
  String.raw`navigation\.(speedThroughWaterReferenceType|trip\.lastReset)`,
  String.raw`environment\.(time\.timezone.*|depth\.(transducerToKeel|surfaceToTransducer))`,
  String.raw`tanks\..*\.capacity`,
  String.raw`.*\.capacity\.(nominal|dischargeLimit)`,
  String.raw`.*\.(name|label|type|location|chemistry|batteryType|dateInstalled|associatedBus)`,
  String.raw`.*\.(fromBow|fromCenter|nominalVoltage|peukertExponent|manufacturer\..*)`,
  String.raw`.*\.((warn|fault|limit\w+)(Upper|Lower)|\w*(Limit|Threshold)|directionChangeAlarm)`,
)

/** States and settings, which may be sent only when they change. */
const STATES = anyOf(
  String.raw`navigation\.(state|lights)|environment\.mode`,
  String.raw`steering\.autopilot\..*`,
  String.raw`electrical\.(switches|displays)\..*`,
  String.raw`.*\.enabled`,
  String.raw`(?!performance\.).*\.(target|setpoint\w*|\w+Setpoint|set[A-Z]\w*Temperature)`,
)

/** These move while a tank is filled or a bank charged, and then hold still for a long time. */
const LEVELS = /^tanks\..*\.(currentLevel|currentVolume|remaining)$|\.(stateOfCharge|yieldToday)$/i

/** What the path's name alone says. Undefined leaves the matter to its metadata and value. */
export function paceByName(path: string): Pace | undefined {
  if (FAST.test(path)) return 'fast'
  if (MEASURED.test(path)) return 'slow'
  return OUTLASTS_ITS_SENDER.test(path) || STATES.test(path) ? 'never' : undefined
}

/** What can be set, or is only on or off, is a setting or a switch: it is sent when it changes. */
export function paceByNature(meta: PathMeta, value: unknown): Pace {
  const isSetting = meta.updateContract === 'event' || meta.supportsPut === true
  return isSetting || typeof value === 'boolean' ? 'never' : 'slow'
}

/** How long a value stays current. `rhythm` is that of the source which sent it. */
export function limitMs(path: string, pace: Pace, meta: PathMeta, rhythm: Rhythm): number {
  if (typeof meta.timeout === 'number') return meta.timeout > 0 ? meta.timeout * 1000 : Infinity
  const missed = MISSED_BEATS * rhythm.usualMs
  if (pace === 'fast') return Math.min(Math.max(FAST_LIMIT_MS, missed), FAST_CEILING_MS)
  if (rhythm.isHeartbeat && (pace === 'slow' || !OUTLASTS_ITS_SENDER.test(path))) {
    return Math.max(HEARTBEAT_LIMIT_MS, missed)
  }
  if (pace === 'never') return Infinity
  return Math.max(rhythm.isSteady && !LEVELS.test(path) ? STEADY_LIMIT_MS : SLOW_LIMIT_MS, missed)
}

/** How old a current value may be before its age is said. A setting has one only if it was streamed. */
export function undatedMs(path: string, ages: boolean, rhythm: Rhythm): number {
  if (!rhythm.isSteady) return ages ? WORTH_DATING_MS : Infinity
  if (!ages && OUTLASTS_ITS_SENDER.test(path)) return Infinity
  return Math.min(Math.max(LATE_MS, MISSED_BEATS * rhythm.usualMs), WORTH_DATING_MS)
}
