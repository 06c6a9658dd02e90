import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { post, startTap, tempDir } from '../access/bridge.ts'
import { startBoat } from '../boat/boat.ts'
import { connect } from '../boat/client.ts'
import { purser } from '../boat/command.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { notifySocket, startUnit } from './systemd.ts'

let boat
beforeAll(async () => (boat = await startBoat()))
afterAll(() => boat.stop())

async function startService(mode, upstream) {
  const systemd = await notifySocket()
  const db = mode === 'direct' ? join(tempDir(), 'purser.sqlite') : boat.dbFile
  const bridge = await startUnit({
    ...systemd.env,
    PURSER_URL: upstream.url,
    PURSER_TIMEOUT: '60',
    ...(mode === 'direct' && { PURSER_DIRECT: 'true', PURSER_DB: db }),
  })
  await expect.poll(() => systemd.heard(/^READY=1$/)).toHaveLength(1)
  return { systemd, db, bridge }
}

describe.for(['relay', 'direct'])('the unit’s command, as a %s bridge', (mode) => {
  test('starts in an outage of Signal K, reports it, and feeds the watchdog', async () => {
    await boat.halt()
    const { systemd, bridge } = await startService(mode, boat)
    const client = await connect({ url: bridge.url })
    expect((await client.callRaw('read_sensor', { path: 'name' })).isError).toBe(true)
    await expect.poll(systemd.status).toMatch(/cannot be reached|No delta stream/)
    const pings = systemd.pings()
    await expect.poll(systemd.pings).toBeGreaterThan(pings + 3)

    await boat.start()
    await expect.poll(async () => (await client.read('name')).status).toBe('ok')
    await expect.poll(systemd.status).toMatch(/^STATUS=(Relaying to|Reading) Signal K/)
    expect(systemd.heard(/^(READY|STOPPING)/)).toEqual(['READY=1'])
    await client.close()
    bridge.child.kill('SIGINT')
    expect(await bridge.exited).toBe(0)
  })

  test('on SIGTERM, finishes the calls in flight with their receipts and takes no more', async () => {
    await boat.send({ 'design.airHeight': 17.5 })
    const tap = await startTap(boat)
    const { systemd, db, bridge } = await startService(mode, tap)
    const clients = [await connect({ url: bridge.url }), await connect({ url: bridge.url, sdk: 1 })]
    // A direct bridge's first call loads the whole model, which later calls would queue behind.
    await clients[0].read('name')
    // A subscription never ends by itself, and must not hold the stop up.
    await clients[0].sdk.listen({ toolsListChanged: true })

    const boatMayAnswer = Promise.withResolvers()
    let held = 0
    tap.hold = ({ url, body }) =>
      /airHeight|rudderAngle/.test(url + body) && ++held && boatMayAnswer.promise
    const calls = []
    for (const [client, path] of [
      [clients[0], 'design.airHeight'],
      [clients[1], 'steering.rudderAngle'],
    ]) {
      calls.push(client.callRaw('read_sensor', { path }))
      await expect.poll(() => held).toBe(calls.length)
    }

    bridge.child.kill('SIGTERM')
    await expect.poll(() => systemd.heard(/^STOPPING=1$/)).toHaveLength(1)
    bridge.child.kill('SIGTERM')
    await expect(post(bridge.url)).rejects.toThrow('ECONNREFUSED')
    boatMayAnswer.resolve()

    const answers = await Promise.all(calls)
    expect(answers.map((answer) => answer.structuredContent.status)).toEqual(['ok', 'absent'])
    expect(await bridge.exited).toBe(0)
    expect(receiptsIn(db).map((receipt) => receipt.tool_call_id)).toEqual(
      expect.arrayContaining(answers.map(({ _meta }) => _meta['purser/tool_call_id'])),
    )
    expect((await purser(['receipts', 'verify', '--db', db])).code).toBe(0)
    await Promise.all(clients.map((client) => client.close()))
  })
})
