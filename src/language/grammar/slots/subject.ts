// Whether some words name one thing aboard. Which thing it is, only the tool can tell.
import { knownWordsIn } from '../../subjects/known-words.ts'
import { kindOf, PHRASES } from '../../subjects/lexicon.ts'
import { phrasesIn, wordsOf } from '../../subjects/terms.ts'
import type { Found, Span } from '../matcher.ts'
import { setOf } from '../words.ts'

/** The words that a question is built of. No name takes one in, whatever else it holds. */
export const SMALL_WORDS = setOf(`
  a an i me we us you your it its she her he him his they them their this that these those there
  what which who whose how when where why whether is are am was were be been being do does did done
  have has had got get gets getting can could will would shall should may might must need needs want
  not no never and or but if unless so then than as because while until since before after ago
  for without with about at by like versus between around near within into out up down off
  any some all both each every either other another same more most less least much many enough too very
  only also even ever yet already soon later earlier today tonight tomorrow yesterday overnight
  last next first best worst ideal normal usual typical safe ok good bad right wrong high low
  go goes going gone come comes coming make makes making take takes use uses using used keep keeping put let
  tell show give say says think know mean means work works look looks see try maybe perhaps
  turn switch set stop start change check fix help left remaining doing ahead astern behind nearest closest
  compare explain define describe calculate convert find reset cancel test note scale
  type model brand age price cost`)
/** These may join the words of a name: "speed over ground", "temperature in the fridge". */
const LINKS = setOf('of in on over through below under above to from per')
/** Pairs in which a small word is part of a name. */
const ALSO_NAMES = /^(start batter\w+|\w+ switch|(left|right) (engine|motor|tank|fuel)|gps fix)$/
/** Before the name of some gear, these give an order: "start generator", "charge batteries". */
export const VERBS =
  setOf(`start engage drop raise lower weigh open close shut run charge fill empty reef trim
  heat cool light mark log pump steer turn gybe jibe`)
/** Words that the matcher passes over, and that are safe to pass over. */
const IDLE = setOf(`total bank boat vessel gauge reading sensor meter monitor system data info
  number count strength nav navigation instrument counter side net`)

/** The lexicon knows these, but alone they are no reading: "Is the marina open?" */
const NAMES_NOTHING = setOf(`level state status percent percentage rate amount marina dock bar
  fast slow quick long deep shallow far hot cold warm chilly damp full empty tight tall wide heavy
  dark bright sunny rough fresh black grey gray lit shut accurate salty thirsty neutral reverse
  holding moving turning running burning freezing frozen setting sinking flooding anchoring cooling
  swimming swim bath anchorage origin place bottom press potential wear content fill ratio supply
  quantity size timer use stage condition mile miles list lean shift salt label sky interval cycle
  room berth sink buoy leg journey voyage passage kitchen tablet mobile tender lock fire drain
  beer beers toilet loo impeller reefing rig lake ocean climate grid socket weight accuracy`)

/** Terms that ask for another tool or another time than a reading's. */
const NO_READING = setOf(`alarm traffic forecast waypoint eta sunrise sunset highwater lowwater
  yesterday previous maximum minimum average trend today clock limit when howlong`)

/** Each of these is a question by itself, so two together are a list, as in "fuel water depth". */
const TOPICS = setOf(`depth speed wind heading course position fuel water freshwater blackwater
  greywater battery solar tide engine fridge freezer bilge anchor autopilot generator clock shore`)
const COMPOUNDS = new Set(
  `wind speed, speed of wind, water depth, depth of water, water speed, engine speed, engine fuel,
  fuel of engine, engine battery, engine water, anchor position, position of anchor, autopilot heading,
  autopilot course, generator fuel, generator battery, bilge water, water of bilge, tide speed,
  solar battery, engine bilge, water of freshwater, water of blackwater`.split(/,\s+/),
)
/** Quantities that only say more of another: "charge level", "heel angle". */
const VAGUE = setOf('level state rate angle output volume capacity used distance charge countdown')

/** A word that only the boat could know costs more than a clause, so known words are tried first. */
const COST_OF_UNKNOWN = 12
const MOST_UNKNOWN = 2

/** A subject's words in the lexicon's phrases, each with its terms. */
export function phrasesOf(subject: string): { phrase: string; terms: readonly string[] }[] {
  return phrasesIn(wordsOf(subject)).map((phrase) => ({
    phrase,
    terms: PHRASES.get(phrase) ?? [phrase],
  }))
}

export const termsIn = (subject: string): string[] =>
  phrasesOf(subject).flatMap(({ terms }) => terms)

