// A machine that looks after itself, such as a compressor, works harder before it fails to keep up.
import { total } from '../../history/point.ts'
import { median } from '../trend.ts'
import type { Sign } from './change.ts'
import { likeForLike, meanOf, type Hour, type Hours } from './hours.ts'
import { readingSign } from './signs.ts'

/** Hours of record that make a day. A machine's work follows the daily round. */
const WHOLE_DAY = 18
/** The crew work a switch now and then. One that starts in this share of all hours works itself. */
const CYCLING = 0.25
/** In kelvins. Days within this of each other are as warm. */
const SAME_WARMTH = 3

/** Its mean of each day, against days as warm if the air was measured. */
async function dailyWork(
  hours: Hours,
  own: readonly Hour[],
): Promise<Pick<Sign, 'samples' | 'condition'>> {
  const days = hours.daily(own, meanOf, WHOLE_DAY)
  const warmth = hours.daily(await hours.air(), meanOf, WHOLE_DAY)
  const pairs = days.flatMap((day) => {
    const air = warmth.find(({ from }) => from === day.from)
    return air ? [{ ...day, given: air.value }] : []
  })
  return pairs.length > days.length / 2
    ? { samples: likeForLike(hours, pairs, () => SAME_WARMTH), condition: 'on days as warm' }
    : { samples: days }
}

/** With no air temperature to go by, a warm spell must not be a finding. */
const moreWork = ({ condition }: Pick<Sign, 'condition'>) =>
  ({
    worse: 1,
    least: (usual: number) => (condition ? 0.2 : 0.4) * usual,
    lasting: 3,
    brief: 3,
    passing: 2,
  }) as const

/** The share of the time for which a switch is on. One that the crew work gives no sign. */
export async function cyclingSigns(hours: Hours, path: string): Promise<Sign[]> {
  const own = await hours.list(path)
  // A machine that has come to run without a stop starts no more, so its early days decide.
  const early = own.slice(0, Math.ceil(own.length / 3))
  if (total(early, ({ amount }) => Number(amount > 0)) <= CYCLING * early.length) return []
  const work = await dailyWork(hours, own)
  const text = (share: number): string => `${Math.round(100 * share)}% of the time`
  const about = readingSign(hours.boat, path)
  const gear = about.label.replace(/ switch$/, '')
  return [{ ...about, ...work, ...moreWork(work), gear, label: gear, state: 'on', text }]
}

/** The mean draw of a metered load. One that is off on most days gives no sign. */
export async function loadSigns(hours: Hours, path: string): Promise<Sign[]> {
  const work = await dailyWork(hours, await hours.list(path))
  if (!(median(work.samples.map(({ value }) => value)) > 0)) return []
  return [{ ...readingSign(hours.boat, path), ...work, ...moreWork(work), state: 'a mean of' }]
}
