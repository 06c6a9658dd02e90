import type { Particulars } from '../signalk/particulars.ts'
import type { Reading } from './reading.ts'
import type { Units } from './units.ts'

/** As much of a `Boat` as the code that `Boat` itself calls may use. */
export interface BoatReader {
  readonly units: Units
  readonly particulars: Particulars
  readonly whereToSettle: string
  readonly isRestricted: boolean
  read(path: string): Reading
  childrenOf(path: string): string[]
}
