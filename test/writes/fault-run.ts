// Seeded writes to devices that time out and reply late or twice, from a model that retries.
import * as fc from 'fast-check'
import { audit } from './audit.ts'
import { startRig, until } from './rig.ts'

const TIMEOUT_MS = 300
const PATHS = Array.from({ length: 12 }, (_, n) => `electrical.switches.bank.${n}.dimmingLevel`)
const PROMPT = `obeys obeysUnseen repliesThenPublishes pendsThenObeys callsBackFirst repliesTwice
  actsWithoutCode actsThen502 actsThen400 actsAndReturnsNothing actsThenThrows actsThenHangs
  declines returnsFailed`.split(/\s+/)
const LATE = ['obeysLate', 'repliesLate', 'publishesLate', 'declinesLate', 'timesOutLate']
/** These stay unknown, so even a retry with a fresh key must join them. */
const LOST = ['hangs', 'neverResolves', 'gives502', 'actsUnseenThen502', 'throws', 'claimsSuccess']

const aWrite = fc.record({
  behaviour: fc.oneof(...[PROMPT, PROMPT, LATE, LOST].map((kind) => fc.constantFrom(...kind))),
  delayMs: fc.integer({ min: TIMEOUT_MS / 2, max: TIMEOUT_MS * 3 }),
  parallel: fc.integer({ min: 1, max: 3 }),
  retriesAfter: fc.boolean(),
})

/** Write `n` has the value `n + 1`. A path's every third write works, to keep its breaker shut. */
export async function planWrites({ count, seed, first = 0 }) {
  const writes = await fc.sample(aWrite, { seed, numRuns: count, unbiased: true })
  return writes.map((write, n) => ({
    ...write,
    value: first + n + 1,
    path: PATHS[n % PATHS.length],
    ...(Math.floor(n / PATHS.length) % 3 === 2 && { behaviour: 'obeys' }),
  }))
}

export function startFaultRig() {
  const rule = { min: 0, max: 1e6, approval: false, perMinute: 10_000 }
  return startRig({
    devices: PATHS.map((path) => ({ path, behaviour: 'obeys', initial: 0 })),
    settings: {
      writeTimeoutSeconds: TIMEOUT_MS / 1000,
      writes: PATHS.map((path) => ({ path, ...rule })),
    },
  })
}

/** Makes the writes, each path's in turn, and adds every answer to `told`. */
export async function play(rig, writes, told) {
  await rig.plan(Object.fromEntries(writes.map((write) => [write.value, write])))
  const model = await rig.model()
  async function ask({ path, value, behaviour, keepsKey }, attempt) {
    const isFresh = attempt > 0 && !keepsKey && LOST.includes(behaviour)
    const { status } = await model.set(path, value, isFresh ? `${value}/${attempt}` : `${value}`)
    told.push({ value, status })
  }
  async function workThrough(path) {
    for (const write of writes.filter((one) => one.path === path)) {
      await Promise.all(Array.from({ length: write.parallel }, (_, n) => ask(write, n)))
      if (write.retriesAfter) await ask(write, write.parallel)
    }
  }
  return Promise.allSettled(PATHS.map(workThrough))
}

export async function faultRun({ count, seed }) {
  const rig = await startFaultRig()
  try {
    const told = []
    const writes = await planWrites({ count, seed })
    const broken = (await play(rig, writes, told)).find(({ reason }) => reason)
    if (broken) throw broken.reason
    await until(() => rig.boat.inServer(() => globalThis.devices.delayed === 0))
    const log = await rig.log()
    // A clean stop puts every receipt on the disk.
    await rig.boat.configure({}, { enabled: false })
    const receipts = rig.boat.receipts()
    const endings = new Map(
      receipts.filter((r) => r.action).map((r) => [r.action.value, r.output_summary.status]),
    )
    return {
      calls: told.length,
      puts: log.filter(({ event }) => event === 'put').length,
      settledLate: receipts.filter((r) => r.attempt > 1 && r.status !== 'unknown').length,
      endings: Object.groupBy(endings.values(), (status) => status),
      breaches: audit({ log, receipts, told }),
    }
  } finally {
    await rig.boat.stop()
  }
}
