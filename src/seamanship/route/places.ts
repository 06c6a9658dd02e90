import { dig, isRecord } from '../../base/json.ts'
import { mapInSlices, sortInSlices } from '../../base/slices.ts'
import { quoted } from '../../base/text.ts'
import { askProvider } from '../../readings/ask-provider.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { inDegrees, inMiles, rounded } from '../../readings/brief.ts'
import { legBetween, type Leg } from '../navigation/geodesy.ts'
import { doubtAboutFix, ownFix } from '../navigation/motion.ts'
import { compass } from '../../readings/notation.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { textOf } from '../../signalk/short-text.ts'
import { isCalled, unaccented } from './place-name.ts'
import { coordinatesOf, positionOf, resourcesApi, type ResourceType } from './resources-api.ts'

const MAX_SPOKEN = 3
/** These ask for no place in particular. */
const ANY_PLACE = /^(the|a|all|any|my|our|saved|stored|nearest|closest|nearby|places?|locations?)$/

/** Where each type of resource is. A route is where it starts. */
const LOCATORS: Record<ResourceType, (saved: unknown) => unknown> = {
  waypoints: (saved) => positionOf(coordinatesOf(saved)),
  routes: (saved) => positionOf(coordinatesOf(saved)[0]),
  notes: (saved) => dig(saved, 'position'),
}
const TYPES = Object.keys(LOCATORS) as ResourceType[]

interface Place {
  type: string
  name: string | null
  description: string | null
  position: Position | null
  leg: Leg | null
}

function placeOf(
  type: ResourceType,
  saved: unknown,
  words: readonly string[],
  from: Position | undefined,
): Place | [] {
  const field = (key: string): unknown =>
    dig(saved, key) ?? dig(saved, 'feature', 'properties', key)
  const name = textOf(field('name') ?? field('title'))
  const text = unaccented(
    [type, name, textOf(field('type')), textOf(field('description'), 2000)].join(' '),
  )
  if (!words.every((word) => text.includes(word))) return []
  const found = LOCATORS[type](saved)
  const position = isPosition(found) ? found : null
  const leg = from && position ? legBetween(from, position) : null
  return {
    type: type.slice(0, -1),
    name,
    description: textOf(field('description'), 160),
    position,
    leg,
  }
}

function sentenceOf(boat: Boat, { type, name, leg, position }: Place): string {
  const subject = name === null ? `An unnamed ${type}` : `The ${type} ${quoted(name)}`
  if (!leg) return `${subject} is saved${position ? '' : ', with no position'}.`
  const where = `${boat.units.of('distance', leg.distance)} away, bearing ${compass(leg.bearing, 'true')}`
  return `${subject} ${type === 'route' ? 'starts' : 'is'} ${where}.`
}

function itemOf({ type, name, description, position, leg }: Place): Record<string, unknown> {
  return {
    type,
    name,
    range_nm: inMiles(leg?.distance),
    bearing_deg: inDegrees(leg?.bearing),
    latitude: rounded(position?.latitude, 5),
    longitude: rounded(position?.longitude, 5),
    description,
  }
}

/** The saved waypoints, routes and notes that have all of these words, the nearest first. */
export async function findPlaces(
  boat: Boat,
  keywords: readonly string[],
): Promise<{ items: Record<string, unknown>[]; facts: Fact[] }> {
  await boat.refresh('navigation')
  const from = ownFix(boat)?.position
  const words = keywords.filter((word) => !ANY_PLACE.test(word)).map(unaccented)
  const lists = await Promise.all(
    TYPES.map(async (type) => {
      const answer = await askProvider(boat, resourcesApi(type), undefined)
      const all =
        answer.kind === 'reply' && isRecord(answer.reply) ? Object.values(answer.reply) : []
      const found = await mapInSlices(
        all,
        (saved) => placeOf(type, saved, words, from),
        boat.signal,
      )
      return { type, kind: answer.kind, found: found.flat() }
    }),
  )
  const rangeOf = ({ leg }: Place): number => leg?.distance ?? Number.MAX_VALUE
  const places = await sortInSlices(
    lists.flatMap(({ found }) => found),
    (a, b) => rangeOf(a) - rangeOf(b),
    boat.signal,
  )
  const lacking = (wanted: string, say: (types: string) => string): string | false => {
    const types = lists.filter(({ kind }) => kind === wanted).map(({ type }) => type)
    return types.length > 0 && say(types.join(' or '))
  }
  const say = about({ kind: 'listing' })
  const answers = say.answer(...places.slice(0, MAX_SPOKEN).map((place) => sentenceOf(boat, place)))
  const caveats = say.caveat(
    places.length > 0 && from && 'Ranges are in a straight line, which may cross land.',
    places.length > 0 && !from && 'Their range and bearing are unknown without a current position.',
    places.length > 0 && doubtAboutFix(boat),
    lacking('failed', (types) => `The resource provider failed, so no ${types} were searched.`),
    lacking('hidden', (types) => `This login may not read ${types}.`),
    lacking('absent', (types) => `Signal K has no provider of ${types}.`),
    places.length === 0 &&
      'Only what Signal K could list was searched, and not a plotter’s own waypoints.',
  )
  return { items: await mapInSlices(places, itemOf, boat.signal), facts: [...answers, ...caveats] }
}

/** The one saved waypoint with this name. Undefined if there is none, or more than one. */
export async function savedWaypoint(
  boat: Boat,
  words: string,
): Promise<{ name: string | null; position: Position } | undefined> {
  const answer = await askProvider(boat, resourcesApi('waypoints'), undefined)
  const all = answer.kind === 'reply' && isRecord(answer.reply) ? Object.values(answer.reply) : []
  const places = await mapInSlices(
    all,
    (saved) => placeOf('waypoints', saved, [], undefined),
    boat.signal,
  )
  const [only, other] = places.flat().filter(({ name }) => isCalled(name, words))
  return only?.position && !other ? { name: only.name, position: only.position } : undefined
}
