import { describe, expect, it } from 'vitest'
import { Fault } from '../../src/base/fault.ts'
import { untoldOf } from '../../src/receipts/receipt.ts'
import { callerNamed, inProcessPurser } from '../support/in-process.ts'

describe('what a receipt keeps', () => {
  it('is what the model was told, without the position', async () => {
    const boat = await inProcessPurser()
    boat.send({ 'navigation.position': { latitude: 60.08451, longitude: -23.5391 } })
    const told = await boat.read('navigation/position')

    expect(told.display).toBe("Our position is 60°05.071'N 023°32.346'W.")
    expect(await boat.receipts()).toMatchObject([
      {
        subject: 'navigation/position',
        output_summary: {
          fields: Object.keys(told),
          status: 'ok',
          display: 'Our position is [position].',
        },
      },
    ])
  })

  it('leaves the answer out when the owner says so', async () => {
    const boat = await inProcessPurser({ keepAnswers: false })
    await boat.read('depth')
    expect((await boat.receipts())[0].output_summary).not.toHaveProperty('display')
  })
})

it('says of each attempt whether its answer reached the model', async () => {
  const boat = await inProcessPurser()
  let failures = 2
  boat.vessel.refresh = async () => {
    if (failures-- > 0) throw new Fault('unreachable', 'Signal K cannot be reached.')
  }
  await boat.read('depth')
  await boat.call('read_sensor', { path: 'depth' }, { signal: AbortSignal.abort() })

  const receipts = await boat.receipts()
  const untold = ['retried', 'retried', undefined, 'abandoned']
  expect(receipts.map(({ output_summary }) => output_summary.untold)).toEqual(untold)
  const older = receipts.map((receipt) => ({ ...receipt, output_summary: {} }))
  expect(older.map((receipt, n) => untoldOf(receipt, n > 1) ?? undefined)).toEqual(untold)
})

it('gives a caller one run until five idle minutes have passed', async () => {
  const boat = await inProcessPurser()
  for (const idleS of [0, 299, 299, 301]) {
    boat.clock.pass(idleS)
    await boat.read('depth')
  }
  await boat.call('list_paths', {}, { caller: callerNamed('other') })

  const [a, b, c, later, other] = (await boat.receipts()).map((receipt) => receipt.run_id)
  expect([b, c]).toEqual([a, a])
  expect(new Set([a, later, other]).size).toBe(3)
})

describe('a runaway client', () => {
  async function flooded() {
    const boat = await inProcessPurser({ callsPerDay: 24 })
    const answers = []
    for (let call = 0; call < 124; call++) answers.push(await boat.call('list_paths', {}))
    return { boat, answers }
  }

  it('is limited, with a retry time that holds, while others carry on', async () => {
    const { boat, answers } = await flooded()
    const { result } = answers.at(-1)

    expect(answers.filter((answer) => answer.errorClass === 'rate_limited')).toHaveLength(100)
    const other = await boat.call('list_paths', {}, { caller: callerNamed('skipper') })
    expect(other.errorClass).toBeUndefined()
    boat.clock.pass(result.retry_after_s)
    expect((await boat.call('list_paths', {})).errorClass).toBeUndefined()
  })

  it('earns nothing while it ignores the refusal', async () => {
    const { boat } = await flooded()
    for (let hour = 0; hour < 48; hour++) {
      boat.clock.pass(1800)
      expect((await boat.call('list_paths', {})).errorClass).toBe('rate_limited')
    }
  })

  it('is counted in the passage in which it called', async () => {
    const { boat } = await flooded()
    const passages = () => boat.reader.run('passages', null)
    boat.send({ 'navigation.state': 'sailing' })
    await expect.poll(passages).toHaveLength(1)
    for (let call = 0; call < 3; call++) await boat.call('list_paths', {})
    boat.send({ 'navigation.state': 'moored' })
    await expect.poll(async () => (await passages())[0].ended_at).not.toBeNull()
    await boat.call('list_paths', {})
    await boat.gate.drain()

    const [{ first_seq, last_seq }] = await passages()
    const counts = (await boat.receipts()).map(({ output_summary }) => output_summary.count)
    expect(counts.slice(24)).toEqual([100, 3, 1])
    expect(counts.slice(first_seq - 1, last_seq)).toEqual([3])
  })

  it('leaves one counted receipt for the minute, and is not called recorded before', async () => {
    const { boat, answers } = await flooded()
    expect(answers.slice(24).filter(({ recorded }) => recorded)).toEqual([])
    await boat.gate.drain()

    expect((await boat.receipts()).slice(24)).toMatchObject([
      {
        error_class: 'rate_limited',
        tool_call_id: answers.at(-1).toolCallId,
        output_summary: { count: 100 },
      },
    ])
  })
})
