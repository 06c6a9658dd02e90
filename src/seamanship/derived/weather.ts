import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Role } from '../../readings/fact.ts'
import { forecastFor } from '../weather/forecast.ts'
import { warningsFor } from '../weather/warnings.ts'
import { derive, NO_FIGURE, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'

async function outlook(boat: Boat): Promise<Figure<string>> {
  const [warnings, forecast] = await Promise.all([warningsFor(boat), forecastFor(boat)])
  const reports = warnings.items.length > 0 ? [warnings, forecast] : [forecast, warnings]
  const said = (role: Role): string[] =>
    reports.flatMap(({ facts }) =>
      facts.filter((fact) => fact.role === role).map((fact) => fact.sentence),
    )
  const sentence = sentences(...said('answer'))
  const statuses = reports.map(({ status }) => status)
  const lack = statuses.every((status) => status === 'no_provider') ? NOT_FITTED : NO_FIGURE
  const figure = statuses.includes('ok') ? worked(sentence, [], sentence) : withheld(lack, sentence)
  return { ...figure, caveats: said('caveat'), details: said('detail') }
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
