// A chart plotter keeps its route to itself. It sends only the waypoint that it is steering to, and
// some sentences leave even that point's position out, so that the Course API never learns of it.
import type { Boat } from '../../readings/boat.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { textOf } from '../../signalk/short-text.ts'

const BRANCHES = ['navigation.courseGreatCircle', 'navigation.courseRhumbline']
/** The Course API repeats its own destination on the plotter's paths, under this source. */
const COURSE_API = 'courseApi'

export interface PlotterWaypoint {
  name: string | null
  position: Position | null
  distance: number | null
  bearing: { radians: number; north: 'true' | 'magnetic' } | null
  crossTrack: number | null
  /** The speed made good towards it. */
  closing: number | null
}

function bearingOf(boat: Boat, read: (leaf: string) => Reading): PlotterWaypoint['bearing'] {
  const [exact, magnetic] = ['True', 'Magnetic'].map((north) =>
    currentNumber(read(`nextPoint.bearing${north}`)),
  )
  if (typeof exact === 'number') return { radians: exact, north: 'true' }
  if (typeof magnetic !== 'number') return null
  const variation = currentNumber(boat.read('navigation.magneticVariation'))
  return { radians: magnetic + (variation ?? 0), north: variation === null ? 'magnetic' : 'true' }
}

/** A plotter with no destination goes on sending its sentences, whose empty fields arrive as zeros. */
function isEmpty(read: (leaf: string) => Reading, name: string | null): boolean {
  const [distance, ...bearings] = ['distance', 'bearingTrue', 'bearingMagnetic'].map((leaf) =>
    currentNumber(read(`nextPoint.${leaf}`)),
  )
  if (bearings.some(Boolean) || distance) return false
  return distance === 0 || name === null || bearings.every((bearing) => bearing === null)
}

/** Undefined unless a plotter is sending a range or a bearing just now. */
export async function plotterWaypoint(boat: Boat): Promise<PlotterWaypoint | undefined> {
  for (const branch of BRANCHES) {
    const read = (leaf: string): Reading => boat.read(`${branch}.${leaf}`)
    const name = textOf(read('nextPoint.ID').value ?? read('nextPoint.name').value)
    if (isEmpty(read, name)) continue
    const [position] = await boat.mapSources(
      `${branch}.nextPoint.position`,
      (_, sources) => sources.findLast(({ source }) => source !== COURSE_API)?.value,
    )
    const isCurrent = read('nextPoint.position').status === 'ok'
    return {
      name,
      position: isCurrent && isPosition(position) ? position : null,
      distance: currentNumber(read('nextPoint.distance')),
      bearing: bearingOf(boat, read),
      crossTrack: currentNumber(read('crossTrackError')),
      closing: currentNumber(read('nextPoint.velocityMadeGood')),
    }
  }
  return undefined
}
