import { JsonList } from '../../base/json-list.ts'
import { sortInSlices } from '../../base/slices.ts'
import { byRange, type Contact } from './traffic.ts'

const LAST = Number.MAX_SAFE_INTEGER
const KEPT_WHOLE = 5

/** A list of contacts for the pager. Of each it keeps only the item and what it is sorted by. */
export class ContactList<Item> {
  /** The nearest few, in order. */
  readonly first: Contact[] = []
  readonly #toItem: (contact: Contact) => Item
  readonly #items = new JsonList<Item>()
  readonly #metres: number[] = []
  readonly #agesMs: number[] = []

  constructor(toItem: (contact: Contact) => Item) {
    this.#toItem = toItem
  }

  get nearest(): Contact | undefined {
    return this.first[0]
  }

  get count(): number {
    return this.#metres.length
  }

  add(contact: Contact): void {
    const place = this.first.findLastIndex((other) => byRange(other, contact) <= 0) + 1
    this.first.splice(place, 0, contact)
    this.first.splice(KEPT_WHOLE)
    this.#items.add(this.#toItem(contact))
    this.#metres.push(contact.leg?.distance ?? LAST)
    this.#agesMs.push(contact.target.ageMs ?? LAST)
  }

  /** The items in the order of `byRange`. They can be gone through only once. */
  async nearestFirst(signal: AbortSignal): Promise<Iterable<Item>> {
    const by = (keys: number[], a: number, b: number): number => (keys[a] ?? 0) - (keys[b] ?? 0)
    const order = await sortInSlices(
      [...this.#metres.keys()],
      (a, b) => by(this.#metres, a, b) || by(this.#agesMs, a, b),
      signal,
    )
    return this.#take(order)
  }

  *#take(order: readonly number[]): Generator<Item> {
    try {
      for (const position of order) yield this.#items.at(position)
    } finally {
      this.#items.clear()
    }
  }
}
