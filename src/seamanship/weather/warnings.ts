import { dig } from '../../base/json.ts'
import { counted, quoted, sentences } from '../../base/text.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { textOf } from '../../signalk/short-text.ts'
import { listFrom, type Report } from './report.ts'
import { warningsApi } from './weather-api.ts'

const MAX_SPOKEN = 3
/** Warnings have no field for their severity, so it is read from their words. The worst is first. */
const SEVERITY = [
  /hurricane|typhoon|cyclone|tsunami/i,
  /\bstorm/i,
  /gale/i,
  /wind|squall|thunder|craft/i,
  /./,
]

export interface Warning {
  type: string | null
  details: string | null
  startsAt: number | undefined
  endsAt: number | undefined
}

function rankOf({ type, details }: Warning): number {
  return SEVERITY.findIndex((words) => words.test(`${type ?? ''} ${details ?? ''}`))
}

function sentenceOf(boat: Boat, { type, details, startsAt, endsAt }: Warning, now: number): string {
  const from =
    startsAt !== undefined && startsAt > now ? `from ${boat.time.at(startsAt)}` : 'in force'
  const until = endsAt === undefined ? '' : ` until ${boat.time.at(endsAt)}`
  const text = [type, details].flatMap((words) => (words === null ? [] : quoted(words, 200)))
  return `Weather warning ${from}${until}: ${text.join(', ') || 'it has no text'}.`
}

/** The warnings that have not ended, the worst first. */
export async function warningsFor(boat: Boat): Promise<Report<Warning>> {
  const list = await listFrom(boat, warningsApi, 'weather warnings')
  if (!Array.isArray(list)) return list
  const now = boat.time.now()
  const all = list
    .map((item) => ({
      type: textOf(dig(item, 'type'), 40),
      details: textOf(dig(item, 'details'), 200),
      startsAt: instantOf(dig(item, 'startTime')),
      endsAt: instantOf(dig(item, 'endTime')),
    }))
    .filter(({ endsAt = Infinity }) => endsAt > now)
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.startsAt ?? 0) - (b.startsAt ?? 0))
  const items = all.slice(0, MAX_SPOKEN)
  const rest = all.slice(MAX_SPOKEN)
  const kinds = [...new Set(rest.map(({ type }) => quoted(type ?? 'unnamed', 24)))].slice(0, 5)
  const sentence = sentences(
    ...items.map((warning) => sentenceOf(boat, warning, now)),
    rest.length > 0 &&
      `There ${rest.length === 1 ? 'is' : 'are'} ${counted(rest.length, 'more warning')}: ${kinds.join(', ')}.`,
    all.length === 0 && 'The weather provider lists no warning here, but what it knows may be old.',
  )
  return { status: 'ok', items, sentence }
}
