/** What the history's thread reads from the file. */
import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import type { Sqlite } from '../db/sqlite.ts'
import { dated, type RunEvent } from './event.ts'
import { Gathering, type SeriesQuery } from './gathering.ts'
import type { Range, Series } from './point.ts'
import { spanOf, type Run } from './run.ts'
import { minutesOf, seriesOf } from './saving.ts'
import { ROWS_PER_RUN } from './schema.ts'

export const MAX_EVENTS = 2000

type StoredRun = Run & { base: number }

/** The run that asks. It knows its own zero better than the file does. */
interface Asker {
  run: Run
}

/** The newest first. */
function runsIn(db: Sqlite, range: Range, { run: present }: Asker): StoredRun[] {
  const rows = db.all<StoredRun>(
    `SELECT id * ${ROWS_PER_RUN} AS base, key, keeper, zero_at AS zeroAt, began_ms AS beganMs,
       ended_ms AS endedMs FROM runs
     WHERE key = ? OR (keeper = ? AND zero_at + ended_ms >= ? AND zero_at + began_ms <= ?) ORDER BY id DESC`,
    ...[present.key, present.keeper, range.from, range.to],
  )
  return rows.map((row) => (row.key === present.key ? { ...row, ...present } : row))
}

/**
 * The parts of a run that no newer run claims. Runs overlap when a clock was set back between them,
 * or when two processes share the file, and their points must never be shuffled together.
 */
function unclaimed(span: Range, claims: readonly Range[]): Range[] {
  return claims.reduce(
    (parts, claim) =>
      parts
        .flatMap(({ from, to }) => [
          { from, to: Math.min(to, claim.from) },
          { from: Math.max(from, claim.to), to },
        ])
        .filter(({ from, to }) => to > from),
    [span],
  )
}

/** `memoryFromMs` is where the asking run's memory takes over from the file. */
export function loadSeries(
  db: Sqlite,
  query: SeriesQuery & Asker & { memoryFromMs: number },
): Series[] {
  const gathering = new Gathering(query)
  const firstMinuteKey = db.number('SELECT min(key) FROM minutes')
  const claims = [{ ...spanOf(query.run), to: Infinity }]
  for (const run of runsIn(db, query, query)) {
    const { base, zeroAt } = run
    const series = seriesOf(db, base, query.paths)
    const isPresent = run.key === query.run.key
    const parts = isPresent
      ? [{ from: zeroAt, to: zeroAt + query.memoryFromMs }]
      : unclaimed(spanOf(run), claims)
    claims.push(spanOf(run))
    for (const part of series.size > 0 ? parts : []) {
      const clipped = {
        ...run,
        beganMs: Math.max(run.beganMs, part.from - zeroAt),
        endedMs: Math.min(run.endedMs, part.to - zeroAt),
      }
      const first = Math.floor((Math.max(part.from, query.from) - zeroAt) / MINUTE_MS)
      const end = Math.ceil((Math.min(part.to, query.to + 1) - zeroAt) / MINUTE_MS)
      for (let hour = Math.floor(first / 60); hour * 60 < end; hour++) {
        const [from, to] = [Math.max(first, hour * 60), Math.min(end, hour * 60 + 60)]
        const isCoarse = query.stepMs >= HOUR_MS && to - from === 60 && from > first && to < end
        const isThinned = base + hour * 60 + 60 <= firstMinuteKey
        const row =
          (isCoarse || isThinned) &&
          db.get<{ frame: Uint8Array }>('SELECT frame FROM hours WHERE key = ?', base + hour)
        if (row) gathering.addFrame(row.frame, hour * HOUR_MS, clipped, series)
        for (const { number, frame } of row ? [] : minutesOf(db, base, from, to))
          gathering.addFrame(frame, number * MINUTE_MS, clipped, series)
      }
    }
  }
  return gathering.result()
}

/** Each event is JSON. As objects in one message, a month of them can hold the event loop for 15 ms. */
export interface LoadedEvents {
  /** The `BoatEvent`s of other runs, on the wall clock. */
  earlier: string[]
  /** The `RunEvent`s of the asking run. */
  own: string[]
  /** The run before this one ended later than the clock now says it is. */
  isClockBehind: boolean
}

/** Past the limit, it is the oldest that are left out. */
export function loadEventsAsJson(db: Sqlite, query: Range & Asker): LoadedEvents {
  const lastEnd =
    'SELECT zero_at + ended_ms FROM runs WHERE key <> ? AND keeper = ? ORDER BY id DESC LIMIT 1'
  const isClockBehind =
    db.number(lastEnd, query.run.key, query.run.keeper) > spanOf(query.run).to + MINUTE_MS
  const loaded: LoadedEvents = { earlier: [], own: [], isClockBehind }
  for (const run of runsIn(db, query, query)) {
    const { base, zeroAt, endedMs } = run
    const room = MAX_EVENTS - loaded.earlier.length - loaded.own.length
    const rows = db.all<{ event: string }>(
      `SELECT event FROM events WHERE key >= ? AND key < ? AND at_ms <= ? AND coalesce(until_ms, ?) >= ?
       ORDER BY key DESC LIMIT ?`,
      ...[base, base + ROWS_PER_RUN, query.to - zeroAt, endedMs, query.from - zeroAt, room],
    )
    if (run.key === query.run.key) {
      loaded.own = rows.map(({ event }) => event)
      continue
    }
    for (const event of rows.map((row) => JSON.parse(row.event) as RunEvent)) {
      const activeMs = event.activeMs + endedMs - event.until
      const cutOff = { ...event, outcome: 'cut_off', until: endedMs, activeMs } as const
      loaded.earlier.push(JSON.stringify(dated(event.outcome === 'ended' ? event : cutOff, zeroAt)))
    }
  }
  return loaded
}
