// A clause can be understood word for word, and still not mean that in its company.
import { callsOf, type Piece } from './clauses.ts'
import { isEffect } from './rule.ts'
import { setOf, type Question } from './words.ts'

/** These make a condition of what was not understood, wherever in it they stand. */
const CONDITIONS = setOf(`if unless suppose supposing assume assuming imagine pretend provided
  hypothetically without except excluding ignoring instead tomorrow yesterday ago`)
/** What starts with one of these goes on with the clause beside it. */
const CONTINUATIONS = setOf(`at in on by for from to with over under during after before since until
  once while when whenever where given say not than compared versus last next this tonight later`)
const ASKS = setOf('is are was were do does did will should can')
const JOINTS = setOf('and but or then also plus so only')

const TIMES = ['period', 'at', 'day']

const hasEffect = (piece: Piece): boolean => callsOf(piece).some(isEffect)
const isOrder = (piece: Piece): boolean => callsOf(piece).some(({ tool }) => tool === 'set_value')
const hasTime = (piece: Piece): boolean =>
  callsOf(piece).some((call) => TIMES.some((name) => name in call.arguments))

/** Takes the meaning from each piece that its neighbours put in doubt. */
export function withCaution({ text, words }: Question, pieces: readonly Piece[]): Piece[] {
  const wordsIn = ({ start, end }: Piece): string[] => words.slice(start, end).map((w) => w.text)

  function isCondition(piece: Piece): boolean {
    const [first = '', second = ''] = wordsIn(piece).filter((word) => !JOINTS.has(word))
    if (CONTINUATIONS.has(first) && !ASKS.has(second)) return true
    return wordsIn(piece).some((word) => CONDITIONS.has(word))
  }

  const unexplained = pieces.filter(({ meaning }) => !meaning)
  const isConditioned = unexplained.some(isCondition)
  const asked = pieces.filter(({ meaning }) => meaning?.kind !== 'courtesy')

  function isInDoubt(piece: Piece, at: number): boolean {
    if (isConditioned) return true
    const kind = piece.meaning?.kind
    if (kind === 'yes' || kind === 'no') return asked.length > 1
    if (hasEffect(piece) && pieces.some((p) => !p.meaning || p.form === 'name')) return true
    if (isOrder(piece)) {
      const isAsked =
        /^\s*\?/.test(text.slice(words[piece.end - 1]?.to)) || wordsIn(piece).includes('you')
      // "Is the battery low? Then switch the fridge off" hangs on the answer.
      const followsQuestion = pieces.slice(0, at).some((p) => asked.includes(p) && !hasEffect(p))
      return followsQuestion || (isAsked && !wordsIn(piece).includes('please'))
    }
    // In "the wind and the depth an hour ago", the time may be the wind's too.
    const rest = pieces.slice(at + 1)
    const listEnd = rest.findIndex(
      (next) => next.form !== 'name' || words[next.start]?.after === 'stop',
    )
    const list = listEnd < 0 ? rest : rest.slice(0, listEnd)
    return piece.form !== 'sentence' && !hasTime(piece) && list.some(hasTime)
  }

  return pieces.map((piece, at) =>
    isInDoubt(piece, at) ? { start: piece.start, end: piece.end } : piece,
  )
}
