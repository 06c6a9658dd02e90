/** Finds the series that a model's words or path ask about. */
import { isMeasured, isSwitch, LATITUDE, natureOf, POSITION } from '../history/kept.ts'
import type { Boat } from '../readings/boat.ts'
import { lookUp, type Lookup, type Miss } from '../language/subjects/lookup.ts'
import { resolveSubject } from '../language/subjects/resolve.ts'
import { textOrNull } from '../signalk/model.ts'
import { absent, type Reading } from '../readings/reading.ts'
import { looksLikePath } from '../signalk/spelling.ts'
import { standardUnit } from '../readings/standard-units.ts'
import type { Subject } from './provider-table.ts'
import { wordingsOf } from './subject-words.ts'

/** Of the past, these ask for the track, whatever they would mean of the present. */
const TRACK =
  /\b(how far|where (were|was|have)|(distance|miles) (run|sailed|covered|travell?ed|made good))\b|^(the |our )?(track|distance|miles)$/i
const WIND = 'environment.wind'
const MOST_MEMBERS = 12
const MOST_SEARCHED = 200

/** These are worked out from an instrument that reads something else. */
const STANDS_APART = /^derived\.(wind\.\w+True|depth\.)/

/** `insteadOf` is what was asked for, where that has no record and the readings are not the same thing. */
export type PastLookup = Lookup & { insteadOf?: Reading | undefined }

const isRecorded = ({ path }: Reading): boolean => isMeasured(path) || isSwitch(path)

/** A switch goes by the name of what it switches. */
export function nameOf(boat: Boat, reading: Reading): string {
  return boat.labelOf(reading).replace(/ state$|(?<=pump) switch$/, '')
}

/** Undefined for a reading that is no number, switch or position. */
export function subjectOf(boat: Boat, reading: Reading): Subject | undefined {
  const { path, unit, meta, value, lastValue } = reading
  if (path === POSITION || path.startsWith(`${POSITION}.l`)) {
    return { path: LATITUDE, leaf: POSITION, unit: 'deg', meta, nature: 'coordinate' }
  }
  const known = value ?? lastValue
  const nature = typeof known === 'boolean' ? 'switch' : natureOf(path, unit)
  const isNumber = known === null ? !/RFC|ISO/.test(unit ?? '') : typeof known === 'number'
  if (/\.(position|latitude|longitude)$/.test(path) || (!isNumber && nature !== 'switch'))
    return undefined
  // A field of an object value has no path of its own in Signal K.
  const isField = reading.status !== 'absent' && boat.read(path).status === 'absent'
  return { path, unit, meta, nature, leaf: isField ? path.slice(0, path.lastIndexOf('.')) : path }
}

/** A sensor that is gone may still have a record, so any path of the specification is asked for. */
export async function bySpecification(path: string): Promise<Reading | undefined> {
  if (!path.includes('.')) return undefined
  if (path === POSITION) return absent(path)
  // A CommonJS package that is loaded late has only a default export once it is bundled.
  const { default: specification } = await import('@signalk/path-metadata')
  const unit =
    textOrNull(specification.getMetadata(`vessels.self.${path}`)?.units) ?? standardUnit(path)
  return unit === null ? undefined : { ...absent(path), unit }
}

/** The readings that were found. Of a very large group, it is only the first, and one too many. */
export function membersOf(boat: Boat, found: Exclude<Lookup, Miss>): readonly Reading[] {
  if (found.kind !== 'group') return found.kind === 'reading' ? [found.reading] : found.readings
  const members: Reading[] = []
  for (const reading of boat.readingsUnder(found.branch)) {
    if (members.push(reading) > MOST_SEARCHED) break
  }
  return members
}

/** The recorded readings of a group, if they are few. Of the wind, speed and direction come first. */
export function fewOf(readings: Iterable<Reading>): Reading[] {
  const recorded: Reading[] = []
  let searched = 0
  for (const reading of readings) {
    if (++searched > MOST_SEARCHED) return []
    const { path } = reading
    if (isRecorded(reading) && !/wind\.(angle|gust|speedOverGround)/.test(path))
      recorded.push(reading)
  }
  const rank = ({ path }: Reading): number =>
    ['speedApparent', 'speedTrue'].findIndex((end) => path.endsWith(end))
  return recorded.length > MOST_MEMBERS ? [] : recorded.sort((a, b) => rank(b) - rank(a))
}

