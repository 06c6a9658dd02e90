/** What the history's thread does to the file: it adds a run's news, and keeps within the size limit. */
import { MINUTE_MS } from '../base/time.ts'
import type { Sqlite } from '../db/sqlite.ts'
import type { RunEvent } from './event.ts'
import { decodeFrame, encodeFrame } from './frame.ts'
import { merged, shifted, type Point, type SeriesInfo } from './point.ts'
import type { Run } from './run.ts'
import { ROWS_PER_RUN } from './schema.ts'

/** For the files that lie beside the database, and for the save that comes before a thinning. */
const HEADROOM_BYTES = 500_000

export interface Minute {
  /** Counted from the run's zero. */
  number: number
  frame: Uint8Array
}

export interface News {
  run: Run
  /** All of the run's series, by id, so that a new file needs nothing from the one before. */
  series: readonly SeriesInfo[]
  minutes: readonly Minute[]
  events: readonly RunEvent[]
  maxBytes: number
}

export function minutesOf(db: Sqlite, base: number, from: number, to: number): Minute[] {
  const sql = 'SELECT key - ? AS number, frame FROM minutes WHERE key >= ? AND key < ?'
  return db.all<Minute>(sql, base, base + from, base + to)
}

/** The series of one run that are at these paths, or all of them, by id. */
export function seriesOf(
  db: Sqlite,
  base: number,
  paths?: readonly string[],
): Map<number, SeriesInfo> {
  const rows = db.all<{ id: number; path: string; info: string }>(
    'SELECT key - ? AS id, path, info FROM series WHERE key >= ? AND key < ?',
    ...[base, base, base + ROWS_PER_RUN],
  )
  const wanted = rows.filter(({ path }) => paths?.includes(path) ?? true)
  return new Map(wanted.map(({ id, info }) => [id, JSON.parse(info) as SeriesInfo]))
}

function saveHour(db: Sqlite, base: number, hour: number): void {
  const series = seriesOf(db, base)
  const byId = new Map<number, [Point, ...Point[]]>()
  for (const { number, frame } of minutesOf(db, base, hour * 60, hour * 60 + 60)) {
    for (const { id, point } of decodeFrame(frame, () => true)) {
      const placed = shifted(point, (number % 60) * MINUTE_MS)
      if (!byId.get(id)?.push(placed)) byId.set(id, [placed])
    }
  }
  const cells = [...byId].map(([id, points]) => ({
    id,
    point: merged(points, series.get(id)?.nature ?? 'level'),
  }))
  db.run('INSERT OR REPLACE INTO hours VALUES (?, ?)', base + hour, encodeFrame(cells))
}

function usedBytes(db: Sqlite): number {
  return db.number(
    'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
  )
}

/** The latest hour is still being summed, so its minutes stay. */
function dropOldestMinutes(db: Sqlite, keptHours: number): boolean {
  const oldest = db.number('SELECT min(key) FROM minutes')
  const end = oldest - ((oldest % ROWS_PER_RUN) % 60) + 60
  const later = 'SELECT count(*) FROM (SELECT 1 FROM minutes WHERE key >= ? LIMIT ?)'
  if (db.number(later, end, keptHours * 60) < keptHours * 60) return false
  // The hour in which a run ended was never complete, and so has no row yet.
  const base = oldest - (oldest % ROWS_PER_RUN)
  const hour = (end - base) / 60 - 1
  if (!db.get('SELECT 1 FROM hours WHERE key = ?', base + hour)) saveHour(db, base, hour)
  return db.run('DELETE FROM minutes WHERE key < ?', end) > 0
}

/** The events that ended in it go too, and so does all that is left of earlier runs. */
function dropOldestHour(db: Sqlite): boolean {
  const oldest = db.number('SELECT min(key) FROM hours')
  if (oldest === db.number('SELECT max(key) FROM hours')) return false
  const hour = oldest % ROWS_PER_RUN
  const [base, endMs] = [oldest - hour, (hour + 1) * 60 * MINUTE_MS]
  db.run('DELETE FROM hours WHERE key = ?', oldest)
  db.run('DELETE FROM minutes WHERE key < ?', base + (hour + 1) * 60)
  db.run('DELETE FROM events WHERE key < ?', base)
  db.run('DELETE FROM events WHERE key < ? AND until_ms < ?', base + ROWS_PER_RUN, endMs)
  db.run('DELETE FROM series WHERE key < ?', base)
  db.run('DELETE FROM runs WHERE id < ?', base / ROWS_PER_RUN)
  return true
}

/** Goes by the order of writing and not by any date, so that a wrong clock deletes nothing. */
function thin(db: Sqlite, maxBytes: number): void {
  const budget = maxBytes - HEADROOM_BYTES
  // A day or two of minutes is worth more than the oldest hours, where there is room for both.
  const keptHours = Math.min(48, Math.ceil(budget / 500_000))
  while (usedBytes(db) > budget) {
    if (!dropOldestMinutes(db, keptHours) && !dropOldestHour(db)) break
  }
  const size = db.number('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
  if (size > budget + HEADROOM_BYTES / 5) db.exec('PRAGMA incremental_vacuum')
}

/** Gives how far into the run the file reached before, or -1 if it knew nothing of the run. */
export function save(db: Sqlite, { run, series, minutes, events, maxBytes }: News): number {
  db.exec('PRAGMA wal_autocheckpoint = 100; PRAGMA journal_size_limit = 110000')
  const reachedMs = db.number('SELECT coalesce(max(ended_ms), -1) FROM runs WHERE key = ?', run.key)
  db.run(
    `INSERT INTO runs (key, keeper, zero_at, began_ms, ended_ms, satellite_zero_at, booted_ms, boot_id,
       is_clock_set) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (key) DO UPDATE SET zero_at = excluded.zero_at, ended_ms = excluded.ended_ms,
       satellite_zero_at = excluded.satellite_zero_at, is_clock_set = excluded.is_clock_set`,
    ...[run.key, run.keeper, Math.round(run.zeroAt), run.beganMs, run.endedMs],
    ...[run.satelliteZeroAt, run.bootedMs, run.bootId, Number(run.isClockSet)],
  )
  const base = db.number('SELECT id FROM runs WHERE key = ?', run.key) * ROWS_PER_RUN
  series.forEach((info, id) => {
    db.run(
      'INSERT OR IGNORE INTO series VALUES (?, ?, ?)',
      base + id,
      info.path,
      JSON.stringify(info),
    )
  })
  for (const { number, frame } of minutes) {
    db.run('INSERT OR REPLACE INTO minutes VALUES (?, ?)', base + number, frame)
  }
  // The last hour is still open. Writing it at every save would wear the card for nothing.
  const hours = [...new Set(minutes.map(({ number }) => Math.floor(number / 60)))]
  for (const hour of hours.slice(0, -1)) saveHour(db, base, hour)
  for (const event of events) {
    const until = event.outcome === 'ended' ? event.until : null
    const row = [base + event.id, event.at, until, JSON.stringify(event)]
    db.run('INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?)', ...row)
  }
  thin(db, maxBytes)
  return reachedMs
}
