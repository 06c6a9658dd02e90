import type { Part } from './part.ts'

/** A list that gives up its last items until the overview fits. */
export class Shortlist<Item> {
  readonly shown: Item[]
  readonly total: number

  /** `total` is how many there are in all, where `items` are only the first of them. */
  constructor(items: readonly Item[], limit: number, total = items.length) {
    this.shown = items.slice(0, limit)
    this.total = total
  }

  get omitted(): number {
    return this.total - this.shown.length
  }
}

/** Takes one item from the longest list that has more than `keep`. False if none has. */
export function shorten(lists: readonly Shortlist<unknown>[], keep: number): boolean {
  const [longest] = lists.toSorted((a, b) => b.shown.length - a.shown.length)
  return !!longest && longest.shown.length > keep && longest.shown.pop() !== undefined
}

export function listSentence(
  title: string,
  list: Shortlist<Part<unknown>>,
  isTerse: boolean,
): string | false {
  const items = list.shown.map(({ text, terse = text }) => (isTerse ? terse : text))
  const rest = list.omitted === 0 ? [] : [`${list.omitted} not shown`]
  return list.total > 0 && `${title}: ${[...items, ...rest].join(', ')}.`
}
