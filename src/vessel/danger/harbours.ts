import type { Contact } from '../navigation/traffic.ts'

/** Three vessels at rest this close together are a harbour or a mooring field. */
const HARBOUR_M = 400
/** Vessels that say this of themselves are stopped in open water, however many they are. */
const AT_SEA = /fishing|trawling|not under command/

type Place = [east: number, north: number]

function placeOf({ leg }: Contact): Place {
  const cells = (leg?.distance ?? 0) / HARBOUR_M
  return [cells * Math.sin(leg?.bearing ?? 0), cells * Math.cos(leg?.bearing ?? 0)]
}

const cellOf = (east: number, north: number): string => `${Math.floor(east)} ${Math.floor(north)}`

/** Finds the vessels that lie in company, through a grid, since there may be thousands. */
export class Harbours {
  readonly #grid = new Map<string, Place[]>()

  see(contact: Contact): void {
    const { isStill, leg, target } = contact
    if (!isStill || !leg || target.kind !== 'vessel' || AT_SEA.test(target.state ?? '')) return
    const place = placeOf(contact)
    const cell = this.#grid.get(cellOf(...place)) ?? []
    this.#grid.set(cellOf(...place), cell)
    cell.push(place)
  }

  /** Ask only once every contact has been seen. */
  has(contact: Contact): boolean {
    const [east, north] = placeOf(contact)
    let company = 0
    for (const across of [0, -1, 1]) {
      for (const up of [0, -1, 1]) {
        for (const [x, y] of this.#grid.get(cellOf(east + across, north + up)) ?? []) {
          if (Math.hypot(x - east, y - north) <= 1 && ++company === 3) return true
        }
      }
    }
    return false
  }
}
