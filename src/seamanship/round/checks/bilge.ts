// Signal K has no standard paths for these sensors, so they are known by the words in their path or name.
import { dig } from '../../../base/json.ts'
import { capitalise } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import { brief } from '../../../readings/brief.ts'
import { words } from '../../../readings/labels.ts'
import { currentNumber, type Reading } from '../../../readings/reading.ts'
import { textOrNull } from '../../../signalk/model.ts'
import { concern, fine, notSeen, silent, unread, type Check, type Finding } from '../check.ts'

const MAY_BE_ONE =
  /bilge|flood|leak|water|smoke|fire|gas|lpg|propane|monoxide|(?<![a-z])co(?![a-z\d])/i
/** A flood light is no sensor, and a sensor's own battery or link says nothing of what it watches. */
const NOT_ONE =
  /^notifications|^tanks (?!bilge)|^electrical switches (?!.*\b(bilge|water|alarm|sensor)\b).*\bflood\b|\b(lights?|lamps?|blower|fan|valve|solenoid|tide|battery|voltage|current(?! level)|power|temperature|humidity|pressure|dew|rssi|lqi|link ?quality|signal|uptime|freemem|ipaddr|version|seen|threshold|limit|name|label|type|capacity|volume|count|cycles?|time|order|online|connected|enabled|armed|auto|test|meta)\b/

/** The first that fits a path is its kind. A pump measures nothing, and only tells by running. */
const DETECTORS = [
  { name: '', words: /\bbilge\b.*\bpumps?\b|\bpumps?\b.*\bbilge\b/, alert: 'A bilge pump is on' },
  {
    name: 'gas',
    words:
      /\b(gas|lpg|propane|co) (detect\w*|alarm|leak)|monoxide|^(environment|sensors)\b.*\b(gas|lpg|propane|co)( state| status| ppm)?$/,
    alert: 'Gas is detected',
  },
  {
    name: 'bilge',
    words:
      /\b(bilges?|flood(ed|ing)?|leak|high water|(?<!(fresh|black|grey|waste|raw|sea) )water (ingress|sensor$|detect\w*))\b/,
    alert: 'Water in the boat',
  },
  { name: 'smoke', words: /\b(smoke|fire)\b(?! pump)/, alert: 'Smoke or fire is detected' },
] as const
type Detector = (typeof DETECTORS)[number]

/** A figure is judged only if its path ends in what the sensor watches, or in where it is. */
const WATCHED =
  /\b(state|status|level|depth|height|value|ppm|concentration|alarm|sensor|detector|water|bilge|flood|leak|smoke|fire|gas|lpg|propane|co|monoxide|aft|fore|forward|fwd|mid|port|starboard|stbd|main|cabin|saloon|galley|room|\d+)$/
const TRIPPED =
  /^(true|1|on|yes|wet|water|high|full|running|active|triggered|tripped|flood\w*|leak\w*|alarm|alert|detected|smoke|fire|gas)$/i
const CLEAR = /^(false|0|off|no|none|dry|low|empty|stopped|inactive|idle|clear|normal|ok|safe)$/i
/** A bilge with more than this in it, in metres or as a share of its gauge, is more than damp. */
const HIGH_LEVEL = { metres: 0.15, share: 0.25 }
/** Alarms for carbon monoxide sound from about this many parts per million. */
const HIGH_GAS = 50

const WATER = {
  name: 'bilge',
  what: 'water in the bilge',
  alarm:
    /^(?!.*\b(tanks?|tides?|gas|lpg|fuel|oil|blower|lights?)\b).*\b(bilge|flood|leak|high water)/,
}
const FIRE = { name: 'fire', what: 'smoke or fire', alarm: /\b(smoke|fire)\b(?! pump)/ }

interface Named {
  path: string
  meta?: unknown
}

/** A channel of a switch bank has only a number for its path, and says what it is in its name. */
function namesOf({ path, meta }: Named): string[] {
  return [path, textOrNull(dig(meta, 'displayName')) ?? '']
}

const mayBeOne = (sensor: Named): boolean => namesOf(sensor).some((name) => MAY_BE_ONE.test(name))

