// Divides a question into clauses. Dictation has no punctuation, so every division is weighed, and
// the one that leaves the fewest words unexplained, in the fewest clauses, is taken.
import { amended } from './follow-up.ts'
import { VOCABULARY, WORDINGS, type Wording } from './grammar.ts'
import { CORRECTION, LEAD_IN, TAG } from './lead-ins.ts'
import { fill, Matcher, type Match, type Values } from './matcher.ts'
import { isFollowUp, isOrder, type Rule } from './rule.ts'
import { parseTemplate, type Template } from './template.ts'
import type { Meaning, Setting, ToolCall } from './understanding.ts'
import { AUXILIARIES, THE_REST, type Question } from './words.ts'

/** The words from `start` up to `end`. */
export interface Piece {
  readonly start: number
  readonly end: number
  readonly meaning?: Meaning
  readonly wording?: Wording
  /** Where its own words start, after any that lead up to them. */
  readonly from?: number
  /** It changes the calls before it, or takes its "it" or "she" from them. */
  readonly isFollowUp?: boolean
  /** It opens with "no, sorry" or the like. */
  readonly isCorrection?: boolean
  /** No punctuation and no "and" comes before it. */
  readonly isRunOn?: boolean
}

interface Division {
  readonly pieces: readonly Piece[]
  readonly cost: number
}

interface Search {
  readonly question: Question
  readonly given: Setting
  readonly candidates: readonly Wording[]
  readonly first: Matcher
  /** What a matcher has found holds as long as "it" means the same, so each is kept by `earlier`. */
  readonly matchers: Map<string, Matcher>
}

const COST_OF_CLAUSE = 10
/** Cheaper than a clause, so words that can be a follow-up are read as one. */
const COST_OF_FOLLOW_UP = 6
const COST_OF_UNEXPLAINED_WORD = 100

const MOST_LEAD_INS = 5

const OPENING: Template = { kind: 'all', parts: Array<Template>(MOST_LEAD_INS).fill(LEAD_IN) }
const JOINT = parseTemplate('<joint>')
const NEW_QUESTION = parseTemplate('<new question>')

function withValues(args: object, values: Values): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(args)
      .map(([name, arg]: [string, unknown]): [string, unknown] => [
        name,
        typeof arg === 'string' ? fill(arg, values) : arg,
      ])
      .filter(([, arg]) => arg !== undefined && arg !== ''),
  )
}

/** The values once, or twice if a template also filled a slot such as `{reading:reading2}`. */
function forEach(values: Values): Values[] {
  const seconds = Object.entries(values).filter(([name]) => name.endsWith('2'))
  const again = Object.fromEntries(seconds.map(([name, value]) => [name.slice(0, -1), value]))
  return seconds.length > 0 ? [values, { ...values, ...again }] : [values]
}

function meaningOf({ gives }: Rule, values: Values, setting: Setting): Meaning | undefined {
  if (typeof gives === 'string') return { kind: gives }
  const calls =
    'amends' in gives
      ? amended(setting.earlier ?? [], withValues(gives.amends, values))
      : forEach(values).flatMap((each) =>
          gives.map((call) => ({ ...call, arguments: withValues(call.arguments, each) })),
        )
  const isOfAge = 'amends' in gives && gives.amends.again === 'age'
  return calls && { kind: 'calls', calls, ...(isOfAge && { leavesOut: 'age' }) }
}

export function callsOf(piece: Piece | undefined): readonly ToolCall[] {
  return piece?.meaning?.kind === 'calls' ? piece.meaning.calls : []
}

