import { capitalise, quoted } from '../../base/text.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { depthsOf, doubtAboutDepth, type Depth } from '../../readings/depth.ts'
import { duration } from '../../readings/notation.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { textOf } from '../../signalk/short-text.ts'
import {
  derive,
  deriveEach,
  faultOf,
  NO_FIGURE,
  NOT_FITTED,
  withheld,
  worked,
} from './derivation.ts'
import type { Cause, Figure } from './derivation.ts'

export const TIDE = 'environment.tide'
/** In metres from chart datum. The Bay of Fundy reaches 16. */
const HIGHEST_TIDE = 20
/** Less than this under the keel is within the error of a prediction. */
export const THIN_MARGIN_M = 0.5
export const TIDE_INPUTS = [TIDE, 'navigation']
export const LOW_WATER_INPUTS = [...TIDE_INPUTS, 'environment.depth', 'design.draft']

/** One high or low water. */
export interface Water {
  readonly which: 'High' | 'Low'
  /** Milliseconds since 1970. */
  readonly at: number
  /** Above chart datum. */
  readonly metres: number | null
}

export const waterName = (which: Water['which']): string => `${which.toLowerCase()} water`

export function hasTide(boat: Boat): boolean {
  return boat.childrenOf(TIDE).length > 0
}

export function noTide(boat: Boat): string {
  return `This boat has no source of tides${boat.isRestricted ? ' that this login may read' : ''}.`
}

export function heightOrNull(metres: number | null): number | null {
  return metres !== null && Math.abs(metres) < HIGHEST_TIDE ? metres : null
}

export function tideHeight(
  boat: Boat,
  which: 'Now' | Water['which'],
): { metres: number | null; reading: Reading } {
  const reading = boat.read(`${TIDE}.height${which}`)
  return { metres: heightOrNull(currentNumber(reading)), reading }
}

export function stationOf(boat: Boat): string | null {
  return textOf(boat.read(`${TIDE}.stationName`).value)
}

/** A tide plugin takes the nearest station however far off that is, so it is always named. */
export function stationSentence(boat: Boat): string | false {
  const station = stationOf(boat)
  return station !== null && `The tide is a prediction for ${quoted(station, 60)}.`
}

/** The next high and low water that the boat publishes, the sooner first. */
export function nextWaters(boat: Boat): Water[] {
  return (['High', 'Low'] as const)
    .flatMap((which) => {
      const at = instantOf(boat.read(`${TIDE}.time${which}`).value) ?? -Infinity
      return at < boat.time.now() ? [] : { which, at, metres: tideHeight(boat, which).metres }
    })
    .toSorted((a, b) => a.at - b.at)
}

/** The next high or low water, as an ISO 8601 string. */
export function nextWater(boat: Boat, which: Water['which']): Figure<string> {
  if (!hasTide(boat)) return withheld(NOT_FITTED, noTide(boat))
  const name = waterName(which)
  const reading = boat.read(`${TIDE}.time${which}`)
  const ms = instantOf(reading.value)
  if (ms === undefined) {
    return withheld(reading, `The next ${name} is unknown: its time ${faultOf(boat, reading)}.`)
  }
  const { metres } = tideHeight(boat, which)
  const height = metres === null ? '' : `, with a height of ${boat.units.of('depth', metres)}`
  const seconds = (ms - boat.time.now()) / 1000
  if (seconds < 0) {
    const sentence = `The next ${name} is not published yet. The last ${name} was at ${boat.time.at(ms)}, ${duration(-seconds)} ago.`
    return withheld(NO_FIGURE, sentence)
  }
  const sentence = `The next ${name} is at ${boat.time.at(ms)}, in ${duration(seconds)}${height}.`
  return worked(new Date(ms).toISOString(), [], sentence, stationSentence(boat))
}

/** A depth to reckon from: the sounder's, or one that the asker gave. */
export interface Sounding {
  readonly metres: number
  /** Undefined for the asker's figure, which may be from the keel or from the surface. */
  readonly reference?: Depth['reference']
  readonly from: readonly Reading[]
  readonly doubt?: string | undefined
}

