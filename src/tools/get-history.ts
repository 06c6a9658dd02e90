import { z } from 'zod'
import { capitalise, counted, plain } from '../text.ts'
import type { Boat, Located } from '../vessel/boat.ts'
import { labelOf } from '../vessel/labels.ts'
import { textOrNull } from '../vessel/model.ts'
import { duration } from '../vessel/notation.ts'
import { MAX_PATH_LENGTH } from '../vessel/path-index.ts'
import { isPlausible } from '../vessel/plausibility.ts'
import { absent, type Reading } from '../vessel/reading.ts'
import { suggest } from '../vessel/suggest/index.ts'
import { valueText } from '../vessel/value-text.ts'
import { seriesFrom, type Series } from './history-series.ts'
import { circularStatistics, linearStatistics, type Statistics } from './history-statistics.ts'
import { pathArgument } from './schema.ts'
import { defineTool, type ToolContext } from './tool.ts'
import { listed, nothingAt, sentences } from './wording.ts'

const DEFAULT_MINUTES = 60
const MAX_MINUTES = 366 * 24 * 60
const INTERVALS = 360
/** Providers put the path into their queries, so they are given nothing but a plain one. */
const PLAIN_PATH = /^[\w-]+(\.[\w-]+)*$/

const figure = z.number().nullable()
const output = z.object({
  path: z.string(),
  status: z.enum(['ok', 'no_value', 'absent', 'group', 'no_provider', 'unavailable']),
  minutes: z.number(),
  unit: z.string().nullable(),
  min: figure,
  max: figure,
  mean: figure,
  trend: z.enum(['rising', 'falling', 'steady']).nullable(),
  change: figure,
  points: z.array(z.object({ time: z.string(), value: z.number() })),
  display: z.string(),
})
type Result = z.input<typeof output>

function empty(
  asked: { path: string; minutes: number },
  status: Result['status'],
  display: string,
): Result {
  const none = { unit: null, min: null, max: null, mean: null, trend: null, change: null }
  const path = plain(asked.path, MAX_PATH_LENGTH)
  return { path, status, minutes: asked.minutes, ...none, points: [], display }
}

/** A sensor that is gone may still have a record, so any path of the specification is asked for. */
async function subjectOf(found: Located): Promise<Reading | undefined> {
  if (found.kind !== 'nothing') return found.kind === 'reading' ? found.reading : undefined
  const { getMetadata } = await import('@signalk/path-metadata')
  const unit = textOrNull(getMetadata(`vessels.self.${found.path}`)?.units)
  return unit === null ? undefined : { ...absent(found.path), unit }
}

/** The record mixes all sources, past ones too, so a rule that hides any of them hides it. */
function mayReadRecord({ caller: { acl }, index }: Boat, path: string): boolean {
  const sources = index.branch(path)?.entry?.samples.map(({ source }) => source ?? '') ?? []
  return (
    !acl || ['', ...sources].every((source) => acl.allows('read', 'vessels.self', path, source))
  )
}

function isNumeric({ path, unit, value, lastValue }: Reading): boolean {
  if (/\.(position|latitude|longitude)$/.test(path)) return false
  const known = value ?? lastValue
  return known === null ? !/RFC|ISO|bool/.test(unit ?? '') : typeof known === 'number'
}

async function miss(boat: Boat, guess: string, path: string): Promise<string> {
  const paths = (await suggest(boat, guess)).map((suggestion) => plain(suggestion.path, 100))
  const [best, ...others] = paths
  return sentences(
    nothingAt(boat, path),
    best && `Closest is ${best}: call get_history with that path if it is what you meant.`,
    others.length > 0 && `There is also ${others.join(' and ')}.`,
  )
}

const significant = (value: number): number => Number(value.toPrecision(7))

