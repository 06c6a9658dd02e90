/** The past of whatever a subject's words mean: one reading, a few of them, or a total. */
import { Fault } from '../base/fault.ts'
import { capitalise, listed, plain, quoted } from '../base/text.ts'
import { DAY_MS, HOUR_MS } from '../base/time.ts'
import { missFacts } from '../gate/misses.ts'
import type { ToolContext } from '../gate/tool.ts'
import type { Miss } from '../language/subjects/lookup.ts'
import { asFarAsVisible, passedOverFacts } from '../language/subjects/miss-facts.ts'
import { whichOf } from '../language/subjects/resolve.ts'
import { deviceAt } from '../readings/device.ts'
import { about, inRole, type Fact } from '../readings/fact.ts'
import { absent, type Reading } from '../readings/reading.ts'
import { bySpecification, fewOf, lookUpPast, membersOf } from './subject.ts'
import { wantsAmong } from './subject-words.ts'
import { pastOfReading } from './telling/reading.ts'
import type { Past, Question } from './telling/telling.ts'
import { findTallies } from './totals/find.ts'
import { pastOfTally } from './totals/total.ts'

const MOST_TOLD = 4
/** A leap year, and an hour for a change of the clocks. */
const LONGEST_MS = 366 * DAY_MS + HOUR_MS
export const TOO_LONG = 'Purser looks at 366 days at most.'
const say = about({ kind: 'history', standing: 'past' })

/** Those with a record come first, and of those, the highest or the lowest if that was asked for. */
function ranked(pasts: readonly Past[]): Past[] {
  const order = ({ figure }: Past): number =>
    figure?.want === 'highest' ? -figure.value : figure?.want === 'lowest' ? figure.value : 0
  const isOk = ({ status }: Past): number => Number(status === 'ok')
  return pasts.toSorted((a, b) => isOk(b) - isOk(a) || order(a) - order(b))
}

/** The answers and caveats of the first few, and the others as details. Only the first keeps its chart. */
function together(path: string, pasts: readonly Past[], more: readonly Fact[] = []): Past {
  const [first, ...others] = ranked(pasts)
  if (first && others.length === 0 && more.length === 0) return first
  const brief = others.flatMap(({ facts }, place) => {
    const main = facts.filter(({ role }) => role === 'answer' || role === 'caveat')
    const bare = main.map((fact) => ({ ...fact, chart: undefined }))
    return place < MOST_TOLD - 1 ? bare : inRole('detail', bare)
  })
  const folded = say.caveat(pasts.length > MOST_TOLD && `That is ${MOST_TOLD} of ${pasts.length}.`)
  return { path, status: 'group', facts: [...(first?.facts ?? []), ...brief, ...folded, ...more] }
}

async function pastOfMiss(
  context: ToolContext,
  guess: string,
  miss: Miss,
  question: Question,
): Promise<Past> {
  const gone = await bySpecification(miss.path)
  const past = gone && (await pastOfReading(context, gone, question))
  if (past?.status === 'ok') return past
  const [best] = miss.suggestions
  const answer = (facts: readonly Fact[]): Past => ({ path: guess, status: 'absent', facts })
  if (!best || miss.why !== 'rescued') {
    // The present value of something else says nothing of the past that was asked for.
    return answer(
      missFacts(context, { ...miss, suggestions: miss.why === 'missing' ? [] : miss.suggestions }),
    )
  }
  const { facts } = await pastOfReading(context, best.reading, question)
  return answer([
    ...facts,
    ...say.hint(`That is ${plain(best.path, 100)}, the closest to ${quoted(miss.path, 80)}.`),
  ])
}

/** An engine's starts are in the record of its state, which Purser keeps whether or not she publishes one. */
function withStarts(readings: readonly Reading[]): Reading[] {
  const all = readings.map((reading) => {
    const device = deviceAt(reading.path)
    const path = `${device?.path ?? ''}.state`
    return device?.kind === 'engine' && reading.path !== path ? absent(path) : reading
  })
  return [...new Map(all.map((reading) => [reading.path, reading])).values()]
}

async function pastOfReadings(
  context: ToolContext,
  guess: string,
  question: Question,
): Promise<Past> {
  const { boat } = context
  const found = await lookUpPast(boat, guess)
  if (found.kind === 'miss') return pastOfMiss(context, guess, found, question)
  if (found.passedOver?.length)
    return { path: guess, status: 'absent', facts: passedOverFacts(found.passedOver) }
  const tell = (readings: readonly Reading[]): Promise<Past[]> =>
    Promise.all(readings.map((reading) => pastOfReading(context, reading, question)))
  const members = membersOf(boat, found)
  const { want } = question
  // "The highest wind" is of its speed, as a direction has no highest.
  const sized =
    want === undefined || want === 'trend' ? [] : members.filter(({ unit }) => unit !== 'rad')
  const readings = want === 'count' ? withStarts(members) : sized.length > 0 ? sized : members
  if (found.insteadOf) {
    const past = together(guess, await tell(readings))
    const label = boat.labelOf(found.insteadOf)
    const lack = about({ kind: 'history', standing: 'no_value', label }).answer(
      `${capitalise(label)} is worked out from present readings, and has no record.`,
    )
    return { ...past, figure: undefined, facts: [...lack, ...past.facts] }
  }
  if (found.kind !== 'group' && readings.length === 1) return together(guess, await tell(readings))
  if (readings.length > 0 && readings.every(({ path }) => path.startsWith('notifications.'))) {
    const facts = [
      ...about({ kind: 'history', standing: 'unrecognised' }).answer('Alarms have no trend.'),
      ...say.hint('Call get_events, which tells when alarms were raised.'),
    ]
    return { path: guess, status: 'group', facts }
  }
  const few = fewOf(readings)
  const advice =
    found.kind === 'group'
      ? `${found.branch || 'The vessel'} is a group, not one reading. Add one of: ${listed(boat.childrenOf(found.branch))}.`
      : `That fits several readings. Ask for one of: ${readings
          .slice(0, 8)
          .map(({ path }) => plain(path, 100))
          .join(', ')}.`
  const more = [...(few.length > 0 ? [] : whichOf(boat, readings)), ...say.hint(advice)]
  return together(found.kind === 'group' ? found.branch : guess, await tell(few), more)
}

export async function pastOf(
  context: ToolContext,
  words: string,
  question: Question,
): Promise<Past> {
  const { boat } = context
  const { want, moment, unit, range } = question
  if (range.to - range.from > LONGEST_MS) throw new Fault('invalid_arguments', TOO_LONG)
  // "Average water use" is of the days' totals, and "average water" of the tank's level.
  const isOfDays = want !== 'count' && want !== 'trend' && wantsAmong(words).includes('total')
  const addsUp = moment === undefined && (want === 'total' || isOfDays)
  const found = addsUp ? await findTallies(boat, words, unit) : undefined
  if (found?.kind === 'lacking') {
    const missing = about({ kind: 'history', standing: 'missing', label: found.lacking })
    const facts = missing.answer(
      `That total is unknown: this boat has no ${found.lacking}${asFarAsVisible(boat)}.`,
    )
    return { path: words, status: 'absent', facts }
  }
  if (found?.kind !== 'tallies') return pastOfReadings(context, words, question)
  const { tallies } = found
  const pasts = await Promise.all(
    tallies.slice(0, MOST_TOLD).map((tally) => pastOfTally(context, tally, question)),
  )
  const untold = tallies.slice(MOST_TOLD).map(({ label }) => label)
  return together(words, pasts, say.caveat(untold.length > 0 && `Not given: ${listed(untold, 3)}.`))
}
