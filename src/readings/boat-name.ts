import { plain } from '../base/text.ts'
import type { Boat } from './boat.ts'

/** The name that the owner gave her in Signal K. */
export function boatNameOf(boat: Boat): string | null {
  const { value } = boat.read('name')
  return (typeof value === 'string' && plain(value, 80)) || null
}
