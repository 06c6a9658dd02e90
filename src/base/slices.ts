import { setImmediate as nextImmediate } from 'node:timers/promises'
import { throwIfCancelled } from './deadline.ts'

const SLICE_MS = 1
const SORTED_AT_ONCE = 512

/** All long work shares one slice in each turn of the event loop. Undefined until it is begun. */
let sliceEnds: number | undefined
let lastTurn: Promise<void> = Promise.resolve()

function beginSlice(): void {
  sliceEnds = performance.now() + SLICE_MS
  setImmediate(() => (sliceEnds = undefined))
}

function isSliceOver(): boolean {
  if (sliceEnds !== undefined) return performance.now() > sliceEnds
  beginSlice()
  return false
}

/** Those that wait take one turn each, in order, and each has a whole slice. */
function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(() => nextImmediate()))
}

/** Lets the instruments' own work run between two steps that each take a while. */
export async function giveWay(signal?: AbortSignal): Promise<void> {
  await nextTurn()
  beginSlice()
  throwIfCancelled(signal)
}

/**
 * Visits a long list while letting the instruments' own work run every millisecond. It ends early
 * when `visit` returns `'stop'`, and throws once `signal` has fired.
 */
export async function eachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  for (const item of items) {
    if (visit(item) === 'stop') return
    if (isSliceOver()) await giveWay(signal)
  }
}

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  transform: (item: Item) => Result,
  signal?: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = []
  await eachInSlices(items, (item) => results.push(transform(item)), signal)
  return results
}

/** A sorted copy. The sort is stable, as `toSorted` is. */
export async function sortInSlices<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
  signal?: AbortSignal,
): Promise<Item[]> {
  if (items.length <= SORTED_AT_ONCE) {
    const [sorted = []] = await mapInSlices([items], (few) => few.toSorted(compare), signal)
    return sorted
  }
  const middle = items.length >> 1
  const left = await sortInSlices(items.slice(0, middle), compare, signal)
  const right = await sortInSlices(items.slice(middle), compare, signal)
  let [l, r] = [0, 0]
  const takesLeft = (): boolean =>
    r === right.length || (l < left.length && compare(left[l] as Item, right[r] as Item) <= 0)
  return mapInSlices(items, () => (takesLeft() ? left[l++] : right[r++]) as Item, signal)
}
