import { understand } from '../../src/language/grammar/index.ts'

const ON_OFF = [
  { value: '1', text: 'on', isOn: true },
  { value: '0', text: 'off', isOn: false },
]
const listed = (path, label, values = ON_OFF) => ({ path, label, values, range: null })

export const SETTABLE = [
  listed('anchor', 'anchor light switch'),
  listed('deck', 'deck light'),
  listed('pump.a', 'pump'),
  listed('pump.b', 'pump'),
  listed('heating', 'heating', [{ value: 'eco', text: 'eco' }]),
]

export const callsIn = ({ clauses }) => clauses.flatMap(({ meaning }) => meaning?.calls ?? [])

function shortly({ tool, arguments: args }) {
  const each = Object.entries(args).map(([name, value]) =>
    name === 'path' ? value : `${name}=${value}`,
  )
  return `${tool}(${each.join(', ')})`
}

/** What the last turn of "first >> second" means, in short. A clause not understood is "?". */
export function meaningOf(conversation) {
  let understood
  for (const question of conversation.split(' >> ')) {
    understood = understand(question, {
      settable: SETTABLE,
      earlier: understood && callsIn(understood),
    })
  }
  return understood.clauses
    .flatMap(({ meaning }) => [
      ...(meaning?.needsYes ? ['on a yes:'] : []),
      ...(meaning?.calls?.map(shortly) ?? [meaning?.kind ?? '?']),
    ])
    .join(' ')
}

/** The lines of a table, each cut at its arrow. */
export const rows = (table) =>
  table
    .trim()
    .split(/\n+/)
    .map((line) => line.trim().split(' → '))
