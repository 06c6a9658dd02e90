import { randomUUID } from 'node:crypto'
import type { Logger } from 'pino'
import type { Clock } from '../clock.ts'
import { withDeadline } from '../gate/deadline.ts'
import { Fault } from '../gate/fault.ts'
import type { Answer, Call, ToolService } from '../gate/service.ts'
import { DEFAULT_POLICY, Upstream, type RetryPolicy } from '../gate/upstream.ts'
import { answerFrom, callRequest, listingsFrom, listRequest } from '../mcp/client.ts'
import { listingOf } from '../mcp/listing.ts'
import { messageOf } from '../text.ts'
import { READ_TOOLS } from '../tools/index.ts'
import { Link } from './link.ts'
import { postToPlugin } from './plugin-endpoint.ts'

const LISTING_WAIT_MS = 2000
/** The plugin tries a hanging provider several times before it answers `unavailable`. */
const PROVIDER_WAIT_MS = DEFAULT_POLICY.attempts * (DEFAULT_POLICY.timeoutMs + 600)
/** The plugin waits for a device to confirm a write, for as long as its owner has set. */
const WRITE_WAIT_MS = 30_000

export interface RelayOptions {
  url: URL
  log: Logger
  clock: Clock
  policy?: Partial<RetryPolicy> | undefined
}

export interface Relay extends ToolService {
  /** One line for the service manager. */
  status(): string
  /** Finishes the calls in flight. */
  close(): Promise<void>
}

/** An answer that the relay made itself. The boat keeps the receipts, and it has none of this. */
function unrecorded(fault: Fault): Answer {
  const { errorClass } = fault
  return { result: fault.toResult(), errorClass, toolCallId: randomUUID(), recorded: false }
}

function inDoubt({ errorClass }: Fault): Fault {
  return new Fault(
    errorClass,
    'The request left for the boat, but no reply came back, so its outcome is unknown: it may ' +
      'have taken effect. Do not repeat it. Read the path to see its state, and tell the skipper.',
  )
}

/** Forwards calls to the plugin, so that policy and receipts stay on the boat. */
export function createRelay({ url, log, clock, policy: chosen }: RelayOptions): Relay {
  const policy = { ...DEFAULT_POLICY, ...chosen }
  const link = new Link(url)
  const { name } = link
  // Each kind of call has its own deadline within this one, and all share the breaker.
  const timeoutMs = policy.timeoutMs + WRITE_WAIT_MS
  const upstream = new Upstream({ name, clock, policy: { ...policy, timeoutMs } })
  const inFlight = new Set<Promise<unknown>>()
  let trouble: Fault | undefined
  let lastListed: readonly object[] = READ_TOOLS.map(listingOf)

  async function forward(call: Call): Promise<Answer> {
    const read = READ_TOOLS.find((tool) => tool.name === call.tool)
    const hasProvider = typeof read?.upstream === 'object'
    const ms = read ? policy.timeoutMs + (hasProvider ? PROVIDER_WAIT_MS : 0) : timeoutMs
    const write = { mayHaveRun: false }
    const onDoubt = read ? undefined : (mayHaveRun: boolean) => (write.mayHaveRun = mayHaveRun)

    const reached = await upstream.reach({
      signal: call.signal,
      mayRetry: read !== undefined && !hasProvider,
      work: (outer) =>
        withDeadline({ ms, upstream: name, signal: outer }, (signal) =>
          postToPlugin(link, { request: callRequest(call), read: answerFrom, signal, onDoubt }),
        ),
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
    const deadline = { ms: Math.min(policy.timeoutMs, LISTING_WAIT_MS), upstream: name }
    try {
      lastListed = await withDeadline(deadline, (signal) =>
        postToPlugin(link, { request: listRequest(), read: listingsFrom, signal }),
      )
    } catch (error) {
      log.warn({ reason: messageOf(error) }, 'listing the tools without the boat')
    }
    return lastListed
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
      link.close()
    },
  }
}
