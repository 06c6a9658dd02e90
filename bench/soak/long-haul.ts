import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { assertChainVerifies, load, withBoat } from './load.ts'

const MIB = 1024 * 1024

/** One collection is not enough: each web `Request` leaves objects that wait for a finalizer. */
async function held() {
  for (let round = 0; round < 4; round++) {
    globalThis.gc()
    await new Promise((resolve) => setTimeout(resolve, 500))
  }
  return {
    heap: process.memoryUsage().heapUsed,
    descriptors: process.getBuiltinModule('node:fs').readdirSync('/proc/self/fd').length,
    handles: process.getActiveResourcesInfo().length,
  }
}

/** Mixed calls in stages. After the warm-up, nothing that the server holds may keep growing. */
export function longHaul({ calls, stageCount = 10, onStage }) {
  const settings = { callsPerDay: calls * 2, maxDatabaseMB: 64 }
  return withBoat({ recording: 'plaka', settings, nodeFlags: ['--expose-gc'] }, async (boat) => {
    const stages = []
    let walBytes = 0
    let answers = 0
    const onAnswer = ({ structuredContent: { error_class } }) => {
      assert.ok([undefined, 'invalid_arguments'].includes(error_class), error_class)
      if (answers++ % 100 === 0) walBytes = Math.max(walBytes, statSync(`${boat.dbFile}-wal`).size)
    }
    for (let stage = 0; stage < stageCount; stage++) {
      const callers = await load(boat, { calls: calls / stageCount, onAnswer })
      for (const { reason } of callers) assert.ifError(reason)
      stages.push(await boat.inServer(held))
      onStage?.({ answers, walBytes, ...stages.at(-1) })
    }

    const [warm, last] = [stages[Math.floor(stageCount / 4)], stages.at(-1)]
    assert.ok(last.heap - warm.heap < 5 * MIB, `the heap grew: ${stages.map((s) => s.heap)}`)
    for (const kind of ['descriptors', 'handles']) {
      assert.ok(last[kind] <= warm[kind] + 12, `${kind} grew: ${stages.map((s) => s[kind])}`)
    }
    assert.ok(walBytes < 16 * MIB, `the WAL reached ${walBytes} bytes`)
    await assertChainVerifies(boat)
    const mib = (bytes) => `${(bytes / MIB).toFixed(1)} MiB`
    return (
      `${answers} calls; heap ${mib(warm.heap)} → ${mib(last.heap)}, descriptors ` +
      `${warm.descriptors} → ${last.descriptors}, WAL at most ${mib(walBytes)}, ` +
      `database ${mib(statSync(boat.dbFile).size)} of 64 MB`
    )
  })
}
