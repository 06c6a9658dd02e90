import * as z from 'zod'
import { figure, spokenArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { comingPeriodOf } from '../../language/times/index.ts'
import type { Placed } from '../../language/times/place.ts'
import { bestTime } from '../../readings/best-time.ts'
import { TIME_INPUTS } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { inDegrees, inKnots, rounded } from '../../readings/brief.ts'
import { about, inRole, type Fact } from '../../readings/fact.ts'
import { SUN_INPUTS } from '../../seamanship/derived/sun.ts'
import { watersAhead } from '../../seamanship/derived/tide-table.ts'
import {
  hasTide,
  nextWaters,
  stationOf,
  TIDE_INPUTS,
  tideHeight,
} from '../../seamanship/derived/tide.ts'
import { doubtAboutFix } from '../../seamanship/navigation/motion.ts'
import { forecastFor } from '../../seamanship/weather/forecast.ts'
import { WEATHER_STATUSES } from '../../seamanship/weather/report.ts'
import { warningsFor } from '../../seamanship/weather/warnings.ts'
import { SUN_EVENTS, sunEventFacts, sunFacts, sunTime } from './sun-facts.ts'
import { tideFacts } from './tide-facts.ts'

const TOPICS = [
  'tide',
  'high_water',
  'low_water',
  'sun',
  ...SUN_EVENTS,
  'weather',
  'warnings',
] as const

const text = z.string().nullable()
const water = z.object({ at: z.string(), height_m: figure }).nullable()

const output = z.object({
  status: z.enum(['ok', 'absent']),
  tide: z.object({ station: text, height_m: figure, high: water, low: water }).nullable(),
  sun: z.object({ sunrise: text, sunset: text, dawn: text, dusk: text }),
  forecast_status: z.enum(WEATHER_STATUSES).optional(),
  forecast: z
    .array(
      z.object({
        at: z.string(),
        wind_kn: figure,
        gust_kn: figure,
        wind_from_deg: figure,
        waves_m: figure,
      }),
    )
    .optional(),
  warnings_status: z.enum(WEATHER_STATUSES).optional(),
  warnings: z.array(z.object({ type: text, from: text, until: text })).optional(),
  display: z.string(),
})
type Result = Omit<z.input<typeof output>, 'display'>

type Topic = (typeof TOPICS)[number]

const WATERS = { tide: ['High', 'Low'], high_water: ['High'], low_water: ['Low'] } as const

const toTheMinute = (at: number | string): string =>
  `${new Date(at).toISOString().slice(0, 16)}:00Z`
const stamp = (at: number | string | null | undefined): string | null =>
  at ? toTheMinute(at) : null

/** The first high and low water from the start of the day that is asked for. */
async function tideFields(boat: Boat, day: Placed | undefined): Promise<Result['tide']> {
  if (!hasTide(boat)) return null
  const waters = day
    ? (await watersAhead(boat)).filter(({ at }) => at >= day.from && at < day.to)
    : nextWaters(boat)
  const [high = null, low = null] = WATERS.tide.map((which) => {
    const first = waters.find((each) => each.which === which)
    return first && { at: toTheMinute(first.at), height_m: rounded(first.metres, 2) }
  })
  return {
    station: stationOf(boat),
    height_m: rounded(tideHeight(boat, 'Now').metres, 2),
    high,
    low,
  }
}

function sunFields(boat: Boat, day: Placed | undefined): Result['sun'] {
  const [sunrise = null, sunset = null, dawn = null, dusk = null] = SUN_EVENTS.map((event) =>
    stamp(sunTime(boat, event, day).value),
  )
  return { sunrise, sunset, dawn, dusk }
}

interface Weather {
  fields: Omit<Result, 'status' | 'tide' | 'sun'>
  /** Warnings and a severe forecast, which go before all else. */
  first: Fact[]
  last: Fact[]
}

async function weatherFor(boat: Boat, topic: Topic | undefined, day?: Placed): Promise<Weather> {
  const [warnings, forecast] = await Promise.all([warningsFor(boat), forecastFor(boat, day)])
  const isWarned = warnings.items.length > 0 || warnings.status === 'unavailable'
  const isAside = topic === 'warnings' && !forecast.isSevere
  const parts = [
    { facts: warnings.facts, isFirst: isWarned || topic === 'warnings' },
    {
      facts: isAside ? inRole('detail', forecast.facts) : forecast.facts,
      isFirst: forecast.isSevere,
    },
  ]
  return {
    first: parts.flatMap(({ facts, isFirst }) => (isFirst ? facts : [])),
    last: parts.toReversed().flatMap(({ facts, isFirst }) => (isFirst ? [] : facts)),
    fields: {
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
    },
  }
}

async function factsOn(
  boat: Boat,
  topic: Topic | undefined,
  day: Placed | undefined,
  { first = [], last = [] }: Partial<Weather> = {},
): Promise<Fact[]> {
  const say = about({ kind: 'forecast' })
  const [fix, clock] = [doubtAboutFix(boat), bestTime(boat, boat.clock).doubt]
  switch (topic) {
    case 'tide':
    case 'high_water':
    case 'low_water':
      return [...(await tideFacts(boat, WATERS[topic], day)), ...say.caveat(clock)]
    case 'sun':
      return [...sunFacts(boat, day), ...say.caveat(fix, clock)]
    case 'weather':
    case 'warnings':
      return [...first, ...last, ...say.caveat(fix, clock)]
    case undefined: {
      const tide = await tideFacts(boat, WATERS.tide, day)
      const rest = [...sunFacts(boat, day), ...last]
      const middle = hasTide(boat) ? [...tide, ...rest] : [...rest, ...tide]
      return [...first, ...middle, ...say.caveat(fix, clock)]
    }
    default:
      return sunEventFacts(boat, topic, day)
  }
}

export const getOutlook = defineTool({
  name: 'get_outlook',
  description:
    'What is coming: high and low water, sunrise and sunset, weather forecast and warnings.',
  effect: 'read',
  input: z.object({
    about: z.enum(TOPICS).optional(),
    day: spokenArgument.optional().describe('As said: tomorrow, tonight'),
  }),
  output,
  async run({ about: topic, day: words }, { boat }) {
    await boat.refresh(...new Set([...TIDE_INPUTS, ...SUN_INPUTS, ...TIME_INPUTS]))
    const day = words === undefined ? undefined : comingPeriodOf(words, boat.time)
    if (day && 'refusal' in day) {
      const sun = { sunrise: null, sunset: null, dawn: null, dusk: null }
      return { status: 'absent' as const, tide: null, sun, facts: [day.refusal] }
    }
    // A weather provider may go online, so it is not asked for the time of sunset.
    const wantsWeather = topic === undefined || topic === 'weather' || topic === 'warnings'
    const weather = wantsWeather ? await weatherFor(boat, topic, day) : undefined
    const [tide, sun] = [await tideFields(boat, day), sunFields(boat, day)]
    const isKnown =
      [weather?.fields.warnings_status, weather?.fields.forecast_status].includes('ok') ||
      tide !== null ||
      sun.sunset !== null ||
      boat.read('navigation.position').status === 'ok'
    return {
      status: isKnown ? ('ok' as const) : ('absent' as const),
      tide,
      sun,
      ...weather?.fields,
      facts: await factsOn(boat, topic, day, weather),
    }
  },
})
