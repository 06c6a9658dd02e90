// Cuts an answer, or the boat's sentences, into clauses that each know what came before them.
import { sentencesIn, type Fact } from '../facts.ts'
import { withAsciiDigits } from '../../../language/number-words.ts'
import { quantitiesIn, type Quantity } from '../quantities.ts'
import { DEVICES, MEASURES, topicsIn } from './topics.ts'

export interface Clause {
  text: string
  /** The text without its figures, whose units would be taken for topics. */
  words: string
  sentence: string
  figures: Figure[]
  /** The words of this clause and of those that lead up to it, nearest first. */
  lead: string[]
}

export interface Figure extends Quantity {
  before: string
  after: string
}

export interface FactClause extends Clause {
  fact: Fact
}

/** What a clause is read against. */
export interface Setting {
  /** In English, as far as it is known. */
  question: string
  vessels: readonly RegExp[]
}

const DANGER = /overboard|beacon|distress|colli[sd]|closest approach|will pass/i
const BREAK = /[,;:](?= )|\s(?:and|but|while|whereas|though|although|so|because|with)\s|\s[-–—]\s/g
const CARRIES_ON = /^(It|Its|It's|That|This|She|Her|They|There)\b/

function clausesOfSentence(sentence: string, earlier: readonly string[]): Clause[] {
  const figures = quantitiesIn(sentence).map((figure) => ({
    ...figure,
    before: sentence.slice(0, figure.start),
    after: sentence.slice(figure.end),
  }))
  const words = figures.reduce(
    (text, { start, end }) => text.slice(0, start) + ' '.repeat(end - start) + text.slice(end),
    sentence,
  )
  const ends = [...[...words.matchAll(BREAK)].map(({ index }) => index), sentence.length]
  let lead = [...earlier]
  return ends.map((end, at) => {
    const start = ends[at - 1] ?? 0
    const own = words.slice(start, end)
    lead = [own, ...lead]
    const inside = figures.filter((figure) => figure.start >= start && figure.start < end)
    return { text: sentence.slice(start, end), words: own, sentence, figures: inside, lead }
  })
}

export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = []
  for (const sentence of sentencesIn(withAsciiDigits(text).replaceAll('’', "'"))) {
    const earlier = CARRIES_ON.test(sentence) ? (clauses.at(-1)?.lead ?? []) : []
    clauses.push(...clausesOfSentence(sentence, earlier))
  }
  return clauses
}

/** A tool quotes the words that it was sent. They are the model's own, and so bear nothing out. */
export function withoutEchoes({ sentences, arguments: given }: Fact): string {
  const fold = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `
  const sent = fold(JSON.stringify(given ?? '').replace(/\\(u[\da-f]{4}|[a-z])/g, ' '))
  // A quote that was clipped may end inside a word.
  const unquoted = (quote: string): string =>
    sent.includes(quote.includes('…') ? fold(quote).trimEnd() : fold(quote)) ? 'that' : quote
  return sentences.join('\n').replace(/"[^"]*"/g, unquoted)
}

/** A failure, or words that were not recognised, says nothing of the boat. */
export function clausesOfFacts(facts: readonly Fact[]): FactClause[] {
  return facts
    .filter(({ standing }) => standing !== 'failed' && standing !== 'unrecognised')
    .flatMap((fact) => clausesOf(withoutEchoes(fact)).map((clause) => ({ ...clause, fact })))
}

/** What the nearest clause that names anything names. */
function nearest<Named>(lead: readonly string[], named: (words: string) => Named[]): Named[] {
  for (const words of lead) {
    const found = named(words)
    if (found.length > 0) return found
  }
  return []
}

/** Two clauses that name different members of one family, such as two engines, or two ships. */
function areRivals(
  said: readonly string[],
  known: readonly string[],
  family: readonly RegExp[],
): boolean {
  const members = (words: string): RegExp[] => family.filter((member) => member.test(words))
  const [ours, theirs] = [nearest(known, members), nearest(said, members)]
  return ours.length > 0 && theirs.length > 0 && !theirs.some((member) => ours.includes(member))
}

const WATER = new Map<string | undefined, string>([
  ['length', 'depth'],
  ['temperature', 'sea'],
])

/** "Four metres of water" is a depth and no tank, and "its current" in amperes is no tidal stream. */
function topicsOfAnswer({ lead, figures }: Clause): string[] {
  const kind = figures[0]?.units[0]?.kind
  return nearest(lead, (words) =>
    [...topicsIn(words)]
      .filter((topic) => topic !== 'stream' || kind === 'speed' || kind === 'angle')
      .map(
        (topic) =>
          (topic === 'freshwater' && !/fresh|tank|drink/i.test(words) && WATER.get(kind)) || topic,
      ),
  )
}

function topicsOfBoat({ lead, sentence, fact }: FactClause): Set<string> {
  const opening = fact.sentences[0]?.split(/\d/)[0] ?? ''
  // The question's own way of putting it will do, as long as the boat's is not contradicted.
  const asked = fact.role === 'asked' ? Object.values(fact.arguments ?? {}).join(' ') : ''
  return new Set([...lead, sentence, opening, asked].flatMap((words) => [...topicsIn(words)]))
}

/** Whether a clause of the answer may be speaking of the same thing as a clause of the boat's. */
export function isAboutSame(said: Clause, known: FactClause, given: Setting): boolean {
  const isSpan =
    said.figures.length > 0 && said.figures.every(({ units }) => units[0]?.kind === 'time')
  // A state belongs to a device or a vessel, whichever of its figures came just before.
  const measures = said.figures.length > 0 ? MEASURES : []
  const families = isSpan ? [given.vessels] : [...DEVICES, ...measures, given.vessels]
  if (families.some((family) => areRivals([...said.lead, given.question], known.lead, family)))
    return false
  const ours = topicsOfBoat(known)
  const theirs = topicsOfAnswer(said)
  // A figure with no name answers the question, which the look for dangers does not.
  if (theirs.length === 0 && said.figures.length > 0)
    return known.fact.role !== 'background' || DANGER.test(said.sentence)
  return theirs.every((topic) => ours.has(topic))
}

/** One pattern for each vessel that the facts name. */
export function vesselsIn(facts: readonly Fact[]): RegExp[] {
  const names = facts.flatMap(({ sentences }) => sentences.join(' ').match(/(?<=“)[^”]+/g) ?? [])
  return [...new Set(names)].map((name) => new RegExp(name.replace(/[^\p{L}\p{N}]/gu, '.'), 'iu'))
}
