import type { Boat } from '../boat.ts'
import { words } from '../labels.ts'

/** A reading that this boat has, offered in place of one that it lacks. */
export interface Suggestion {
  path: string
  display: string
}

const MAX_SUGGESTIONS = 3

/** The readings that a missed guess most likely meant, best first, with their current values. */
export async function suggest(boat: Boat, guess: string): Promise<Suggestion[]> {
  const wanted = words(guess.split(/[./]/).at(-1) ?? '').split(' ')
  const paths = boat.index.entries
    .filter(({ path }) => wanted.every((word) => words(path).split(' ').includes(word)))
    .filter((entry) => boat.readEntry(entry))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ path }) => path)
  await boat.refresh(...paths)
  return paths.map((path) => ({ path, display: boat.describe(boat.read(path)) }))
}
