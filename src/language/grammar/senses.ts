// What a clause's calls leave open, or leave out.
import { describedBy } from '../../seamanship/traffic/description.ts'
import { callsOf, type Piece } from './clauses.ts'
import { namesGear, othersOf, ownWords, type Company } from './company.ts'
import { NOW, subjectIn, text } from './follow-up.ts'
import { call } from './rule.ts'
import { termsIn } from './slots/subject.ts'
import type { ToolCall } from './understanding.ts'
import { ASKING, setOf } from './words.ts'

/** In a question that wants a yes or a no, these ask for a judgement. */
const JUDGING = setOf(`ok right fine good bad well happy healthy normal normally properly behaving
  enough plenty much lot too need needs safe decent worry low high short
  hot warm cold cool chilly frozen shallow strong windy`)

const isFigureOnly = ({ tool }: ToolCall): boolean => NOW.has(tool) || tool === 'get_history'
const isOfWaterTank = (one: ToolCall): boolean =>
  termsIn(subjectIn(one) ?? '').includes('freshwater')
const isOfDepth = (one: ToolCall): boolean => termsIn(subjectIn(one) ?? '').includes('depth')

function isUnjudged({ question, piece }: Company): boolean {
  const words = ownWords(question, piece)
  const said = words.join(' ').replace(/right now|making good|(low|high) (water|tide)/g, '')
  return (
    piece.wording?.form === 'sentence' &&
    !ASKING.has(words[0] ?? '') &&
    callsOf(piece).every(isFigureOnly) &&
    said.split(' ').some((word) => JUDGING.has(word))
  )
}

/** "How much water have we got?" is of the tanks beside the diesel, and of the sea beside the tide. */
function waterMeant(company: Company): readonly ToolCall[] {
  const calls = callsOf(company.piece)
  if (calls.length !== 2 || !calls.some(isOfWaterTank) || !calls.some(isOfDepth)) return calls
  const others = othersOf(company).flatMap(callsOf)
  const beside = others.length > 0 ? others : (company.setting.earlier ?? [])
  const terms = beside.flatMap((one) => termsIn(subjectIn(one) ?? ''))
  const isOfStores = terms.some((term) => /^(fuel|blackwater|tank)$/.test(term))
  return isOfStores ? calls.filter(isOfWaterTank) : calls
}

/** Any strange word fits the slot for a name, so only the boat can tell a ship from a place. */
function otherSense({ question, piece }: Company): ToolCall[] | undefined {
  const [{ tool, arguments: args } = call('')] = callsOf(piece)
  const [place, vessel] = [text(args.to), text(args.vessel)]
  if (tool === 'get_route' && place && args.want === 'distance')
    return [call('get_nearby_vessels', { vessel: place, want: 'where' })]
  if (!vessel || /^\d+$/.test(vessel) || describedBy(vessel).name.length === 0) return undefined
  if (ownWords(question, piece).includes('ais') || piece.isFollowUp) return undefined
  if (args.want === 'where') return [call('get_route', { to: vessel })]
  const isShipsName = /^\p{Lu}/u.test(vessel) && !namesGear(vessel) && args.want === 'motion'
  return isShipsName ? undefined : []
}

export function withSense(company: Company): Piece {
  const { piece } = company
  if (piece.meaning?.kind !== 'calls' || piece.meaning.calls.length === 0) return piece
  const otherwise = otherSense(company)
  const meaning = {
    ...piece.meaning,
    calls: waterMeant(company),
    ...(otherwise && { otherwise }),
    ...(isUnjudged(company) && { leavesOut: 'judgement' as const }),
  }
  return { ...piece, meaning }
}
