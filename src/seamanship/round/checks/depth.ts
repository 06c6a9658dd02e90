import type { Boat } from '../../../readings/boat.ts'
import { depthsOf, doubtAboutDepth, type Depth } from '../../../readings/depth.ts'
import { recentOf } from '../../../readings/recent.ts'
import { depthAtLowWater, THIN_MARGIN_M } from '../../derived/tide.ts'
import { concern, fine, notFitted, silent } from '../check.ts'
import type { Check, Concern, MaybeFinding } from '../check.ts'

/** Less than this is little water to be moving in. Few keels reach more than 2 m down. */
const SHALLOW_M = { keel: 1, transducer: 2, surface: 2.5 }
/** In a berth or at anchor the boat often lies in less, by choice. */
const AT_REST_M = { keel: 0.3, transducer: 0.5, surface: 1 }
/** The depth has halved within this time, and is under three times the shallow one. */
const SHOALING_S = 120

/** The least that any sounder gives, from the reference that is nearest to the keel. */
function sounding(boat: Boat): (Depth & { metres: number; text: string }) | undefined {
  const depths = depthsOf(boat)
  const depth = depths.find(({ metres }) => metres !== null)
  if (typeof depth?.metres !== 'number') return undefined
  const shortfalls = depths.flatMap(({ reading: { value, dissent } }) =>
    dissent.map((other) => Number(value) - Number(other.value)).filter((gap) => gap > 0),
  )
  const metres = depth.metres - Math.max(0, ...shortfalls)
  const which = shortfalls.length > 0 ? ', by the shallower sounder' : ''
  const text = `${boat.units.of('depth', metres)} below the ${depth.reference}${which}`
  return { ...depth, metres, text }
}

export function keelConcern(boat: Boat): Concern | undefined {
  const depth = sounding(boat)
  if (depth?.reference !== 'keel' || depth.metres > 0) return undefined
  return concern('aground', 'The keel may be touching the bottom.', { isGrave: true })
}

function atLowWater(boat: Boat): MaybeFinding {
  const { value, sentence } = depthAtLowWater(boat)
  if (value === null) return false
  if (value >= THIN_MARGIN_M) return fine('depth', sentence)
  return concern(
    'low water',
    value <= 0
      ? 'The boat will be aground at low water if she stays here.'
      : `The keel may touch at low water, with ${boat.units.of('depth', value)} at most to spare.`,
  )
}

/** How much shallower it is than it was a moment ago. */
function shoalingBy(boat: Boat): number {
  const falls = depthsOf(boat).map(({ reading: { path, value, source } }) => {
    const recent = recentOf(boat, path, SHOALING_S)
    return typeof value === 'number' && recent?.source === source ? recent.mean - value : 0
  })
  return Math.max(...falls)
}

export const depth: Check = {
  topic: 'depth',
  label: 'the depth',
  alarms: /depth(?!Of)|shallow|aground|grounding/i,
  whenFine: 'There is water enough here, but Purser has no chart to see ahead.',
  look({ boat, isUnderWay }) {
    const now = sounding(boat)
    if (!now) {
      const sounder = depthsOf(boat).find(({ reading }) => reading.status !== 'absent')
      return [
        sounder ? silent('depth', sounder.reading) : notFitted('depth', 'Nothing gives the depth.'),
      ]
    }
    const { metres, reference, reading, text } = now
    const isShallow = metres < (isUnderWay ? SHALLOW_M : AT_REST_M)[reference]
    const fall = isUnderWay && metres < 3 * SHALLOW_M[reference] ? shoalingBy(boat) : 0
    const doubt = doubtAboutDepth(boat, reading)
    const from = boat.units.of('depth', metres + fall)
    return [
      keelConcern(boat) ??
        (isShallow
          ? concern('shallow', `Shallow water: only ${text}.`, { isGrave: isUnderWay })
          : fall > metres
            ? concern('shallow', `The water is shoaling: ${text}, down from ${from}.`)
            : fine('depth', `Depth is ${text}.`)),
      doubt?.remark !== undefined &&
        concern('depth in doubt', `Depth reads ${text}. ${doubt.sentence}`, {
          headline: 'The depth is in doubt.',
        }),
      !isUnderWay && atLowWater(boat),
    ]
  },
}
