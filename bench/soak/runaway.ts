import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { mcpCall } from '../measure.ts'
import { withBoat } from './load.ts'

const SPEED = { path: 'navigation.speedOverGround' }

/** One client spends its day's allowance and keeps going. Another, and the instruments, carry on. */
export function runaway({ callsPerDay }) {
  return withBoat(
    { recording: 'plaka', security: true, settings: { callsPerDay } },
    async (boat) => {
      const skipper = await boat.connect({ user: 'reader' })
      const flooder = { authorization: `Bearer ${await boat.token('guest')}` }
      let made = 0
      let refused = 0
      let advice
      const flood = async () => {
        while (made++ < callsPerDay * 1.5) {
          const { structuredContent } = await mcpCall(boat.mcpUrl, 'read_sensor', SPEED, flooder)
          if (structuredContent.error_class !== 'rate_limited') continue
          refused++
          advice = structuredContent
        }
      }
      await skipper.read('name')
      await Promise.all(Array.from({ length: 8 }, flood))

      assert.ok(refused > callsPerDay * 0.45 && refused <= callsPerDay * 0.5, `${refused} refused`)
      assert.ok(advice.display.includes(`${advice.retry_after_s} s`), advice.display)
      while ((await skipper.read(SPEED.path)).status === 'absent') await setTimeout(200)
      assert.equal((await skipper.read(SPEED.path)).status, 'ok')

      await boat.configure({}, { enabled: false })
      const receipts = boat.receipts()
      const counted = receipts.filter((receipt) => receipt.error_class === 'rate_limited')
      assert.equal(
        counted.reduce((sum, receipt) => sum + receipt.output_summary.count, 0),
        refused,
      )
      assert.ok(receipts.some(({ caller, subject }) => caller === 'reader' && subject === 'name'))
      return `${refused} calls past the limit of ${callsPerDay} were refused, in ${counted.length} counted receipts; the other caller read on`
    },
  )
}
