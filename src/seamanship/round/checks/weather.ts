import { HOUR_MS } from '../../../base/time.ts'
import { firstOf } from '../../../readings/brief.ts'
import { currentNumber } from '../../../readings/reading.ts'
import { forceOf } from '../../../readings/beaufort.ts'
import { fromApparent } from '../../derived/wind.ts'
import { forecastFor, stepText, strongestOf } from '../../weather/forecast.ts'
import type { Asking, Report } from '../../weather/report.ts'
import { warningSentence, warningsFor } from '../../weather/warnings.ts'
import {
  concern,
  everyNumber,
  fine,
  notFitted,
  notSeen,
  silent,
  unlessHeard,
  unread,
} from '../check.ts'
import type { Check, Finding, MaybeFinding, Scene } from '../check.ts'

const GALE_FORCE = 8
const HEAVY_SEA_M = 4
const AHEAD_MS = 24 * HOUR_MS

function wind(scene: Scene): Finding {
  const { boat } = scene
  const measured = firstOf(boat, 'environment.wind.speedTrue', 'environment.wind.speedOverGround')
  const sensor = firstOf(boat, measured.path, 'environment.wind.speedApparent')
  if (sensor.status === 'absent')
    return unread(scene, { name: 'wind', alarm: /\bwind\b/ }, 'Nothing measures the wind.')
  if (currentNumber(sensor) === null) return silent('wind', sensor)
  const read = Math.max(...everyNumber(sensor))
  const speed = currentNumber(measured) === null ? (fromApparent(boat)?.value ?? null) : read
  const which =
    (speed ?? read) === read && sensor.dissent.length > 0 ? ', by the higher sensor' : ''
  const kind = speed === null ? 'Apparent' : 'True'
  const force = forceOf(speed ?? read)
  const sentence = `${kind} wind is ${boat.units.of('speed', speed ?? read)}, force ${force}${which}.`
  // The boat's own speed adds to the apparent wind, so only a true near gale counts.
  return force >= GALE_FORCE - (speed === null ? 0 : 1)
    ? concern('gale', sentence)
    : fine('wind', sentence)
}

/** Why a report has nothing to go by. */
function lacking(name: string, { status, facts }: Report<unknown>): Finding {
  const why = facts.map(({ sentence }) => sentence).join(' ')
  if (status === 'no_position')
    return notSeen('forecasts', 'Without a position, the weather can’t be looked up.')
  return status === 'no_provider' ? notFitted('forecasts', why) : notSeen(name, why)
}

async function warnings({ boat }: Scene, asking: Asking): Promise<MaybeFinding[]> {
  const name = 'weather warnings'
  const report = await warningsFor(boat, asking)
  if (report.status !== 'ok') return [lacking(name, report)]
  const soon = report.items.filter(({ startsAt = 0 }) => startsAt < boat.time.now() + AHEAD_MS)
  return [
    ...soon.map((warning, n) =>
      concern(`weather warning ${n + 1}`, warningSentence(boat, warning, 100), {
        kind: 'forecast',
        headline: 'There is a weather warning.',
      }),
    ),
    report.isPartial
      ? notSeen(name, 'One weather provider did not answer, so its warnings are unknown.')
      : soon.length === 0 && fine(name, 'No weather warning is listed for the next 24 h.'),
  ]
}

async function forecast({ boat }: Scene, asking: Asking): Promise<MaybeFinding[]> {
  const now = boat.time.now()
  const report = await forecastFor(boat, { from: now, to: now + AHEAD_MS }, asking)
  if (report.status !== 'ok') return [lacking('forecast', report)]
  const step = strongestOf(report.items)
  const sea = Math.max(...report.items.flatMap(({ waves, swell }) => [waves ?? 0, swell ?? 0]))
  const peak = step && `${boat.time.at(step.at)}: ${stepText(boat, { ...step, description: null })}`
  const more = { kind: 'forecast' } as const
  return [
    step &&
      (forceOf(step.wind ?? 0) >= GALE_FORCE
        ? concern('gale forecast', `A gale is forecast for ${peak}.`, more)
        : fine('forecast', `The most wind forecast in 24 h is at ${peak}.`)),
    sea >= HEAVY_SEA_M &&
      concern('heavy seas', `Seas of ${boat.units.of('depth', sea)} are forecast.`, more),
  ]
}

export const weather: Check = {
  topic: 'weather',
  label: 'the weather',
  alarms: /weather|wind(?!lass)|storm|gale|outside\.pressure|baro/i,
  whenFine: 'No gale is blowing here, or known to be coming.',
  async look(scene) {
    const asking = { isInPassing: scene.topics.length > 1 }
    const reports = await Promise.all([warnings(scene, asking), forecast(scene, asking)])
    const barometer = unlessHeard('barometer', scene.boat.read('environment.outside.pressure'))
    return [wind(scene), barometer, ...reports.flat()]
  },
}
