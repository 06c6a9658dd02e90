import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { forecastFor } from '../weather/forecast.ts'
import { warningsFor } from '../weather/warnings.ts'
import { derive, NO_FIGURE, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'

async function outlook(boat: Boat): Promise<Figure<string>> {
  const [warnings, forecast] = await Promise.all([warningsFor(boat), forecastFor(boat)])
  const parts = [warnings.sentence, forecast.sentence]
  const sentence = sentences(...(warnings.items.length > 0 ? parts : parts.reverse()))
  const statuses = [warnings.status, forecast.status]
  if (statuses.includes('ok')) return worked(sentence, [], sentence)
  return withheld(
    statuses.every((status) => status === 'no_provider') ? NOT_FITTED : NO_FIGURE,
    sentence,
  )
}

/** For a model that asks `read_sensor` for the forecast. A provider may go online, so no listing asks it. */
export const WEATHER = derive({
  path: 'weather',
  unit: null,
  inputs: ['navigation'],
  asked: [
    'forecast|outlook weather|wind|marine|shipping|today|tonight|tomorrow?',
    'weather today|tonight|tomorrow|coming|later',
    'weather|gale|storm warning|warnings any|force|active?',
  ],
  isListed: false,
  work: outlook,
})
