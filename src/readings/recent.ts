import type { Boat } from './boat.ts'
import type { Recent } from '../signalk/entry.ts'
import { unfilteredIndexOf } from '../signalk/unfiltered-index.ts'

/**
 * What a measurement has been over the last `seconds`, 15 minutes at most, from memory. Undefined
 * for a path that the recorder does not follow, that is silent, or that this caller may not read.
 */
export function recentOf(boat: Boat, path: string, seconds: number): Recent | undefined {
  const recent = unfilteredIndexOf(boat)
    .branch(path)
    ?.entry?.recent?.over(seconds, boat.clock.now())
  return recent && boat.mayRead(path, recent.source) ? recent : undefined
}
