import type { Boat } from '../../readings/boat.ts'
import { brief } from '../../readings/brief.ts'
import { labelOf } from '../../readings/labels.ts'
import type { Reading } from '../../readings/reading.ts'

/** One part of the overview, as figures and in words, with the readings that it rests on. */
export interface Part<Figures> {
  figures: Figures
  text: string
  /** Shorter words, for a boat that has more to say than there is room for. */
  terse?: string
  readings: Reading[]
}

export const isFitted = ({ status }: Reading): boolean => status !== 'absent'

/** "84% 12.7 V", or "84% (voltage stale)". Compass points and idle zeros go, to save room. */
export function briefs(boat: Boat, ...readings: Reading[]): string {
  const fitted = readings.filter(isFitted)
  const isMixed = new Set(fitted.map(({ status }) => status)).size > 1
  const texts = fitted.map((reading) => {
    const text = reading.flaw?.includes('no fix') ? 'unknown (no fix)' : brief(boat, reading)
    if (reading.status === 'ok' || !isMixed) return text
    return `(${labelOf(reading.path).split(' ').at(-1) ?? ''} ${text})`
  })
  return [...new Set(texts)].join(' ').replace(/ \([NESW]{1,3}\)|\.0(?= ?°| rpm| L\b)/g, '')
}
