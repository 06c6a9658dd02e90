// Units as people name them: "kts", "Meters", "degrees F", "gallons a day".
import { UNITS, type Unit } from '../../readings/unit-table.ts'

/** The SI unit of a rate, where it is not just the two with a stroke between. */
const RATES = new Map([
  ['C/s', 'A'],
  ['J/s', 'W'],
])

/** One spelling for each name: lower case, singular and British. */
function spelled(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-\s]+/g, ' ')
    .replaceAll('.', '')
    .replace(/(met|lit)er/g, '$1re')
    .replace(/(?<=[a-z]{2})s\b/g, '')
    .replace(/^(?:°|deg(?:ree)? ) ?(?=[cf])/, '')
    .trim()
}

const BY_NAME = new Map<string, Unit[]>()
for (const unit of Object.values<Unit>(UNITS)) {
  for (const name of new Set([unit.symbol, ...unit.names].filter(Boolean).map(spelled))) {
    BY_NAME.set(name, [...(BY_NAME.get(name) ?? []), unit])
  }
}

function per(amount: Unit, span: Unit): Unit {
  const si = `${amount.si}/${span.si}`
  const symbol = `${amount.symbol}/${span.symbol}`
  return { si: RATES.get(si) ?? si, symbol, size: amount.size / span.size, decimals: 1, names: [] }
}

/** The units that these words can name, the likeliest first. "Degrees" names several. */
export function unitsNamed(words: string): readonly Unit[] {
  const named = BY_NAME.get(spelled(words))
  if (named) return named
  const parts = words.split(/ ?\/ ?| (?:per|an?|each|every) /i)
  if (parts.length !== 2) return []
  const [amounts = [], spans = []] = parts.map((part) => BY_NAME.get(spelled(part)))
  return amounts
    .flatMap((amount) => spans.map((span) => per(amount, span)))
    .filter(({ si, size }) => size > 0 && /\/s$|^(A|W|m\/m3|m3\/m)$/.test(si) && si !== 's/s')
}
