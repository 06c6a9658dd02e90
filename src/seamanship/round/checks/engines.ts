import { mapInSlices } from '../../../base/slices.ts'
import { capitalise } from '../../../base/text.ts'
import { HOUR_MS } from '../../../base/time.ts'
import type { Boat } from '../../../readings/boat.ts'
import { brief } from '../../../readings/brief.ts'
import { currentNumber, type Reading } from '../../../readings/reading.ts'
import { toSi, UNITS } from '../../../readings/unit-table.ts'
import { engineAt, IDLE_HZ, LOW_OIL_PA, type Engine } from '../../danger/engines.ts'
import { runs } from '../../derived/machines.ts'
import { concern, fine, notSeen, silent, unread } from '../check.ts'
import type { Check, Concern, MaybeFinding, Scene } from '../check.ts'

/** Oil pressure above this is healthy, whatever it was before. */
const AMPLE_OIL_PA = 250_000
/** Under this share of what it was, at the same revolutions, it has fallen. */
const FALLEN_OIL = 0.65
/** Cold oil is thick, so its pressure is no guide. */
const WARM_K = toSi(UNITS.celsius, 70)
const LOOK_BACK_MS = 3 * HOUR_MS
const MOST_ENGINES = 8

/** The oil pressure that this engine had lately, if it was much more at no higher revolutions. */
async function oilBefore({ boat, past }: Scene, engine: Engine): Promise<number | undefined> {
  const { oilPressure, revolutions, temperature, isRunning } = engine
  const [oil, hertz] = [currentNumber(oilPressure), currentNumber(revolutions)]
  if (!past || !isRunning || oil === null || oil >= AMPLE_OIL_PA) return undefined
  if (hertz === null || hertz <= IDLE_HZ) return undefined
  const to = boat.clock.wall()
  const paths = [oilPressure.path, revolutions.path, temperature.path]
  const { series } = await past.series({ from: to - LOOK_BACK_MS, to }, { paths })
  const [oils, speeds, heats] = paths.map(
    (path) =>
      new Map(
        series.find((one) => one.path === path)?.points.map(({ from, mean }) => [from, mean]),
      ),
  )
  const comparable = [...(oils ?? [])].filter(
    ([at]) => (speeds?.get(at) ?? Infinity) <= hertz * 1.1 && (heats?.get(at) ?? WARM_K) >= WARM_K,
  )
  const most = Math.max(...comparable.map(([, pascals]) => pascals))
  return oil < FALLEN_OIL * most ? most : undefined
}

export function engineConcern(boat: Boat, engine: Engine, oilWas?: number): Concern | undefined {
  const { id, name, isHot, hasLowOil, temperature, oilPressure } = engine
  const oil = (): string => brief(boat, oilPressure)
  const faults = [
    isHot && `is hot (${brief(boat, temperature)})`,
    oilWas === undefined
      ? hasLowOil && `has low oil pressure (${oil()})`
      : `has lost oil pressure (${oil()}, down from ${boat.units.of('fluidPressure', oilWas)})`,
  ].filter(Boolean)
  if (faults.length === 0) return undefined
  return concern(`engine ${id}`, `${capitalise(name)} ${faults.join(' and ')}.`)
}

const GAUGE_ALARMS = { temperature: 'temp|overheat', 'oil pressure': 'oil pressure' }

async function lookAt(scene: Scene, engine: Engine): Promise<MaybeFinding[]> {
  const { boat } = scene
  const { name, isRunning, revolutions, state, temperature, oilPressure } = engine
  const trouble = engineConcern(boat, engine, await oilBefore(scene, engine))
  const title = capitalise(name)
  if (isRunning === false) return [trouble ?? fine('engines', `${title} is stopped.`)]
  const gauges = { revolutions, temperature, 'oil pressure': oilPressure }
  const isLive = (reading: Reading): boolean => currentNumber(reading) !== null
  const fitted = Object.entries(gauges).filter(([, { status }]) => status !== 'absent')
  const live = fitted.filter(([, reading]) => isLive(reading))
  if (live.length === 0 && !isRunning) {
    const [last = state] = fitted.map(([, reading]) => reading)
    // Most engines' gauges go off with the key.
    if (runs(revolutions.lastValue, state.lastValue) === false)
      return [fine('engines', `${title} was stopped when its gauges went off.`)]
    return [last.status !== 'absent' && silent(name, last)]
  }
  const figures = live
    .map(([, reading]) => (reading === oilPressure ? 'oil ' : '') + brief(boat, reading))
    .join(', ')
  const lacksOil = !isRunning && (currentNumber(oilPressure) ?? Infinity) < LOW_OIL_PA.underLoad
  const seen = lacksOil
    ? notSeen(name, `${title} is stopped or short of oil, and nothing says which: ${figures}.`)
    : fine('engines', `${title}: ${figures || 'running'}.`)
  const unmeasured = (['temperature', 'oil pressure'] as const).filter(
    (gauge) => gauges[gauge].status === 'absent',
  )
  const unreadGauges = unmeasured.join(' or ')
  const alarms = unmeasured.map((gauge) => GAUGE_ALARMS[gauge]).join('|')
  const alarm = new RegExp(`\\b(propulsion|engine).*(${alarms})`)
  return [
    trouble ?? seen,
    ...fitted.map(([gauge, reading]) => !isLive(reading) && silent(`${name} ${gauge}`, reading)),
    unmeasured.length > 0 &&
      unread(
        scene,
        { name: '', what: `engine ${unreadGauges}`, alarm },
        `Nothing measures ${name} ${unreadGauges}.`,
      ),
  ]
}

export const engines: Check = {
  topic: 'engines',
  label: 'the engines',
  alarms: /propulsion|engine/i,
  whenFine: 'No engine gauge shows a fault.',
  async look(scene) {
    const { boat } = scene
    const all = await mapInSlices(
      boat.childrenOf('propulsion'),
      (id) => engineAt(boat, id),
      boat.signal,
    )
    const findings: MaybeFinding[] = []
    for (const [n, engine] of all.entries()) {
      findings.push(
        ...(await lookAt(n < MOST_ENGINES ? scene : { ...scene, past: undefined }, engine)),
      )
    }
    return findings.some(Boolean)
      ? findings
      : [
          unread(
            scene,
            { name: 'engines', what: 'an engine', alarm: /\b(propulsion|engine)\b(?! room)/ },
            'No engine sends any data.',
          ),
        ]
  },
}
