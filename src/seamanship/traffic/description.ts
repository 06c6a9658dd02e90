// Which vessel a sailor means by "the ferry", "on the port bow" or "Blue Lagoon".
import { signedAngle, toDegrees } from '../../readings/notation.ts'
import { fold } from '../../signalk/spelling.ts'
import { typeCodeOf } from './target.ts'
import type { Contact } from './traffic.ts'

interface VesselType {
  /** Follows "a". */
  noun: string
  asked: RegExp
  /** Its AIS ship types, from and to. */
  codes: readonly (readonly [number, number])[]
  /** For the type's name, or her own: a pilot boat is often called "Pilot 3" and nothing else. */
  named: RegExp
}

const type = (noun: string, asked: string, named: RegExp, ...codes: [number, number][]) => ({
  noun,
  asked: new RegExp(`\\b(${asked})\\b`),
  named,
  codes,
})

const TYPES: readonly VesselType[] = [
  type('pilot boat', 'pilots?', /\bpilot/i, [50, 50]),
  type(
    'ferry or passenger ship',
    'ferry|ferries|passenger|cruise|liners?|high speed',
    /ferry|passenger|high.speed/i,
    [40, 49],
    [60, 69],
  ),
  type('tanker', '(oil )?tankers?', /tanker/i, [80, 89]),
  type('cargo ship', 'cargo|freighters?|container|coasters?|bulk carriers?', /cargo/i, [70, 79]),
  type('fishing boat', 'fishing|trawlers?|fisherm[ae]n', /fishing|trawl/i, [30, 30]),
  type('tug', 'tugs?|tugboats?|tows?', /\btug|towing/i, [31, 32], [52, 52]),
  type('sailing boat', 'sailing( yachts?)?|sailboats?|sail', /sailing/i, [36, 36]),
  type('motor boat', 'motor( yachts?)?|motorboats?|powerboats?|pleasure', /pleasure/i, [37, 37]),
  type('yacht', 'yachts?', /sailing|pleasure/i, [36, 37]),
  type('lifeboat', 'lifeboats?|rescue|coast ?guard', /lifeboat|rescue|\bsar\b|guard/i, [51, 51]),
  type('naval ship', 'navy|naval|warships?|military', /military|warship/i, [35, 35]),
  type('patrol boat', 'police|customs|patrol', /law enforcement|police/i, [55, 55]),
  type('dredger', 'dredgers?', /dredg/i, [33, 33]),
]

export interface Sector {
  /** Follows "is": "on the port bow". */
  text: string
  asked: RegExp
  /** In degrees from the bow, or from north. The sectors overlap, as a pointing arm is not exact. */
  middle: number
  halfWidth: number
  isFromBow: boolean
}

const sector = (text: string, asked: string, middle: number, halfWidth: number): Sector => ({
  text,
  asked: new RegExp(`\\b(${asked})\\b`),
  middle,
  halfWidth,
  isFromBow: true,
})

const SIDES = [
  { side: 'port', words: '(port|left)', sign: -1 },
  { side: 'starboard', words: '(starboard|stbd|right)', sign: 1 },
]
/** Each bearing from the bow is named by the nearest of these. */
const AROUND_THE_BOAT = [
  ...SIDES.flatMap(({ side, words, sign }) => [
    sector(`on the ${side} bow`, `${words} bow`, sign * 40, 39),
    sector(`on the ${side} beam`, `${words} beam|abeam to ${words}`, sign * 90, 45),
    sector(`on the ${side} quarter`, `${words} quarter`, sign * 140, 35),
  ]),
  sector('ahead', '(right |dead |straight )?(ahead|in front|bow)', 0, 30),
  sector('astern', '(right |dead )?(astern|behind|stern|following)', 180, 40),
]
const POINTS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
]
/** The first that fits counts, so "port bow" comes before "port", and "north-east" before "north". */
const SECTORS = [
  ...AROUND_THE_BOAT,
  // What is dead ahead or dead astern is on neither side.
  ...SIDES.map(({ side, words, sign }) => sector(`to ${side}`, words, sign * 88, 87)),
  ...POINTS.map((point, n) => ({
    ...sector(`to the ${point}`, point.replace('-', ' ?'), n * 45, n % 2 ? 35 : 45),
    isFromBow: false,
  })).sort((a, b) => b.text.length - a.text.length),
]

