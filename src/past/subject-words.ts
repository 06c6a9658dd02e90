/** A small model puts the time and the figure that it wants among a subject's words. This takes them out. */
import { isPastMoment, isPeriod } from '../language/times/index.ts'
import { looksLikePath } from '../signalk/spelling.ts'

export const WANTS = ['highest', 'lowest', 'average', 'trend', 'total', 'count'] as const
export type Want = (typeof WANTS)[number]

const WANTED: readonly (readonly [Want, RegExp])[] = [
  ['highest', /\b(max(imum)?|peak|top|(high|strong|fast|deep|hott|warm)est)\b/gi],
  ['lowest', /\b(min(imum)?|least|(low|slow|shallow|cold)est)\b/gi],
  ['average', /\b(average|avg|mean)\b/gi],
  ['count', /\b(how (many times|often)|(number of )?(starts|cycles|runs))\b/gi],
  [
    'total',
    /\b(how (far|long)|used?|usage|consumed|consumption|burn(ed|t)|made|make|yield|harvest|produced?|production|generated?|ran|sailed|travell?ed)\b/gi,
  ],
  [
    'trend',
    /\b(trend(ing)?|tendency|doing|building|rising|falling|dropping|easing|increasing|decreasing|chang(e|ed|ing))\b/gi,
  ],
]
const GUST = /\b(wind )?gust(s|ing)?\b/i
const WIND_SHIFT = /^(?!.*\b(apparent|angle|speed)\b).*\bwind\b.*\b(shift|veer|back)(s|ed|ing)?\b/i
const AROUND_A_SUBJECT =
  /\b(how (much|many)|is|are|did|has|have|was|were|been|we|the|our|of|total|run(?! ?time)|running|on$)\b/gi
/** "Pressure at 1013" is as likely a reading as a time. */
const MAY_BE_A_FIGURE = /^(at|around|about) [12]\d{3}$|^at \d\d?$/i

/** The longest run of words at either end that is a time, and the rest. */
export function timeAmong(words: string): { subject: string; when?: string } {
  const all = looksLikePath(words) ? [] : words.trim().split(/\s+/)
  for (let kept = 1; kept < all.length; kept++) {
    for (const [subject, time] of [
      [all.slice(0, kept), all.slice(kept)],
      [all.slice(-kept), all.slice(0, -kept)],
    ] as const) {
      const when = time.join(' ')
      if (!MAY_BE_A_FIGURE.test(when) && (isPeriod(when) || isPastMoment(when)))
        return { subject: subject.join(' '), when }
    }
  }
  return { subject: words }
}

/** The figures that the words ask for. "Average water use" asks for two. */
export function wantsAmong(words: string): Want[] {
  if (looksLikePath(words)) return []
  const wants = WANTED.filter(([, wording]) => words.search(wording) >= 0).map(([want]) => want)
  return wants.length === 0 && GUST.test(words) ? ['highest'] : wants
}

/** The words that name the subject alone: "how much fuel did we use" gives "fuel". */
export function bareSubject(words: string): string {
  if (looksLikePath(words)) return words
  if (WIND_SHIFT.test(words)) return 'wind direction'
  const bare = WANTED.reduce((text, [, wording]) => text.replace(wording, ' '), words)
  return bare
    .replace(AROUND_A_SUBJECT, ' ')
    .replace(/[\s?]+/g, ' ')
    .trim()
}

/** The ways to look a subject up, in order. A boat with no reading of gusts has one of the wind. */
export function wordingsOf(words: string): string[] {
  const bare = bareSubject(words)
  const asSaid = WIND_SHIFT.test(words) ? [] : [words]
  const plainer = looksLikePath(words) ? [] : [bare, bare.replace(GUST, 'wind speed')]
  return [...new Set([...asSaid, ...plainer.filter(Boolean)])]
}
