// Writes through the gate and onto real SQLite, in this process, with time moved by hand.
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { createLog } from '../../src/base/log.ts'
import { StoreError } from '../../src/db/store-error.ts'
import { Actions } from '../../src/features/writes/actions.ts'
import { checkAction } from '../../src/features/writes/check-action.ts'
import { readWriteRules } from '../../src/features/writes/rules.ts'
import { setValue } from '../../src/features/writes/set-value.ts'
import { Gate } from '../../src/gate/gate.ts'
import { openRecords } from '../../src/host/purser.ts'
import { Mask } from '../../src/receipts/mask.ts'
import { knownPathOperations } from '../../src/host/known-paths-table.ts'
import { PathIndex } from '../../src/signalk/path-index.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { handClock } from '../support/clock.ts'
import { scratchDir } from '../support/scratch.ts'

export const PUMP = 'electrical.switches.pump.state'
export const HEATING = 'environment.inside.heating.target'
export const WINDLASS = 'electrical.switches.windlass.state'
const WRITES = [
  { path: PUMP, values: [0, 1], approval: false, perMinute: 3 },
  { path: HEATING, min: 280, max: 298, unit: 'K', approval: false },
  { path: WINDLASS, values: [0, 1] },
]
export const OK = { kind: 'accepted', code: 200, message: null }
export const BAD_GATEWAY = { kind: 'doubtful', code: 502, message: null }
export const DECLINED = { kind: 'declined', code: 400, message: null }

export const login = (name, more) => ({
  name,
  account: name,
  principal: name,
  mayWrite: true,
  ...more,
})

const turn = () => new Promise((resolve) => setImmediate(resolve))

/** A boat whose devices say nothing until they are told to, unless it `obeys`. */
export async function quietBoat({
  file = join(scratchDir(), 'purser.sqlite'),
  clock = handClock(),
  writes = WRITES,
  obeys = false,
  keepAnswers,
  callsPerDay,
  tools = [],
  onPut,
} = {}) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const puts = []
  const { store, ledger } = openRecords({ file }, clock)
  const index = new PathIndex({ clock, selfContext: 'vessels.us', meta: () => ({}) })
  ledger.mask = new Mask({ keepAnswers, index })
  const publish = (path, value) =>
    index.hear({ updates: [{ $source: 'device', values: [{ path, value }] }] })
  const actuator = {
    isSecured: true,
    callerNow: (caller) => caller,
    meta: () => undefined,
    put(put, reply) {
      puts.push({ ...put, reply })
      if (obeys) {
        publish(put.path, put.value)
        reply(OK)
      }
      onPut?.(puts.at(-1))
      return { query: async () => {} }
    },
  }
  const vessel = { index, converter: () => () => undefined }
  const services = { store, ledger, vessel, clock, log: createLog({ write() {} }) }
  const { rules } = readWriteRules(writes)
  const actions = new Actions({ ...services, rules, timeoutMs: 5000, actuator })
  const gate = new Gate({
    ...services,
    callsPerDay,
    // No write looks at the boat's history.
    history: { viewFor: () => undefined },
    tools: [setValue(actions), checkAction(actions), ...tools],
  })
  /** As a power cut: nothing is finished first. */
  const close = () => store.close()
  onTestFinished(() => (vi.useRealTimers(), close()))

  const givesUpAt = performance.now() + 60_000
  const flushed = async () => {
    if (performance.now() > givesUpAt)
      throw new Error('What the test is waiting for never happened')
    await turn()
    await store.run(knownPathOperations.knownPaths, null)
    await turn()
  }
  const pass = async (seconds) => {
    clock.pass(seconds)
    await vi.advanceTimersByTimeAsync(seconds * 1000)
    await flushed()
  }
  const call = (tool, args, more) =>
    gate.call({ tool, arguments: args, caller: login('crew'), ...more })
  const ask = async (path, value, idempotency_key, more) =>
    (await call('set_value', { path, value, idempotency_key }, more)).result
  const statusOf = async ({ action_id }, more) =>
    (await call('check_action', { action_id }, more)).result

  /** Makes one operation of the store fail. Gives the way to mend it. */
  function breakDisk(operation) {
    const run = store.run.bind(store)
    const full = () => Promise.reject(new StoreError('full', 'the disk is full'))
    store.run = (...job) => (job[0].name.endsWith(operation) ? full() : run(...job))
    return () => void (store.run = run)
  }

  /** Asks for a write, runs `meanwhile` once it is sent, and lets time pass until it is answered. */
  async function set(path, value, meanwhile) {
    const sent = puts.length
    let isAnswered = false
    const asked = ask(path, value).finally(() => (isAnswered = true))
    while (!isAnswered && puts.length === sent) await flushed()
    if (!isAnswered) {
      meanwhile?.(puts.at(-1))
      await pass(5)
    }
    return asked
  }

  await flushed()
  return {
    ...{ actions, actuator, gate, store, ledger, puts, clock, file },
    ...{ pass, publish, call, ask, set, statusOf, breakDisk, close, flushed },
    sent: () => puts.map(({ value }) => value),
    decide: ({ action_id }, type, finding) =>
      actions.decide(action_id, { type, ...finding }, login('admin')),
    receiptsOf: ({ action_id }) =>
      receiptsIn(file).filter(
        ({ tool, action }) => tool === 'set_value' && action?.action_id === action_id,
      ),
  }
}
