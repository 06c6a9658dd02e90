import { dig } from '../base/json.ts'
import type { BoatReader } from './boat-reader.ts'
import { ago } from './notation.ts'
import { currentNumber, type Reading } from './reading.ts'

export const DEPTH_REFERENCES = ['keel', 'surface', 'transducer'] as const
/** Two readings of one sounder are moments apart, so they may differ by about this much. */
const SWELL = { metres: 0.5, share: 0.05 }
/** Sounders send zero, or a millimetre, for a keel offset that nobody has entered. */
const UNSET_OFFSET_M = 0.01

export interface Depth {
  reference: (typeof DEPTH_REFERENCES)[number]
  reading: Reading
  /** Current, whether measured or derived. */
  metres: number | null
  /** What a derived depth was worked out from. */
  basis?: string
}

/** The size of an offset that somebody has entered. Instruments disagree about its sign. */
export function offsetOf(boat: BoatReader, name: string): number | null {
  const size = Math.abs(currentNumber(boat.read(`environment.depth.${name}`)) ?? 0)
  return size < UNSET_OFFSET_M ? null : size
}

export function draftOf(boat: BoatReader): number | null {
  const draft = dig(boat.read('design.draft').value, 'maximum')
  return typeof draft === 'number' && draft >= UNSET_OFFSET_M ? draft : null
}

const sounding = (boat: BoatReader, name: string): number | null =>
  currentNumber(boat.read(`environment.depth.${name}`))

function isDeeper(one: number | null, other: number | null): boolean {
  return one !== null && other !== null && one > other + Math.max(SWELL.metres, SWELL.share * other)
}

/** The transducer is under water, so there cannot be less below the surface than below it. */
function isSurfaceImpossible(boat: BoatReader): boolean {
  return isDeeper(sounding(boat, 'belowTransducer'), sounding(boat, 'belowSurface'))
}

export interface DepthDoubt {
  readonly sentence: string
  /** The same in a few words, for a list. */
  readonly remark?: string
}

function doubtAboutKeel(boat: BoatReader, keel: number): DepthDoubt | undefined {
  const remark = 'contradicted; there may be less'
  if (isDeeper(keel, sounding(boat, 'belowTransducer'))) {
    const sentence =
      'The keel cannot be above the transducer, so its offset may have the wrong sign. Expect less water than this.'
    return { remark, sentence }
  }
  const surface = isSurfaceImpossible(boat) ? null : sounding(boat, 'belowSurface')
  const draft = draftOf(boat)
  // A lifting keel draws less than her greatest draft.
  const least = dig(boat.read('design.draft').value, 'minimum')
  const most =
    surface === null ? null : surface - (typeof least === 'number' ? least : (draft ?? 0))
  if (most !== null && isDeeper(keel, most)) {
    const left = boat.units.of('depth', most)
    return {
      remark,
      sentence: `That contradicts the depth below the surface, which leaves at most ${left} under the keel.`,
    }
  }
  const offset = sounding(boat, 'transducerToKeel')
  return offset !== null && Math.abs(offset) < UNSET_OFFSET_M
    ? { sentence: 'The keel offset is not set, so there may be less water under the keel.' }
    : undefined
}

/** What the boat's other depths and offsets say against a measured depth. */
export function doubtAboutDepth(boat: BoatReader, reading: Reading): DepthDoubt | undefined {
  const { path } = reading
  const metres = path.startsWith('environment.depth.') ? currentNumber(reading) : null
  if (metres === null) return undefined
  if (path.endsWith('.belowKeel')) return doubtAboutKeel(boat, metres)
  if (!path.endsWith('.belowSurface') || !isSurfaceImpossible(boat)) return undefined
  return {
    remark: 'contradicted by the transducer',
    sentence:
      'That cannot be less than the depth below the transducer, so it may really be the depth under the keel. Check the sounder’s offset.',
  }
}

/** The depth from each reference, in the order in which a skipper wants them. */
export function depthsOf(boat: BoatReader): [keel: Depth, surface: Depth, transducer: Depth] {
  const measured = (reference: Depth['reference'], name: string): Depth => {
    const reading = boat.read(`environment.depth.${name}`)
    return { reference, reading, metres: currentNumber(reading) }
  }
  const keel = measured('keel', 'belowKeel')
  const surface = measured('surface', 'belowSurface')
  const transducer = measured('transducer', 'belowTransducer')
  if (isSurfaceImpossible(boat)) surface.metres = null

  const derive = (depth: Depth, from: Depth, offset: number | null, name: string): void => {
    if (depth.metres !== null || from.metres === null || offset === null) return
    depth.metres = from.metres + (depth === keel ? -offset : offset)
    depth.basis = `the depth below ${from.reference} and the ${boat.units.of('depth', offset)} ${name}`
    if (from.reading.isDated) depth.basis += `, as of ${ago(from.reading.ageMs)}`
    const others = from.reading.dissent
      .map(({ value }) => value)
      .filter((value) => typeof value === 'number')
    if (others.length > 0)
      depth.basis += `; another sounder reads ${boat.units.of('depth', Math.min(...others))} below the ${from.reference}`
  }
  derive(keel, transducer, offsetOf(boat, 'transducerToKeel'), 'keel offset')
  derive(keel, surface, draftOf(boat), 'draft')
  derive(surface, transducer, offsetOf(boat, 'surfaceToTransducer'), 'surface offset')
  return [keel, surface, transducer]
}

export function depthSentence(
  boat: BoatReader & { describe(reading: Reading): string },
  { reference, reading, metres, basis }: Depth,
): string | false {
  if (metres === null || !basis) return reading.status !== 'absent' && boat.describe(reading)
  return `Depth below ${reference} is ${boat.units.of('depth', metres)}, derived from ${basis}.`
}

export function keelCaution(
  boat: BoatReader,
  [keel, surface, transducer]: ReturnType<typeof depthsOf>,
): string {
  if (keel.metres !== null || (surface.metres === null && transducer.metres === null)) return ''
  const why = offsetOf(boat, 'transducerToKeel') === null ? ': no keel offset is set' : ''
  return `The depth below the keel is not known${why}. Expect less water than this under it.`
}
