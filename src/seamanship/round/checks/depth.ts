import type { Boat } from '../../../readings/boat.ts'
import { depthsOf, doubtAboutDepth, type Depth } from '../../../readings/depth.ts'
import { recentOf } from '../../../readings/recent.ts'
import { depthAtLowWater, THIN_MARGIN_M } from '../../derived/tide.ts'
import { concern, fine, notSeen, silent, unread } from '../check.ts'
import type { Check, Concern, Finding, MaybeFinding } from '../check.ts'

/** Less than this is too little water, under way and at rest. A keel is at least 1 m down. */
const SHALLOW_M = {
  keel: { underWay: 1, atRest: 0.3 },
  transducer: { underWay: 1.2, atRest: 0.5 },
  surface: { underWay: 1.8, atRest: 1 },
}
/** With less than this under the keel, a boat that moves is about to touch. */
const TOUCHING_M = 0.5
/** Few keels reach further down than this, so more water is enough whatever her draught. */
const DEEPEST_KEEL_M = 3
/** The water under the keel has halved within this time, to less than this. */
const SHOALING = { seconds: 120, metres: 3 }

type Sounding = Depth & { metres: number; text: string }

/** The least that any sounder gives, from the reference that is nearest to the keel. */
function sounding(boat: Boat): Sounding | undefined {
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
    const recent = recentOf(boat, path, SHOALING.seconds)
    return typeof value === 'number' && recent?.source === source ? recent.mean - value : 0
  })
  return Math.max(...falls)
}

function judge(boat: Boat, { metres, reference, text }: Sounding, isUnderWay: boolean): Finding {
  const isKeel = reference === 'keel'
  if (metres < SHALLOW_M[reference][isUnderWay ? 'underWay' : 'atRest']) {
    const isGrave = isUnderWay && metres < TOUCHING_M
    return concern('shallow', `Shallow water: only ${text}.`, { isGrave })
  }
  if (!isKeel) {
    return metres < DEEPEST_KEEL_M
      ? notSeen('depth below keel', `The depth below the keel is unknown, with ${text}.`)
      : fine('depth', `Depth is ${text}, and less below the keel.`)
  }
  const fall = isUnderWay && metres < SHOALING.metres ? shoalingBy(boat) : 0
  const from = boat.units.of('depth', metres + fall)
  return fall > metres
    ? concern('shallow', `The water is shoaling: ${text}, down from ${from}.`)
    : fine('depth', `Depth is ${text}.`)
}

export const depth: Check = {
  topic: 'depth',
  mayBeGrave: true,
  label: 'the depth',
  alarms: /depth(?!Of)|shallow|aground|grounding/i,
  whenFine: 'There is water enough here, but Purser has no chart to see ahead.',
  look(scene) {
    const { boat, isUnderWay, judgement } = scene
    const now = sounding(boat)
    if (!now) {
      const sounder = depthsOf(boat).find(({ reading }) => reading.status !== 'absent')
      return [
        sounder
          ? silent('depth', sounder.reading)
          : unread(
              scene,
              { name: 'depth', alarm: /\b(depth(?! of)|shallow)\b/ },
              'Nothing gives the depth.',
            ),
      ]
    }
    const doubt = doubtAboutDepth(boat, now.reading)
    return [
      keelConcern(boat) ?? judge(boat, now, isUnderWay),
      doubt?.remark !== undefined &&
        concern('depth in doubt', `Depth reads ${now.text}. ${doubt.sentence}`, {
          headline: 'The depth is in doubt.',
        }),
      judgement.dangers.some(({ kind }) => kind === 'anchor') &&
        concern('drifting', 'If the anchor is dragging, she may be set into shallower water.'),
      !isUnderWay && atLowWater(boat),
    ]
  },
}
