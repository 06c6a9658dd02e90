/** One buffer for the whole list would be copied each time that it grew, in one long step. */
export const ITEMS_IN_PART = 256

type Part = Buffer<ArrayBuffer>

const resized = (part: Part, size: number): Part => Buffer.from(part.buffer.transfer(size))

/**
 * A long list, held as JSON outside the JavaScript heap. Thousands of objects that live through a
 * call bring on a full garbage collection of Signal K's heap, which stops the instruments.
 */
export class JsonList<Item> implements Iterable<Item> {
  /** Each item is followed by a comma. */
  #parts: Part[] = []
  /** How many bytes come before each item, and before the next. */
  #starts = [0]

  get length(): number {
    return this.#starts.length - 1
  }

  /** Adds the item, unless the list would then be longer than `maxBytes`. Says whether it did. */
  add(item: Item, maxBytes = Infinity): boolean {
    const text = `${JSON.stringify(item)},`
    const bytes = Buffer.byteLength(text)
    const end = this.#startOf(this.length) + bytes
    if (end > maxBytes) return false
    const { index, offset } = this.#placeOf(this.length)
    let part = this.#parts[index] ?? Buffer.from(new ArrayBuffer(1024))
    if (offset + bytes > part.length) part = resized(part, 2 * (offset + bytes))
    part.write(text, offset)
    this.#parts[index] = part
    this.#starts.push(end)
    return true
  }

  /** A copy of the item at a position below `length`. */
  at(position: number): Item {
    const { index, offset } = this.#placeOf(position)
    const bytes = this.#startOf(position + 1) - this.#startOf(position) - 1
    return JSON.parse(this.#parts[index]?.toString('utf8', offset, offset + bytes) ?? '') as Item
  }

  *[Symbol.iterator](): Generator<Item> {
    for (let position = 0; position < this.length; position++) yield this.at(position)
  }

  /** All of it as a JSON array, in memory of its own that can be handed to a thread. */
  toBytes(): Part {
    const all = Buffer.allocUnsafeSlow(Math.max(this.#startOf(this.length), 1) + 1)
    all.write('[')
    // The unused end of each part is overwritten by the next, and the last comma by the bracket.
    this.#parts.forEach((part, index) => part.copy(all, 1 + this.#startOf(index * ITEMS_IN_PART)))
    all.write(']', all.length - 1)
    return all
  }

  /** Gives the memory back at once. Left to the garbage collector, it too would hasten a collection. */
  clear(): void {
    this.#starts = [0]
    for (const part of this.#parts.splice(0)) resized(part, 0)
  }

  #startOf(position: number): number {
    return this.#starts[position] ?? 0
  }

  #placeOf(position: number): { index: number; offset: number } {
    const index = Math.floor(position / ITEMS_IN_PART)
    return { index, offset: this.#startOf(position) - this.#startOf(index * ITEMS_IN_PART) }
  }
}
