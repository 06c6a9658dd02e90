import { dig } from '../../base/json.ts'
import { counted, quoted } from '../../base/text.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { textOf } from '../../signalk/short-text.ts'
import { listsFrom, sayOf, type Asking, type Report } from './report.ts'
import { warnings } from './weather-api.ts'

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

export function warningSentence(boat: Boat, warning: Warning, detailLength = 200): string {
  const { type, details, startsAt = -Infinity, endsAt } = warning
  const from = startsAt > boat.time.now() ? `from ${boat.time.at(startsAt)}` : 'in force'
  const until = endsAt === undefined ? '' : ` until ${boat.time.at(endsAt)}`
  const text = [type, details].flatMap((words) =>
    words === null ? [] : quoted(words, detailLength),
  )
  return `Weather warning ${from}${until}: ${text.join(', ') || 'it has no text'}.`
}

/** Every provider's warnings that have not ended, the worst first. */
export async function warningsFor(boat: Boat, asking: Asking = {}): Promise<Report<Warning>> {
  const subject = 'weather warnings'
  const found = await listsFrom(boat, warnings, { ...asking, subject })
  if ('status' in found) return found
  const { lists, isPartial } = found
  const now = boat.time.now()
  const standing = lists
    .flat()
    .map((item) => ({
      type: textOf(dig(item, 'type'), 40),
      details: textOf(dig(item, 'details'), 200),
      startsAt: instantOf(dig(item, 'startTime')),
      endsAt: instantOf(dig(item, 'endTime')),
    }))
    .filter(({ endsAt = Infinity }) => endsAt > now)
  // Two providers may pass on the same warning.
  const all = [...new Map(standing.map((each) => [JSON.stringify(each), each])).values()].sort(
    (a, b) => rankOf(a) - rankOf(b) || (a.startsAt ?? 0) - (b.startsAt ?? 0),
  )
  const [items, rest] = [all.slice(0, MAX_SPOKEN), all.slice(MAX_SPOKEN)]
  const kinds = [...new Set(rest.map(({ type }) => quoted(type ?? 'unnamed', 24)))].slice(0, 5)
  const say = sayOf(subject, 'ok')
  const facts = [
    ...say.answer(
      ...items.map((warning) => warningSentence(boat, warning)),
      rest.length > 0 &&
        `There ${rest.length === 1 ? 'is' : 'are'} ${counted(rest.length, 'more warning')}: ${kinds.join(', ')}.`,
      all.length === 0 && 'No weather warning is listed here, but what is known may be old.',
    ),
    ...sayOf(subject, 'unavailable').caveat(
      isPartial && 'One weather provider did not answer, so it may have other warnings.',
    ),
  ]
  return { status: 'ok', items, facts, isPartial }
}