function summary(
  { reading, minutes, series }: { reading: Reading; minutes: number; series: Series },
  { boat, clock }: ToolContext,
): Omit<Result, 'path' | 'status' | 'minutes'> {
  const isAngle = reading.unit === 'rad'
  const statistics: Statistics = (isAngle ? circularStatistics : linearStatistics)(
    series.observations,
  )
  const { min, max, mean, change, points } = statistics
  const text = (value: number): string => valueText(reading, value, boat.units)
  const [first, last] = [points[0], points.at(-1)]
  // A change too small to show in the skipper's units is no change.
  const base = mean ?? 0
  const isSteady =
    statistics.isSteady ||
    (mean !== null && text(base - (change ?? 0) / 2) === text(base + (change ?? 0) / 2))
  const trend = change === null ? null : isSteady ? 'steady' : change > 0 ? 'rising' : 'falling'
  const turning = trend === 'rising' ? 'turning clockwise' : 'turning anticlockwise'

  const windowS = minutes * 60
  const slackS = Math.max(60, windowS / 10)
  const coveredS = first && last ? (last.time - first.time) / 1000 : 0
  const endedS = last ? (clock.wall() - last.time) / 1000 : 0
  const spread =
    min === null || max === null || mean === null
      ? 'pointed every way, so it has no mean'
      : `ranged from ${text(min)} to ${text(max)}, with a mean of ${text(mean)}`
  const display = sentences(
    `In the last ${duration(windowS)}, ${labelOf(reading.path, reading.meta)} ${spread}.`,
    trend === 'steady' && 'It shows no clear trend.',
    trend &&
      trend !== 'steady' &&
      first &&
      last &&
      `It was ${isAngle ? turning : trend}: ${text(first.value)} at first, ${text(last.value)} at the end.`,
    coveredS < windowS - slackS && `The record covers only ${duration(coveredS)} of that time.`,
    endedS > slackS && `It ends ${duration(endedS)} ago.`,
    series.rejected > 0 &&
      `${counted(series.rejected, 'implausible value was', 'implausible values were')} left out.`,
  )
  const tidy = (value: number | null): number | null => value && significant(value)
  return {
    unit: reading.unit,
    min: tidy(min),
    max: tidy(max),
    mean: tidy(mean),
    trend,
    change: tidy(change),
    points: points.map(({ time, value }) => ({
      time: new Date(time).toISOString().replace('.000', ''),
      value: significant(value),
    })),
    display,
  }
}

export const getHistory = defineTool({
  name: 'get_history',
  description:
    'How one reading changed in the past: minimum, maximum, mean and trend. Use for "rising or ' +
    'falling?" and "overnight".',
  effect: 'read',
  input: z.object({
    path: pathArgument.describe('Such as environment.outside.pressure'),
    minutes: z
      .number()
      .positive()
      .max(MAX_MINUTES)
      .optional()
      .describe(`How far back. Default ${DEFAULT_MINUTES}`),
  }),
  output,
  upstream: {
    name: 'The history provider',
    unavailable: ({ path, minutes = DEFAULT_MINUTES }, display) =>
      empty({ path, minutes }, 'unavailable', display),
  },
  async run({ path: guess, minutes = DEFAULT_MINUTES }, context): Promise<Result> {
    const { boat, signal } = context
    const found = await boat.locate(guess)
    if (found.kind === 'group') {
      const { path } = found.branch
      const display = `${path || 'The vessel'} is a group, not one reading. Add one of: ${listed(boat.childrenOf(path))}.`
      return empty({ path, minutes }, 'group', display)
    }
    const recorded = found.kind === 'reading' ? found.branch.path : found.path
    const missing = async (): Promise<Result> =>
      empty({ path: guess, minutes }, 'absent', await miss(boat, guess, recorded))
    const reading = await subjectOf(found)
    const mayAsk = PLAIN_PATH.test(recorded) && mayReadRecord(boat, recorded)
    if (!reading || (found.kind === 'nothing' && !mayAsk)) return missing()

    const asked = { path: reading.path, minutes }
    const label = labelOf(reading.path, reading.meta)
    if (!mayAsk) return empty(asked, 'absent', `The record of ${label} cannot be asked for here.`)
    if (!isNumeric(reading)) {
      const display = `${capitalise(label)} is not a single number, so it has no mean or trend.`
      return empty(asked, 'no_value', `${display} read_sensor gives its present value.`)
    }

    // A provider averages angles as plain numbers, and makes south of 350° and 10°. So angles are
    // fetched as samples, like the fields of an object, which it cannot average at all.
    const field = reading.path.slice(recorded.length).split('.').slice(1)
    const isSampled = reading.unit === 'rad' || field.length > 0
    const aggregates = isSampled
      ? (['first', 'last'] as const)
      : (['average', 'min', 'max'] as const)
    const seconds = Math.ceil(minutes * 60)
    const resolutionSeconds = Math.ceil(seconds / INTERVALS)
    const query = { path: recorded, aggregates, seconds, resolutionSeconds }
    const reply = await boat.vessel.history(query, signal)
    if (reply === undefined) {
      const display = 'No history provider is installed in Signal K, so past values are not known.'
      return empty(asked, 'no_provider', `${display} read_sensor gives the present value.`)
    }

    const isSound = (value: number): boolean => isPlausible(reading.path, reading.unit, value)
    const series = await seriesFrom(reply, { aggregates, field, isSound })
    if (series.observations.length > 0) {
      return { ...asked, status: 'ok', ...summary({ reading, minutes, series }, context) }
    }
    if (found.kind === 'nothing') return missing()
    const nothing = series.rejected > 0 ? 'Only implausible values were' : 'Nothing was'
    return empty(
      asked,
      'no_value',
      `${nothing} recorded for ${label} in the last ${duration(seconds)}.`,
    )
  },
})
