import { NEVER, type Clock } from '../base/clock.ts'
import { eachInSlices } from '../base/slices.ts'
import { MINUTE_MS } from '../base/time.ts'
import type { Store } from '../db/store.ts'
import type { Entry } from '../signalk/entry.ts'
import type { PathIndex } from '../signalk/path-index.ts'
import { knownPathOperations, type LastHeard } from './known-paths-table.ts'

/** A slow sensor must not count as quiet between its reports, or each would wear the card. */
const QUIET_MS = 15 * MINUTE_MS

/**
 * Keeps the time at which each quiet sensor was last heard, and on stopping, that of every sensor. A
 * live one has none, since after a power cut it would be too early. Returns the way to stop.
 */
export function keepLastHeard(index: PathIndex, store: Store, clock: Clock): () => void {
  function noteIn(changes: LastHeard[], entry: Entry, quietMs: number): void {
    const heardAt = Math.max(...entry.samples.map((sample) => sample.heardAt))
    const ageMs = clock.now() - heardAt
    const isQuiet = ageMs >= quietMs
    const isKept = entry.lastHeard !== null
    if (heardAt === NEVER || (isQuiet ? isKept && quietMs > 0 : !isKept)) return
    entry.lastHeard = isQuiet ? Math.round(clock.wall() - ageMs) : null
    changes.push({ path: entry.path, heardAt: entry.lastHeard })
  }

  // Without the time, a sensor is still known to be missing, so a failure is let pass.
  const save = (changes: LastHeard[]): unknown =>
    changes.length > 0 && store.run(knownPathOperations.noteLastHeard, changes).catch(() => null)

  async function sweep(): Promise<void> {
    const changes: LastHeard[] = []
    await eachInSlices(index.heard, (entry) => noteIn(changes, entry, QUIET_MS))
    save(changes)
  }

  const timer = setInterval(() => void sweep(), MINUTE_MS).unref()
  return () => {
    clearInterval(timer)
    const changes: LastHeard[] = []
    for (const entry of index.heard) noteIn(changes, entry, 0)
    save(changes)
  }
}
