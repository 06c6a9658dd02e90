import type { ServerAPI, WeatherProviderMethods } from '@signalk/server-api'
import type { Position } from '../../readings/plausibility.ts'
import type { Access, SignalKApi } from '../../signalk/signalk-api.ts'

/** A provider must have every method, and throws from those that its service lacks. */
const UNSUPPORTED = /No providers registered|provider not found|not (supported|implemented)/i
/** The Open-Meteo provider has no warnings to give, and throws only its own name. */
const NO_WARNINGS = new RegExp(`${UNSUPPORTED.source}|(^|")open-meteo("|$)`, 'i')

export interface WeatherQuery {
  position: Position
  /** How many steps of a forecast. */
  count?: number
}

/** The call to one provider, or without an id, to the server's default one. */
export type ProviderCall = (id: string | undefined) => SignalKApi<WeatherQuery>

/** What the server's REST routes use. Its documented calls know of only the default provider. */
interface WeatherApi {
  weatherProviders?: Map<string, unknown>
  useProvider(request: { query: object }): WeatherProviderMethods
}

const weatherApiOf = (app: ServerAPI): WeatherApi | undefined =>
  (app as unknown as { weatherApi?: WeatherApi }).weatherApi

const mayAskWeather = (access: Access): boolean => access.mayRead('weather', null)

/** Gives an object with a key for each provider's id. */
export const providersApi: SignalKApi = {
  inProcess(app) {
    const api = weatherApiOf(app)
    return api ? api.weatherProviders && Object.fromEntries(api.weatherProviders) : {}
  },
  route: () => 'signalk/v2/api/weather/_providers',
  mayAsk: mayAskWeather,
}

function providerCall(
  route: string,
  absence: RegExp,
  call: (provider: WeatherProviderMethods, query: WeatherQuery) => Promise<unknown>,
): ProviderCall {
  return (id) => ({
    async inProcess(app, { position: { latitude, longitude }, ...rest }) {
      const provider = weatherApiOf(app)?.useProvider({ query: { provider: id } })
      const query = { position: { latitude, longitude }, ...rest }
      return provider && ((await call(provider, query)) ?? null)
    },
    route: ({ position: { latitude, longitude }, count }) =>
      `signalk/v2/api/weather/${route}?lat=${latitude}&lon=${longitude}` +
      (count === undefined ? '' : `&count=${count}`) +
      (id === undefined ? '' : `&provider=${encodeURIComponent(id)}`),
    absence: { message: absence },
    providerFailure: 'The weather provider failed, so the weather is unknown.',
    // One breaker each, so that a forecast that keeps failing never holds back a warning.
    ownBreaker: `The weather provider (${id === undefined ? '' : `${id}, `}${route})`,
    mayAsk: mayAskWeather,
  })
}

const forecastCall = (type: 'point' | 'daily'): ProviderCall =>
  providerCall(`forecasts/${type}`, UNSUPPORTED, (provider, { position, count = 1 }) =>
    provider.getForecasts(position, type, { maxCount: count }),
  )

export const hourlyForecast = forecastCall('point')
export const dailyForecast = forecastCall('daily')
export const warnings = providerCall('warnings', NO_WARNINGS, (provider, { position }) =>
  provider.getWarnings(position),
)
