// A history.sqlite of each schema version is kept, with the answers that it gave when it was written.
import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { HISTORY_SCHEMA } from '../../src/history/schema.ts'
import { startInProcessBoat } from '../boat/in-process.ts'
import { FITTED_BOAT } from '../fixtures/fitted-boat.ts'
import { alarm, historyFile, POSITION, sail, viewOf, WIND } from './passage.ts'

const RANGE = { from: Date.parse('2026-06-01T12:00Z'), to: Date.parse('2026-06-01T15:10Z') }

export const HISTORY_VERSION = HISTORY_SCHEMA.migrations.length
export const keptHistory = (version) =>
  join(import.meta.dirname, `../fixtures/history/schema-${version}.sqlite`)

/** What the file says of its passage, through its minutes and through its hours. */
export async function readKept(version) {
  const boat = await startInProcessBoat({ keepHistory: true })
  await boat.purser.stop()
  copyFileSync(keptHistory(version), historyFile(boat))
  boat.clock.pass(86_400)
  await boat.restart()
  const view = viewOf(boat)
  const { series } = await view.series(RANGE, { maxPoints: 1 })
  const contents = {
    series: Object.fromEntries(
      series.map(({ path, points: [{ min, mean, max, amount }] }) => [
        path,
        [min, mean, max, amount].join(' '),
      ]),
    ),
    windMinutes: (await view.series(RANGE, { paths: [WIND] })).series[0]?.points.length,
    events: (await view.events(RANGE)).events
      .map(({ kind, at, until, message = '' }) => [kind, at, until, message].join(' ').trim())
      .toSorted(),
  }
  await boat.stop()
  return contents
}

export async function freezeHistory() {
  const file = keptHistory(HISTORY_VERSION)
  if (existsSync(file)) return
  const boat = await startInProcessBoat({ keepHistory: true })
  const branches = /^(navigation\.(log|heading)|environment\.outside|propulsion\.port\.rev)/
  const fitted = Object.fromEntries(
    Object.entries(FITTED_BOAT).filter(([path]) => branches.test(path)),
  )
  await sail(boat, 190, (at) => ({
    ...fitted,
    [WIND]: 5 + at / 20,
    [POSITION]: { latitude: 59.9 - at / 600, longitude: 23.4 },
    'electrical.switches.bilgePump.state': Number(at % 45 === 0),
    'notifications.bilge': alarm(at >= 90 && at < 95 ? 'alarm' : 'normal'),
  }))
  await boat.purser.stop()
  copyFileSync(historyFile(boat), file)
  await boat.stop()
  writeFileSync(`${file}.json`, `${JSON.stringify(await readKept(HISTORY_VERSION), null, 2)}\n`)
}
