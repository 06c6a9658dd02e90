import * as z from 'zod'
import { Fault } from '../../base/fault.ts'
import { plain } from '../../base/text.ts'
import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import { pathArgument } from '../../gate/schema.ts'
import { defineTool, type ToolContext } from '../../gate/tool.ts'
import type { Refusal } from '../../language/times/index.ts'
import { pastOf, TOO_LONG } from '../../past/past.ts'
import { findPast } from '../../past/period.ts'
import { timeAmong, WANTS, wantsAmong, type Want } from '../../past/subject-words.ts'
import { figures, NO_FIGURES, type Question } from '../../past/telling/telling.ts'
import { namesATotal } from '../../past/totals/find.ts'
import { Voice, type Span } from '../../past/voice.ts'
import { TIME_INPUTS } from '../../readings/boat-time.ts'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'

const DEFAULT_MINUTES = 60
export const MAX_HOURS = 366 * 24
/** How far to either side of a given time a value is looked for. */
const NEAR_MS = 20 * MINUTE_MS
/** Over a longer period, the latest trend says less than the mean and the extremes. */
const LONGEST_TREND_MS = 12 * HOUR_MS

const words = z.string().max(80).optional()

const input = z.object({
  path: pathArgument.describe('Words or a path'),
  minutes: z
    .number()
    .positive()
    .max(MAX_HOURS * 60)
    .optional()
    .describe(`How far back. Default ${DEFAULT_MINUTES}`),
  hours: z.number().positive().max(MAX_HOURS).optional(),
  at: words.describe('One past time, such as 03:00'),
  period: words.describe('Such as yesterday, last night, this week, since we left'),
  want: z
    .enum(WANTS)
    .optional()
    .describe('total: made, used, distance or hours run. count: starts'),
  unit: words,
})
type Input = z.output<typeof input>

const output = z.object({
  path: z.string(),
  status: z.enum(['ok', 'no_value', 'absent', 'group', 'no_provider', 'unavailable']),
  minutes: z.number(),
  ...figures.shape,
  display: z.string(),
})

/** A model may give the same time both ways, or 90 minutes as an hour and 30. */
function minutesIn({ minutes, hours }: Input): number {
  if (hours === undefined || hours * 60 === minutes) return minutes ?? DEFAULT_MINUTES
  return hours * 60 + (minutes ?? 0)
}

/** A model may fill an argument that it has no use for with nothing, or with "now". */
const unlessNow = (when = ''): string | undefined =>
  /^(now)?$/i.test(when.trim()) ? undefined : when

/** The period for a figure that is asked for without one. Undefined is the default hour. */
function usualPeriod(asked: Input, wants: readonly Want[]): string | undefined {
  const want = asked.want ?? wants[0]
  if (want === 'total' || want === 'count') return 'today'
  if (want === 'trend') return undefined
  // "Average water use" is of whole days.
  return wants.includes('total') ? 'the last 7 days' : asked.want && 'the last 24 hours'
}

/** `at` wins over `period`, either wins over a length, and any of them over a time among the words. */
function whenOf(
  asked: Input,
  amongWords: string | undefined,
  wants: readonly Want[],
): string | undefined {
  const [at, period] = [unlessNow(asked.at), unlessNow(asked.period)]
  if (at !== undefined) return at
  const hasLength = asked.minutes !== undefined || asked.hours !== undefined
  return period ?? (hasLength ? undefined : (unlessNow(amongWords) ?? usualPeriod(asked, wants)))
}

async function questionOf(
  context: ToolContext,
  asked: Input,
  subject: string,
  amongWords?: string,
): Promise<Question | Refusal> {
  const voice = new Voice(context.boat)
  const { now } = voice
  const want = asked.want ?? wantsAmong(subject)[0]
  const when = whenOf(asked, amongWords, wantsAmong(subject))
  const unit = asked.unit?.trim()
  if (minutesIn(asked) > MAX_HOURS * 60) throw new Fault('invalid_arguments', TOO_LONG)
  const lengthMs = Math.ceil(minutesIn(asked) * 60) * 1000
  const found =
    when === undefined ? { from: now - lengthMs, to: now } : await findPast(context, when)
  if ('refusal' in found && when === asked.at)
    throw new Fault('invalid_arguments', found.refusal.sentence)
  if ('refusal' in found) return found
  if ('at' in found) {
    const range = { from: found.at - NEAR_MS, to: Math.min(now, found.at + NEAR_MS) }
    return { voice, unit, range, moment: Math.min(found.at, now) }
  }
  const range: Span = found
  const isRecent =
    range.to >= now && range.to - range.from <= LONGEST_TREND_MS && !range.isUnfinished
  const natural =
    when !== undefined && namesATotal(subject)
      ? 'total'
      : when === undefined || isRecent
        ? 'trend'
        : undefined
  return { voice, unit, range, want: want ?? natural }
}

export const getHistory = defineTool({
  name: 'get_history',
  description: 'The past of a reading: its trend, extremes, total, or value at a time.',
  effect: 'read',
  input,
  output,
  upstream: {
    name: 'The history provider',
    unavailable: (asked) => ({
      ...NO_FIGURES,
      path: plain(asked.path, MAX_PATH_LENGTH),
      status: 'unavailable' as const,
      minutes: minutesIn(asked),
    }),
  },
  async run(asked, context) {
    await context.boat.refresh(...TIME_INPUTS)
    const { subject, when } = timeAmong(asked.path)
    const question = await questionOf(context, asked, subject, when)
    if ('refusal' in question) {
      const path = plain(subject, MAX_PATH_LENGTH)
      return {
        ...NO_FIGURES,
        path,
        status: 'no_value' as const,
        minutes: 0,
        facts: [question.refusal],
      }
    }
    const { range, moment } = question
    const { path, status, figures, facts } = await pastOf(context, subject, question)
    const spanMinutes =
      range.label === undefined ? minutesIn(asked) : (range.to - range.from) / MINUTE_MS
    const minutes = moment === undefined ? spanMinutes : 1
    return { ...NO_FIGURES, ...figures, path: plain(path, MAX_PATH_LENGTH), status, minutes, facts }
  },
})
