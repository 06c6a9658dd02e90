// Turns a question into tool calls, wherever the rules account for every word of a clause.
import { withCaution } from './caution.ts'
import { callsOf, divide, type Piece } from './clauses.ts'
import { companyOf } from './company.ts'
import { isCryForHelp, isNothingButCry } from './cry-for-help.ts'
import { isEffect } from './rule.ts'
import { withSense } from './senses.ts'
import { withSharedPeriod } from './shared-period.ts'
import { withoutTypos } from './typos.ts'
import type { Meaning, Setting, Understanding } from './understanding.ts'
import { inDirectOrder } from './word-order.ts'
import { withinLimit, wordsOf, type Question } from './words.ts'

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

function piecesOf(question: Question, setting: Setting): Piece[] {
  const divided = withCaution(question, setting, withSharedPeriod(divide(question, setting)))
  // "The port engine, no sorry, the starboard one" asks only of the second.
  const meant = divided.map((piece, at) =>
    piece.meaning && divided[at + 1]?.isCorrection ? { ...piece, meaning: NOTHING_MORE } : piece,
  )
  return merged(companyOf(question, setting, meant).map(withSense))
}

const unexplained = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { start, end, meaning }) => sum + (meaning ? 0 : end - start), 0)

/** Typos are mended unless that explains less, and never in an order. */
function bestReading({ text, words }: Question, setting: Setting): Piece[] {
  const asTyped = piecesOf({ text, words }, setting)
  const mended = withoutTypos({ text, words })
  if (!mended) return asTyped
  const pieces = piecesOf({ text, words: mended }, setting)
  const isNoWorse = unexplained(pieces) <= unexplained(asTyped)
  return isNoWorse && !pieces.flatMap(callsOf).some(isEffect) ? pieces : asTyped
}

export function understand(text: string, setting: Setting = {}): Understanding {
  const all = wordsOf(text)
  const words = inDirectOrder(withinLimit(all))
  const isCry = isCryForHelp({ text, words: all })
  const clauses = bestReading({ text, words }, setting).map(({ start, end, meaning }) => {
    const said = text.slice(start === 0 ? 0 : words[start]?.from, words[end]?.from).trim()
    // The "help" of a cry does not ask what Purser can do.
    const isOnlyCry = isCry && (meaning ? meaning.kind === 'help' : isNothingButCry(said))
    return { words: said, meaning: isOnlyCry ? NOTHING_MORE : meaning }
  })
  return {
    clauses: clauses.length > 0 ? clauses : [{ words: text.trim(), meaning: undefined }],
    isCryForHelp: isCry,
  }
}
