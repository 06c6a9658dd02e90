// What a read with its receipt costs, beside the server's own REST GET.
import { join } from 'node:path'
import { startBoat } from '../../test/boat/boat.ts'
import { ROOT } from '../../test/boat/package.ts'
import { interleave, mcpCall, report, restGet, untilUnderWay } from '../measure.ts'

const STORAGE = [
  { name: 'memory-backed storage', parent: '/dev/shm' },
  { name: 'disk', parent: join(ROOT, '.cache') },
]

export default async function reads() {
  for (const { name, parent } of STORAGE) {
    const boat = await startBoat({ recording: 'plaka', parent })
    await untilUnderWay(boat)
    const read = async () => {
      const result = await mcpCall(boat.mcpUrl, 'read_sensor', {
        path: 'navigation.speedOverGround',
      })
      if (result.structuredContent.status !== 'ok') throw new Error(result.content[0].text)
    }
    const ms = await interleave({ rest: () => restGet(boat), read }, { rounds: 3000 })
    report(`Read on ${name}, one call of each in turn ÷ REST GET`, ms.read / ms.rest)
    report('  the REST GET itself', ms.rest, { unit: 'ms' })
    await boat.stop()
  }
}
