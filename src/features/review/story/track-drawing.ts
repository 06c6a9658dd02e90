/** A track on a plain Mercator sheet, as shapes for SVG. It needs no map. */
import { UNITS } from '../../../readings/unit-table.ts'
import { roundStep } from './layout.ts'
import type { Fix, Track } from './types.ts'

export const SHEET = { width: 400, height: 400 }
const MARGIN = 36
const METRES_PER_DEGREE = UNITS.nauticalMile.size * 60
/** A boat at her mooring is drawn as a dot, and not as the wanderings of her GPS. */
const LEAST_SIDE_M = 600
const GRID_MINUTES = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 3600]

export interface Spot {
  x: number
  y: number
}

export interface TrackDrawing {
  /** Path data. `unseen` joins the stretches, between which there was no fix. */
  line: string
  unseen: string
  grid: string
  labels: (Spot & { text: string })[]
  start: Spot
  end: Spot
  scale: { length: number; text: string }
  /** Where the boat was, if she had a fix then. */
  spotAt(at: number): Spot | undefined
}

const RADIANS = UNITS.degree.size
const northing = (latitude: number): number =>
  Math.asinh(Math.tan(Math.max(-85, Math.min(85, latitude)) * RADIANS)) / RADIANS
const latitudeOf = (north: number): number => Math.atan(Math.sinh(north * RADIANS)) / RADIANS
const wrapped = (degrees: number): number => degrees - 360 * Math.round(degrees / 360)
const tenth = (value: number): number => Number(value.toFixed(1))
const through = (spots: readonly Spot[]): string =>
  `M${spots.map(({ x, y }) => `${x} ${y}`).join('L')}`

/** Longitudes that run on past 180°, so that the date line does not tear the track. */
function unwrapped(stretches: readonly Fix[][]): Fix[][] {
  let east = stretches[0]?.[0]?.[2] ?? 0
  return stretches.map((fixes) =>
    fixes.map(([at, latitude, longitude]) => [at, latitude, (east += wrapped(longitude - east))]),
  )
}

/** Round degrees or minutes between two ends, with their names. */
function gridLines(
  low: number,
  high: number,
  hemispheres: string,
): [degrees: number, name: string][] {
  const step = GRID_MINUTES.find((minutes) => ((high - low) * 60) / minutes <= 4) ?? 5400
  const first = Math.ceil((low * 60) / step)
  return Array.from({ length: Math.floor((high * 60) / step) - first + 1 }, (_, n) => {
    const degrees = ((first + n) * step) / 60
    const minutes = tenth(Math.abs(wrapped(degrees)) * 60)
    const rest = minutes % 60 === 0 ? '' : `${tenth(minutes % 60)}′`
    return [
      degrees,
      `${Math.floor(minutes / 60)}°${rest}${hemispheres.charAt(wrapped(degrees) < 0 ? 1 : 0)}`,
    ]
  })
}

export function drawTrack({ stretches: recorded, unit }: Track): TrackDrawing {
  const { width, height } = SHEET
  const stretches = unwrapped(recorded)
  const extent = (values: number[]): { middle: number; size: number } => {
    const [low, high] = [Math.min(...values), Math.max(...values)]
    return { middle: (low + high) / 2, size: high - low }
  }
  const east = extent(stretches.flat().map(([, , longitude]) => longitude))
  const north = extent(stretches.flat().map(([, latitude]) => northing(latitude)))
  const metresPerDegree = METRES_PER_DEGREE * Math.cos(latitudeOf(north.middle) * RADIANS)
  const degreesPerPixel = Math.max(
    east.size / (width - 2 * MARGIN),
    north.size / (height - 2 * MARGIN),
    LEAST_SIDE_M / metresPerDegree / height,
  )
  const xOf = (longitude: number): number =>
    tenth(width / 2 + (longitude - east.middle) / degreesPerPixel)
  const yOf = (latitude: number): number =>
    tenth(height / 2 - (northing(latitude) - north.middle) / degreesPerPixel)
  const lines = stretches.map((fixes) =>
    fixes.map(([at, lat, lon]) => ({ at, x: xOf(lon), y: yOf(lat) })),
  )

  const [halfWide, halfHigh] = [(degreesPerPixel * width) / 2, (degreesPerPixel * height) / 2]
  const meridians = gridLines(east.middle - halfWide, east.middle + halfWide, 'EW')
  const parallels = gridLines(
    latitudeOf(north.middle - halfHigh),
    latitudeOf(north.middle + halfHigh),
    'NS',
  )
  const unitsPerPixel = (degreesPerPixel * metresPerDegree) / unit.metres
  const bar = roundStep(unitsPerPixel * 40)
  const centre = { x: width / 2, y: height / 2 }
  return {
    line: lines.map(through).join(''),
    unseen: lines
      .slice(1)
      .map((line, n) => through([...(lines[n]?.slice(-1) ?? []), ...line.slice(0, 1)]))
      .join(''),
    grid: [
      ...meridians.map(([degrees]) => `M${xOf(degrees)} 0V${height}`),
      ...parallels.map(([degrees]) => `M0 ${yOf(degrees)}H${width}`),
    ].join(''),
    labels: [
      ...meridians
        .map(([degrees, text]) => ({ x: xOf(degrees) + 3, y: 12, text }))
        .filter(({ x }) => x < width - 50),
      ...parallels
        .map(([degrees, text]) => ({ x: 4, y: yOf(degrees) - 3, text }))
        .filter(({ y }) => y > 26),
    ],
    start: lines[0]?.[0] ?? centre,
    end: lines.at(-1)?.at(-1) ?? centre,
    scale: { length: tenth(bar / unitsPerPixel), text: `${bar} ${unit.symbol}` },
    spotAt: (moment) =>
      lines
        .find((line) => line.some(({ at }) => at <= moment) && line.some(({ at }) => at >= moment))
        ?.find(({ at }) => at >= moment),
  }
}
