// From a question's words to the reads that answer it. No model is needed, and nothing is read here.
import { quoted } from '../../../base/text.ts'
import { mask } from '../../../receipts/mask.ts'
import { WITHHELD } from '../../../signalk/secrets.ts'
import { looksLikePath } from '../../../signalk/spelling.ts'
import { kindOf } from '../../../language/subjects/lexicon.ts'
import { inherited, leansOnEarlier, subjectOf } from './follow-up.ts'
import { DISTANCE_RUN, EXTREME_HOURS, history, IMPLIED } from './history.ts'
import {
  CHANGE,
  EVENTFUL,
  GENERAL_KNOWLEDGE,
  generalIntentOf,
  intentOf,
  WHAT_HAPPENED,
  WORRY,
} from './intents.ts'
import { call, read, repeated, type Lookup, type PastLookup } from './lookup.ts'
import { named, reading } from './naming.ts'
import { ORDER } from './order.ts'
import { MAX_PARTS, ofThePresent, partsOf, type Part } from './parts.ts'
import { periodIn, type Period } from './period.ts'
import { ofKind, phraseOf, standsAlone, termsIn, tidy } from './phrase.ts'
import { ELSEWHERE, FUTURE, PAST_TENSE } from './tense.ts'

const MAX_LOOKUPS = 6

const ASKS_FOR_JUDGEMENT =
  /^(and |but )?is (that|this) (\w+ )?(safe|ok(ay)?|all ?right|fine|good|bad|normal|enough|a problem)$/
const hasMeaning = (text: string): boolean =>
  termsIn(phraseOf(text)).some(
    (term) => kindOf(term) !== undefined || /^(water|current|charging|electrical)$/.test(term),
  )

/** The reads for one part of a question. Undefined if it names nothing aboard. */
function lookupsFor(text: string, period: Period | undefined): readonly Lookup[] | undefined {
  const events = [
    call('get_events', period?.hours === undefined ? {} : { hours: Math.ceil(period.hours) }),
  ]
  const isPast = period !== undefined || PAST_TENSE.test(text)
  if (WHAT_HAPPENED.test(text) || (isPast && EVENTFUL.test(text))) return events
  if (isPast && /\b(squall|gusts?)\b/.test(text)) return [history('peak wind', period)]
  const intent = intentOf(text)
  const isOfItsOwnTime = intent?.some(
    ({ tool, arguments: { path = '' } }) =>
      /outlook|route|anchor|vessels|alarms/.test(tool) || /water$|^sun|today/.test(String(path)),
  )
  const asksOfChange = isPast || (CHANGE.test(text) && !/\b(anchor|alarm|limit)\b/.test(text))
  if (isPast && DISTANCE_RUN.test(text)) return [history(text, period)]
  if (
    asksOfChange &&
    !isOfItsOwnTime &&
    (hasMeaning(text) || IMPLIED.some(([words]) => words.test(text)))
  ) {
    // With no time named, "what was the depth" may well mean now.
    const mayMeanNow = !period && !CHANGE.test(text) && /^what was\b/.test(text)
    const now = mayMeanNow ? lookupsFor(text.replace('was', 'is'), undefined) : undefined
    return [...(now ?? []), history(text, period)]
  }
  // "No alarms" alone would be false comfort to whoever is worried about the coolant.
  const worry = WORRY.test(text) && intent?.length === 1 && intent[0]?.tool === 'get_active_alarms'
  const about = worry ? ofKind(termsIn(text), 'subject').filter((term) => term !== 'alarm') : []
  if (intent)
    return about.length > 0
      ? [...intent, ...(intentOf(about.join(' ')) ?? [read(about.join(' '))])]
      : intent
  const terms = termsIn(phraseOf(text))
  const general =
    standsAlone(terms) || /\b(speed|fast|temperature)\b/.test(text)
      ? undefined
      : generalIntentOf(text)
  if (general) return period ? events : general
  return hasMeaning(text) ? [reading(text)] : undefined
}

