import * as z from 'zod'
import { sentences } from '../../base/text.ts'
import { figure } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Figure } from '../../seamanship/derived/derivation.ts'
import { nextSun, SUN_INPUTS } from '../../seamanship/derived/sun.ts'
import {
  hasTide,
  nextWater,
  noTide,
  stationOf,
  stationSentence,
  TIDE_INPUTS,
  tideHeight,
} from '../../seamanship/derived/tide.ts'
import { inDegrees, inKnots, rounded } from '../../readings/brief.ts'
import { doubtAboutFix } from '../../seamanship/navigation/motion.ts'
import { bestTime } from '../../readings/best-time.ts'
import { displayOf } from '../../readings/fact.ts'
import { forecastFor } from '../../seamanship/weather/forecast.ts'
import { WEATHER_STATUSES } from '../../seamanship/weather/report.ts'
import { warningsFor } from '../../seamanship/weather/warnings.ts'

const text = z.string().nullable()
const water = z.object({ at: z.string(), height_m: figure }).nullable()

const output = z.object({
  status: z.enum(['ok', 'absent']),
  tide: z.object({ station: text, height_m: figure, high: water, low: water }).nullable(),
  sun: z.object({ sunrise: text, sunset: text, dawn: text, dusk: text }),
  forecast_status: z.enum(WEATHER_STATUSES),
  forecast: z.array(
    z.object({
      at: z.string(),
      wind_kn: figure,
      gust_kn: figure,
      wind_from_deg: figure,
      waves_m: figure,
    }),
  ),
  warnings_status: z.enum(WEATHER_STATUSES),
  warnings: z.array(z.object({ type: text, from: text, until: text })),
  display: z.string(),
})
type Result = z.input<typeof output>

const toTheMinute = (at: number | string): string =>
  `${new Date(at).toISOString().slice(0, 16)}:00Z`
const stamp = (at: number | string | null | undefined): string | null =>
  at ? toTheMinute(at) : null

/** The soonest first, and last those that have no time. */
function inOrder(...figures: Figure<string>[]): Figure<string>[] {
  return figures.toSorted((a, b) => ((a.value ?? 'z') < (b.value ?? 'z') ? -1 : 1))
}

function tidePart(boat: Boat): { figures: Result['tide']; sentence: string } {
  if (!hasTide(boat)) return { figures: null, sentence: noTide(boat) }
  const [high, low] = [nextWater(boat, 'High'), nextWater(boat, 'Low')]
  const heightOf = (which: 'Now' | 'High' | 'Low'): number | null =>
    rounded(tideHeight(boat, which).metres, 2)
  const [now, station] = [heightOf('Now'), stationOf(boat)]
  const [soonest, later] = inOrder(high, low)
  const trend = high.value && low.value && (soonest === high ? 'rising' : 'falling')
  const state = [trend, now !== null && `${boat.units.of('depth', now)} above chart datum`].filter(
    Boolean,
  )
  return {
    figures: {
      station,
      height_m: now,
      high:
        high.value === null ? null : { at: toTheMinute(high.value), height_m: heightOf('High') },
      low: low.value === null ? null : { at: toTheMinute(low.value), height_m: heightOf('Low') },
    },
    sentence: sentences(
      soonest?.sentence,
      later?.sentence,
      state.length > 0 && `The tide is now ${state.join(', ')}.`,
      stationSentence(boat),
    ),
  }
}

function sunPart(boat: Boat): { figures: Result['sun']; sentence: string } {
  const [sunrise, sunset] = [nextSun(boat, 'sunrise'), nextSun(boat, 'sunset')]
  const [dawn, dusk] = [nextSun(boat, 'dawn'), nextSun(boat, 'dusk')]
  const named = new Map([
    [sunrise, 'sunrise'],
    [sunset, 'sunset'],
    [dawn, 'first light'],
    [dusk, 'last light'],
  ])
  const times = inOrder(...named.keys()).flatMap((event) =>
    event.value === null
      ? []
      : `${named.get(event) ?? ''} at ${boat.time.at(Date.parse(event.value))}`,
  )
  const lacking = [sunset, sunrise].find(({ value }) => value === null)
  return {
    figures: {
      sunrise: stamp(sunrise.value),
      sunset: stamp(sunset.value),
      dawn: stamp(dawn.value),
      dusk: stamp(dusk.value),
    },
    sentence: sentences(lacking?.sentence, times.length > 0 && `Next come ${times.join(', ')}.`),
  }
}

export const getOutlook = defineTool({
  name: 'get_outlook',
  description:
    'What is coming: high and low water, sunrise and sunset, weather forecast and warnings.',
  effect: 'read',
  input: z.object({}),
  output,
  async run(_input, { boat }): Promise<Result> {
    await boat.refresh(...new Set([...TIDE_INPUTS, ...SUN_INPUTS]))
    const [tide, sun] = [tidePart(boat), sunPart(boat)]
    const [warnings, forecast] = await Promise.all([warningsFor(boat), forecastFor(boat)])
    const isWarned = warnings.items.length > 0 || warnings.status === 'unavailable'
    const isKnown =
      [warnings.status, forecast.status].includes('ok') ||
      tide.figures !== null ||
      boat.read('navigation.position').status === 'ok' ||
      sun.figures.sunset !== null
    const display = sentences(
      isWarned && displayOf(warnings.facts),
      forecast.isSevere && displayOf(forecast.facts),
      tide.figures && tide.sentence,
      sun.sentence,
      !forecast.isSevere && displayOf(forecast.facts),
      !isWarned && displayOf(warnings.facts),
      !tide.figures && tide.sentence,
    )
    const doubts = [doubtAboutFix(boat), bestTime(boat, boat.clock).doubt]
    return {
      status: isKnown ? 'ok' : 'absent',
      tide: tide.figures,
      sun: sun.figures,
      forecast_status: forecast.status,
      forecast: forecast.items.map(({ at, wind, gust, direction, waves }) => ({
        at: toTheMinute(at),
        wind_kn: inKnots(wind),
        gust_kn: inKnots(gust),
        wind_from_deg: inDegrees(direction),
        waves_m: rounded(waves, 1),
      })),
      warnings_status: warnings.status,
      warnings: warnings.items.map(({ type, startsAt, endsAt }) => ({
        type,
        from: stamp(startsAt),
        until: stamp(endsAt),
      })),
      display: sentences(display, ...doubts.filter((doubt) => doubt && !display.includes(doubt))),
    }
  },
})
