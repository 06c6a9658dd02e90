// Writes weeks of record in a few seconds, in the real file format, from a function of time.
import { renameSync, rmSync } from 'node:fs'
import { uptime } from 'node:os'
import { join } from 'node:path'
import specification from '@signalk/path-metadata'
import { BOOT_ID } from '../../src/base/boot-id.ts'
import { openDatabase } from '../../src/db/database-file.ts'
import { encodeFrame } from '../../src/history/frame.ts'
import * as kept from '../../src/history/kept.ts'
import { minutePoint } from '../../src/history/meter.ts'
import { save } from '../../src/history/saving.ts'
import { HISTORY_SCHEMA } from '../../src/history/schema.ts'
import { unitOf } from '../../src/readings/reading.ts'
import { legBetween } from '../../src/seamanship/navigation/geodesy.ts'
import { historyFile } from './passage.ts'

const specified = (path) => specification.getMetadata(`vessels.self.${path}`)
const MINUTE = 60_000
const ENGINE = /^(propulsion\.[^.]+)\.(revolutions|state)$/

/**
 * Writes a history.sqlite of the `days` up to `endsAt`. `valuesAt(ms, daysGone)` is called for the
 * middle of each minute, and gives Signal K values by path, or nothing while Purser is off. Paths that
 * Purser does not record are left out. A switch's value may be the share of the minute that it was on.
 * Gives every path that had a value.
 */
export function writePast(
  file,
  {
    days,
    valuesAt,
    endsAt = Date.now(),
    bootedAt = Date.now() - uptime() * 1000,
    metaOf = specified,
  },
) {
  const count = Math.round(days * 1440)
  const zeroAt = Math.floor(endsAt / MINUTE) * MINUTE - count * MINUTE
  const [series, minutes, ids, wasOn] = [[], [], new Map(), new Map()]
  const paths = new Set()
  let lastFix

  const idOf = (path, origin = path) => {
    if (!ids.has(path)) {
      const isFix = origin === kept.POSITION
      const unit = isFix ? 'deg' : unitOf(path, metaOf(path) ?? {})
      const nature = kept.natureOf(path, unit)
      const isKept = nature === 'switch' || isFix || kept.isMeasured(path) || origin === ''
      const info = { path, nature, unit, origin: { path: origin, source: origin ? 'test' : null } }
      ids.set(path, isKept ? series.push(info) - 1 : -1)
    }
    return ids.get(path)
  }

  function cellsOf(values, minute) {
    const cells = new Map([[idOf(kept.INSTRUMENTS, ''), minutePoint(1)]])
    const addSwitch = (path, share) => {
      const amount = Number(share > 0 && wasOn.get(path) !== minute - 1)
      if (share === 1) wasOn.set(path, minute)
      const spread = { min: Math.floor(share), max: Math.ceil(share), amount }
      cells.set(idOf(path), minutePoint(share, spread))
    }
    for (const [path, value] of Object.entries(values)) {
      if (value === undefined) continue
      paths.add(path)
      const [, engine, part] = ENGINE.exec(path) ?? []
      if (engine && (part === 'revolutions' || !(`${engine}.revolutions` in values)))
        addSwitch(`${engine}.state`, kept.switchState(value) ?? Number(value > 0))
      if (path === kept.POSITION) {
        const metres = lastFix ? legBetween(lastFix, value).distance : 0
        const amount = metres > 15 ? metres : 0
        cells.set(idOf(kept.LATITUDE, path), minutePoint(value.latitude, { amount }))
        cells.set(idOf(kept.LONGITUDE, path), minutePoint(value.longitude))
      } else if (part === 'state' || idOf(path) < 0) continue
      else if (series[idOf(path)].nature === 'switch')
        addSwitch(path, kept.switchState(value) ?? value)
      else cells.set(idOf(path), minutePoint(value))
    }
    return [...cells].map(([id, point]) => ({ id, point }))
  }

  for (let number = 0; number < count; number++) {
    const values = valuesAt(zeroAt + (number + 0.5) * MINUTE, (number + 0.5) / 1440)
    if (values) minutes.push({ number, frame: encodeFrame(cellsOf(values, number)) })
    lastFix = values?.[kept.POSITION]
  }
  const run = {
    ...{ key: 'simulated', keeper: 'plugin', zeroAt, beganMs: 0, endedMs: count * MINUTE },
    ...{ satelliteZeroAt: null, isClockSet: true, bootId: BOOT_ID },
    bootedMs: Math.round(bootedAt - zeroAt),
  }
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true })
  const db = openDatabase(file, undefined, HISTORY_SCHEMA)
  db.exec('BEGIN')
  save(db, { run, series, minutes, events: [], maxBytes: 64e6 })
  db.exec('COMMIT')
  db.close()
  return [...paths]
}

/** Gives an in-process boat, with her history on, these `days` of past, and the values of the present. What she was sent before is lost. */
export async function fillPast(boat, days, valuesAt) {
  const { clock, app } = boat
  const file = join(boat.dir, 'simulated.sqlite')
  const paths = writePast(file, {
    ...{ days, valuesAt, endsAt: clock.wall(), bootedAt: clock.wall() - clock.uptime() * 1000 },
    metaOf: (path) => app.getMetadata(`vessels.self.${path}`),
  })
  // Purser remembers the path of a sensor that has since gone silent.
  boat.send(Object.fromEntries(paths.map((path) => [path, null])))
  await boat.purser.stop()
  for (const suffix of ['-wal', '-shm']) rmSync(historyFile(boat) + suffix, { force: true })
  renameSync(file, historyFile(boat))
  await boat.restart({ empty: true })
  const present = Object.entries(valuesAt(clock.wall(), days) ?? {})
  boat.send(Object.fromEntries(present.filter(([, value]) => value !== undefined)))
}
