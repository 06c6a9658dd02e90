import { dig } from '../../base/json.ts'
import { quoted } from '../../base/text.ts'
import { DAY_MS, HOUR_MS } from '../../base/time.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { forceOf } from '../../readings/beaufort.ts'
import { compass } from '../../readings/notation.ts'
import { isPlausible } from '../../readings/plausibility.ts'
import { toSi, UNITS } from '../../readings/unit-table.ts'
import { textOf } from '../../signalk/short-text.ts'
import { listsFrom, noReport, sayOf, type Asking, type Report } from './report.ts'
import { dailyForecast, hourlyForecast } from './weather-api.ts'

const AHEAD_MS = 2 * DAY_MS
/** A near gale. From here up, the forecast is said before the tide and the sun. */
const SEVERE_FORCE = 7
/** A provider gives steps from now on, and may refuse to give more than it has. */
const SERIES = {
  hourly: { call: hourlyForecast, stepMs: HOUR_MS, lastsMs: 3 * HOUR_MS, most: 7 * 24 },
  daily: { call: dailyForecast, stepMs: DAY_MS, lastsMs: DAY_MS, most: 14 },
}
const SUBJECT = 'weather forecasts'
/** Lower waves or swell are only a detail. */
const NOTABLE_SEA_M = 1
const POOR_VISIBILITY_M = toSi(UNITS.nauticalMile, 2)

/** The forecast for one time, in SI units. */
export interface Step {
  at: number
  description: string | null
  wind: number | null
  direction: number | null
  gust: number | null
  waves: number | null
  swell: number | null
  visibility: number | null
}

export interface Forecast extends Report<Step> {
  isSevere?: boolean
}

/** By `boat.time`. The default is the next two days. */
export interface Period {
  from: number
  to: number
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
    swell: number('m', 'water', 'swellHeight'),
    visibility: number('m', 'outside', 'horizontalVisibility'),
  }
}

/** The first step with the greatest score. */
function worst(steps: readonly Step[], score: (step: Step) => number | null): Step | undefined {
  const scored = steps.filter((step) => score(step) !== null)
  return scored.toSorted((a, b) => (score(b) ?? 0) - (score(a) ?? 0))[0]
}

export function stepText(boat: Boat, { description, wind, direction, gust }: Step): string {
  const speed = (value: number): string => boat.units.of('speed', value)
  const parts = [
    wind !== null &&
      `wind ${speed(wind)} (force ${forceOf(wind)})${direction === null ? '' : ` from ${compass(direction)}`}`,
    gust !== null && `gusts ${speed(gust)}`,
    description !== null && quoted(description),
  ]
  return parts.filter(Boolean).join(', ') || 'no wind is given'
}