/** The first of these depths that is known, or else the sounder that is at fault. */
export function soundingOf(boat: Boat, depths: readonly Depth[]): Sounding | { fault: Reading } {
  const sounders = depthsOf(boat).map(({ reading }) => reading)
  const depth = depths.find(({ metres }) => metres !== null)
  if (typeof depth?.metres !== 'number') {
    const fitted = sounders.find(({ status }) => status !== 'absent')
    return { fault: fitted ?? boat.read('environment.depth.belowKeel') }
  }
  return {
    metres: depth.metres,
    reference: depth.reference,
    from: sounders.filter(({ status }) => status === 'ok'),
    doubt: doubtAboutDepth(boat, depth.reading)?.sentence,
  }
}

function groundingAt(name: string, metres: number): string {
  if (metres <= 0) return `The boat will be aground at ${name} if she stays here. `
  return metres < THIN_MARGIN_M ? `The keel may touch at ${name}. ` : ''
}

/**
 * What the sounder will read at high or low water, if the boat stays where she is. That is the next
 * one, unless a later `water` is given.
 */
export function depthAtTide(
  boat: Boat,
  which: Water['which'],
  given: { water?: Water | undefined; sounding?: Sounding | undefined } = {},
): Figure {
  const name = waterName(which)
  const unknown = (cause: Cause, why: string): Figure =>
    withheld(cause, `The depth at ${name} is unknown: ${why}.`)
  if (!hasTide(boat)) return withheld(NOT_FITTED, `The depth at ${name} is unknown.`, noTide(boat))
  const sounding = given.sounding ?? soundingOf(boat, depthsOf(boat))
  if ('fault' in sounding)
    return unknown(sounding.fault, `the depth ${faultOf(boat, sounding.fault)}`)
  const now = tideHeight(boat, 'Now')
  if (now.metres === null)
    return unknown(now.reading, `the height of tide now ${faultOf(boat, now.reading)}`)
  const water = given.water ?? nextWaters(boat).find((each) => each.which === which)
  if (!water) {
    const next = nextWater(boat, which)
    const cause = next.status === 'absent' ? NO_FIGURE : next
    return withheld(cause, `The depth at ${name} is unknown.`, next.sentence)
  }
  if (water.metres === null) {
    const { reading } = tideHeight(boat, which)
    return unknown(reading, `the height of tide at ${name} ${faultOf(boat, reading)}`)
  }

  const rise = water.metres - now.metres
  const metres = sounding.metres + rise
  const text = (amount: number): string => boat.units.of('depth', amount)
  const depth = sounding.reference ? `depth below ${sounding.reference}` : 'depth'
  return worked(
    metres,
    [...sounding.from, now.reading],
    groundingAt(name, metres) +
      `${capitalise(depth)} at ${name}, ${boat.time.at(water.at)}, will be about ${text(metres)}: ` +
      `${text(sounding.metres)} now, and the tide ${rise < 0 ? 'falls' : 'rises'} ${text(Math.abs(rise))}.`,
    sounding.reference === undefined && 'Take off the draft, unless that depth is under the keel.',
    (sounding.reference ?? 'keel') !== 'keel' && 'There will be less than that under the keel.',
    sounding.doubt,
    stationSentence(boat),
  )
}

export const depthAtLowWater = (boat: Boat): Figure => depthAtTide(boat, 'Low')

const WATERS = (['High', 'Low'] as const).map((which) => ({
  id: `${which.toLowerCase()}Water`,
  label: waterName(which),
  names: [which],
  which,
}))

function soonestFirst(boat: Boat): typeof WATERS {
  return nextWaters(boat)[0]?.which === 'Low' ? WATERS.toReversed() : WATERS
}

export const TIDES = [
  derive({
    path: 'depth.atLowWater',
    unit: 'm',
    label: 'depth at low water',
    inputs: LOW_WATER_INPUTS,
    isFinal: true,
    asked: [
      'depth|deep|keel|aground|ground|touch|clearance low water|tide|next|under|below|much|enough|go|run|bottom?',
      'much|enough water low tide|next?',
    ],
    work: depthAtLowWater,
  }),
  deriveEach({
    path: 'tide.*',
    unit: null,
    label: '*',
    inputs: TIDE_INPUTS,
    asked: [
      '* water|tide next|time|today|tonight|long|until?',
      'tide next|times|turn today|tonight?',
      'tides next|today|tonight?',
    ],
    each: (boat) => Promise.resolve(soonestFirst(boat)),
    work: (boat, { which }) => nextWater(boat, which),
  }),
]
