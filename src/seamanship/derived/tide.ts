import { quoted, sentences } from '../../base/text.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { depthsOf, doubtAboutDepth } from '../../readings/depth.ts'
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

const TIDE = 'environment.tide'
/** In metres from chart datum. The Bay of Fundy reaches 16. */
const HIGHEST_TIDE = 20
/** Less than this under the keel is within the error of a prediction. */
export const THIN_MARGIN_M = 0.5
export const TIDE_INPUTS = [TIDE, 'navigation']
export const LOW_WATER_INPUTS = [...TIDE_INPUTS, 'environment.depth', 'design.draft']

export function hasTide(boat: Boat): boolean {
  return boat.childrenOf(TIDE).length > 0
}

export function noTide(boat: Boat): string {
  return `This boat has no source of tides${boat.isRestricted ? ' that this login may read' : ''}.`
}

export function tideHeight(
  boat: Boat,
  which: 'Now' | 'High' | 'Low',
): { metres: number | null; reading: Reading } {
  const reading = boat.read(`${TIDE}.height${which}`)
  const metres = currentNumber(reading)
  return { metres: metres !== null && Math.abs(metres) < HIGHEST_TIDE ? metres : null, reading }
}

export function stationOf(boat: Boat): string | null {
  return textOf(boat.read(`${TIDE}.stationName`).value)
}

/** A tide plugin takes the nearest station however far off that is, so it is always named. */
export function stationSentence(boat: Boat): string {
  const station = stationOf(boat)
  return `The tide is a prediction${station === null ? '' : ` for ${quoted(station, 60)}`}.`
}

/** The next high or low water, as an ISO 8601 string. */
export function nextWater(boat: Boat, which: 'High' | 'Low'): Figure<string> {
  if (!hasTide(boat)) return withheld(NOT_FITTED, noTide(boat))
  const water = `${which.toLowerCase()} water`
  const reading = boat.read(`${TIDE}.time${which}`)
  const ms = instantOf(reading.value)
  if (ms === undefined) {
    return withheld(reading, `The next ${water} is unknown: its time ${faultOf(boat, reading)}.`)
  }
  const { metres } = tideHeight(boat, which)
  const height = metres === null ? '' : `, with a height of ${boat.units.of('depth', metres)}`
  const seconds = (ms - boat.time.now()) / 1000
  if (seconds < 0) {
    const sentence = `The last ${water} was at ${boat.time.at(ms)}, ${duration(-seconds)} ago. The next is not published yet.`
    return withheld(NO_FIGURE, sentence)
  }
  const sentence = `The next ${water} is at ${boat.time.at(ms)}, in ${duration(seconds)}${height}.`
  return worked(new Date(ms).toISOString(), [], sentence)
}

/** What the sounder will read at the next low water, if the boat stays where she is. */
export function depthAtLowWater(boat: Boat): Figure {
  const unknown = (cause: Cause, why: string): Figure =>
    withheld(cause, `The depth at low water is unknown: ${why}.`)
  if (!hasTide(boat))
    return withheld(NOT_FITTED, 'The depth at low water is unknown.', noTide(boat))
  const depths = depthsOf(boat)
  const depth = depths.find(({ metres }) => metres !== null)
  const sounder = depths.map(({ reading }) => reading).filter(({ status }) => status !== 'absent')
  if (typeof depth?.metres !== 'number') {
    const [reading = depths[0].reading] = sounder
    return unknown(reading, `the depth ${faultOf(boat, reading)}`)
  }
  const [now, low] = [tideHeight(boat, 'Now'), tideHeight(boat, 'Low')]
  if (now.metres === null || low.metres === null) {
    const [{ reading }, when] = now.metres === null ? [now, 'now'] : [low, 'at low water']
    return unknown(reading, `the height of tide ${when} ${faultOf(boat, reading)}`)
  }
  const lowWater = nextWater(boat, 'Low')
  if (lowWater.value === null)
    return withheld(
      lowWater.status === 'absent' ? NO_FIGURE : lowWater,
      'The depth at low water is unknown.',
      lowWater.sentence,
    )

  const fall = now.metres - low.metres
  const metres = depth.metres - fall
  const text = (amount: number): string => boat.units.of('depth', amount)
  const isKeel = depth.reference === 'keel'
  const when = boat.time.at(Date.parse(lowWater.value))
  return worked(
    metres,
    [...sounder.filter(({ status }) => status === 'ok'), now.reading],
    metres <= 0 && 'The boat will be aground at low water if she stays here.',
    metres > 0 && isKeel && metres < THIN_MARGIN_M && 'The keel may touch at low water.',
    `Depth below ${depth.reference} at the next low water, ${when}, will be about ${text(metres)} at this spot:`,
    `${text(depth.metres)} now, and the tide will ${fall < 0 ? 'then stand' : 'fall'} ${text(Math.abs(fall))}${fall < 0 ? ' higher' : ''}.`,
    !isKeel && 'There will be less than that under the keel.',
    doubtAboutDepth(boat, depth.reading)?.sentence,
    stationSentence(boat),
  )
}

const withStation = (boat: Boat, figure: Figure<string>): Figure<string> => ({
  ...figure,
  sentence: sentences(figure.sentence, figure.status === 'ok' && stationSentence(boat)),
})

const WATERS = (['High', 'Low'] as const).map((which) => ({
  id: `${which.toLowerCase()}Water`,
  names: [which],
  which,
}))

function soonestFirst(boat: Boat): typeof WATERS {
  const [high, low] = WATERS.map(({ which }) => nextWater(boat, which).value)
  return high && low && low < high ? WATERS.toReversed() : WATERS
}

export const TIDES = [
  derive({
    path: 'depth.atLowWater',
    unit: 'm',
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
    inputs: TIDE_INPUTS,
    asked: [
      '* water|tide next|time|today|tonight|long|until?',
      'tide next|times|turn today|tonight?',
      'tides next|today|tonight?',
    ],
    each: (boat) => Promise.resolve(soonestFirst(boat)),
    work: (boat, { which }) => withStation(boat, nextWater(boat, which)),
  }),
]
