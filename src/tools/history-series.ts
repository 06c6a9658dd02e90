import { Fault } from '../gate/fault.ts'
import { dig } from '../json.ts'
import { mapInSlices } from '../slices.ts'
import type { HistoryQuery } from '../vessel/vessel.ts'

/** Far more than is ever asked for. A provider that sends it has ignored the resolution. */
const MAX_ROWS = 20_000

/** One interval of the record, at milliseconds since 1970. */
export interface Observation {
  time: number
  value: number
  low: number
  high: number
}

export interface Series {
  /** Oldest first. */
  observations: Observation[]
  /** How many intervals held something that `isSound` turned down. */
  rejected: number
}

function nonsense(what: string): Fault {
  const display = `The history provider answered with ${what}, so the history is unknown.`
  return new Fault('provider_failed', `${display} Live readings still work.`)
}

/** Checks a History API reply. `field` leads from a recorded object to the number in it. */
export async function seriesFrom(
  reply: unknown,
  options: Pick<HistoryQuery, 'aggregates'> & {
    field: readonly string[]
    isSound: (value: number) => boolean
  },
): Promise<Series> {
  const { aggregates, field, isSound } = options
  const rows = dig(reply, 'data')
  if (!Array.isArray(rows)) throw nonsense('no table of values')
  if (rows.length > MAX_ROWS) throw nonsense('far more rows than were asked for')
  // Columns come in the order asked for, unless the provider labels them otherwise.
  const labels = dig(reply, 'values')
  const methods = Array.isArray(labels) ? labels.map((label) => dig(label, 'method')) : []
  const isLabelled = aggregates.every((aggregate) => methods.includes(aggregate))
  const columns = aggregates.map((name, place) => 1 + (isLabelled ? methods.indexOf(name) : place))

  let rejected = 0
  const parsed = await mapInSlices(rows as unknown[], (row): Observation[] => {
    const stamp = dig(row, '0')
    const time =
      stamp instanceof Date || typeof stamp === 'string' ? new Date(stamp).getTime() : NaN
    if (!Array.isArray(row) || Number.isNaN(time)) throw nonsense('a row that has no time')
    const cells = columns.map((column) => dig(row, String(column), ...field) ?? null)
    if (cells.some((cell) => cell !== null && typeof cell !== 'number')) {
      throw nonsense('something that is not a number')
    }
    const values = (cells as (number | null)[]).filter((cell) => cell !== null)
    const sound = values.filter((value) => Number.isFinite(value) && isSound(value))
    if (sound.length < values.length) rejected++
    if (aggregates[0] !== 'average') {
      return sound.map((value) => ({ time, value, low: value, high: value }))
    }
    // One wild value spoils its interval's average too.
    const [value] = sound
    if (value === undefined || sound.length < values.length) return []
    return [{ time, value, low: Math.min(...sound), high: Math.max(...sound) }]
  })
  return { observations: parsed.flat().sort((a, b) => a.time - b.time), rejected }
}
