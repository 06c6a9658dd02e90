import type { PathIndex } from './path-index.ts'

const indexes = new WeakMap<object, PathIndex>()

export function keepIndexOf(boat: object, index: PathIndex): void {
  indexes.set(boat, index)
}

/**
 * The index behind a `Boat`, hidden paths and all, from which the matcher builds the catalogue that
 * all callers share. The layer rule keeps it away from the tools.
 */
export function unfilteredIndexOf(boat: object): PathIndex {
  const index = indexes.get(boat)
  if (!index) throw new Error('That is not a Boat')
  return index
}
