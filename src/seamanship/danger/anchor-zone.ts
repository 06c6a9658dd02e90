import { dig } from '../../base/json.ts'
import { UNITS } from '../../readings/unit-table.ts'

/** A point as seen from the anchor, in metres and radians true. */
interface Offset {
  distance: number
  bearing: number
}

/** The water that the boat may swing in. */
export interface Zone {
  shape: 'circle' | 'sector' | 'zone'
  radiusM: number | null
  holds: (boat: Offset) => boolean
}

const RADIANS = UNITS.degree.size
const TURN = 2 * Math.PI
const MAX_CORNERS = 100

function numberIn(record: unknown, key: string): number {
  const value = dig(record, key)
  return typeof value === 'number' ? value : NaN
}

const clockwise = (from: number, to: number): number => (((to - from) % TURN) + TURN) % TURN

const onPlane = ({ distance, bearing }: Offset): { x: number; y: number } => ({
  x: distance * Math.sin(bearing),
  y: distance * Math.cos(bearing),
})

function polygon(vertices: unknown): Zone | undefined {
  if (!Array.isArray(vertices) || vertices.length < 3 || vertices.length > MAX_CORNERS)
    return undefined
  const corners = vertices.map((vertex) =>
    onPlane({
      distance: numberIn(vertex, 'distance'),
      bearing: numberIn(vertex, 'bearing') * RADIANS,
    }),
  )
  if (!corners.every(({ x, y }) => Number.isFinite(x + y))) return undefined
  const holds = (boat: Offset): boolean => {
    const { x, y } = onPlane(boat)
    // A line due east from a point inside crosses the edge an odd number of times.
    const crossed = corners.filter((a, n) => {
      const b = corners.at(n - 1) ?? a
      return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)
    })
    return crossed.length % 2 === 1
  }
  return { shape: 'zone', radiusM: null, holds }
}

/**
 * From the specification's `maxRadius`, or from the `watchZone` of hoekens-anchor-alarm, whose
 * angles are in degrees. Undefined if there is no limit that can be understood.
 */
export function zoneOf(watchZone: unknown, maxRadius: number | null): Zone | undefined {
  const type = dig(watchZone, 'type') ?? 'circle'
  if (type === 'polygon') return polygon(dig(watchZone, 'vertices'))
  const radiusM = maxRadius ?? numberIn(watchZone, 'radius')
  if (!(radiusM > 0)) return undefined
  if (type === 'circle')
    return { shape: type, radiusM, holds: ({ distance }) => distance <= radiusM }
  const start = numberIn(watchZone, 'startAngle') * RADIANS
  const arc = clockwise(start, numberIn(watchZone, 'endAngle') * RADIANS)
  if (type !== 'sector' || Number.isNaN(arc)) return undefined
  const holds = ({ distance, bearing }: Offset): boolean =>
    distance <= radiusM && clockwise(start, bearing) <= arc
  return { shape: type, radiusM, holds }
}
