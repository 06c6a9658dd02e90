/** What was unusual in a period, against the boat's own past. */
import { giveWay } from '../../base/slices.ts'
import { capitalise, counted, listed } from '../../base/text.ts'
import { dayText, DAY_MS } from '../../base/time.ts'
import { INSTRUMENTS } from '../../history/kept.ts'
import { total } from '../../history/point.ts'
import type { Period } from '../../language/times/index.ts'
import { TIME_INPUTS } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { skewOf, type PastContext } from '../period.ts'
import { lasting } from '../voice.ts'
import { canJudge, changeIn, type Change, type Sign } from './change.ts'
import { signsOf } from './gear.ts'
import { Hours } from './hours.ts'

const USUAL_DAYS = 30
const LONGEST_MS = 90 * DAY_MS
/** How much record from before the period is read, to learn what is usual. */
const BEFORE_MS = 30 * DAY_MS
const LEAST_RECORD_MS = 5 * DAY_MS
const MOST_TOLD = 6

interface Finding {
  sign: Sign
  change: Change
}

function findingFacts(boat: Boat, { sign, change }: Finding, role: 'answer' | 'detail'): Fact[] {
  const { subject, label, state, condition, text } = sign
  const day = (ms: number): string => {
    const at = ms + skewOf(boat)
    return dayText(at + boat.time.offsetAt(at))
  }
  const [first, last] = [day(change.from), day(change.to - 1)]
  const when = change.isOngoing
    ? `since ${first}`
    : first === last
      ? `on ${first}`
      : `from ${first} to ${last}`
  const figure = [state, text(change.value), condition].filter(Boolean).join(' ')
  const say = about({ kind: 'history', standing: 'past', subject, label, verdict: false })
  const found = `${capitalise(label)} ${change.isOngoing ? 'has been' : 'was'} ${figure} ${when}, against the usual ${text(change.usual)}.`
  return say[role]([found, sign.doubt].filter(Boolean).join(' '))
}

/** A second sign of the same trouble in the same reading is a detail. */
function factsOfFindings(boat: Boat, findings: readonly Finding[]): Fact[] {
  const ranked = findings.toSorted(
    (a, b) =>
      Number(b.change.isOngoing) - Number(a.change.isOngoing) || b.change.size - a.change.size,
  )
  const firsts = ranked.filter(
    (one) => one === ranked.find(({ sign }) => sign.subject === one.sign.subject),
  )
  const [told, untold] = [firsts.slice(0, MOST_TOLD), firsts.slice(MOST_TOLD)]
  return [
    ...told.flatMap((finding) => findingFacts(boat, finding, 'answer')),
    ...about({ kind: 'history', standing: 'past' }).answer(
      untold.length > 0 &&
        `Also unusual: ${listed(
          untold.map(({ sign }) => sign.label),
          4,
        )}.`,
    ),
    ...ranked
      .filter((one) => !told.includes(one))
      .slice(0, 2 * MOST_TOLD)
      .flatMap((finding) => findingFacts(boat, finding, 'detail')),
  ]
}

/** Left out, the period is the last 30 days. */
export async function reviewFacts(context: PastContext, asked?: Period): Promise<Fact[]> {
  const { boat, history } = context
  await boat.refresh(...TIME_INPUTS)
  const now = boat.clock.wall()
  const { from, to, label } = asked ?? {
    from: now - USUAL_DAYS * DAY_MS,
    to: now,
    label: `in the last ${USUAL_DAYS} days`,
  }
  const period = { from: Math.max(from, to - LONGEST_MS), to }
  const hours = new Hours(context, { from: period.from - BEFORE_MS, to })
  const heard = await hours.list(INSTRUMENTS)
  const heardMs = (since: number): number =>
    total(heard, (hour) => (hour.to > since ? hour.mean * hour.seenMs : 0))
  const thing = { kind: 'history', subject: 'review', label: 'review' } as const
  const unread = (): string | false =>
    hours.trouble !== undefined && `Some of the record could not be read: ${hours.trouble}.`
  const unknown = (why: string): Fact[] => {
    const say = about({ ...thing, standing: 'no_value' })
    return [
      ...say.answer(`Purser cannot tell what was unusual ${label}: ${why}.`),
      ...say.caveat(unread()),
    ]
  }
  if (!history.isKept) return unknown('its history is turned off')
  if (heardMs(0) < LEAST_RECORD_MS) {
    const had = heardMs(0) > 0 ? lasting(heardMs(0)) : 'none'
    return unknown(
      `it needs ${counted(LEAST_RECORD_MS / DAY_MS, 'day')} of record to know what is usual, and has ${had}`,
    )
  }
  if (heardMs(period.from) === 0) return unknown('nothing was recorded then')

  const { signs, isCut } = await signsOf(hours)
  const judged = signs.filter((sign) => canJudge(sign, period))
  if (judged.length === 0)
    return unknown('too little is on record of any engine, battery, tank, pump or fridge')
  const findings: Finding[] = []
  for (const sign of judged) {
    await giveWay(boat.signal)
    const change = changeIn(sign, period)
    if (change) findings.push({ sign, change })
  }

  const looked = [...new Set(judged.map(({ gear }) => gear))]
  const unjudged = [...new Set(signs.map(({ gear }) => gear))].filter(
    (gear) => !looked.includes(gear),
  )
  const seenMs = heardMs(period.from)
  const isClear = findings.length === 0
  const say = about({ ...thing, standing: 'past', verdict: isClear })
  return [
    ...say.answer(isClear && `Nothing unusual showed ${label}, against this boat’s own past.`),
    ...factsOfFindings(boat, findings),
    ...say[isClear ? 'answer' : 'detail'](`Looked at: ${listed(looked, isClear ? 16 : 30)}.`),
    ...say.caveat(
      unjudged.length > 0 && `Too little record to judge: ${listed(unjudged, 4)}.`,
      seenMs < 0.8 * (period.to - period.from) &&
        `Only ${lasting(seenMs)} of that time was recorded.`,
      period.from > from && `Only the last ${LONGEST_MS / DAY_MS} days of it were looked at.`,
      isCut && 'The boat has more gear than a review looks at.',
      boat.isRestricted && 'Readings that are hidden from this login were not looked at.',
      unread(),
    ),
    ...say.detail(isClear && 'Alarms and close passes are no part of a review.'),
    ...say.hint('get_events tells of alarms, and get_history of any one reading.'),
  ]
}
