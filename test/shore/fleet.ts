// Simulated boats that forward their receipts over bad links, and are restarted meanwhile.
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { systemClock } from '../../src/base/clock.ts'
import { createLog } from '../../src/base/log.ts'
import { shore } from '../../src/features/shore/index.ts'
import { openRecords, startPurser } from '../../src/host/purser.ts'
import { PathIndex } from '../../src/signalk/path-index.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { listen } from './stand-in.ts'

const QUICK = { gatherMs: 5, retryMs: 5, longestMs: 100 }

/** Purser and its forwarder, as the plugin runs them. `settings` may be changed before a restart. */
export async function forwardingBoat(name, { clock = systemClock, ...settings }) {
  const dir = mkdtempSync(join(tmpdir(), 'purser-shore-'))
  const file = join(dir, 'purser.sqlite')
  const index = new PathIndex({ clock, selfContext: `vessels.${name}`, meta: () => ({}) })
  index.hear({ updates: [{ values: [{ path: '', value: { name } }] }] })
  const vessel = { index, refresh: async () => {}, converter: () => () => undefined }
  let halt

  const boat = {
    settings: { otlpDailyMB: 5, pace: QUICK, ...settings },
    status: '',
    async start() {
      boat.status = ''
      const records = openRecords({ file }, clock)
      const services = { ...records, vessel, clock, log: createLog({ write() {} }) }
      const onStatus = (status) => (boat.status = status)
      const extraFeatures = [shore({ ...boat.settings, onStatus })]
      const purser = await startPurser({ ...services, extraFeatures, keepHistory: false })
      Object.assign(boat, records, { gate: purser.gate })
      halt = () => purser.stop()
    },
    restart: () => halt().then(boat.start),
    stop: () => halt().then(() => rmSync(dir, { recursive: true })),
    receipts: () => receiptsIn(file),
    read(path, { caller = 'crew', runId = 'watch' } = {}) {
      const who = { name: caller, account: caller, mayWrite: false }
      return boat.gate.call({ tool: 'read_sensor', arguments: { path }, caller: who, runId })
    },
    async ask(question) {
      const asking = { caller: 'ask via skipper', runId: randomUUID() }
      const { result } = await boat.read('name', asking)
      const words = { question, display: result.display }
      const facts = { status: 'checked', model: 'small', conversation_id: 'ab12'.repeat(6) }
      await boat.ledger.recordOwn({ name: 'answer', status: 'ok', ...asking, words, facts })
    },
  }
  await boat.start()
  return boat
}

/** Of every five requests, one is cut on its way out, one on its way back, and one gets a 429. */
async function badLink(target, seen) {
  let count = 0
  return listen(async ({ url, headers, socket }, response, body) => {
    const turn = count++ % 5
    if (turn === 1) return (seen.cut++, socket.destroy())
    if (turn === 3) return (seen.refused++, response.writeHead(429).end())
    const { 'content-type': type, 'content-encoding': encoding } = headers
    const passed = { 'content-type': type, 'content-encoding': encoding }
    const reply = await fetch(target + url, { method: 'POST', headers: passed, body })
    const answer = Buffer.from(await reply.arrayBuffer())
    if (turn === 2) return (seen.cut++, socket.destroy())
    response
      .writeHead(reply.status, { 'content-type': reply.headers.get('content-type') })
      .end(answer)
  })
}

/** Resolves once every boat says that it is up to date. Gives the hash of each of their receipts. */
export async function sailFleet({ url, boats, watches }) {
  const seen = { cut: 0, refused: 0, restarts: 0 }
  async function sail(_, number) {
    const link = await badLink(url, seen)
    const boat = await forwardingBoat(`Boat ${number}`, { otlpUrl: link.url })
    for (let watch = 1; watch <= watches; watch++) {
      await Promise.all(Array.from({ length: 8 }, () => boat.read('name')))
      await boat.ask('What is she called?')
      await setTimeout(20)
      if (watch % 3 !== 0) continue
      seen.restarts++
      await boat.restart()
    }
    await boat.restart()
    for (let waits = 0; !boat.status.includes('up to date'); waits++) {
      if (waits === 3000) throw new Error(boat.status)
      await setTimeout(100)
    }
    const hashes = boat.receipts().map(({ hash }) => hash)
    await boat.stop()
    link.close()
    return hashes
  }
  return { hashes: (await Promise.all(Array.from({ length: boats }, sail))).flat(), ...seen }
}
