// A passage of any length, recorded in this process, whose files a real server can then be started on.
import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { startBoat } from '../boat/boat.ts'
import { startInProcessBoat } from '../boat/in-process.ts'
import { KNOT, POSITION, PRESSURE, WIND } from '../history/passage.ts'
import { handClock } from '../support/clock.ts'
import { append, draft, withDb } from './logbook.ts'

const HOUR = 3_600_000
const DEPTH = 'environment.depth.belowKeel'
export const BATTERY = { 'electrical.batteries.house.capacity.stateOfCharge': 0.9 }

/** The engine runs for the first two hours of each day. */
function readingsAt(hours) {
  return {
    [POSITION]: {
      latitude: 59.7 - hours * 0.06 + 0.2 * Math.sin(hours / 5),
      longitude: 22.9 - hours * 0.11 + 0.5 * Math.sin(hours / 9),
    },
    'navigation.speedOverGround': 5.5 * KNOT,
    [WIND]:
      (15 - 8 * Math.cos(hours / 11) + 2 * Math.sin(hours * 1.3) + 2 * Math.sin(hours * 47)) * KNOT,
    [PRESSURE]: 100_900 + 900 * Math.cos(hours / 12),
    // The sounder loses the bottom for two hours.
    ...((hours < 9 || hours >= 11) && {
      [DEPTH]: 55 - 45 * Math.cos(hours / 11.6) + 6 * Math.sin(hours),
    }),
    'electrical.batteries.house.capacity.stateOfCharge':
      hours % 24 < 2 ? 0.62 + (hours % 24) * 0.165 : 0.95 - ((hours % 24) - 2) * 0.015,
    'propulsion.main.state': hours % 24 < 2 ? 'started' : 'stopped',
    'notifications.bilge': {
      state: hours >= 15 && hours < 15.5 ? 'alarm' : 'normal',
      message: 'High water in the bilge',
      method: [],
    },
  }
}

/** A look at the depth every ten minutes, and a question every five hours. */
function receiptsOf(start, hours, verdict) {
  return Array.from({ length: hours * 6 }, (_, n) => {
    const [at, run_id, isStale] = [start + (n * HOUR) / 6, `run-${n}`, n > 54 && n < 66]
    const call = draft({
      at,
      run_id,
      ...(isStale && { result: 'stale', told: 'Depth below keel is stale.' }),
    })
    if (n % 30 !== 0) return call
    const summary = {
      fields: [],
      question: 'How deep is it?',
      ...(isStale && !verdict && { model_text: 'It is 25 m deep.' }),
    }
    const told = call.output_summary.display
    return [
      call,
      draft({
        at,
        run_id,
        tool: 'purser.answer',
        subject: null,
        told,
        result: verdict ?? (isStale ? 'replaced' : 'checked'),
        summary,
      }),
    ]
  }).flat()
}

/** Purser is off from the 20th hour to the 23rd. The passage ends an hour ago. At `shoalHour` she
 * has 2.1 m under her for 18 s, in a gust of 34 kn. Without a `verdict`, her answers have those
 * of the builds in which a model wrote them. */
export async function sailFor(hours, { everyS = 60, shoalHour = NaN, verdict } = {}) {
  const clock = handClock()
  const start = (Math.floor(Date.now() / HOUR) - hours - 1) * HOUR
  clock.pass((start - clock.wall()) / 1000)
  const boat = await startInProcessBoat({ clock, keepHistory: true })
  for (let gone = 0; gone < hours; gone = (clock.wall() - start) / HOUR) {
    if (gone === 20) {
      await boat.purser.history.stop()
      clock.pass(3 * 3600)
      await boat.restart({ empty: true })
      continue
    }
    if (gone === shoalHour) {
      for (let second = 0; second < 60; second += 3) {
        const isOver = second >= 21 && second < 39
        boat.send({ ...readingsAt(gone), ...(isOver && { [DEPTH]: 2.1, [WIND]: 34 * KNOT }) })
        await boat.purser.history.look()
        clock.pass(3)
      }
      continue
    }
    boat.send(readingsAt(gone))
    await boat.purser.history.look()
    clock.pass(everyS)
  }
  await boat.restart()
  const receipts = receiptsOf(start, hours, verdict).filter(
    ({ started_at }) => ![20, 21, 22].includes(Math.floor((Date.parse(started_at) - start) / HOUR)),
  )
  withDb(boat.dbFile, (db) => {
    append(db, receipts)
    db.exec('DELETE FROM passages')
    const stamps = [start, start + hours * HOUR].map((at) => new Date(at).toISOString())
    db.run(
      `INSERT INTO passages VALUES (1, 'Hanko to Bornholm', ?, ?, 1, ?, ?, 'state', 0)`,
      ...stamps,
      receipts.length,
      hours * 3600,
    )
  })
  return boat
}

export async function startBoatAfter(hours, options) {
  const sailed = await sailFor(hours, options)
  try {
    await sailed.purser.stop()
    const boat = await startBoat({
      prepare({ dataDir }) {
        mkdirSync(dataDir, { recursive: true })
        for (const file of ['purser.sqlite', 'history.sqlite'])
          cpSync(join(sailed.dir, file), join(dataDir, file))
      },
    })
    await boat.send(BATTERY)
    return boat
  } finally {
    await sailed.stop()
  }
}
