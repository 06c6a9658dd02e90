/** What the history's thread reads from the file. */
import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import type { Sqlite } from '../db/sqlite.ts'
import { DANGER_EVENTS, dated, isAlarmOrDanger, type BoatEvent, type RunEvent } from './event.ts'
import { Gathering, type SeriesQuery } from './gathering.ts'
import { placeRuns } from './placing.ts'
import type { Range, Series } from './point.ts'
import { spanOf, type Run } from './run.ts'
import { minutesOf, seriesOf } from './saving.ts'
import { ROWS_PER_RUN } from './schema.ts'

/** Of alarms and dangers, and as many again of the rest, so that a busy pump pushes no alarm out. */
const MAX_EVENTS = 3000
const GRAVE_KINDS = JSON.stringify(['alarm', ...DANGER_EVENTS])

type StoredRun = Run & { base: number }

export interface Asker {
  /** The run that asks. It knows its own zero better than the file does. */
  run: Run
  /** Leaves each run at the time that its own clock gave, which is how its receipts are stamped. */
  isAsStamped: boolean
}

/** The runs that touch a range, the newest first. An untimed one may, since it lies no later than stamped. */
function runsIn(db: Sqlite, query: Range & Asker): { runs: StoredRun[]; untimed: StoredRun[] } {
  const { run: present, isAsStamped, from, to } = query
  const rows = db.all<StoredRun>(
    `SELECT id * ${ROWS_PER_RUN} AS base, key, keeper, zero_at AS zeroAt, began_ms AS beganMs,
       ended_ms AS endedMs, satellite_zero_at AS satelliteZeroAt, booted_ms AS bootedMs,
       boot_id AS bootId, is_clock_set AS isClockSet
     FROM runs WHERE keeper = ? ORDER BY id DESC`,
    present.keeper,
  )
  const own = rows.filter(({ key }) => key === present.key).map((row) => ({ ...row, ...present }))
  const others = rows.filter(({ key }) => key !== present.key)
  const { placed, untimed } = isAsStamped
    ? { placed: others, untimed: [] }
    : placeRuns(present, others)
  return {
    runs: [...own, ...placed.filter((run) => spanOf(run).to >= from && spanOf(run).from <= to)],
    untimed: from < spanOf(present).from ? untimed.filter((run) => spanOf(run).to >= from) : [],
  }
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
): { series: Series[]; isOlderUntimed: boolean } {
  const { runs, untimed } = runsIn(db, query)
  const gathering = new Gathering(query)
  const firstMinuteKey = db.number('SELECT min(key) FROM minutes')
  const claims = [{ ...spanOf(query.run), to: Infinity }]
  for (const run of runs) {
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
  return { series: gathering.result(), isOlderUntimed: untimed.length > 0 }
}

/** Each event is JSON, so that the main thread can read a month of them in slices. */
export interface LoadedEvents {
  /** The `BoatEvent`s of other runs, on the wall clock. */
  earlier: string[]
  /** The `RunEvent`s of the asking run. */
  own: string[]
  /** The alarms and dangers of runs whose time is not known. */
  untimed: string[]
  isOlderUntimed: boolean
  /** Past the limit, the oldest were left out. */
  isCut: boolean
}

/** An event that was going on when its run stopped is cut off there. */
function afterItsRun(json: string, { zeroAt, endedMs }: Run): BoatEvent {
  const event = JSON.parse(json) as RunEvent
  if (event.outcome === 'ended') return dated(event, zeroAt)
  const activeMs = event.activeMs + endedMs - event.until
  return dated({ ...event, outcome: 'cut_off', until: endedMs, activeMs }, zeroAt)
}

export function loadEventsAsJson(db: Sqlite, query: Range & Asker): LoadedEvents {
  const { runs, untimed } = runsIn(db, query)
  const room = { grave: MAX_EVENTS, other: MAX_EVENTS }
  function eventsOf({ base, zeroAt, endedMs }: StoredRun, { from, to }: Range): string[] {
    return (['grave', 'other'] as const).flatMap((sort) => {
      const rows = db.all<{ event: string }>(
        `SELECT event FROM events
         WHERE key >= ? AND key < ? AND at_ms <= ? AND coalesce(until_ms, ?) >= ?
           AND (event ->> 'kind' IN (SELECT value FROM json_each(?))) = ?
         ORDER BY key DESC LIMIT ?`,
        ...[base, base + ROWS_PER_RUN, to - zeroAt, endedMs, from - zeroAt],
        ...[GRAVE_KINDS, Number(sort === 'grave'), room[sort]],
      )
      room[sort] -= rows.length
      return rows.map(({ event }) => event)
    })
  }
  const datedOf = (run: StoredRun, range: Range): BoatEvent[] =>
    eventsOf(run, range).map((json) => afterItsRun(json, run))
  const isOwn = ({ key }: Run): boolean => key === query.run.key
  const asJson = (events: BoatEvent[]): string[] => events.map((event) => JSON.stringify(event))
  return {
    own: runs.filter(isOwn).flatMap((run) => eventsOf(run, query)),
    earlier: asJson(runs.flatMap((run) => (isOwn(run) ? [] : datedOf(run, query)))),
    isCut: room.grave === 0 || room.other === 0,
    untimed: asJson(
      untimed
        .flatMap((run) => datedOf(run, { ...spanOf(run), from: query.from }))
        .filter(isAlarmOrDanger),
    ),
    isOlderUntimed: untimed.length > 0,
  }
}
