// Signal K has no standard paths for these sensors, so they are known by the words in their path.
import { capitalise } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import { brief } from '../../../readings/brief.ts'
import { words } from '../../../readings/labels.ts'
import { currentNumber, type Reading } from '../../../readings/reading.ts'
import { concern, fine, notFitted, silent, type Check, type Finding } from '../check.ts'

const MAY_BE_ONE = /bilge|flood|leak|water|smoke|fire|gas|lpg|propane|monoxide/i
/** A flood light is no sensor, and a sensor's own battery or link says nothing of what it watches. */
const NOT_ONE =
  /^notifications|\b(lights?|lamps?|blower|fan|tide|battery|voltage|current(?! level)|power|temperature|humidity|rssi|name|label|type|capacity|volume|count|cycles?|time|order|online|connected|enabled|armed|auto|test|ok|dry|meta)\b/

/** The first that fits a path is its kind. A pump measures nothing, and only tells by running. */
const DETECTORS = [
  { name: '', words: /\bbilge\b.*\bpumps?\b|\bpumps?\b.*\bbilge\b/, alert: 'A bilge pump is on' },
  {
    name: 'gas',
    words: /\b(gas|lpg|propane) (detect\w*|alarm|leak)|monoxide/,
    alert: 'Gas is detected',
  },
  {
    name: 'bilge',
    words: /\b(bilges?|flood(ed|ing)?|leak|high water|water (ingress|detect\w*))\b/,
    alert: 'Water in the boat',
  },
  { name: 'smoke', words: /\b(smoke|fire)\b(?! pump)/, alert: 'Smoke or fire is detected' },
] as const
type Detector = (typeof DETECTORS)[number]

const TRIPPED = /^(true|1|on|yes|wet|high|running|flood\w*|leak\w*|alarm|detected|smoke|fire)$/i
/** A bilge with more than this in it, in metres or as a share of its gauge, is more than damp. */
const HIGH_LEVEL = { metres: 0.15, share: 0.25 }
/** Alarms for carbon monoxide sound from about this many parts per million. */
const HIGH_GAS = 50

function detectorAt(path: string): Detector | undefined {
  if (!MAY_BE_ONE.test(path)) return undefined
  const said = words(path).toLowerCase()
  return NOT_ONE.test(said) ? undefined : DETECTORS.find((each) => each.words.test(said))
}

function isTripped({ name }: Detector, { unit }: Reading, value: unknown): boolean {
  if (typeof value !== 'number') return TRIPPED.test(String(value))
  if (name !== 'bilge') return value === 1 || (name !== '' && value >= HIGH_GAS)
  return value >= (unit === 'm' ? HIGH_LEVEL.metres : HIGH_LEVEL.share)
}

function judge(boat: Boat, detector: Detector, reading: Reading): Finding | undefined {
  const { path, status, value, lastValue, dissent } = reading
  const { name, alert } = detector
  const label = boat.labelOf(reading)
  // One float switch can't clear another, and a sensor that drowned has not dried.
  const said = [value ?? lastValue, ...boat.sourcesOf(path).map((each) => each.value)]
  if (said.some((each) => isTripped(detector, reading, each))) {
    const isLevel = currentNumber(reading) !== null && value !== 1 && dissent.length === 0
    const state = isLevel ? `reads ${brief(boat, reading)}` : 'has tripped'
    const since = status === 'ok' ? '' : ', and has since gone quiet'
    const sentence = name ? `${alert}: ${label} ${state}${since}.` : `${alert} (${label})${since}.`
    return concern(path, sentence, { headline: `${alert}.`, isGrave: name !== '' })
  }
  if (name === '') return undefined
  if (status !== 'ok') return silent(label, reading)
  const isLevel = typeof value === 'number' && reading.unit !== null
  return fine(
    name,
    `${capitalise(label)} ${isLevel ? `reads ${brief(boat, reading)}` : 'is clear'}.`,
  )
}

/** Undefined unless it is a sensor for water, fire or gas. */
export function detectorKindOf({
  path,
}: Pick<Reading, 'path'>): Exclude<Detector['name'], ''> | undefined {
  const name = detectorAt(path)?.name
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
  label: 'the bilge, fire or gas sensors',
  alarms: /bilge|flood(?!.?light)|leak|high.?water|smoke|\bfire|\bgas|lpg|monoxide/i,
  whenFine: 'No sensor that is fitted has tripped.',
  async look({ boat }) {
    const findings = await boat.mapReadings(
      '',
      (reading) => {
        const detector = detectorAt(reading.path)
        return detector && { name: detector.name, finding: judge(boat, detector, reading) }
      },
      ({ path }) => MAY_BE_ONE.test(path),
    )
    const lacks = (kind: string): boolean => !findings.some(({ name }) => name === kind)
    return [
      ...findings.map(({ finding }) => finding),
      lacks('bilge') && notFitted('bilge', 'Nothing measures water in the bilge.'),
      lacks('smoke') && notFitted('fire', 'Nothing detects smoke or fire.'),
    ]
  },
}
