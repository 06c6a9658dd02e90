// What the boat's memory costs over a 30-day passage on a fully fitted boat.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { startBoat } from '../../test/boat/boat.ts'
import { startInProcessBoat } from '../../test/boat/in-process.ts'
import { ROOT } from '../../test/boat/package.ts'
import { FITTED_BOAT } from '../../test/fixtures/fitted-boat.ts'
import {
  alarm,
  historyFile,
  lastMinutes,
  POSITION,
  viewOf,
  WIND,
} from '../../test/history/passage.ts'
import { handClock } from '../../test/support/clock.ts'
import { longestHold } from '../loop-hold.ts'
import { interleave, mcpCall, median, report, restGet, untilUnderWay } from '../measure.ts'

const DAYS = 30
const MINUTES_A_DAY = 1440
const MEASURED = Object.entries(FITTED_BOAT).filter(
  ([path]) => !/^navigation\.(anchor|datetime|state)/.test(path),
)

/** Every number moves within each minute, which is the worst case for size. An alarm sounds each hour. */
function valuesAt(minute) {
  const wobble = (value, n) => value * (1 + Math.sin(minute * 7.3 + n) / 300)
  const values = MEASURED.map(([path, value], n) => [
    path,
    typeof value === 'number' && !path.endsWith('.state') ? wobble(value, n) : value,
  ])
  return Object.entries({
    ...Object.fromEntries(values),
    [POSITION]: { latitude: 45 - minute / 1000, longitude: -30 },
    'electrical.switches.bilgePump.state': Number(minute % 90 === 0),
    'notifications.bilge': alarm(minute % 60 === 0 ? 'warn' : 'normal'),
  }).map(([path, value]) => ({ path, value }))
}

/** The kernel's count of what this process sent to storage. Pages of a file that is deleted in time never get there. */
function written() {
  const io = readFileSync('/proc/self/io', 'utf8')
  const [all, cancelled] = [/^write_bytes: (\d+)/m, /^cancelled_write_bytes: (\d+)/m].map((line) =>
    Number(line.exec(io)[1]),
  )
  return { all, stored: all - cancelled }
}

/** Sails up to the present. On the last day the file's thread ends after each save, as it does aboard. */
export async function sailPassage(days = DAYS) {
  const clock = handClock()
  clock.step((Date.now() - clock.wall()) / (365 * 86_400_000) - days / 365)
  // The usual temporary folder may be in memory, where nothing counts as written.
  mkdirSync(join(ROOT, '.cache'), { recursive: true })
  const boat = await startInProcessBoat({ clock, keepHistory: true, parent: join(ROOT, '.cache') })
  const { history } = boat.purser
  boat.send(Object.fromEntries(MEASURED))
  let [before, largest] = [written(), 0]
  for (let minute = 0; minute < days * MINUTES_A_DAY; minute += 0.5) {
    const isLastDay = minute >= (days - 1) * MINUTES_A_DAY
    if (minute === (days - 1) * MINUTES_A_DAY) before = written()
    boat.vessel.index.hear({ updates: [{ $source: 'test', values: valuesAt(minute) }] })
    if (minute % 1 === 0) await history.look()
    if (history.events.hasUrgent) await history.save('urgent')
    if (minute % 60 === 0) {
      const files = readdirSync(boat.dir).filter((name) => name.startsWith('history.'))
      largest = Math.max(
        largest,
        files.reduce((sum, name) => sum + statSync(join(boat.dir, name)).size, 0),
      )
    }
    if (isLastDay) await history.rest()
    clock.pass(30)
  }
  const after = written()
  const { series } = await viewOf(boat).series(lastMinutes(boat, 5))
  report(`Largest size in ${days} days, with ${series.length} series`, largest / 1e6, {
    atMost: 64,
    unit: 'MB',
  })
  report(
    'Written to the card on the last day, with 24 alarms',
    (after.stored - before.stored) / 1e6,
    { atMost: 10, unit: 'MB' },
  )
  report(
    'The same, with pages that were dirtied but never stored',
    (after.all - before.all) / 1e6,
    { unit: 'MB' },
  )
  await boat.purser.stop()
  return boat
}

export default async function history() {
  const passage = await sailPassage()
  const boat = await startBoat({
    recording: 'plaka',
    prepare({ dataDir }) {
      mkdirSync(dataDir)
      copyFileSync(historyFile(passage), join(dataDir, 'history.sqlite'))
    },
  })
  await passage.stop()
  await untilUnderWay(boat)
  const { rest } = await interleave({ rest: () => restGet(boat) })
  const hours = DAYS * 24
  for (const [what, tool, args] of [
    ['wind', 'get_history', { path: WIND, hours }],
    ['the track', 'get_history', { path: POSITION, hours }],
    ['events', 'get_events', { hours }],
  ]) {
    const call = async () => {
      const { structuredContent: result } = await mcpCall(boat.mcpUrl, tool, args)
      if (result.status !== 'ok' || result.coverage < 0.95) throw new Error(result.display)
    }
    const holds = []
    for (let round = 0; round < 15; round++) holds.push(await longestHold(boat, call))
    report(`Longest hold of the loop by 30 days of ${what} ÷ REST`, median(holds) / rest, {
      atMost: 10,
    })
  }
  await boat.stop()
}
