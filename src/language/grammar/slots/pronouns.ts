// The slots for words that stand for what the question before was about.
import { measuredIn, NOW, subjectIn, text } from '../follow-up.ts'
import type { Reader } from '../matcher.ts'
import type { ToolCall } from '../understanding.ts'
import { termsIn } from './subject.ts'

/** What "it" is. After several things, it could be any. */
function subjectOf(earlier: readonly ToolCall[]): string | undefined {
  const [only, ...others] = new Set(earlier.map(subjectIn))
  return others.length === 0 ? only && measuredIn(only) : undefined
}

/** What "it" is, if that is something that can run out. */
function supplyOf(earlier: readonly ToolCall[]): string | undefined {
  const terms = termsIn(subjectOf(earlier) ?? '')
  if (terms.includes('freshwater') || (terms.includes('water') && terms.includes('tank')))
    return 'fresh water'
  return terms.includes('starter')
    ? undefined
    : ['fuel', 'battery'].find((one) => terms.includes(one))
}

/** The check of the round that judges what "that" is. */
function checkOf(earlier: readonly ToolCall[]): string | undefined {
  const terms = earlier.every(({ tool }) => NOW.has(tool)) ? termsIn(subjectOf(earlier) ?? '') : []
  if (terms.includes('battery')) return 'power'
  if (terms.includes('depth')) return 'depth'
  return terms.some((term) => /^(engine|oil|coolant)$/.test(term)) ? 'engines' : undefined
}

/** "That" is the rest of the way, after a question about it that named no place or figure. */
function passageOf(earlier: readonly ToolCall[]): string | undefined {
  const { tool, arguments: args } = earlier.at(-1) ?? {}
  return tool === 'get_route' && args?.want !== 'next' && !args?.to ? 'route' : undefined
}

/** Who "she" is, if the talk was of other vessels. */
function vesselOf(earlier: readonly ToolCall[]): string | undefined {
  const last = earlier.at(-1)
  return last?.tool === 'get_nearby_vessels'
    ? (text(last.arguments.vessel) ?? 'nearest')
    : undefined
}

/** How the watch just ordered is to tell the asker, for "…or if the anchor drags". */
function wayOfTelling(earlier: readonly ToolCall[]): string | undefined {
  const last = earlier.at(-1)
  return last?.tool === 'set_watch' ? (text(last.arguments.via) ?? 'alarm') : undefined
}

/** It matches only if the question before was about such a thing, and is then the likeliest sense. */
const pronoun = (
  words: string,
  of: (earlier: readonly ToolCall[]) => string | undefined,
  cost = -1,
): Reader => ({
  takes: 2,
  isPronoun: true,
  read(span, { earlier = [] }) {
    const value = words.split(', ').includes(span.words.join(' ')) && of(earlier)
    return value ? { value, cost } : undefined
  },
})

export const PRONOUNS: Readonly<Record<string, Reader>> = {
  it: pronoun('it, that, they, them', subjectOf),
  gauged: pronoun('it, that', (earlier) =>
    earlier.every(({ tool }) => NOW.has(tool)) ? subjectOf(earlier) : undefined,
  ),
  her: pronoun(
    'she, her, he, him, his, it, its, they, their, that, that one, that ship, that boat',
    vesselOf,
  ),
  or: pronoun('or, or if, or when, and if', wayOfTelling),
  stock: pronoun('it, that, they, them', supplyOf),
  judged: pronoun('it, that', checkOf, -2),
  passage: pronoun('it, that', passageOf),
}