/** Each clause that starts at `start` and may follow `before`, with its cost. */
function* clausesAt(
  { question, given, candidates, first, matchers }: Search,
  start: number,
  before: Division,
) {
  const { words } = question
  const asked = before.pieces.findLast(({ meaning }) => meaning?.kind !== 'courtesy')
  const setting = asked ? { ...given, earlier: callsOf(asked) } : given
  const key = JSON.stringify(setting.earlier ?? [])
  const matcher = matchers.get(key) ?? first.after(setting.earlier)
  matchers.set(key, matcher)
  const isCorrection = matcher.match(CORRECTION, start).length > 0
  const isSetOff =
    words[start]?.after !== 'space' || isCorrection || matcher.match(JOINT, start).length > 0

  function mayFollow({ rule, form }: Wording): boolean {
    if (!asked || words[start]?.after === 'stop') return true
    // "The difference between wind | and tide": the rest of something that was not understood.
    if (!asked.meaning) return form !== 'name'
    // "What is the wind | tomorrow" is one question, and not a question with its follow-up.
    if (isFollowUp(rule) && form !== 'name') return isSetOff
    return form !== 'name' || isSetOff || asked.wording?.isOpen === true
  }

  /** "Wind, speed" is a list, and only free text may hold several sentences. */
  function isUnbroken({ form }: Wording, from: number, { end, values }: Match): boolean {
    if ('text' in values || 'message' in values) return true
    const inside = words.slice(Math.max(...matcher.pastFiller(from)) + 1, end)
    return inside.every(
      ({ after }) => after === 'space' || (after === 'comma' && form === 'sentence'),
    )
  }

  /** Filler or a tag is this clause's if a pause or a joint follows it, and otherwise the next one's. */
  function endsAfter({ end: last }: Match): number[] {
    return matcher
      .match(TAG, last)
      .filter(({ end }) => end === last || words[last]?.after !== 'stop')
      .flatMap(({ end }) => matcher.pastFiller(end))
      .filter((end) => end === last || words[end]?.after !== 'space' || words[end].text === 'and')
  }

  /** "Our" is filler, but after a ship "what is our speed?" is not hers. */
  function isOurs({ rule: { gives } }: Wording, { end }: Match): boolean {
    const isOfHer = typeof gives === 'object' && 'amends' in gives && 'ofVessel' in gives.amends
    return isOfHer && words.slice(start, end).some(({ text }) => text === 'our' || text === 'my')
  }

  const wordings = candidates.filter(mayFollow)
  for (const opening of matcher.match(OPENING, start).toSorted((a, b) => a.end - b.end))
    for (const wording of wordings)
      for (const match of matcher.match(wording.template, opening.end)) {
        const meaning =
          isUnbroken(wording, opening.end, match) && meaningOf(wording.rule, match.values, setting)
        if (!meaning || isOurs(wording, match)) continue
        const cost = match.cost + (isFollowUp(wording.rule) ? COST_OF_FOLLOW_UP : COST_OF_CLAUSE)
        const piece = {
          start,
          from: opening.end,
          meaning,
          wording,
          isCorrection,
          isFollowUp: isFollowUp(wording.rule) || match.isByPronoun === true,
          isRunOn: !isSetOff,
        }
        for (const end of endsAfter(match)) yield { piece: { ...piece, end }, cost }
      }
}

/** "How much longer | is the tide going out": the verb that follows is the first clause's own. */
function awaitsVerb({ words }: Question, piece: Piece | undefined): boolean {
  const next = piece?.meaning && words[piece.end]
  if (next?.after !== 'space' || !AUXILIARIES.has(next.text)) return false
  const said = words.slice(piece?.start, piece?.end).map(({ text }) => text)
  const isAsking = said.some((word) => /^(how|what|which)$/.test(word))
  return isAsking && !said.some((word) => AUXILIARIES.has(word) || /^(to|about)$/.test(word))
}

export function divide(question: Question, setting: Setting): readonly Piece[] {
  const { words } = question
  const matcher = new Matcher(question, VOCABULARY, setting)
  /** What is not understood starts and ends only here, so that it is never part of a clause. */
  const isBreak = (at: number): boolean =>
    words[at]?.after !== 'space' ||
    [JOINT, NEW_QUESTION, CORRECTION].some((template) => matcher.match(template, at).length > 0)

  // Words past the limit could change any clause, so only an order's free text is worth a try.
  const isCut = words.at(-1)?.text === THE_REST
  const candidates = WORDINGS.filter(
    ({ rule, template }) => (!isCut || isOrder(rule)) && matcher.mayMatch(template),
  )
  const search: Search = {
    question,
    given: setting,
    candidates,
    first: matcher,
    matchers: new Map(),
  }
  const best: (Division | undefined)[] = [{ pieces: [], cost: 0 }]
  function offer(before: Division, piece: Piece, cost: number): void {
    const total = before.cost + cost
    if (total < (best[piece.end]?.cost ?? Infinity))
      best[piece.end] = { pieces: [...before.pieces, piece], cost: total }
  }

  for (let start = 0; start < words.length; start++) {
    const before = best[start]
    if (!before || awaitsVerb(question, before.pieces.at(-1))) continue
    for (const { piece, cost } of clausesAt(search, start, before)) offer(before, piece, cost)
    if (!isBreak(start)) continue
    let end = start + 1
    while (!isBreak(end)) end++
    offer(before, { start, end }, (end - start) * COST_OF_UNEXPLAINED_WORD)
  }
  return best[words.length]?.pieces ?? []
}
