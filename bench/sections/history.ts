// What the boat's history costs over a 30-day passage on a fully fitted boat.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { lastMinutes, viewOf } from '../../test/history/passage.ts'
import { report } from '../measure.ts'
import { MINUTES_A_DAY, sailPassage } from '../passage.ts'

const DAYS = 30
const LAST_DAY = (DAYS - 1) * MINUTES_A_DAY

/** The kernel's count of what this process sent to storage. Pages of a file that is deleted in time never get there. */
function written() {
  const io = readFileSync('/proc/self/io', 'utf8')
  const count = (name) => Number(new RegExp(`^${name}: (\\d+)`, 'm').exec(io)[1])
  return count('write_bytes') - count('cancelled_write_bytes')
}

function sizeOf({ dir }) {
  const files = readdirSync(dir).filter((name) => name.startsWith('history.'))
  return files.reduce((sum, name) => sum + statSync(join(dir, name)).size, 0)
}

export default async function history() {
  let [before, largest] = [0, 0]
  const boat = await sailPassage(DAYS, async (boat, minute) => {
    if (minute === LAST_DAY) before = written()
    if (minute % 60 === 0) largest = Math.max(largest, sizeOf(boat))
    // On the last day the file's thread ends after each save, as it does aboard.
    if (minute >= LAST_DAY) await boat.purser.history.rest()
  })
  const lastDay = written() - before
  const { series } = await viewOf(boat).series(lastMinutes(boat, 5))
  const label = `Largest size in ${DAYS} days, with ${series.length} series`
  report(label, largest / 1e6, { atMost: 64, unit: 'MB' })
  report('Written to the card on the last day, with 24 alarms', lastDay / 1e6, { unit: 'MB' })
  await boat.stop()
}