function detectorOf(sensor: Named): Detector | undefined {
  if (!mayBeOne(sensor)) return undefined
  const said = namesOf(sensor).map((name) => words(name).toLowerCase())
  if (NOT_ONE.test(said.join(' '))) return undefined
  return DETECTORS.find((each) => said.some((name) => each.words.test(name)))
}

/** Undefined for a value that says neither. */
function isTripped(
  { name }: Detector,
  { path, unit }: Reading,
  value: unknown,
): boolean | undefined {
  const said = words(path).toLowerCase()
  if (said.endsWith(' dry') && typeof value !== 'string') return value === false || value === 0
  // A sensor that is not "ok" may be wet, or may be broken.
  if (said.endsWith(' ok')) return value === true || value === 1 ? false : undefined
  if (typeof value !== 'number' || value === 0 || value === 1)
    return TRIPPED.test(String(value)) || (CLEAR.test(String(value)) ? false : undefined)
  if (name === '' || !WATCHED.test(said)) return undefined
  if (name === 'bilge') return value >= (unit === 'm' ? HIGH_LEVEL.metres : HIGH_LEVEL.share)
  return value >= (unit === 'ratio' ? HIGH_LEVEL.share : HIGH_GAS)
}

function judge(boat: Boat, detector: Detector, reading: Reading): Finding | undefined {
  const { path, status, value, lastValue, dissent } = reading
  const { name, alert } = detector
  const label = boat.labelOf(reading)
  // One float switch can't clear another, and a sensor that drowned has not dried.
  const said = [value ?? lastValue, ...boat.sourcesOf(path).map((each) => each.value)]
  if (said.some((each) => each !== null && isTripped(detector, reading, each))) {
    const isLevel = currentNumber(reading) !== null && value !== 1 && dissent.length === 0
    const state = isLevel ? `reads ${brief(boat, reading)}` : 'has tripped'
    const since = status === 'ok' ? '' : ', and has since gone quiet'
    const sentence = name ? `${alert}: ${label} ${state}${since}.` : `${alert} (${label})${since}.`
    return concern(path, sentence, { headline: `${alert}.`, isGrave: name !== '' })
  }
  if (name === '') return undefined
  if (status !== 'ok') return silent(label, reading)
  const reads = `${capitalise(label)} reads ${brief(boat, reading)}`
  if (isTripped(detector, reading, value) === undefined)
    return notSeen(label, `${reads}, which Purser can’t judge.`)
  const isLevel = typeof value === 'number' && (value !== 0 || reading.unit !== null)
  return fine(name, isLevel ? `${reads}.` : `${capitalise(label)} is clear.`)
}

/** Undefined unless it is a sensor for water, fire or gas. */
export function detectorKindOf(sensor: Named): Exclude<Detector['name'], ''> | undefined {
  const name = detectorOf(sensor)?.name
  return name === '' ? undefined : name
}

export function detectorsOf(boat: Boat): Promise<Reading[]> {
  return boat.mapReadings(
    '',
    (reading) => reading,
    (entry) => !!detectorKindOf(entry),
  )
}

export const bilge: Check = {
  topic: 'bilge',
  mayBeGrave: true,
  label: 'the bilge, fire or gas sensors',
  alarms: /bilge|flood(?!.?light)|leak|high.?water|smoke|\bfire|\bgas|lpg|monoxide/i,
  whenFine: 'No sensor that is fitted has tripped.',
  async look(scene) {
    const { boat } = scene
    const findings = await boat.mapReadings(
      '',
      (reading) => {
        const detector = detectorOf(reading)
        const finding = detector && judge(boat, detector, reading)
        return finding && { name: detector.name, finding }
      },
      mayBeOne,
    )
    const lacks = (kind: string): boolean => !findings.some(({ name }) => name === kind)
    return [
      ...findings.map(({ finding }) => finding),
      lacks('bilge') && unread(scene, WATER, 'Nothing measures water in the bilge.'),
      lacks('smoke') && unread(scene, FIRE, 'Nothing detects smoke or fire.'),
    ]
  },
}