function choiceOf(readings: readonly Reading[]): Lookup | undefined {
  const [reading] = readings
  return readings.length > 1
    ? { kind: 'several', readings }
    : reading && { kind: 'reading', reading }
}

/** The wind of the moment may be the apparent one, but it is the true wind that builds or drops. */
function meantOfThePast(boat: Boat, guess: string, reading: Reading): Reading {
  if (reading.path !== `${WIND}.speedApparent` || /app|\baws\b|relative/i.test(guess))
    return reading
  const trueWind = boat.read(`${WIND}.speedTrue`)
  return trueWind.status === 'ok' || trueWind.status === reading.status ? trueWind : reading
}

/** Of all that is measured of the wind, it is one speed and one direction that matter. */
function windsOf(boat: Boat, guess: string, found: readonly Reading[]): Reading[] {
  const first = (...names: string[]): Reading[] =>
    names
      .map((name) => boat.read(`${WIND}.${name}`))
      .filter(({ status }) => status !== 'absent')
      .slice(0, 1)
  const isApparent = /app|relative/i.test(guess)
  const speed = isApparent
    ? first('speedApparent')
    : first('speedTrue', 'speedOverGround', 'speedApparent')
  const way = isApparent ? first('angleApparent') : first('directionTrue', 'directionMagnetic')
  if (found.every(({ unit }) => unit === 'rad'))
    return found.some(isRecorded) ? found.filter(isRecorded) : way
  return found.some(({ unit }) => unit === 'rad') || /^(the )?wind$/i.test(guess)
    ? [...speed, ...way]
    : speed
}

async function lookUpAsSaid(boat: Boat, guess: string): Promise<PastLookup> {
  if (TRACK.test(guess.trim())) {
    const fitted = [POSITION, 'navigation.log', 'navigation.trip.log'].map((path) =>
      boat.read(path),
    )
    const reading = fitted.find(({ status }) => status !== 'absent')
    if (reading) return { kind: 'reading', reading }
  }
  const found = await lookUp(boat, guess)
  if (found.kind === 'miss') {
    const [best] = found.suggestions
    if (!best || found.why !== 'rescued' || found.isPath) return found
    const { passedOver } = found
    return { kind: 'reading', reading: meantOfThePast(boat, guess, best.reading), passedOver }
  }
  if (found.kind === 'reading' && !found.reading.path.startsWith('derived.')) {
    return { ...found, reading: meantOfThePast(boat, guess, found.reading) }
  }
  if (found.kind === 'group' ? looksLikePath(guess) : found.passedOver?.length) return found
  const all = membersOf(boat, found)
  const insteadOf = all.length === 1 ? all.find(({ path }) => STANDS_APART.test(path)) : undefined
  const chosen = (readings: readonly Reading[]): PastLookup => {
    const choice = choiceOf(readings)
    return choice ? { ...choice, insteadOf } : found
  }
  if (all.some(({ path }) => /^(environment|derived)\.wind\./.test(path)))
    return chosen(windsOf(boat, guess, all))
  if (insteadOf) return chosen(insteadOf.inputs?.filter(isRecorded) ?? [])
  if (looksLikePath(guess)) return found
  // Gear alone means the main reading of each piece, and a total means the instruments behind it.
  const main = await resolveSubject(boat, guess, isRecorded)
  return chosen('readings' in main ? main.readings.filter(isRecorded) : [])
}

const isClear = (found: Lookup): boolean => found.kind !== 'miss' && !found.passedOver?.length

export async function lookUpPast(boat: Boat, guess: string): Promise<PastLookup> {
  const [first = guess, ...plainer] = wordingsOf(guess)
  let found = await lookUpAsSaid(boat, first)
  for (const words of plainer) {
    if (!isClear(found)) found = await lookUpAsSaid(boat, words)
  }
  // An alarm has no series, and the ones that have cleared are not among the active.
  const isOfAlarms = found.kind === 'miss' && found.betterTool === 'get_active_alarms'
  return isOfAlarms ? { ...(found as Miss), betterTool: 'get_events' } : found
}
