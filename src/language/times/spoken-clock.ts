// A time of day among other words: "at 14:00", "around 3 p.m.", "at 8:30 in the evening".

export interface SpokenClock {
  /** As the parser of dates takes it. */
  clock: string
  /** The text without it. */
  rest: string
  /** Where it stood in the text. */
  index: number
  /** Four digits, as in "pressure at 1013", may as well be a reading. */
  mayBeFigure: boolean
  /** The small hours of a day's night may belong to the day after. */
  isInSmallHours: boolean
}

/** "3:10" or "3 p.m.". */
const MARKED = String.raw`\d\d?(?::\d\d)? ?[ap]\.?m\b\.?|\d\d?:\d\d\b`
/** "1400", but not "1800 rpm". */
const FOUR_DIGITS = String.raw`[0-2]\d[0-5]\d\b(?! (?:rpm|revs|m|metres|miles|w|watts|hpa|mb)\b)`
const CLOCK = new RegExp(
  String.raw`\b(?:at|around|about) (${MARKED}|${FOUR_DIGITS}|(?:midnight|noon|midday)\b)`,
  'i',
)
/** "This afternoon", or the "evening" of "yesterday evening". */
const PART_OF_DAY =
  /(?:\b(?:this|last|(?:in|during) the|at) |(?<=\byesterday ))(morning|afternoon|evening|night)\b/i

/** "8:30" in the evening is 20:30. A leading zero shows that the hours already count to 24. */
function onFullDial(clock: string, partOfDay: string): string {
  const [, hours, minutes] = /^([1-9]|1[0-2]):(\d\d)$/.exec(clock) ?? []
  if (hours === undefined) return clock
  const hour = Number(hours)
  if (hour === 12) return partOfDay === 'night' ? `00:${minutes}` : clock
  const isLate = partOfDay === 'night' ? hour >= 6 : /afternoon|evening/.test(partOfDay)
  return isLate ? `${hour + 12}:${minutes}` : clock
}

export function clockIn(text: string): SpokenClock | undefined {
  const found = CLOCK.exec(text)
  if (!found) return undefined
  const [said, written = ''] = found
  const [partSaid = '', part = ''] = PART_OF_DAY.exec(text) ?? []
  const partOfDay = part.toLowerCase()
  const clock = onFullDial(written.replaceAll('.', ''), partOfDay).replace(
    /^(\d\d)(\d\d)$/,
    '$1:$2',
  )
  return {
    clock,
    rest: text.replace(partSaid, '').replace(said, '').replace(/ +/g, ' ').trim(),
    index: found.index,
    mayBeFigure: /^[12]\d{3}$/.test(written),
    isInSmallHours: partOfDay === 'night' && /^(0?[0-5]:\d\d$|midnight)|am$/i.test(clock),
  }
}
