import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { systemClock } from '../../src/base/clock.ts'
import { MAX_QUEUED_BYTES } from '../../src/db/store.ts'
import { searchOperations } from '../../src/gate/saved-searches.ts'
import { openRecords } from '../../src/host/purser.ts'
import { knownPathOperations } from '../../src/host/known-paths-table.ts'
import { scratchDir } from '../support/scratch.ts'

it('bounds the bytes that wait for the disk, and holds back nothing else for them', async () => {
  const { store } = openRecords({ file: join(scratchDir(), 'purser.sqlite') }, systemClock)
  onTestFinished(() => store.close())
  const sets = Array.from({ length: 4 }, () => new Uint8Array(MAX_QUEUED_BYTES / 2))
  const save = (n) => {
    const claim = { idHash: `set-${n}`, caller: 'skipper', bootId: 'boot', uptime: 1 }
    const search = { ...claim, heading: {}, itemsJson: sets[n] }
    return store.run(searchOperations.saveSearch, search, [sets[n].buffer])
  }

  const jobs = [save(0), save(1), save(2), store.run(knownPathOperations.knownPaths, null)]
  const refusals = (await Promise.allSettled(jobs)).map(({ reason }) => reason?.message)
  expect(refusals).toEqual([undefined, undefined, 'the disk is not keeping up', undefined])
  await save(3)
  // Those that went were moved, not copied.
  expect(sets.map(({ length }) => length > 0)).toEqual([false, false, true, false])
})
