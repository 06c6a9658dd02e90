import { setTimeout } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { Fault } from '../../src/base/fault.ts'
import { defineTool } from '../../src/gate/tool.ts'
import { inProcessPurser } from '../support/in-process.ts'
import { about } from '../../src/readings/fact.ts'

const say = about({ kind: 'reading' })

const SPEED = { path: 'navigation.speedOverGround' }

/** A boat whose server fails with `boat.fault`, while that is set. */
async function flakyBoat(options) {
  const boat = await inProcessPurser(options)
  boat.asked = 0
  boat.send({ [SPEED.path]: 3 })
  boat.vessel.refresh = async () => {
    boat.asked++
    const fault = typeof boat.fault === 'function' ? await boat.fault() : boat.fault
    if (fault) throw new Fault(fault, 'Signal K is not well.')
  }
  return boat
}

async function openBreaker(boat) {
  boat.fault = 'unreachable'
  for (let call = 0; call < 3; call++) await boat.call('read_sensor', SPEED)
  boat.asked = 0
}

describe('a real fault', () => {
  it('is retried, each attempt with its own receipt under one id', async () => {
    const boat = await flakyBoat()
    boat.fault = () => (boat.asked < 3 ? 'server_error' : undefined)
    const answer = await boat.call('read_sensor', SPEED)

    expect(answer.result).toMatchObject({ status: 'ok', value: 3 })
    expect(await boat.receipts()).toMatchObject(
      [
        { attempt: 1, status: 'retryable_error', error_class: 'server_error' },
        { attempt: 2, status: 'retryable_error', error_class: 'server_error' },
        { attempt: 3, status: 'ok', error_class: null },
      ].map((receipt) => ({ ...receipt, tool_call_id: answer.toolCallId })),
    )
  })

  it('is an error that never looks like a missing sensor', async () => {
    const boat = await flakyBoat()
    boat.fault = 'unreachable'
    const { result, errorClass } = await boat.call('read_sensor', SPEED)

    expect(errorClass).toBe('unreachable')
    expect(result).toEqual({
      status: 'error',
      error_class: 'unreachable',
      display: expect.any(String),
    })
    expect((await boat.receipts()).map((r) => r.status)).toEqual(Array(3).fill('retryable_error'))
  })

  it('meets the deadline even if the server never answers', async () => {
    const boat = await flakyBoat({ policy: { timeoutMs: 30 } })
    boat.fault = () => new Promise(() => {})

    expect((await boat.call('read_sensor', SPEED)).errorClass).toBe('timeout')
    expect((await boat.receipts()).map((r) => r.status)).toEqual(['timeout', 'timeout', 'timeout'])
  })
})

