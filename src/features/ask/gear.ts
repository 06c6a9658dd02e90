import type { BoatCalls } from './boat-calls.ts'

/** The names of the boat's gear, as far as the asker may see it. */
export async function gearOf(boat: BoatCalls): Promise<string[]> {
  const { facts } = await boat.run({ tool: 'list_paths', arguments: { prefix: 'gear' } })
  return facts.flatMap(({ choices = [] }) => choices)
}
