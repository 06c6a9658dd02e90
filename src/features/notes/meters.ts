/** The readings that a note keeps: where the boat was, her log, and each engine's hours. */
import { DAY_MS } from '../../base/time.ts'
import type { ToolContext } from '../../gate/tool.ts'
import { isPlausible, isPosition } from '../../readings/plausibility.ts'
import type { NotedReading } from '../../receipts/notes.ts'

export const POSITION = 'navigation.position'
export const LOG = 'navigation.log'
const MAX_ENGINES = 4
const LOOK_BACK_MS = 400 * DAY_MS

export const isEngineHours = ({ path }: NotedReading): boolean => path.endsWith('.runTime')

type Context = Pick<ToolContext, 'boat' | 'history' | 'clock'>

/**
 * An hour meter is silent while its engine is off, which is when the oil is changed. So a meter's
 * last word counts, from the record if it has not spoken since a restart.
 */
export async function readMeter(
  { boat, history, clock }: Context,
  path: string,
): Promise<NotedReading | undefined> {
  const { status, unit, source, value, lastValue } = boat.read(path)
  const count = value ?? lastValue
  if (typeof count === 'number' && isPlausible(path, unit, count)) {
    return { path, source, value: count, isLastKnown: status !== 'ok' }
  }
  if (status === 'absent') return undefined
  const range = { from: clock.wall() - LOOK_BACK_MS, to: clock.wall() }
  const [recorded] = (await history.series(range, { paths: [path], maxPoints: 1 })).series
  const last = recorded?.points.at(-1)?.last
  const origin = recorded?.origins.at(-1)?.source ?? null
  return last === undefined ? undefined : { path, source: origin, value: last, isLastKnown: true }
}

export async function readingsNow(context: Context): Promise<NotedReading[]> {
  const { boat } = context
  await boat.refresh('navigation', 'propulsion')
  const { source, value } = boat.read(POSITION)
  const engines = boat.childrenOf('propulsion').slice(0, MAX_ENGINES)
  const paths = [LOG, ...engines.map((engine) => `propulsion.${engine}.runTime`)]
  const meters = await Promise.all(paths.map((path) => readMeter(context, path)))
  const fix = isPosition(value) && { latitude: value.latitude, longitude: value.longitude }
  return [
    ...(fix ? [{ path: POSITION, source, value: fix, isLastKnown: false }] : []),
    ...meters.flatMap((meter) => meter ?? []),
  ]
}