function isOneThing(phrases: ReturnType<typeof phrasesOf>): boolean {
  const link = phrases.some(({ phrase }) => LINKS.has(phrase)) ? ' of ' : ' '
  // "Solar panels" says one topic twice.
  const topics = phrases
    .flatMap(({ terms }) => terms.find((t) => TOPICS.has(t)) ?? [])
    .filter((topic, at, all) => topic !== all[at - 1])
  const quantities = new Set(
    phrases.flatMap(({ terms }) => {
      const isOwn = (term: string): boolean => terms.length > 1 || !VAGUE.has(term)
      return terms.find((t) => t === 'current' || (kindOf(t) === 'quantity' && isOwn(t))) ?? []
    }),
  )
  return quantities.size < 2 && (topics.length < 2 || COMPOUNDS.has(topics.join(link)))
}

function hasSmallWord(words: readonly string[], phrases: ReturnType<typeof phrasesOf>): boolean {
  const joined = phrases.flatMap(({ phrase }) => (phrase.includes(' ') ? phrase.split(' ') : []))
  const isLoose = (word = ''): boolean => LINKS.has(word) && !joined.includes(word)
  if (LINKS.has(words[0] ?? '') || isLoose(words.at(-1))) return true
  const isPartOfName = (word: string, at: number): boolean =>
    ALSO_NAMES.test(`${words[at - 1] ?? ''} ${word}`) ||
    ALSO_NAMES.test(`${word} ${words[at + 1] ?? ''}`) ||
    (/^(and|turn|set|to|go|down)$/.test(word) && joined.includes(word))
  return words.some((word, at) => SMALL_WORDS.has(word) && !isPartOfName(word, at))
}

function isOrder({ words, written }: Span, phrases: ReturnType<typeof phrasesOf>): boolean {
  const beforeArticle = /(\S+) (?:the|our|my) /i.exec(written)?.[1]
  if (beforeArticle !== undefined && !LINKS.has(beforeArticle.toLowerCase())) return true
  const last = phrases.at(-1)?.terms.at(-1) ?? ''
  const isStartBattery = words[0] === 'start' && last === 'battery'
  return (
    VERBS.has(phrases[0]?.phrase ?? '') &&
    words.length > 1 &&
    !LINKS.has(words[1] ?? '') &&
    kindOf(last) !== 'quantity' &&
    !isStartBattery
  )
}

export function readSubject(span: Span): Found | undefined {
  const { words, written } = span
  if (/^[a-z]{4,}(\.\w+)+$/i.test(written)) return { value: written }
  const text = words.join(' ').replace(/^(house|domestic|service|start\w*) bank/, '$1 battery')
  const phrases = phrasesOf(text)
  if (words.length === 0 || hasSmallWord(words, phrases) || !isOneThing(phrases)) return undefined
  if (isOrder(span, phrases) || NAMES_NOTHING.has(text) || /^\w{3,}[^e]ed$/.test(text))
    return undefined
  const isPassedOver = phrases.some(
    ({ phrase, terms }) => terms.length === 0 && !LINKS.has(phrase) && !IDLE.has(phrase),
  )
  if (isPassedOver || phrases.some(({ terms }) => terms.some((term) => NO_READING.has(term))))
    return undefined
  const { namesSomething, unknown, qualifiers } = knownWordsIn(text)
  if (!namesSomething || qualifiers.length > 0 || unknown.length > MOST_UNKNOWN) return undefined
  // "Oil pressure | coolant temperature", and not "oil pressure coolant | temperature".
  const isBackwards =
    kindOf(phrases.at(-1)?.terms.at(-1) ?? '') === 'subject' &&
    phrases.some(({ terms }) => kindOf(terms[0] ?? '') === 'quantity')
  return {
    value: text,
    cost: words.length + Number(isBackwards) + unknown.length * COST_OF_UNKNOWN,
  }
}

/** A subject that can have a figure: "what revs have we got", but not "what engine have we got". */
export function readQuantity(span: Span): Found | undefined {
  const terms = termsIn(span.words.join(' '))
  const isMeasured = terms.some(
    (term) => kindOf(term) === 'quantity' || /^(wind|current)$/.test(term),
  )
  return isMeasured ? readSubject(span) : undefined
}

/** The name of a ship or a place: anything but small words and, unless in capitals, the boat's gear. */
export function readName({ words, written: all }: Span): Found | undefined {
  const written = all.replace(/['’]s$/, '')
  if (/^\d{9}$/.test(written)) return { value: written }
  const isCapitalised = /^(\p{Lu}\S*\s*)+$/u.test(written) && written !== written.toUpperCase()
  const isPlain = words.every(
    (word) => /^\p{L}{2}/u.test(word) && !SMALL_WORDS.has(word) && !LINKS.has(word),
  )
  if (!isPlain || words.length !== written.split(/[\s-]+/).length) return undefined
  const { unknown } = knownWordsIn(written)
  const isName =
    unknown.length === words.length || (words.length > 1 && (isCapitalised || unknown.length > 0))
  return isName ? { value: written, cost: COST_OF_UNKNOWN + 2 * words.length } : undefined
}
