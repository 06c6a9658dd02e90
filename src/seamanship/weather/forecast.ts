import { dig } from '../../base/json.ts'
import { quoted, sentences } from '../../base/text.ts'
import { DAY_MS, HOUR_MS } from '../../base/time.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { forceOf } from '../derived/wind.ts'
import { compass } from '../../readings/notation.ts'
import { isPlausible } from '../../readings/plausibility.ts'
import { textOf } from '../../signalk/short-text.ts'
import { listFrom, type Report } from './report.ts'
import { dailyForecastApi, pointForecastApi } from './weather-api.ts'

const AHEAD_MS = 2 * DAY_MS
/** A near gale. From here up, the forecast is said before the tide and the sun. */
const SEVERE_FORCE = 7
const POOR_VISIBILITY_M = 2 * 1852

/** The forecast for one time, in SI units. */
export interface Step {
  at: number
  description: string | null
  wind: number | null
  direction: number | null
  gust: number | null
  waves: number | null
  visibility: number | null
}

export interface Forecast extends Report<Step> {
  isSevere?: boolean
}

function stepOf(item: unknown): Step | [] {
  const at = instantOf(dig(item, 'date'))
  const number = (unit: string, group: string, name: string): number | null => {
    const value = dig(item, group, name)
    const like = unit === 'm/s' ? 'environment.wind.speedTrue' : ''
    return Number.isFinite(value) && isPlausible(like, unit, value) ? Number(value) : null
  }
  if (at === undefined) return []
  return {
    at,
    description: textOf(dig(item, 'description')),
    wind: number('m/s', 'wind', 'speedTrue'),
    direction: number('rad', 'wind', 'directionTrue'),
    gust: number('m/s', 'wind', 'gust'),
    waves: number('m', 'water', 'waveSignificantHeight'),
    visibility: number('m', 'outside', 'horizontalVisibility'),
  }
}

/** The first step with the greatest score. */
function worst(steps: readonly Step[], score: (step: Step) => number | null): Step | undefined {
  const scored = steps.filter((step) => score(step) !== null)
  return scored.toSorted((a, b) => (score(b) ?? 0) - (score(a) ?? 0))[0]
}

function stepText(boat: Boat, { description, wind, direction, gust }: Step): string {
  const speed = (value: number): string => boat.units.of('speed', value)
  const parts = [
    wind !== null &&
      `wind ${speed(wind)} (force ${forceOf(wind)})${direction === null ? '' : ` from ${compass(direction)}`}`,
    gust !== null && `gusts ${speed(gust)}`,
    description !== null && quoted(description),
  ]
  return parts.filter(Boolean).join(', ') || 'no wind is given'
}

function reportOn(boat: Boat, steps: [Step, ...Step[]]): Forecast {
  const [first] = steps
  const when = ({ at }: Step): string => boat.time.at(at)
  const windiest = worst(steps, ({ wind }) => wind) ?? first
  const gustiest = worst(steps, ({ gust }) => gust) ?? windiest
  const roughest = worst(steps, ({ waves }) => waves)
  const thickest = worst(steps, ({ visibility }) =>
    visibility !== null && visibility < POOR_VISIBILITY_M ? -visibility : null,
  )
  const isSevere =
    forceOf(windiest.wind ?? 0) >= SEVERE_FORCE || forceOf(gustiest.gust ?? 0) > SEVERE_FORCE
  const opening = `Forecast for ${when(first)}: ${stepText(boat, first)}.`
  const peaks = sentences(
    windiest !== first &&
      `The strongest wind forecast is at ${when(windiest)}: ${stepText(boat, windiest)}.`,
    ![first, windiest].includes(gustiest) &&
      `Gusts reach ${boat.units.of('speed', gustiest.gust ?? 0)} at ${when(gustiest)}.`,
  )
  const sentence = sentences(
    ...(isSevere ? [peaks, opening] : [opening, peaks]),
    roughest && `Waves reach ${boat.units.of('depth', roughest.waves ?? 0)} at ${when(roughest)}.`,
    thickest &&
      `Visibility falls to ${boat.units.of('distance', thickest.visibility ?? 0)} at ${when(thickest)}.`,
    steps.length > 1 && `That covers the time until ${when(steps.at(-1) ?? first)}.`,
    'The age of the forecast is unknown.',
  )
  const items = steps.filter((step) =>
    [first, windiest, gustiest, roughest, thickest].includes(step),
  )
  return { status: 'ok', items, sentence, isSevere }
}

async function forecastFrom(
  boat: Boat,
  api: typeof pointForecastApi,
  stepMs: number,
): Promise<Forecast> {
  const list = await listFrom(boat, api, 'weather forecasts')
  if (!Array.isArray(list)) return list
  const now = boat.time.now()
  const all = list.flatMap(stepOf).sort((a, b) => a.at - b.at)
  const current = all.findLast(({ at }) => at <= now && at > now - stepMs)
  const [first, ...rest] = all.filter(
    (step) => step === current || (step.at > now && step.at <= now + AHEAD_MS),
  )
  if (first) return reportOn(boat, [first, ...rest])
  const last = all.findLast(({ at }) => at <= now)
  const sentence = last
    ? `The forecast has run out: its last entry was for ${boat.time.at(last.at)}.`
    : 'The weather provider has no forecast for the next two days here.'
  return { status: 'no_value', items: [], sentence }
}

/** The next two days, by the hour if the provider has that, and else by the day. */
export async function forecastFor(boat: Boat): Promise<Forecast> {
  const hourly = await forecastFrom(boat, pointForecastApi, 3 * HOUR_MS)
  if (hourly.status !== 'no_value' && hourly.status !== 'no_provider') return hourly
  const daily = await forecastFrom(boat, dailyForecastApi, DAY_MS)
  return daily.status === 'ok' ? daily : hourly
}
