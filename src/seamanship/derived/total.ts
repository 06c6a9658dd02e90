import type { Boat } from '../../readings/boat.ts'
import { publishedName } from '../../readings/device-name.ts'
import { bestStatus } from '../../readings/brief.ts'
import type { Reading } from '../../readings/reading.ts'
import { fold } from '../../signalk/spelling.ts'

const MAX_SPOKEN = 4

/** One tank's or one array's part of a total. */
export interface Share {
  readonly title: string
  readonly amount: number | null
  readonly from: readonly Reading[]
  /** Why there is no amount, as a clause that can stand alone. */
  readonly lack?: string
}

export interface Total {
  /** Null if no share is known. */
  readonly amount: number | null
  readonly counted: readonly Share[]
  readonly from: readonly Reading[]
  /** The state of the inputs, for when there is no amount. */
  readonly status: Reading['status']
  readonly blockedBy: Reading | undefined
  /** Why the amount is not the whole, or empty if it is. */
  readonly lack: string
}

/** Up to four items of a sentence, and a count of the rest. */
export function some(items: readonly string[], joint = ', '): string {
  const rest = items.length - MAX_SPOKEN
  return items.slice(0, MAX_SPOKEN).join(joint) + (rest > 0 ? `${joint}and ${rest} more` : '')
}

/** The owner's name for the device at a path, unless it only repeats the id. */
export function nameAt(boat: Boat, path: string): string | undefined {
  const value = boat.particulars.devices.get(path)?.name ?? publishedName(boat, path)
  const id = path.slice(path.lastIndexOf('.') + 1)
  return value !== undefined && fold(value) !== fold(id) ? value : undefined
}

/** Adds up what is known, and says what is not. A share that is unknown never counts as zero. */
export function totalOf(
  shares: readonly Share[],
  { isPartlyHidden }: { isPartlyHidden: boolean },
): Total {
  const counted = shares.filter(({ amount }) => amount !== null)
  const lacks = shares.flatMap(({ lack }) => lack ?? [])
  if (isPartlyHidden) lacks.unshift('some readings are hidden from this login')
  const status = bestStatus(shares.flatMap(({ from }) => from))
  return {
    amount: counted.length > 0 ? counted.reduce((sum, { amount }) => sum + (amount ?? 0), 0) : null,
    counted,
    from: counted.flatMap(({ from }) => from),
    status,
    blockedBy: shares.find(({ amount }) => amount === null)?.from[0],
    lack: some(lacks, '; '),
  }
}
