// Tells whether some words surely ask for a derived reading.
//
// A phrase is a list of slots in any order: `total|all * tank?`. A slot lists the words that fill
// it, and one that ends in `?` may stay empty. `*` is the name of a tank or a bank. Every word that
// was said must fill a slot, so "fuel pressure" can never be taken for the fuel that is left.

const MAX_WORDS = 24

/** These may fill a slot, but need not. */
const FILLER = new Set(
  (
    'a an the is are am be was s it its this that there we us our i my me do does did have has ' +
    'got get can could will would what whats how when of in on at to for from with and by ' +
    'please tell give show now still currently right boat boats onboard aboard board here'
  ).split(' '),
)

/** Spellings and plurals that no phrase needs to tell apart. */
const SAME = new Map(
  Object.entries({
    left: 'remaining remain remains',
    total: 'totals combined altogether overall sum together',
    fuel: 'diesel gasoil',
    petrol: 'gasoline',
    tank: 'tanks',
    litres: 'litre liter liters gallons',
    battery: 'batteries bank banks',
    engine: 'engines',
    hours: 'hour hrs',
    amp: 'amps ampere',
    much: 'many',
    until: 'till til before',
    starboard: 'stbd',
    panel: 'panels array arrays',
    today: 'todays',
    aboard: 'board onboard',
    miles: 'nm nmi',
  }).flatMap(([word, others]) => others.split(' ').map((other) => [other, word] as const)),
)

/** The words of a text in their usual spelling, once each. */
export function wordsIn(text: string): Set<string> {
  const words = text
    .slice(0, 200)
    .replace(/([a-z]{2})([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\bleft(?=(-hand)? (fuel |diesel |water )?(tank|engine|bank|battery))/, 'port')
    .replace(/\b[hl]w\b/, (short) => (short === 'hw' ? 'high water' : 'low water'))
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '')
  return new Set(words.map((word) => SAME.get(word) ?? word))
}

/** The words that fill a phrase's slots. */
export function slotWordsOf(phrase: string): string[] {
  return phrase.split(/[ |?]+/)
}

/** Says whether a thing with these names is among those asked for. */
export type Naming = (names: readonly string[]) => boolean

/** Undefined if the words do not fit the phrase. */
export function fit(phrase: string, said: ReadonlySet<string>): Naming | undefined {
  if (said.size > MAX_WORDS) return undefined
  const slots = phrase.split(' ')
  const wordsOf = (slot: string): string[] => slot.replace('?', '').split('|')
  const needed = slots.filter((slot) => slot !== '*' && !slot.endsWith('?'))
  if (!needed.every((slot) => wordsOf(slot).some((word) => said.has(word)))) return undefined

  const known = new Set(slotWordsOf(phrase))
  const nameIn = (words: ReadonlySet<string>): string =>
    [...words]
      .filter((word) => !known.has(word) && !FILLER.has(word))
      .sort()
      .join(' ')
  const name = nameIn(said)
  if (name === '') return slots.includes('*') ? undefined : () => true
  return known.has('*') ? (names) => names.some((own) => nameIn(wordsIn(own)) === name) : undefined
}