function reportOn(boat: Boat, steps: [Step, ...Step[]], { to }: Period): Forecast {
  const [first] = steps
  const last = steps.at(-1) ?? first
  const when = ({ at }: Step): string => boat.time.at(at)
  const height = (metres: number | null): string => boat.units.of('depth', metres ?? 0)
  const windiest = worst(steps, ({ wind }) => wind) ?? first
  const gustiest = worst(steps, ({ gust }) => gust) ?? windiest
  const roughest = worst(steps, ({ waves }) => waves)
  const heaviest = worst(steps, ({ swell }) => swell)
  const thickest = worst(steps, ({ visibility }) =>
    visibility !== null && visibility < POOR_VISIBILITY_M ? -visibility : null,
  )
  const isSevere =
    forceOf(windiest.wind ?? 0) >= SEVERE_FORCE || forceOf(gustiest.gust ?? 0) > SEVERE_FORCE
  const say = sayOf(SUBJECT, 'ok')
  const opening = say.answer(`Forecast for ${when(first)}: ${stepText(boat, first)}.`)
  const peaks = say.answer(
    windiest !== first &&
      `The strongest wind forecast is at ${when(windiest)}: ${stepText(boat, windiest)}.`,
    ![first, windiest].includes(gustiest) &&
      `Gusts reach ${boat.units.of('speed', gustiest.gust ?? 0)} at ${when(gustiest)}.`,
  )
  const sea = (metres: number | null | undefined): typeof say.answer =>
    (metres ?? 0) >= NOTABLE_SEA_M ? say.answer : say.detail
  const facts = [
    ...(isSevere ? [...peaks, ...opening] : [...opening, ...peaks]),
    ...sea(roughest?.waves)(
      roughest && `Waves reach ${height(roughest.waves)} at ${when(roughest)}.`,
    ),
    ...sea(heaviest?.swell)(
      heaviest && `Swell reaches ${height(heaviest.swell)} at ${when(heaviest)}.`,
    ),
    ...say.answer(
      thickest &&
        `Visibility falls to ${boat.units.of('distance', thickest.visibility ?? 0)} at ${when(thickest)}.`,
    ),
    ...(to - last.at > DAY_MS ? say.caveat : say.detail)(
      steps.length > 1 && `That covers the time until ${when(last)}.`,
    ),
    ...say.detail('The age of the forecast is unknown.'),
  ]
  const items = steps.filter((step) =>
    [first, windiest, gustiest, roughest, heaviest, thickest].includes(step),
  )
  return { status: 'ok', items, facts, isSevere }
}

export const strongestOf = (steps: readonly Step[]): Step | undefined =>
  worst(steps, ({ wind }) => wind)

async function forecastFrom(
  boat: Boat,
  { call, stepMs, lastsMs, most }: (typeof SERIES)['hourly'],
  period: Period,
  asking: Asking,
): Promise<Forecast> {
  const now = boat.time.now()
  const from = Math.max(now, period.from)
  const steps = Math.ceil(Math.max(AHEAD_MS, period.to - now) / stepMs)
  // The first daily step is today's, of which a part has gone.
  const count = Math.min(most, stepMs === DAY_MS ? steps + 1 : steps)
  const found = await listsFrom(boat, call, { ...asking, subject: SUBJECT, count })
  if ('status' in found) return found
  const all = found.lists.map((list) => list.flatMap(stepOf).sort((a, b) => a.at - b.at))
  const within = all.map((each) => {
    const current = each.findLast(({ at }) => at <= from && at > from - lastsMs)
    return each.filter((step) => step === current || (step.at > from && step.at < period.to))
  })
  const strength = (each: Step[]): number => strongestOf(each)?.wind ?? 0
  const usable = within.filter(({ length }) => length > 0)
  const [[first, ...rest] = []] = usable.sort((a, b) => strength(b) - strength(a))
  if (first) {
    const { facts, ...report } = reportOn(boat, [first, ...rest], period)
    const which = usable.length > 1 && `That is the windiest of ${usable.length} forecasts.`
    return { ...report, facts: [...facts, ...sayOf(SUBJECT, 'ok').detail(which)] }
  }
  const ends = Math.max(...all.flat().map(({ at }) => at))
  return noReport(
    SUBJECT,
    'no_value',
    ends > -Infinity && ends <= from
      ? `The forecast ${ends <= now ? 'has run out' : 'does not reach that far'}: its last entry is for ${boat.time.at(ends)}.`
      : 'The weather provider has no forecast for that time here.',
  )
}

/** By the hour if a provider has that, and else by the day. Of several, the windiest is told. */
export async function forecastFor(
  boat: Boat,
  period?: Period,
  asking: Asking = {},
): Promise<Forecast> {
  const now = boat.time.now()
  const wanted = period ?? { from: now, to: now + AHEAD_MS }
  const hourly = await forecastFrom(boat, SERIES.hourly, wanted, asking)
  if (hourly.status !== 'no_value' && hourly.status !== 'no_provider') return hourly
  const daily = await forecastFrom(boat, SERIES.daily, wanted, asking)
  return daily.status === 'ok' ? daily : hourly
}
