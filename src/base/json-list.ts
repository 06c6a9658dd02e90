/**
 * A long list, held as JSON outside the JavaScript heap. Thousands of objects that live through a
 * call bring on a full garbage collection of Signal K's heap, which stops the instruments.
 */
export class JsonList<Item> implements Iterable<Item> {
  /** Each item is followed by a comma. */
  #bytes = Buffer.from(new ArrayBuffer(1024))
  /** Where each item starts, and where the next will. */
  #starts = [0]

  get length(): number {
    return this.#starts.length - 1
  }

  /** Adds the item, unless the list would then be longer than `maxBytes`. Says whether it did. */
  add(item: Item, maxBytes = Infinity): boolean {
    const text = `${JSON.stringify(item)},`
    const end = this.#end + Buffer.byteLength(text)
    if (end > maxBytes) return false
    if (end > this.#bytes.length) this.#resize(Math.min(2 * end, maxBytes))
    this.#bytes.write(text, this.#end)
    this.#starts.push(end)
    return true
  }

  /** A copy of the item at a position below `length`. */
  at(position: number): Item {
    return JSON.parse(this.#slice(position, position + 1).toString()) as Item
  }

  *[Symbol.iterator](): Generator<Item> {
    for (let position = 0; position < this.length; position++) yield this.at(position)
  }

  /** All of it, as a JSON array. */
  toBytes(): Buffer {
    return Buffer.concat([Buffer.from('['), this.#slice(0, this.length), Buffer.from(']')])
  }

  /** Gives the memory back at once. Left to the garbage collector, it too would hasten a collection. */
  clear(): void {
    this.#starts = [0]
    this.#resize(0)
  }

  get #end(): number {
    return this.#starts[this.length] ?? 0
  }

  #slice(from: number, to: number): Buffer {
    return this.#bytes.subarray(this.#starts[from], this.#starts[to]).subarray(0, -1)
  }

  #resize(size: number): void {
    this.#bytes = Buffer.from(this.#bytes.buffer.transfer(size))
  }
}
