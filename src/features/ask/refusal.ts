// The answer to an order that no tool carries out.
import { quoted } from '../../base/text.ts'
import type { Clause, Setting } from '../../language/grammar/understanding.ts'

const MOST_NAMED = 5

export function refusalOf(clauses: readonly Clause[], { settable = [] }: Setting): string {
  const orders = clauses.flatMap(({ words, meaning }) =>
    meaning?.kind === 'cannot' ? quoted(words.replace(/[\s.,!?]+$/, '')) : [],
  )
  const names = settable.slice(0, MOST_NAMED).map(({ label }) => label)
  const more = settable.length > MOST_NAMED ? ' and others' : ''
  const why =
    names.length > 0
      ? `Purser can set only what the owner has listed, by its name: ${names.join(', ')}${more}.`
      : 'Purser cannot steer or call, and may work no gear for you, so that must be done by hand.'
  return `Not done: ${orders.join(', ')}. ${why}`
}
