/** Words that mean something else of the past than of the present, or that name a time. */
import { clockIn } from '../../language/times/spoken-clock.ts'
import { spokenTimeIn, typedTime, type SpokenTime } from '../../language/times/spoken-time.ts'
import { looksLikePath } from '../../signalk/spelling.ts'

const NIGHT_MINUTES = 12 * 60
const NIGHT = /\b((during|in|through) the night|last night|overnight)\b/i
const YESTERDAY = /(?<!since )\byesterday$/i

/** Every record has these, so they do not tell one reading from another. */
const STATISTIC =
  /\b(max(imum)?|min(imum)?|average|avg|mean|peak|top|(high|low|strong|fast|slow|shallow|deep)est)\b/gi
const GUST = /\b(wind )?gust(s|ing)?\b/i
const USE = /\b(how much|(did|have) we|used?|usage|consumed|consumption|burn(ed|t)?)\b/gi

/** The first that fits stands for the whole question. */
const MEANINGS: readonly (readonly [wording: RegExp, meaning: string])[] = [
  [
    /^(?!.*\b(apparent|angle|speed)\b).*\bwind\b.*\b(shift|veer|back)(s|ed|ing)?\b.*/i,
    'wind direction',
  ],
  [
    /^how long (?:did|has|have|was|were) (.*\bengines?) (?:been )?(?:run(?:ning)?|on)\b.*/i,
    '$1 hours',
  ],
]

/** The arguments of get_history that say when. */
export interface When {
  at?: string
  minutes?: number
}

export interface Wording extends When {
  /** The words without their time. */
  subject: string
}

/** With no time, the answer leads up to the present value. */
function whenOf(time: SpokenTime): When {
  if (time.kind === 'now') return {}
  return time.kind === 'stretch' ? { minutes: time.minutes } : { at: typedTime(time) }
}

/** A small model puts the time among the words, as in "wind at 03:00", and not in an argument. */
export function timeIn(words: string): Wording {
  if (looksLikePath(words)) return { subject: words }
  const spoken = spokenTimeIn(words)
  if (spoken) return { subject: spoken.rest || words, ...whenOf(spoken.time) }
  const clock = clockIn(words)
  if (clock && !clock.mayBeFigure) return { subject: clock.rest || words, at: clock.clock }
  const without = (time: RegExp): string => words.replace(time, '').trim() || words
  if (NIGHT.test(words)) return { subject: without(NIGHT), minutes: NIGHT_MINUTES }
  if (YESTERDAY.test(words)) return { subject: without(YESTERDAY), at: 'yesterday' }
  return { subject: words }
}

/** The `at` argument with any spoken length in it read. The parser of dates takes the rest as it is. */
export function timeAt(at: string): When {
  const spoken = spokenTimeIn(at)
  if (!spoken || !/^(about|around|roughly)?$/i.test(spoken.rest)) return { at }
  const { time } = spoken
  // Here "two days ago" is the whole of that day.
  if (time.kind === 'moment' && time.daysAgo) return whenOf({ kind: 'day', daysAgo: time.daysAgo })
  return whenOf(time)
}

/** A wind that shifts changes its direction, and an engine that ran adds to its hours. */
export function meaningOf(words: string): string {
  const meaning = MEANINGS.find(([wording]) => wording.test(words))
  return meaning && !looksLikePath(words) ? words.replace(...meaning) : words
}

export const asksForExtremes = (words: string): boolean =>
  !looksLikePath(words) && (words.search(STATISTIC) >= 0 || GUST.test(words))

/** Ever plainer ways to ask, for a boat that has no reading of the extreme, the gust or the use itself. */
export function plainerWords(words: string): string[] {
  if (looksLikePath(words)) return []
  const measured = words.replace(STATISTIC, '').trim()
  const plainer = [
    measured,
    measured.replace(GUST, 'wind speed'),
    /fuel|diesel|water/i.test(measured) ? measured.replace(USE, '').trim() : '',
  ]
  return [...new Set(plainer)].filter((each) => each !== '' && each !== words)
}