describe('the breaker', () => {
  it('is not opened by Purser’s own slowness, once the server has answered', async () => {
    const slow = defineTool({
      name: 'long_listing',
      description: 'Works long on what the server said at once.',
      effect: 'read',
      input: z.object({}),
      output: z.object({ status: z.string(), display: z.string() }),
      async run(_input, { boat }) {
        await boat.refresh('')
        await setTimeout(100)
        return { status: 'ok', facts: say.answer('Done.') }
      },
    })
    const boat = await flakyBoat({ extraFeatures: [{ tools: [slow] }], policy: { timeoutMs: 10 } })

    expect((await boat.call('long_listing', {})).result.status).toBe('ok')
    expect(await boat.receipts()).toHaveLength(1)
  })

  it('neither blocks a search of receipts, nor is closed by one', async () => {
    const boat = await flakyBoat()
    await openBreaker(boat)
    const search = await boat.call('start_search', { keyword: 'speed', scope: 'receipts' })

    expect(search.result.match_count).toBe(9)
    expect((await boat.call('read_sensor', SPEED)).errorClass).toBe('breaker_open')
  })

  it('opens after three failed calls, and then leaves the server alone', async () => {
    const boat = await flakyBoat()
    await openBreaker(boat)
    boat.clock.pass(4)
    const { result } = await boat.call('read_sensor', SPEED)

    expect(result).toMatchObject({ error_class: 'breaker_open', retry_after_s: 6 })
    expect(result.display).toContain('6 s')
    expect(boat.asked).toBe(0)
    const receipts = await boat.receipts()
    expect(receipts.filter((r) => r.output_summary.breaker_opened).map((r) => r.seq)).toEqual([9])
    expect(receipts.slice(9)).toMatchObject([
      { status: 'terminal_error', error_class: 'breaker_open' },
    ])
  })

  it('probes with one call after the cooldown, and closes again', async () => {
    const boat = await flakyBoat()
    await openBreaker(boat)
    boat.clock.pass(10)
    const recovery = Promise.withResolvers()
    boat.fault = () => recovery.promise
    const probe = boat.call('read_sensor', SPEED)

    expect((await boat.call('read_sensor', SPEED)).errorClass).toBe('breaker_open')
    recovery.resolve()
    expect((await probe).result.status).toBe('ok')
    expect((await boat.read(SPEED.path)).status).toBe('ok')
  })

  it('opens again when the probe fails', async () => {
    const boat = await flakyBoat()
    await openBreaker(boat)
    boat.clock.pass(10)

    expect((await boat.call('read_sensor', SPEED)).errorClass).toBe('unreachable')
    expect((await boat.call('read_sensor', SPEED)).errorClass).toBe('breaker_open')
    expect(boat.asked).toBe(1)
  })

  it.each([30, -30])('keeps its cooldown when the wall clock steps %i years', async (years) => {
    const boat = await flakyBoat()
    await openBreaker(boat)
    boat.fault = undefined
    boat.clock.step(years)

    expect((await boat.call('read_sensor', SPEED)).errorClass).toBe('breaker_open')
    boat.clock.pass(10)
    expect((await boat.read(SPEED.path)).status).toBe('ok')
  })

  it('counts only failures in a row', async () => {
    const boat = await flakyBoat()
    for (const fault of ['unreachable', 'unreachable', undefined, 'unreachable', 'unreachable']) {
      boat.fault = fault
      await boat.call('read_sensor', SPEED)
    }
    boat.fault = undefined
    expect((await boat.read(SPEED.path)).status).toBe('ok')
  })

  it('is not moved by guesses, bad arguments or a refused token, and none is retried', async () => {
    const boat = await flakyBoat()
    for (let round = 0; round < 4; round++) {
      await boat.read('no.such.sensor')
      await boat.call('read_sensor', { path: {} })
    }
    boat.fault = 'unauthorized'
    for (let round = 0; round < 4; round++) await boat.call('read_sensor', SPEED)
    boat.fault = undefined

    expect((await boat.read(SPEED.path)).status).toBe('ok')
    expect((await boat.receipts()).map((r) => r.attempt)).toEqual(Array(13).fill(1))
  })
})

describe('cancelling', () => {
  it('ends the call at once, with a receipt and no retry', async () => {
    const boat = await flakyBoat({ policy: { timeoutMs: 60_000 } })
    const client = new AbortController()
    boat.fault = () => new Promise(() => client.abort())

    const answer = await boat.call('read_sensor', SPEED, { signal: client.signal })
    expect(answer.errorClass).toBe('cancelled')
    expect(await boat.receipts()).toMatchObject([
      { status: 'terminal_error', error_class: 'cancelled' },
    ])
  })

  it('hands a cancelled probe on to the next call', async () => {
    const boat = await flakyBoat()
    await openBreaker(boat)
    boat.clock.pass(10)
    boat.fault = undefined
    await boat.call('read_sensor', SPEED, { signal: AbortSignal.abort() })

    expect((await boat.read(SPEED.path)).status).toBe('ok')
  })
})

describe('the output contract', () => {
  const toolGiving = (run) =>
    defineTool({
      name: 'faulty',
      description: '',
      effect: 'read',
      input: z.object({}),
      output: z.object({ status: z.enum(['ok']), display: z.string() }),
      run,
    })
  const answerOf = async (run) =>
    (
      await (
        await inProcessPurser({ extraFeatures: [{ tools: [toolGiving(run)] }] })
      ).call('faulty', {})
    ).result

  it('drops fields that the tool did not declare', async () => {
    const result = await answerOf(async () => ({
      status: 'ok',
      facts: say.answer('Fine.'),
      secret: 1,
    }))
    expect(result).toEqual({ status: 'ok', display: 'Fine.' })
  })

  it.each([
    ['the wrong shape', async () => ({ status: 'odd /etc/secret', facts: [] })],
    [
      'more than 4 KB',
      async () => ({ status: 'ok', facts: say.answer('/etc/secret'.repeat(400)) }),
    ],
    ['an exception', () => Promise.reject(new Error('at /etc/secret'))],
  ])('turns %s into an error without internals', async (_, run) => {
    const result = await answerOf(run)
    expect(result.error_class).toBe('internal_error')
    expect(JSON.stringify(result)).not.toContain('secret')
  })
})

it('arguments nested too deeply to measure are refused, on record', async () => {
  const boat = await inProcessPurser()
  const path = JSON.parse('['.repeat(20_000) + '1e999' + ']'.repeat(20_000))
  const answer = await boat.call('read_sensor', { path })
  expect(answer.errorClass).toBe('arguments_too_large')
  expect(await boat.receipts()).toMatchObject([{ tool_call_id: answer.toolCallId }])
})
