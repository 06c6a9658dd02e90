import { append } from '../../base/lists.ts'
import type { Contact } from '../traffic/traffic.ts'

/** Three vessels at rest this close together are a harbour or a mooring field. */
const HARBOUR_M = 400
/** More cells than fit round the earth, so that each has a number of its own. */
const CELLS_IN_A_ROW = 2 ** 17
/** Vessels that say this of themselves are stopped in open water, however many they are. */
const AT_SEA = /fishing|trawling|not under command/

/** From the own boat, in cells of the grid. */
interface Place {
  east: number
  north: number
}

function placeOf({ leg }: Contact): Place {
  const cells = (leg?.distance ?? 0) / HARBOUR_M
  const bearing = leg?.bearing ?? 0
  return { east: cells * Math.sin(bearing), north: cells * Math.cos(bearing) }
}

const cellOf = (east: number, north: number): number =>
  Math.floor(north) * CELLS_IN_A_ROW + Math.floor(east)

/** Finds the vessels that lie in company, through a grid, since there may be thousands. */
export class Harbours {
  readonly #grid = new Map<number, Place[]>()

  see(contact: Contact): void {
    const { isStill, leg, target } = contact
    if (!isStill || !leg || target.kind !== 'vessel' || AT_SEA.test(target.state ?? '')) return
    const place = placeOf(contact)
    append(this.#grid, cellOf(place.east, place.north), place)
  }

  /** Ask only once every contact has been seen. */
  has(contact: Contact): boolean {
    const { east, north } = placeOf(contact)
    let company = 0
    for (const across of [0, -1, 1]) {
      for (const up of [0, -1, 1]) {
        for (const other of this.#grid.get(cellOf(east + across, north + up)) ?? []) {
          if (Math.hypot(other.east - east, other.north - north) <= 1 && ++company === 3)
            return true
        }
      }
    }
    return false
  }
}
