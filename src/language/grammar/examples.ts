// The rules' examples, as questions to suggest.
import { termsOf, wordsOf } from '../subjects/terms.ts'
import { understand } from './index.ts'
import { isEffect } from './rule.ts'
import { RULES } from './rules/index.ts'
import type { Example } from './understanding.ts'

/** One question on each of the things that skippers ask most. */
const FOR_A_START = [
  'Is everything OK?',
  'What is the wind doing?',
  'How are the batteries?',
  'How deep is it?',
  'Any ships nearby?',
  'How much fuel is left?',
  'Where are we?',
  'What happened overnight?',
  'When is sunset?',
]

const parsed = new Map<string, Example>()

function exampleOf(question: string): Example {
  const known = parsed.get(question)
  if (known) return known
  const { clauses } = understand(question)
  const calls = clauses.flatMap(({ meaning }) => (meaning?.kind === 'calls' ? meaning.calls : []))
  const example = { question, calls }
  parsed.set(question, example)
  return example
}

const QUESTIONS = [...new Set([...FOR_A_START, ...RULES.flatMap(({ examples }) => examples)])]

/**
 * Up to `most` questions that only read, those nearest to `words` first, and then the commonest.
 * Which of them work on this boat is for the caller to find, by running their calls.
 */
export function examplesNear(words = '', most = FOR_A_START.length): Example[] {
  const asked = new Set(termsOf(wordsOf(words)))
  const nearest = QUESTIONS.map((question) => ({
    question,
    shared: termsOf(wordsOf(question)).filter((term) => asked.has(term)).length,
  }))
    .filter(({ question, shared }) => shared > 0 || FOR_A_START.includes(question))
    .sort((a, b) => b.shared - a.shared)
  // Only those that are wanted are parsed, since all of them would hold Signal K up for a second.
  const examples: Example[] = []
  for (const { question } of nearest) {
    if (examples.length === most) break
    const example = exampleOf(question)
    if (example.calls.length > 0 && !example.calls.some(isEffect)) examples.push(example)
  }
  return examples
}
