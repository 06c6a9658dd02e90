const POINT = String.raw`^navigation\.(course\w*\.(next|previous)Point|anchor)\.`

/**
 * Paths in common use that Signal K's metadata gives no unit. They are listed, not matched by their
 * last word alone, because a home-made sensor's `temperature` may well be in Celsius.
 */
const UNITS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`${POINT}(bearing(True|Magnetic)|apparentBearing)$`), 'rad'],
  [new RegExp(`${POINT}(distance(FromBow)?|arrivalCircle|rodeLength)$`), 'm'],
  [new RegExp(`${POINT}velocityMadeGood$`), 'm/s'],
  [new RegExp(`${POINT}timeToGo$`), 's'],
  [/^environment\.water\.(swell|waves)\.direction$/, 'rad'],
  [/^environment\.(rpi\.[cg]pu|venus\.\d+)\.temperature$/, 'K'],
  [/^electrical\.(batteries|alternators|chargers)\.[^.]+\.power$/, 'W'],
  [/^electrical\.batteries\.[^.]+\.capacity\.consumedCharge$/, 'C'],
  [/^electrical\.generators\.[^.]+\.runTime$/, 's'],
]

/** The SI unit of a well-known path, for when its metadata has none. */
export function standardUnit(path: string): string | null {
  return UNITS.find(([pattern]) => pattern.test(path))?.[1] ?? null
}
