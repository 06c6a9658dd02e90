import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { stepClock } from '../../test/boat/clock-step.ts'
import { assertChainVerifies, withBoat } from './load.ts'

const DEPTH = 'environment.depth.belowTransducer'

/** Ages, handles and retention must not notice the wall clock stepping by years, either way. */
export function clockSteps() {
  const settings = { retentionDays: 1 }
  return withBoat({ settings }, async (boat) => {
    const client = await boat.connect()
    await boat.sendMeta(DEPTH, { timeout: 600 })
    await boat.send({ [DEPTH]: 7.2 })
    const { search_id } = await client.call('start_search', { keyword: '', page_size: 1 })

    for (const years of [12, -56, 0]) {
      await boat.inServer(stepClock, years)
      const depth = await client.read(DEPTH)
      assert.ok(depth.status === 'ok' && depth.age_s >= 0 && depth.age_s < 600, depth.display)
      assert.equal((await client.call('get_next_page', { search_id, cursor: 1 })).status, 'ok')
      // Retention looks for old receipts when the plugin starts.
      await boat.configure(settings)
      await boat.send({ [DEPTH]: 7.2 })
      await setTimeout(1500)
    }

    const receipts = boat.receipts()
    assert.equal(receipts[0].seq, 1)
    assert.equal(new Set(receipts.map((receipt) => receipt.started_at.slice(0, 4))).size, 3)
    await assertChainVerifies(boat)
    return 'stepped +12, −68 and +56 years; ages and handles held, and nothing was pruned'
  })
}