/** An instrument's figure must not pass for a forecast, or for that of another place. */
function hereAndNow(text: string, period: Period | undefined): readonly Lookup[] | undefined {
  const isMeasured =
    /\b(deep|depth|shallow|water|winds?|windy|windier|temperature|warm|cold|waves?)\b/.test(text)
  if (!isMeasured && text.includes('over there') && !intentOf(text)) return undefined
  const place = isMeasured ? ELSEWHERE.exec(text)?.[0] : undefined
  const lookups = lookupsFor(place === undefined ? text : text.replace(place, ' ').trim(), period)
  const note = place
    ? 'That is measured where the boat is, and Purser does not know it for another place.'
    : isMeasured &&
      !/\b(fresh|run out|last)\b/.test(text) &&
      FUTURE.test(text) &&
      'That is how it is now, and no forecast.'
  if (!note) return lookups
  const isInstrument = ({ tool, arguments: { path = '' } }: Lookup): boolean =>
    tool === 'depth_state' ||
    (tool === 'read_sensor' && !/(low|high) water|tank|total/.test(String(path)))
  const noted = lookups?.map((lookup) => (isInstrument(lookup) ? { ...lookup, note } : lookup))
  const isOfWeather = !place && /\bwind/.test(text) && lookups?.some(isInstrument)
  return noted && isOfWeather ? [call('get_outlook'), ...noted] : noted
}

/** A follow-up is completed from the reads before it, or else repeats them. */
function followUp(
  text: string,
  period: Period | undefined,
  earlier: readonly PastLookup[],
): readonly Lookup[] | undefined {
  const [last] = earlier
  if (!last || !leansOnEarlier(text) || ORDER.test(text)) return undefined
  const own = text.replace(
    /^(and|or|what about|how about|same for|also)\b|\b(ones?|again|other)\b/g,
    ' ',
  )
  const again = earlier.flatMap(repeated)
  if (ASKS_FOR_JUDGEMENT.test(text)) {
    return again.map((lookup) => ({ ...lookup, note: 'Purser does not judge that.' }))
  }
  const phrase = phraseOf(own)
  const isBare = phrase === '' || /^(how )?(much|many)$/.test(phrase)
  if (isBare && /\bother\b/.test(text)) {
    const all = termsIn(subjectOf(last)).filter((term) => kindOf(term) !== 'instance')
    return [read(all.join(' '))]
  }
  if (isBare && (!period || (period.at === last.at && last.at !== undefined))) {
    return generalIntentOf(text) ? undefined : again
  }
  const isOfOthers =
    /vessels|route|anchor/.test(last.tool) && /\b(it|its|that|she|shes|her|they|them)\b/.test(text)
  if (
    isOfOthers &&
    ofKind(termsIn(phrase), 'subject').length === 0 &&
    !/\b(deep|here|time is)\b/.test(text)
  )
    return repeated({ tool: last.tool })
  const isUnderstood =
    period !== undefined ||
    hasMeaning(own) ||
    CHANGE.test(own) ||
    /\b(high|low|how long)\b/.test(own)
  if (!isUnderstood || (intentOf(text) && !/^(and|what about|how about)\b/.test(text)))
    return undefined
  const kept = inherited(phrase.replace(new RegExp(CHANGE, 'g'), ' '), subjectOf(last))
  return kept.length > 0 ? lookupsFor(`${kept.join(' ')} ${own}`, period) : undefined
}

/** "Wind speed and direction" is two readings of the wind, and "port and starboard revs" two of revs. */
function completed(parts: readonly string[], index: number): string {
  const text = parts[index] ?? ''
  const terms = termsIn(phraseOf(text))
  const isOnlyWhich =
    terms.length > 0 && terms.every((term) => /^(instance|variant)$/.test(kindOf(term) ?? ''))
  if (
    !hasMeaning(text) ||
    intentOf(text) ||
    (standsAlone(terms) && !isOnlyWhich && !/volt|revs|rpm/.test(text))
  )
    return text
  const neighbour = (isOnlyWhich ? parts[index + 1] : undefined) ?? parts[index - 1]
  return neighbour === undefined || !hasMeaning(neighbour) || CHANGE.test(neighbour)
    ? text
    : [...inherited(text, phraseOf(neighbour)), text].join(' ')
}

