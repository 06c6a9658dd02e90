// What the boat does not publish, but Purser can work out from the closest reading that she does.
import type { Boat } from '../../readings/boat.ts'
import { deviceAt } from '../../readings/device.ts'
import type { Reading } from '../../readings/reading.ts'
import { findDerived } from '../../seamanship/derived/index.ts'
import { derivedPowerPath } from '../../seamanship/derived/power.ts'
import { looksLikePath, segmentsOf } from '../../signalk/spelling.ts'
import type { Matches } from './index.ts'

/** The derived path that gives what the terms ask for, from the reading at `closest`. */
function pathFor(terms: ReadonlySet<string>, closest: string): string | undefined {
  if (terms.has('keel') && closest.startsWith('environment.depth.below'))
    return 'derived.depth.belowKeel'
  if (terms.has('true') && closest === 'environment.wind.speedApparent')
    return 'derived.wind.speedTrue'
  const device = terms.has('power') && /current$/i.test(closest) ? deviceAt(closest) : undefined
  return device && derivedPowerPath(device.path)
}

/** Current readings only. None if the words differ from the closest reading in any other way. */
export async function workedOutFor(
  boat: Boat,
  guess: string,
  matches: Matches,
): Promise<Reading[]> {
  const { terms = new Set<string>(), suggestions } = matches
  const [best] = suggestions
  if (terms.has('shore') && best?.differences === 1 && best.path.includes('.acin.')) {
    // The inverter's AC input is the shore's for as long as the boat says so.
    const [shore] = (await findDerived(boat, 'derived.shorePower'))?.readings ?? []
    const isSure = shore?.status === 'ok' && !shore.facts?.some(({ role }) => role === 'caveat')
    if (isSure) return [shore.value === true ? best.reading : shore]
  }
  const last = segmentsOf(guess).at(-1) ?? ''
  const isSky = looksLikePath(guess) && /sun(rise|set)|dawn|dusk|beaufort/i.test(last)
  const wanted = isSky
    ? [last.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')]
    : suggestions.flatMap(({ path, match, differences }) =>
        match === 'different' && differences === 1 ? (pathFor(terms, path) ?? []) : [],
      )
  const found = await Promise.all([...new Set(wanted)].map((each) => findDerived(boat, each)))
  return found.flatMap((derived) => derived?.readings ?? []).filter(({ status }) => status === 'ok')
}
