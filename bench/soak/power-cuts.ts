import assert from 'node:assert/strict'
import { assertChainVerifies, load, withBoat } from './load.ts'

/** Kills the server under load, again and again. No answered call may lack its receipt. */
export function powerCuts({ cuts }) {
  return withBoat({ recording: 'plaka' }, async (boat) => {
    const answered = []
    let unrecorded = 0
    for (let cut = 0; cut < cuts; cut++) {
      const killAt = answered.length + 20 + ((cut * 37) % 180)
      const onAnswer = ({ _meta }) => {
        if (_meta['purser/unrecorded']) unrecorded++
        else if (answered.push(_meta['purser/tool_call_id']) === killAt)
          process.kill(boat.pid, 'SIGKILL')
      }
      await load(boat, { calls: 10_000, onAnswer })
      assert.ok(answered.length >= killAt, 'the server was not killed')
      await boat.restart('SIGKILL')
    }

    const kept = new Set(boat.receipts().map((receipt) => receipt.tool_call_id))
    assert.deepEqual(
      answered.filter((id) => !kept.has(id)),
      [],
    )
    await assertChainVerifies(boat)
    return `${cuts} kills; all ${answered.length} answers have their receipts, and ${unrecorded} more said that theirs was late`
  })
}