const NEAREST = /\b(nearest|closest|next|beside|alongside|neighbou?r|that|this|her|she)\b/
const SEVERAL = /\b(all|any|ships|boats|vessels|targets|ferries|\w+(er|ot|ug|ht|at)s)\b/
const FILLER = new Set(
  (
    'the a an all any our my us we of on off to at in is over there out near nearby by door side ' +
    'one ones light lights ship ships boat boats vessel vessels craft target targets traffic ais ' +
    'called named mmsi call sign mv sv sy fv'
  ).split(' '),
)

export interface Description {
  type: VesselType | undefined
  sector: Sector | undefined
  /** Only the nearest that fits is meant. */
  isNearest: boolean
  /** All that fit are meant. */
  isSeveral: boolean
  /** The words that describe nothing, and so may be her name, MMSI or call sign. */
  name: readonly string[]
  text: string
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []

export function describedBy(text: string): Description {
  const all = wordsOf(text).join(' ')
  let rest = all
  const take = <Kind extends { asked: RegExp }>(kinds: readonly Kind[]): Kind | undefined => {
    const kind = kinds.find(({ asked }) => asked.test(rest))
    if (kind) rest = rest.replace(kind.asked, '')
    return kind
  }
  const [type, sector] = [take(TYPES), take(SECTORS)]
  const name = wordsOf(rest).filter((word) => !FILLER.has(word) && !NEAREST.test(word))
  const isSeveral = name.length === 0 && SEVERAL.test(all)
  const isBare = !type && !sector && name.length === 0
  return {
    type,
    sector,
    name,
    text,
    isSeveral,
    isNearest: !isSeveral && (isBare || NEAREST.test(all)),
  }
}

/** Whether the words are her whole name, MMSI, call sign or context, whatever else they could mean. */
export function isCalled({ text }: Description, { target }: Contact): boolean {
  const { name, mmsi, callsign, other } = target
  const asked = fold(text)
  return (
    asked !== '' && [name, mmsi, callsign, other.context].some((id) => id && fold(id) === asked)
  )
}

const degreesOff = ({ middle }: Sector, radians: number): number =>
  Math.abs(toDegrees(signedAngle(radians - (middle * Math.PI) / 180)))

function isOfType({ codes, named }: VesselType, { target }: Contact): boolean {
  const code = typeCodeOf(target) ?? NaN
  const isCoded = codes.some(([from, to]) => code >= from && code <= to)
  return isCoded || named.test(`${target.type ?? ''} ${target.name ?? ''}`)
}

/** `heading` is ours, in radians true. Without it, nothing fits a bearing from the bow. */
export function fits(description: Description, contact: Contact, heading: number | null): boolean {
  const { type, sector, name, text } = description
  const { target, leg } = contact
  if (name.length > 0) {
    const beacon = target.kind === 'beacon' ? 'distress beacon' : ''
    const hers = wordsOf([target.name, target.mmsi, target.callsign, beacon].join(' '))
    const has = (word: string): boolean => hers.includes(word)
    // "North Star" is a name, though it starts like a direction.
    if (wordsOf(text).every((word) => has(word) || FILLER.has(word))) return true
    if (!name.every(has)) return false
  } else if (target.kind !== 'vessel' || !target.position) return false
  if (type && !isOfType(type, contact)) return false
  if (!sector) return true
  const from = sector.isFromBow ? heading : 0
  return !!leg && from !== null && degreesOff(sector, leg.bearing - from) <= sector.halfWidth
}

/** "on the port bow", for a bearing in radians from the bow. */
export function sideOf(relative: number): string {
  const [nearest] = AROUND_THE_BOAT.toSorted(
    (a, b) => degreesOff(a, relative) - degreesOff(b, relative),
  )
  return nearest?.text ?? ''
}
