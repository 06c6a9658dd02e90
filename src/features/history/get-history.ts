import * as z from 'zod'
import { Fault } from '../../base/fault.ts'
import { spokenTimeIn } from '../../language/times/spoken-time.ts'
import { listed, messageOf, plain, quoted, sentences } from '../../base/text.ts'
import { HOUR_MS, MINUTE_MS, localTime } from '../../base/time.ts'
import { missText } from '../../gate/misses.ts'
import { pathArgument } from '../../gate/schema.ts'
import { defineTool, type ToolContext } from '../../gate/tool.ts'
import { POSITION } from '../../history/kept.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Miss } from '../../language/subjects/lookup.ts'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'
import type { Reading } from '../../readings/reading.ts'
import { pastOf, type Past, type Question } from './past.ts'
import { bySpecification, fewOf, lookUpPast } from './subject.ts'
import { figures, NO_FIGURES } from './telling.ts'
import { Voice } from '../../past/voice.ts'
import { asksForExtremes, timeAt, timeIn } from './wording.ts'

const DEFAULT_MINUTES = 60
export const MAX_HOURS = 366 * 24
/** How far to either side of a given time a value is looked for. */
const NEAR_MS = 20 * MINUTE_MS

const input = z.object({
  path: pathArgument.describe('Words or a path'),
  minutes: z
    .number()
    .positive()
    .max(MAX_HOURS * 60)
    .optional()
    .describe(`How far back. Default ${DEFAULT_MINUTES}`),
  hours: z.number().positive().max(MAX_HOURS).optional(),
  at: z.string().max(80).optional().describe('One past time, such as 03:00'),
})
type Input = z.output<typeof input>

const output = z.object({
  path: z.string(),
  status: z.enum(['ok', 'no_value', 'absent', 'group', 'no_provider', 'unavailable']),
  minutes: z.number(),
  ...figures.shape,
  display: z.string(),
})
type Answer = Omit<z.input<typeof output>, 'minutes'>

/** A model may give the same time both ways, or 90 minutes as an hour and 30. */
function minutesIn({ minutes, hours }: Input): number {
  if (hours === undefined || hours * 60 === minutes) return minutes ?? DEFAULT_MINUTES
  return hours * 60 + (minutes ?? 0)
}

const isAboutNow = (at = ''): boolean => /^(now)?$/i.test(at.trim())

/** `at` wins over a length, and an argument wins over the same thing among the words. */
function withTimeFromWords(given: Input): Input {
  const { subject: path, at, minutes } = timeIn(given.path)
  if (given.at && !isAboutNow(given.at)) return { path, ...timeAt(given.at) }
  const hasLength = given.minutes !== undefined || given.hours !== undefined
  return { ...given, path, at, minutes: hasLength ? given.minutes : minutes }
}

const invalid = (display: string): Fault => new Fault('invalid_arguments', display)

async function questionOf(boat: Boat, asked: Input): Promise<Question> {
  const voice = new Voice(boat)
  const { now, skewMs } = voice
  if (asked.at === undefined || isAboutNow(asked.at)) {
    const minutes = minutesIn(asked)
    if (minutes > MAX_HOURS * 60) throw invalid('get_history reaches 366 days back at most.')
    return { voice, range: { from: now - Math.ceil(minutes * 60) * 1000, to: now } }
  }
  // The parser of dates is large, and most calls have no use for it.
  const { writtenPeriod } = await import('../../language/times/written-date.ts')
  const time = {
    ...localTime('UTC'),
    zone: boat.time.zone ?? 'UTC',
    offsetAt: (ms: number) => boat.time.offsetAt(ms),
  }
  let period
  try {
    period = writtenPeriod(asked.at.replace(/ local\b/i, ''), { time, now: now + skewMs })
  } catch (error) {
    if (spokenTimeIn(asked.at)?.time.kind === 'unread') {
      throw invalid(
        `Purser cannot tell what time ${quoted(asked.at)} is. Give one time, such as "90 minutes ago" or "at 03:10", or a stretch, such as "the last 3 hours".`,
      )
    }
    throw invalid(`${messageOf(error)} For a stretch of time, give hours and leave out at.`)
  }
  const [from, to] = [period.from - skewMs, Math.min(now, period.to + 1 - skewMs)]
  if (from > now) throw invalid(`${quoted(asked.at)} is still to come. It is now ${voice.at(now)}.`)
  if (period.to - period.from > 2 * HOUR_MS) return { voice, range: { from, to } }
  return { voice, moment: from, range: { from: from - NEAR_MS, to: Math.min(now, from + NEAR_MS) } }
}

