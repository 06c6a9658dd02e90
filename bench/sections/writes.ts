// Counts, not timings: what Purser said about each write, held against what the devices did.
import { setTimeout } from 'node:timers/promises'
import * as fc from 'fast-check'
import { audit } from '../../test/writes/audit.ts'
import { faultRun, planWrites, play, startFaultRig } from '../../test/writes/fault-run.ts'
import { cutPowerAt, startCutRig, STEPS } from '../../test/writes/power-cut.ts'
import { until } from '../../test/writes/rig.ts'
import { report } from '../measure.ts'

const SEED = 2026
const CUTS = 5
const WRITES_A_CUT = 100

function reportBreaches(run, breaches) {
  for (const [name, count] of Object.entries(breaches))
    report(`${run}: ${name}`, count, { atMost: 0 })
}

async function seededFaults() {
  const { calls, puts, settledLate, endings, breaches } = await faultRun({
    count: 1000,
    seed: SEED,
  })
  report('1,000 writes: calls, retries included', calls)
  report('1,000 writes: PUTs that devices received', puts, { atMost: 1000 })
  for (const [status, all] of Object.entries(endings))
    report(`1,000 writes: ended ${status}`, all.length)
  report('1,000 writes: settled by a late reply or reading', settledLate)
  reportBreaches('1,000 writes', breaches)
}

async function cutAtEachStep() {
  const rig = await startCutRig()
  try {
    let wrong = 0
    const worst = {}
    for (const [name, { after, puts }] of Object.entries(STEPS)) {
      const { outcomes, breaches } = await cutPowerAt(rig, [name])
      if (outcomes[name].after !== after || outcomes[name].puts !== puts) wrong++
      for (const [kind, count] of Object.entries(breaches))
        worst[kind] = Math.max(worst[kind] ?? 0, count)
    }
    const run = `kill -9 at each of ${Object.keys(STEPS).length} steps`
    reportBreaches(run, { 'wrong status or PUT count': wrong, ...worst })
  } finally {
    await rig.boat.stop()
  }
}

/** Cuts the power in the thick of the faults. The model then asks for every write once more. */
async function cutAtRandom() {
  const rig = await startFaultRig()
  const moments = await fc.sample(fc.tuple(fc.nat(WRITES_A_CUT), fc.nat(50)), {
    seed: SEED,
    numRuns: CUTS,
    unbiased: true,
  })
  const told = []
  try {
    for (const [cut, [answers, thenMs]] of moments.entries()) {
      const writes = await planWrites({
        count: WRITES_A_CUT,
        seed: SEED + cut,
        first: cut * WRITES_A_CUT,
      })
      // One key to a write: to Purser, a fresh key after later writes is rightly a new request.
      const keyed = writes.map((write) => ({ ...write, keepsKey: true }))
      const target = told.length + answers + 1
      const playing = play(rig, keyed, told)
      await until(() => told.length >= target)
      await setTimeout(thenMs)
      await rig.boat.halt('SIGKILL')
      await playing
      await rig.boat.start()
      await play(rig, keyed, told)
    }
    await until(() => rig.boat.inServer(() => globalThis.devices.delayed === 0))
    const log = await rig.log()
    await rig.boat.configure({}, { enabled: false })
    const receipts = rig.boat.receipts()
    const interrupted = receipts.filter(({ error_class }) => error_class === 'interrupted')
    const run = `kill -9 at ${CUTS} seeded moments`
    report(`${run}: PUTs that devices received`, log.filter(({ event }) => event === 'put').length)
    report(`${run}: writes caught in flight`, new Set(interrupted.map((r) => r.action.value)).size)
    reportBreaches(run, audit({ log, receipts, told }))
  } finally {
    await rig.boat.stop()
  }
}

export default async function writes() {
  await seededFaults()
  await cutAtEachStep()
  await cutAtRandom()
}
