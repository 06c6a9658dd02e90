// A month's passage of the fully fitted boat, recorded in this process up to the present.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { startInProcessBoat } from '../test/boat/in-process.ts'
import { ROOT } from '../test/boat/package.ts'
import { FITTED_BOAT } from '../test/fixtures/fitted-boat.ts'
import { alarm, POSITION } from '../test/history/passage.ts'
import { handClock } from '../test/support/clock.ts'

export const MINUTES_A_DAY = 1440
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

/** `eachStep(boat, minute)` is awaited every half minute. The boat's Purser is still running at the end. */
export async function sailPassage(days, eachStep) {
  const clock = handClock()
  clock.step((Date.now() - clock.wall()) / (365 * 86_400_000) - days / 365)
  // The usual temporary folder may be in memory, where nothing counts as written.
  mkdirSync(join(ROOT, '.cache'), { recursive: true })
  const boat = await startInProcessBoat({ clock, keepHistory: true, parent: join(ROOT, '.cache') })
  const { history } = boat.purser
  boat.send(Object.fromEntries(MEASURED))
  for (let minute = 0; minute < days * MINUTES_A_DAY; minute += 0.5) {
    boat.vessel.index.hear({ updates: [{ $source: 'test', values: valuesAt(minute) }] })
    if (minute % 1 === 0) await history.look()
    if (history.events.hasUrgent) await history.save('urgent')
    await eachStep?.(boat, minute)
    clock.pass(30)
  }
  return boat
}
