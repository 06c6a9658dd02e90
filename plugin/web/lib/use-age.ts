import { useEffect, useState } from 'preact/hooks'
import { duration } from '../../../src/readings/notation.ts'
import type { Loading } from './use-request.ts'

/** A view that is refreshed every few seconds has lost the boat once its reply is this old. */
const SILENT_S = 8

export interface Age {
  seconds: number
  /** Set while the reply can no longer pass for the present: "no word from the boat for 25 s". */
  silence?: string
}

/** The seconds since a time on this device's clock. It draws the view again each second. */
export function useSecondsSince(at: number | undefined): number {
  const [, setTick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000)
    return () => clearInterval(timer)
  }, [])
  // The wall clock, because the other one stops while a phone sleeps.
  return at === undefined ? 0 : Math.abs(Date.now() - at) / 1000
}

/** How old a repeated request's latest reply is. */
export function useAge({ askedAt, error }: Loading<unknown>): Age {
  const seconds = useSecondsSince(askedAt)
  if (!error && seconds < SILENT_S) return { seconds }
  return { seconds, silence: `no word from the boat for ${duration(Math.ceil(seconds))}` }
}
