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

function exampleOf(question: string): Example {
  const { clauses } = understand(question)
  const calls = clauses.flatMap(({ meaning }) => (meaning?.kind === 'calls' ? meaning.calls : []))
  return { question, calls }
}

let all: readonly Example[] | undefined

/**
 * Questions that only read, those nearest to `words` first, and then the commonest. Which of them
 * work on this boat is for the caller to find, by running their calls.
 */
export function examplesNear(words = ''): Example[] {
  all ??= [...new Set([...FOR_A_START, ...RULES.flatMap(({ examples }) => examples)])]
    .map(exampleOf)
    .filter(({ calls }) => calls.length > 0 && !calls.some(isEffect))
  const asked = new Set(termsOf(wordsOf(words)))
  return all
    .map((example) => ({
      example,
      shared: termsOf(wordsOf(example.question)).filter((term) => asked.has(term)).length,
    }))
    .filter(({ example, shared }) => shared > 0 || FOR_A_START.includes(example.question))
    .sort((a, b) => b.shared - a.shared)
    .map(({ example }) => example)
}
