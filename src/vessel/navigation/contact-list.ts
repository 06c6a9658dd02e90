import { mapInSlices, sortInSlices } from '../../base/slices.ts'
import { nearer, type Contact } from './traffic.ts'

const LAST = Number.MAX_SAFE_INTEGER

/** A list of contacts for the pager. It keeps each one's item, which is far smaller than the contact. */
export class ContactList<Item> {
  nearest: Contact | undefined
  readonly #toItem: (contact: Contact) => Item
  readonly #rows: { metres: number; ageMs: number; item: Item }[] = []

  constructor(toItem: (contact: Contact) => Item) {
    this.#toItem = toItem
  }

  get count(): number {
    return this.#rows.length
  }

  add(contact: Contact): void {
    const { leg, target } = contact
    this.nearest = nearer(this.nearest, contact)
    const item = this.#toItem(contact)
    this.#rows.push({ metres: leg?.distance ?? LAST, ageMs: target.ageMs ?? LAST, item })
  }

  /** In the order of `byRange`. */
  async nearestFirst(signal: AbortSignal): Promise<Item[]> {
    const sorted = await sortInSlices(
      this.#rows,
      (a, b) => a.metres - b.metres || a.ageMs - b.ageMs,
      signal,
    )
    return mapInSlices(sorted, ({ item }) => item, signal)
  }
}
