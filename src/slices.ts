import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 2

/** Maps a long list while letting the instruments' own work run every couple of milliseconds. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  transform: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = []
  let sliceEnds = performance.now() + SLICE_MS
  for (const item of items) {
    results.push(transform(item))
    if (results.length % 16 === 0 && performance.now() > sliceEnds) {
      await setImmediate()
      sliceEnds = performance.now() + SLICE_MS
    }
  }
  return results
}