/** A history reads such a time or refuses it. Any other read must not pass for an answer about it. */
function withUnreadTime(lookups: readonly Lookup[], period: Period | undefined): readonly Lookup[] {
  if (!period?.isUnread) return lookups
  const note = `That may not cover ${quoted(period.at ?? '')}, which Purser could not place.`
  return lookups.map((lookup) => (lookup.tool === 'get_history' ? lookup : { ...lookup, note }))
}

export interface Plan {
  lookups: Lookup[]
  /** It asks for something to be changed. */
  isOrder: boolean
  /** It is not about how this boat is now. */
  isGeneral: boolean
}

function lookupsForPart({ said, text, period }: Part): readonly Lookup[] {
  const lookups = hereAndNow(
    ORDER.test(text) ? `${text.replace(ORDER, '').replace(/\b(on|off|to .*)\b/g, '')} state` : text,
    period,
  )
  const name = named(said)
  if (!name || !lookups) return name ? [name] : (lookups ?? [])
  if (lookups.every(({ tool }) => tool === 'get_active_alarms')) return [...lookups, name]
  return lookups.some(({ tool }) => tool !== 'read_sensor' && tool !== 'get_route')
    ? lookups
    : [name]
}

function planLookups(question: string, earlier: readonly PastLookup[]): readonly Lookup[] {
  const paths = question.match(/\b[a-z]\w+(\.\w+)+/g)?.filter(looksLikePath) ?? []
  if (paths.length > 0) return paths.map(read)
  const whole = tidy(question)
  // "And the wind?" stays at the moment that was asked about before.
  const goesOn = /^(and|what about|how about)\b(?!.*\bnow\b)/.test(whole)
  const momentBefore = goesOn ? earlier[0]?.at : undefined
  const parts = partsOf(question, {
    carried: momentBefore === undefined ? undefined : { at: momentBefore },
    namesSomething: (text) => lookupsFor(text, undefined) !== undefined,
  })
  const period = parts.find((part) => part.period)?.period
  const timed = periodIn(question)
  const rest = timed?.period.isNow ? ofThePresent(timed.rest) : (timed?.rest ?? whole)
  const isOfOneTime = parts.every((part) => part.period === period)
  const followed = isOfOneTime ? followUp(rest.trim(), period, earlier) : undefined
  if (followed) return withUnreadTime(followed, period)

  const texts = parts.map(({ text }) => text)
  const found = parts.flatMap((part, index) =>
    withUnreadTime(lookupsForPart({ ...part, text: completed(texts, index) }), part.period),
  )
  if (found.length > 0) return found
  // The boat may have words of its own, such as the name on a gauge.
  const phrase = phraseOf(rest)
  return period
    ? withUnreadTime(
        [call('get_events', { hours: Math.ceil(period.hours ?? EXTREME_HOURS) })],
        period,
      )
    : phrase === ''
      ? []
      : [{ ...read(phrase), isLoose: true }]
}

/** The words of a read stay in its receipt, and once they are tidied the mask no longer knows them. */
function withoutSecrets(question: string): string {
  return mask(question.replace(/[“”]/g, ''))
    .replaceAll('[position]', 'over there')
    .replace(/\[(vessel|mmsi)\]/g, 'that ship')
    .replaceAll(WITHHELD, '')
}

export function planFor(question: string, earlier: readonly PastLookup[] = []): Plan {
  const text = tidy(question)
  const isGeneral = GENERAL_KNOWLEDGE.test(text) && !/\b(we|our|us|my)\b/.test(text)
  const all = isGeneral ? [] : planLookups(withoutSecrets(question), earlier)
  const distinct = new Map(
    all.map((lookup) => [JSON.stringify([lookup.tool, lookup.arguments]), lookup]),
  )
  return {
    lookups: [...distinct.values()].slice(0, MAX_LOOKUPS),
    isOrder: question.split(/[.!?;,]|\band\b/, MAX_PARTS).some((part) => ORDER.test(tidy(part))),
    isGeneral,
  }
}