function empty(path: string, status: Answer['status'], display: string): Answer {
  return { path: plain(path, MAX_PATH_LENGTH), status, ...NO_FIGURES, display }
}

function answerOf(path: string, { status, headline, details, ...found }: Past): Answer {
  return { ...empty(path, status, sentences(headline, details)), ...found }
}

/** The headline of each, and the details of the first that has a record. */
async function headlinesOf(
  context: ToolContext,
  readings: readonly Reading[],
  question: Question,
): Promise<string> {
  const pasts = await Promise.all(readings.map((reading) => pastOf(context, reading, question)))
  const first = pasts.find(({ status }) => status === 'ok') ?? pasts[0]
  return sentences(
    first?.headline,
    first?.details,
    ...pasts.filter((past) => past !== first).map(({ headline }) => headline),
  )
}

async function answerMiss(
  context: ToolContext,
  guess: string,
  miss: Miss,
  question: Question,
): Promise<Answer> {
  const gone = await bySpecification(miss.path)
  const past = gone && (await pastOf(context, gone, question))
  if (gone && past?.status === 'ok') return answerOf(gone.path, past)
  const [best] = miss.suggestions
  if (!best || miss.why !== 'rescued') {
    const advice = best && miss.why === 'missing' && 'That is its present value, not its past.'
    return empty(guess, 'absent', sentences(missText(context, miss), advice))
  }
  const { headline, details } = await pastOf(context, best.reading, question)
  const remark = `That is ${plain(best.path, 100)}, the closest to ${quoted(miss.path, 80)}.`
  return empty(guess, 'absent', sentences(headline, details, remark))
}

async function answer(context: ToolContext, guess: string, question: Question): Promise<Answer> {
  const { boat } = context
  const found = await lookUpPast(boat, guess)
  switch (found.kind) {
    case 'reading':
      return answerOf(found.reading.path, await pastOf(context, found.reading, question))
    case 'miss':
      return answerMiss(context, guess, found, question)
    case 'several': {
      const paths = found.readings.map(({ path }) => plain(path, 100))
      if (paths.every((path) => path.startsWith('notifications.')))
        return empty(guess, 'group', 'Call get_events, which tells when alarms were raised.')
      const told = await headlinesOf(context, fewOf(found.readings), question)
      return empty(
        guess,
        'group',
        sentences(
          told,
          `That fits several readings. Ask for one of: ${paths.slice(0, 8).join(', ')}.`,
        ),
      )
    }
    case 'group': {
      const path = found.branch
      const told = await headlinesOf(context, fewOf(boat.readingsUnder(path)), question)
      const advice = `${path || 'The vessel'} is a group, not one reading. Add one of: ${listed(boat.childrenOf(path))}.`
      return empty(path, 'group', sentences(told, advice))
    }
  }
}

export const getHistory = defineTool({
  name: 'get_history',
  description: 'The past of one reading: trend, extremes, distance run, or its value at a time.',
  effect: 'read',
  input,
  output,
  upstream: {
    name: 'The history provider',
    unavailable: (asked) => ({
      ...empty(asked.path, 'unavailable', ''),
      minutes: minutesIn(asked),
    }),
  },
  async run(given, context) {
    await context.boat.refresh(POSITION)
    const asked = withTimeFromWords(given)
    const question = {
      ...(await questionOf(context.boat, asked)),
      leadsWithExtremes: asksForExtremes(asked.path),
    }
    const { range, moment } = question
    const atMinutes = moment === undefined ? (range.to - range.from) / MINUTE_MS : 1
    const minutes = isAboutNow(asked.at) ? minutesIn(asked) : atMinutes
    return { ...(await answer(context, asked.path, question)), minutes }
  },
})
