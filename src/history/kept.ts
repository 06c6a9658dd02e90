/** How a series is summed up. A counter and a coordinate keep their last value, not their mean. */
export type Nature = 'level' | 'angle' | 'counter' | 'switch' | 'coordinate'

export const POSITION = 'navigation.position'
export const LATITUDE = `${POSITION}.latitude`
export const LONGITUDE = `${POSITION}.longitude`
/** A series of Purser's own, which is on for each minute in which any instrument was heard. */
export const INSTRUMENTS = 'purser.instruments'

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`)

/** A boat has at most one of each of these, so they are kept however much else she publishes. */
const ESSENTIAL = anyOf(
  String.raw`environment\.wind\.(speed(Apparent|True|OverGround)|gust|angle(Apparent|TrueWater|TrueGround)|direction(True|Magnetic))`,
  String.raw`environment\.depth\.below(Keel|Transducer|Surface)`,
  String.raw`environment\.(outside\.(pressure|temperature|relativeHumidity|humidity)|water\.temperature)`,
  String.raw`navigation\.(speed(OverGround|ThroughWater)|(heading|courseOverGround)(True|Magnetic))`,
  String.raw`navigation\.((trip\.)?log|anchor\.currentRadius)`,
)

const OTHERS = anyOf(
  String.raw`environment\..*\.(temperature|pressure|bilge\.level)|environment\.bilge\.(.*\.)?level`,
  String.raw`electrical\.batteries\.[^.]+\.(voltage|current|power|temperature|(capacity\.)?stateOfCharge)`,
  String.raw`electrical\.solar\.[^.]+\.(panelPower|power|current|voltage|yieldToday)`,
  String.raw`electrical\.(alternators|chargers)\.[^.]+\.(current|temperature)`,
  String.raw`electrical\.(venus\.dcPower|dcload\.[^.]+\.power|inverters\.[^.]+\.ac(in|out)\.power|gen(erators?|set)\.[^.]+\.runTime)`,
  String.raw`tanks\.[^.]+\.[^.]+\.current(Level|Volume)`,
  String.raw`propulsion\.[^.]+\.(revolutions|runTime|(coolantT|oilT|exhaustT|t)emperature|oilPressure|alternatorVoltage|fuel\.(rate|used))`,
  String.raw`propulsion\.[^.]+\.transmission\.oil(Temperature|Pressure)`,
)

const COUNTER = /^navigation\.(trip\.)?log$|\.(runTime|yieldToday|fuel\.used)$/
const SWITCH = anyOf(
  String.raw`electrical\.switches\..*\.state`,
  String.raw`(?!notifications\.).*[pP]ump[^.]*(\.[^.]+)?\.(state|running)`,
)

export const ENGINE_STATE = /^propulsion\.[^.]+\.state$/

export const isSwitch = (path: string): boolean => SWITCH.test(path)

export function natureOf(path: string, unit: string | null): Nature {
  if (path === LATITUDE || path === LONGITUDE) return 'coordinate'
  if (SWITCH.test(path) || ENGINE_STATE.test(path) || unit === 'bool') return 'switch'
  if (COUNTER.test(path)) return 'counter'
  return unit === 'rad' ? 'angle' : 'level'
}

export const isEssential = (path: string): boolean => ESSENTIAL.test(path)

/** Whether this is one of the measurements that a skipper asks about. */
export function isMeasured(path: string): boolean {
  return ESSENTIAL.test(path) || OTHERS.test(path)
}

const SWITCH_STATES = new Map<unknown, number>([
  ...[1, true, 'on', 'started', 'running'].map((state) => [state, 1] as const),
  ...[0, false, 'off', 'stopped'].map((state) => [state, 0] as const),
])

/** 1 for on and 0 for off, however the device says it. */
export function switchState(value: unknown): number | undefined {
  return SWITCH_STATES.get(typeof value === 'string' ? value.toLowerCase() : value)
}
