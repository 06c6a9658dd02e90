// What a clause's calls leave open, or leave out.
import { describedBy } from '../../seamanship/traffic/description.ts'
import { callsOf, type Piece } from './clauses.ts'
import {
  hasQuestionMark,
  inOneSentence,
  isName,
  leanedOn,
  namesGear,
  othersOf,
  ownWords,
  uses,
  wordsIn,
  type Company,
} from './company.ts'
import { amended, NOW, subjectIn, text } from './follow-up.ts'
import { isAboutNothing, isOfAnything } from './leaning.ts'
import { call } from './rule.ts'
import { hasOwnTime, isOfThePast } from './shared-period.ts'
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
    piece.wording?.form !== 'request' &&
    !words.slice(0, 2).some((word) => ASKING.has(word)) &&
    callsOf(piece).every(isFigureOnly) &&
    // A fridge is known only by its temperature.
    (said.split(' ').some((word) => JUDGING.has(word)) ||
      /(fridge|freezer) (on|running|working)/.test(said))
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

/** "The temperature?" after the fridge is the fridge's, and a read of the past keeps the period. */
function inContext(company: Company): readonly ToolCall[] | undefined {
  const { piece } = company
  const [only, ...others] = callsOf(piece)
  const earlier = leanedOn(company) ?? []
  if (!only || others.length > 0 || piece.isFollowUp) return undefined
  if (isOfThePast(only) && !hasOwnTime(only)) {
    const period = earlier.findLast(isOfThePast)?.arguments.period
    return period ? [call(only.tool, { ...only.arguments, period })] : undefined
  }
  const isAlone = isName(piece) && othersOf(company).length === 0
  const subject = text(only.arguments.path)
  if (only.tool !== 'read_sensor' || !subject || 'unit' in only.arguments) return undefined
  const isOfNow = earlier.length === 1 && earlier.every(({ tool }) => tool === 'read_sensor')
  return isOfNow && (isAlone || isAboutNothing(company)) ? amended(earlier, { subject }) : undefined
}

/** In "the voltage and current of the house bank", the gear is that of the whole list. */
function withSharedGear({ question, piece, after }: Company): ToolCall[] | undefined {
  const [only, ...others] = callsOf(piece)
  const path = text(only?.arguments.path)
  if (only?.tool !== 'read_sensor' || others.length > 0 || !path || !isOfAnything(termsIn(path)))
    return undefined
  const end = after.findIndex((next) => !isName(next) || !inOneSentence(question, piece, next))
  const last = [piece, ...after.slice(0, end < 0 ? undefined : end)].at(-1) ?? piece
  const said = wordsIn(question, last)
    .join(' ')
    .replace(/\bbank\b/, 'battery')
  const gear = / (?:in|on|of|for) (?:the |our |both )*([a-z ]+)$/.exec(said)?.[1]
  return gear === undefined
    ? undefined
    : amended([call('read_sensor', { path: gear })], { subject: path })
}

/** "Can you switch it off?" may only ask what is possible, unlike "Switch it off, would you?" */
function mayNotBeOrder({ question, piece }: Company): boolean {
  const said = wordsIn(question, piece).join(' ')
  const isPlain = /\bplease\b|\b(would|will) you$/.test(said)
  return (
    uses(piece, 'set_value') &&
    !isPlain &&
    (hasQuestionMark(question, piece) || /\byou\b/.test(said))
  )
}

export function withSense(company: Company): Piece {
  const { piece } = company
  if (piece.meaning?.kind !== 'calls' || piece.meaning.calls.length === 0) return piece
  const otherwise = otherSense(company)
  const meaning = {
    ...piece.meaning,
    calls: withSharedGear(company) ?? inContext(company) ?? waterMeant(company),
    ...(mayNotBeOrder(company) && { needsYes: true }),
    ...(otherwise && { otherwise }),
    ...(isUnjudged(company) && { leavesOut: 'judgement' as const }),
  }
  return { ...piece, meaning }
}
