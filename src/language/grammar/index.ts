// Turns a question into tool calls, wherever the rules account for every word of a clause.
import { withCaution } from './caution.ts'
import { divide, type Piece } from './clauses.ts'
import { isCryForHelp } from './cry-for-help.ts'
import { withSharedPeriod } from './shared-period.ts'
import type { Meaning, Setting, Understanding } from './understanding.ts'
import { inDirectOrder } from './word-order.ts'
import { withinLimit, wordsOf } from './words.ts'

const NOTHING_MORE: Meaning = { kind: 'calls', calls: [] }

/** Neighbours that were not understood are one stretch of the asker's words. */
function merged(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = []
  for (const piece of pieces) {
    const last = result.at(-1)
    if (last && !last.meaning && !piece.meaning) result.splice(-1, 1, { ...last, end: piece.end })
    else result.push(piece)
  }
  return result
}

export function understand(text: string, setting: Setting = {}): Understanding {
  const all = wordsOf(text)
  const words = inDirectOrder(withinLimit(all))
  const question = { text, words }
  const pieces = merged(withCaution(question, withSharedPeriod(divide(question, setting))))
  const isCry = isCryForHelp({ text, words: all })
  const clauses = pieces.map(({ start, end, meaning }) => ({
    words: text.slice(start === 0 ? 0 : words[start]?.from, words[end]?.from).trim(),
    // The "help" of a cry does not ask what Purser can do.
    meaning: isCry && meaning?.kind === 'help' ? NOTHING_MORE : meaning,
  }))
  return {
    clauses: clauses.length > 0 ? clauses : [{ words: text.trim(), meaning: undefined }],
    isCryForHelp: isCry,
  }
}
