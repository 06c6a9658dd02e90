// Words of a question that name no quantity, and still change what would answer it.

const ANOTHER_VESSEL = new RegExp(
  [
    String.raw`urn:|^vessels\.\d`,
    String.raw`\b(that|other|another|nearest|closest|approaching|oncoming)\s+(\w+\s+)?(ship|vessel|boat|yacht|target)`,
    String.raw`\b(tanker|ferry|freighter|(cargo|container|cruise) ship|fishing (boat|vessel))\b`,
    String.raw`\b(ship|vessel|yacht|boat) (ahead|astern|behind|nearby|in front)\b`,
    String.raw`\b(his|their)\s+(speed|course|heading|position|name|bearing|range|distance)`,
  ].join('|'),
  'i',
)

const PAST = new RegExp(
  String.raw`\b(${[
    String.raw`(half\s+)?\w+\s+(second|minute|min|hour|day|week)s?\s+ago`,
    String.raw`(in\s+the\s+)?(last|past)\s+(\w+\s+)?(night|hours?|minutes|week)`,
    String.raw`earlier|overnight|this\s+morning|was|were`,
    String.raw`at\s+(noon|midnight|\d\d?:\d\d|\d\d?\s*[ap]m|\d{4}$)`,
    String.raw`(?<=(pressure|barometer|wind|temperature|depth)\s)(chang(e|ed|ing)|shift(ed|ing)?|drop|rise|fall)`,
    'rising|falling|dropping|building|easing|increasing|decreasing',
  ].join('|')})\b`,
  'gi',
)
const LATER =
  /\b(later|tonight|this\s+(afternoon|evening)|in\s+(\d+|an?|two|three|six)\s+(minute|hour|day)s?)\b/gi
const FUTURE = /\b(will|going\s+to\s+be)\b/i
const ELAPSED = /\bhow\s+long\s+(have|has|did|since)\b/gi
/** The lexicon passes these over, but "safe depth" is not the depth, nor "last waypoint" the next. */
const PARTICULAR =
  /\b(best|optim(um|al)|ideal|normal|usual|opposite|safe(?!\s+to)|safety|not the|last(?!\s+known))\s+\w|\b(needed|(do|will|would) (we|i) need|can (we|i) (make|do))\b/i
const SAVED_PLACES =
  /\b(saved|stored) (way ?point|route|place|mark|note|position|anchorage)|^(?!.*\b(next|left|remaining|decimal)\b).*\b(way ?points|routes|places)\b/i
/** A sailor names the transducer by the instrument that it belongs to. */
const BELOW_THE_SOUNDER =
  /(?<=(?:below|under|beneath|underneath)[\s._-]*(?:(?:the|our|my)\s+)?)(?:depth|echo)?[\s._-]*(?:sounder|sonar|fish ?finder|sensor|sender)/i
const ON_OR_OFF = /^(is|are)\b.*\b(on|off|open|shut|closed|running|engaged)\W*$/i
const CONSUMPTION = /consum|usage|\b(us(e|ing)|draw(ing)?|loads?|drain)\b/i
const ABOUT_OTHER_TIMES =
  /^(yesterday|forecast|previous|eta|countdown|sunrise|sunset|highwater|lowwater)$/

/** No reading of ours answers a question about another vessel. */
export function isAboutAnotherVessel(text: string): boolean {
  return ANOTHER_VESSEL.test(text)
}

/** Saved waypoints are no readings, and the next waypoint is not the list of them. */
export function isAboutSavedPlaces(text: string): boolean {
  return SAVED_PLACES.test(text)
}

/** "Below the sounder" says where a depth is measured from, though "sounder" alone is any depth. */
export function withTransducerNamed(text: string): string {
  return text.replace(BELOW_THE_SOUNDER, ' transducer depth')
}

/** The text without the time that it asks about, which would be taken for a quantity. */
export function withoutTimes(text: string): string {
  return text.replace(PAST, ' ').replace(LATER, ' ').replace(ELAPSED, ' elapsed ')
}

/** The words that ask about another time than now. */
export function timesIn(text: string): string[] {
  return [PAST, LATER].flatMap((wording) => text.match(wording) ?? [])
}

export interface Reservations {
  /** How the reading is something else than was asked for. */
  readonly caveat: string | false
  /** What must be added although it is the quantity that was asked for. */
  readonly note: string | false
  readonly hint: string | false
  readonly isLoose: boolean
}

function timeNote(text: string, has: (names: RegExp) => boolean): string | false {
  if (has(ABOUT_OTHER_TIMES)) return false
  if (text.match(PAST)) return 'That is the value now.'
  if (text.match(LATER) ?? FUTURE.test(text)) return 'That is the value now; it is no forecast.'
  return /today/i.test(text) && has(/^log$/) && 'A log counts from its last reset, not from today.'
}

/** Wording, and the terms of the readings that it makes a long shot. */
const LONG_SHOTS: readonly (readonly [wording: RegExp, term: RegExp])[] = [
  [/\bhow long (?!is|are)/i, /^length$/],
  [/\b(at|in|off) (the |our |next )*(anchorage|entrance|approach)/i, /^depth$/],
  [/\bchart(ed)? depth|\bhull depth|\bdepth of (the |our )?hull/i, /^depth$/],
  [/\bhull speed/i, /^speed$/],
  [/\bestimated position/i, /^position$/],
  [/\bbearing from (the )?(next )?(way ?point|mark|anchor)/i, /^bearing$/],
  [/\b(left|remaining)\W*$/i, /^(capacity|power)$/],
  [/\b(did|do) we (use|make|burn)\W*$/i, /^(level|volume|rate|state)$/],
  [/^how much (oil|coolant|gas)\b(?!.*(temp|press))/i, /^(temperature|pressure|state)$/],
  [/\b(hull|plotter|chartplotter|mfd|display|sensor|instrument) (temp|volt|current|power)/i, /./],
]

export function isAboutConsumption(text: string): boolean {
  return CONSUMPTION.test(text)
}

function consumptionCaveat(text: string, has: (names: RegExp) => boolean): string | false {
  if (!CONSUMPTION.test(text) || !has(/^(power|amperage)$/)) return false
  if (has(/^(solar|turbine|alternator)$/)) return 'This is what is produced, not consumption.'
  return (
    has(/^battery$/) &&
    'This is the battery’s net flow, not consumption: any charging hides part of the load.'
  )
}

/** What the wording of a guess says against answering it with a reading that has these terms. */
export function reservationsAbout(text: string, terms: readonly string[]): Reservations {
  const has = (names: RegExp): boolean => terms.some((term) => names.test(term))
  const note = timeNote(text, has)
  return {
    caveat: consumptionCaveat(text, has),
    note,
    hint: note && text.match(PAST) !== null && 'get_history tells how it has changed.',
    isLoose:
      LONG_SHOTS.some(([wording, term]) => wording.test(text) && has(term)) ||
      (PARTICULAR.test(withoutTimes(text)) &&
        !has(/^(target|polar|beat|gybe|previous|draft|airdraft|bearing)$/)) ||
      (ON_OR_OFF.test(text) && !has(/^(state|switch|revolutions|open)$/)),
  }
}
