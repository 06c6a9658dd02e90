import type { Boat } from './boat.ts'
import { depthSentence, depthsOf, keelCaution, type Depth } from './depth.ts'
import { about, type Fact } from './fact.ts'

export const DEPTH_INPUTS = ['environment.depth', 'design.draft']

function factsOfDepth(boat: Boat, depth: Depth): readonly Fact[] {
  const { reading, reference, metres, basis } = depth
  if (metres === null || !basis) return reading.status === 'absent' ? [] : boat.factsOf(reading)
  const quantity = { value: metres, unit: 'm', text: boat.units.of('depth', metres) }
  const label = `depth below ${reference}`
  return about({ kind: 'reading', subject: reading.path, label, quantity }).answer(
    depthSentence(boat, depth),
  )
}

/** The depth that is measured from nearest the keel answers, and the others are details. */
export function depthFacts(boat: Boat): Fact[] {
  const depths = depthsOf(boat)
  const main =
    depths.find(({ metres }) => metres !== null) ??
    depths.find(({ reading }) => reading.status !== 'absent')
  if (!main) return []
  // A doubt about any of them is a doubt about the sounder, so it stays a caveat.
  const others = depths
    .filter((depth) => depth !== main)
    .flatMap((depth) => {
      const facts = factsOfDepth(boat, depth)
      const isDoubted = facts.some(({ role }) => role === 'caveat')
      const role = isDoubted ? ('caveat' as const) : ('detail' as const)
      return facts.map((fact) => ({ ...fact, role }))
    })
  const say = about({ kind: 'reading', subject: main.reading.path })
  return [...factsOfDepth(boat, main), ...others, ...say.caveat(keelCaution(boat, depths))]
}
