import { LRUCache } from 'lru-cache'

const MAX_NAMES = 50_000
/** AIS allows 20 characters, and a plugin may send more. */
const MAX_LENGTH = 60
const MAX_WORDS = 6
const WORD = /[\p{L}\p{N}]+/gu

const keyOf = (name: string): string => (name.match(WORD) ?? []).join(' ').toLowerCase()

/** The names of the other vessels that have been heard, so that a receipt can leave them out. */
export class VesselNames {
  readonly #names = new LRUCache<string, string>({ maxSize: MAX_NAMES, sizeCalculation: () => 1 })

  add(name: unknown): void {
    if (typeof name !== 'string' || name.length > MAX_LENGTH || !/\p{L}{2}/u.test(name)) return
    this.#names.set(keyOf(name), name.trim())
  }

  /** Puts `standIn` in the place of each name, other than `ownName`, which her own echo may carry. */
  replaceIn(text: string, standIn: string, ownName = ''): string {
    if (this.#names.size === 0) return text
    const words = [...text.matchAll(WORD)]
    const ownKey = keyOf(ownName)
    let [replaced, done] = ['', 0]
    words.forEach(({ index: start }, first) => {
      if (start < done) return
      const end = words
        .slice(first, first + MAX_WORDS)
        .map((last) => last.index + last[0].length)
        .findLast((upTo) => this.#isName(text.slice(start, upTo), start === 0, ownKey))
      if (end === undefined) return
      replaced += text.slice(done, start) + standIn
      done = end
    })
    return replaced + text.slice(done)
  }

  /** A ship may be called WIND, so a lone word counts only if it is written as a name is. */
  #isName(words: string, opensText: boolean, ownKey: string): boolean {
    const key = keyOf(words)
    const name = this.#names.peek(key)
    if (name === undefined || key === ownKey) return false
    if (key.includes(' ') || words === name || words === words.toUpperCase()) return true
    return !opensText && /^\p{Lu}/u.test(words)
  }
}
