import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Clock } from '../../base/clock.ts'
import { withDeadline } from '../../base/deadline.ts'
import { Fault, toFault } from '../../base/fault.ts'
import { factsOfFault } from '../../gate/output.ts'
import type { CallAnswer, Call } from '../../gate/service.ts'
import { DEFAULT_POLICY, Upstream, type RetryPolicy } from '../../base/upstream.ts'
import { answerFrom, callRequest, listingsFrom, listRequest } from '../../mcp/client.ts'
import { listingOf } from '../../mcp/listing.ts'
import { dig } from '../../base/json.ts'
import { messageOf } from '../../base/text.ts'
import { READ_TOOLS } from '../../host/features.ts'
import type { Backend } from '../backend.ts'
import { SignalKClient } from '../signalk/client.ts'
import { postToPlugin } from './plugin-endpoint.ts'

const LISTING_WAIT_MS = 2000
/**
 * The plugin may be waiting for a device, or retrying a history provider. MCP clients give up after
 * a minute, and their model should hear "do not repeat it" before they do.
 */
const SLOW_WORK_MS = 50_000

export interface RelayOptions {
  url: URL
  log: Logger
  clock: Clock
  policy?: Partial<RetryPolicy> | undefined
}

/** An answer that the relay made itself. Only the boat keeps receipts, so this one has none. */
function unrecorded(fault: Fault): CallAnswer {
  const { errorClass } = fault
  const facts = factsOfFault(fault)
  return { result: fault.toResult(), facts, errorClass, toolCallId: randomUUID(), recorded: false }
}

function isReadNamed(listing: object, name: unknown): boolean {
  return dig(listing, 'name') === name && dig(listing, 'annotations', 'readOnlyHint') === true
}

function inDoubt({ errorClass }: Fault): Fault {
  return new Fault(
    errorClass,
    'The request left for the boat, but no reply came back, so its outcome is unknown: it may ' +
      'have taken effect. Do not repeat it. Check whether it did.',
    { hint: 'Tell the skipper.' },
  )
}

/** Forwards calls to the plugin, so that policy and receipts stay on the boat. */
export function createRelay({ url, log, clock, policy: chosen }: RelayOptions): Backend {
  const policy = { ...DEFAULT_POLICY, ...chosen }
  const { timeoutMs } = policy
  const signalK = new SignalKClient(url)
  const { name } = signalK
  // A plain read has a shorter deadline within this one. All reads share the breaker.
  const slowPolicy = { ...policy, timeoutMs: timeoutMs + SLOW_WORK_MS }
  const upstream = new Upstream({ name, clock, policy: slowPolicy })
  const inFlight = new Set<Promise<unknown>>()
  let lastListed: readonly object[] | undefined
  let trouble: Fault | undefined

  function fetchListings(ms: number, outer?: AbortSignal): Promise<object[]> {
    return withDeadline({ ms, upstream: name, signal: outer }, (signal) =>
      postToPlugin(signalK, { request: listRequest(), read: listingsFrom, signal }),
    )
  }

  /** Waits for slow work only while the boat still answers something, so a frozen one soon shows. */
  async function whileAlive(
    work: (signal: AbortSignal) => Promise<CallAnswer>,
    outer: AbortSignal,
  ): Promise<CallAnswer> {
    const done = new AbortController()
    const signal = AbortSignal.any([outer, done.signal])
    const watch = async (): Promise<never> => {
      for (;;) {
        await setTimeout(timeoutMs, undefined, { signal })
        await fetchListings(timeoutMs, signal).catch((error: unknown) => {
          if (toFault(error).errorClass === 'timeout') throw error
        })
      }
    }
    return Promise.race([work(signal), watch()]).finally(() => done.abort())
  }

  async function forward(call: Call): Promise<CallAnswer> {
    // Any tool that neither this bridge nor the plugin has called a read may be a write.
    const read = READ_TOOLS.find((tool) => tool.name === call.tool)
    const isRead =
      read !== undefined ||
      (lastListed ?? (await list())).some((tool) => isReadNamed(tool, call.tool))
    const isQuick = read !== undefined && typeof read.upstream !== 'object'
    const write = { mayHaveRun: false }
    const onDoubt = isRead ? undefined : (mayHaveRun: boolean) => (write.mayHaveRun = mayHaveRun)
    const post = (signal: AbortSignal): Promise<CallAnswer> =>
      postToPlugin(signalK, { request: callRequest(call), read: answerFrom, signal, onDoubt })

    // A write is always tried: it may be switching something off, and the boat may be back.
    const via = isRead ? upstream : new Upstream({ name, clock, policy: slowPolicy })
    const reached = await via.reach({
      signal: call.signal,
      mayRetry: isRead,
      work: (signal) =>
        isQuick
          ? withDeadline({ ms: timeoutMs, upstream: name, signal }, post)
          : whileAlive(post, signal),
    })
    trouble = 'result' in reached ? undefined : reached.cause
    if ('result' in reached) return reached.result

    const { fault, breakerOpened } = reached
    log.debug({ errorClass: fault.errorClass, err: fault.cause }, fault.message)
    if (breakerOpened) log.warn({ upstream: name }, 'breaker opened')
    return unrecorded(write.mayHaveRun ? inDoubt(fault) : fault)
  }

  /** While the boat is down, a client gets the tools that it last had, or else the read tools. */
  async function list(): Promise<readonly object[]> {
    try {
      lastListed = await fetchListings(Math.min(timeoutMs, LISTING_WAIT_MS))
    } catch (error) {
      log.warn({ reason: messageOf(error) }, 'listing the tools without the boat')
    }
    return lastListed ?? READ_TOOLS.map(listingOf)
  }

  function track<Result>(work: Promise<Result>): Promise<Result> {
    inFlight.add(work)
    return work.finally(() => inFlight.delete(work))
  }

  return {
    tools: READ_TOOLS,
    status: () => (trouble ? `Last call: ${trouble.message}` : `Relaying to ${name}`),
    listings: () => track(list()),
    call: (call) => track(forward(call)),
    refuse: (_call, fault) => Promise.resolve(unrecorded(fault)),
    async close() {
      await Promise.all(inFlight)
      signalK.close()
    },
  }
}
