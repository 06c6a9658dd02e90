import type { Boat } from '../../readings/boat.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'

/** A distance between two fixes: in miles, or when short in whole metres or feet, as no fix is finer. */
export function rangeText(boat: Boat, metres: number, milesFrom = METRES_PER_MILE / 10): string {
  const short = metres < milesFrom ? boat.units.shown('length', metres) : undefined
  return short ? `${Math.round(short.value)} ${short.symbol}` : boat.units.of('distance', metres)
}
