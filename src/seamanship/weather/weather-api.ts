import type { ServerAPI, WeatherProviderMethods } from '@signalk/server-api'
import type { Position } from '../../readings/plausibility.ts'
import type { SignalKApi } from '../../signalk/signalk-api.ts'

/** Two days, at the hourly steps that most providers give. */
const STEPS = 48

interface WeatherApi {
  useProvider(request: { query: object }): WeatherProviderMethods
}

/**
 * The default provider, found as the REST routes find it. The server's documented calls, such as
 * `weatherApi.getWarnings`, lose the position on the way and ask for the weather at 0°N 0°E.
 */
function providerOf(app: ServerAPI): WeatherProviderMethods | undefined {
  const { weatherApi } = app as unknown as { weatherApi?: WeatherApi }
  return weatherApi?.useProvider({ query: {} })
}

function weatherApi(
  route: string,
  call: (provider: WeatherProviderMethods, position: Position) => Promise<unknown>,
): SignalKApi<Position> {
  return {
    async inProcess(app, { latitude, longitude }) {
      const provider = providerOf(app)
      return provider && ((await call(provider, { latitude, longitude })) ?? null)
    },
    route: ({ latitude, longitude }) =>
      `signalk/v2/api/weather/${route}?lat=${latitude}&lon=${longitude}&count=${STEPS}`,
    // A provider must have every method, and throws from those that its service lacks.
    absence: { message: /No providers registered|provider not found|not (supported|implemented)/i },
    providerFailure: 'The weather provider failed, so the weather is unknown.',
    // One breaker each, so that a forecast that keeps failing never holds back a warning.
    ownBreaker: `The weather provider (${route})`,
    mayAsk: (access) => access.mayRead('weather', null),
  }
}

const forecastApi = (type: 'point' | 'daily'): SignalKApi<Position> =>
  weatherApi(`forecasts/${type}`, (provider, at) =>
    provider.getForecasts(at, type, { maxCount: STEPS }),
  )

export const pointForecastApi = forecastApi('point')
export const dailyForecastApi = forecastApi('daily')
export const warningsApi = weatherApi('warnings', (provider, at) => provider.getWarnings(at))
