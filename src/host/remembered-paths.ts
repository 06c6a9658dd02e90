import { NEVER, type Clock } from '../base/clock.ts'
import { eachInSlices, mapInSlices } from '../base/slices.ts'
import { knownPathOperations, type KnownPath } from './known-paths-table.ts'
import { keepLastHeard } from './last-heard.ts'
import { within } from '../base/timeout.ts'
import type { Store } from '../db/store.ts'
import { AIS_RECEIVER } from '../signalk/ais-receiver.ts'
import type { Entry } from '../signalk/entry.ts'
import type { PathIndex } from '../signalk/path-index.ts'
import { readingOf } from '../readings/reading.ts'
import { catalogueOf } from '../language/subjects/catalogue.ts'

const LOAD_WAIT_MS = 3000
/** Instruments come on together, so their paths go to the SD card together. */
const GATHER_MS = 500
const RETRY_MS = 30_000
/** These come and go by nature, and their silence says nothing about a sensor. */
const PASSING = /^(notifications|navigation\.course|providers|network)\./

export interface PathMemory {
  /** Says whether the path was remembered. It is remembered again only if it reports again. */
  forget(path: string): Promise<boolean>
  stop(): void
}

/**
 * Keeps the boat's paths across restarts, so that a sensor that has not come back is `stale`, not
 * `absent`. Resolves once the remembered paths are in the index.
 */
export async function rememberPaths(
  index: PathIndex,
  store: Store,
  clock: Clock,
): Promise<PathMemory> {
  const stopping = new AbortController()
  const { signal } = stopping
  const saved = new Set<string>()
  let unsaved: KnownPath[] = []
  let timer: NodeJS.Timeout | undefined

  function save(): void {
    clearTimeout(timer)
    timer = undefined
    const paths = unsaved.filter(({ path }) => !saved.has(path))
    unsaved = []
    if (paths.length === 0) return
    store.run(knownPathOperations.rememberPaths, paths).catch(() => {
      unsaved = unsaved.concat(paths)
      if (!signal.aborted) timer ??= setTimeout(save, RETRY_MS).unref()
    })
  }

  function queue(known: KnownPath): void {
    if (signal.aborted) return
    unsaved.push(known)
    timer ??= setTimeout(save, GATHER_MS).unref()
  }

  function queueOnReport(path: string): void {
    const stop = index.onReport(path, (_value, source) => {
      stop()
      queue({ path, source })
    })
  }

  function note(entry: Entry): void {
    const { path, samples } = entry
    const latest = samples.at(-1)
    if (!latest || PASSING.test(path) || saved.has(path)) return
    // A forgotten sensor's last value lies in the server's model until the server restarts.
    const isLeftOver =
      latest.heardAt === NEVER && readingOf(entry, samples, clock.now()).status === 'stale'
    if (isLeftOver) queueOnReport(path)
    else queue({ path, source: latest.source })
  }

  const loading = store.run(knownPathOperations.knownPaths, null).then((known) =>
    mapInSlices(known, ({ path, source, heardAt }) => {
      saved.add(path)
      if (path === AIS_RECEIVER) index.ais.isFitted = true
      else index.remember(path, source, heardAt)
    }),
  )
  // Signal K takes half a millisecond to look up the metadata of an odd path, so thousands would
  // keep the first guess waiting. If this fails or is stopped, that guess does the work after all.
  loading.then(() => catalogueOf(index).addRemembered(signal)).catch(() => undefined)
  // Without the database, reads still work: a missing sensor is merely absent.
  await within(LOAD_WAIT_MS, loading, []).catch(() => [])
  index.ais.onFound = () => queue({ path: AIS_RECEIVER, source: null })
  if (index.ais.isFitted) index.ais.onFound()
  const stopTiming = keepLastHeard(index, store, clock)
  const stopWatching = index.onNewPath(note)
  await eachInSlices(index.entries.slice(), note)
  return {
    forget(path) {
      saved.delete(path)
      unsaved = unsaved.filter((known) => known.path !== path)
      if (path === AIS_RECEIVER) index.ais.isFitted = false
      if (index.branch(path)?.entry) queueOnReport(path)
      return store.run(knownPathOperations.forgetPath, path)
    },
    stop() {
      stopping.abort()
      stopWatching()
      save()
      stopTiming()
    },
  }
}
