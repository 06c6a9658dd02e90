import type { Caller } from '../base/caller.ts'
import type { Fault } from '../base/fault.ts'
import type { Upstream } from '../base/upstream.ts'
import type { PathIndex } from '../signalk/path-index.ts'
import type { SignalKApi } from '../signalk/signalk-api.ts'
import type { Converter } from '../signalk/converter.ts'
import type { Vessel } from '../signalk/vessel.ts'

/** A vessel as one call uses it. It knows whether the call is waiting for the server. */
export class WatchedVessel implements Vessel {
  readonly index: PathIndex
  readonly #vessel: Vessel
  readonly #upstreamNamed: (name: string) => Upstream
  readonly #providerFault: Fault | undefined
  #asked = 0
  #answered = 0

  /** With `providerFault`, no provider is asked, and that is thrown instead. */
  constructor(vessel: Vessel, upstreamNamed: (name: string) => Upstream, providerFault?: Fault) {
    this.#providerFault = providerFault
    this.#upstreamNamed = upstreamNamed
    this.#vessel = vessel
    this.index = vessel.index
  }

  /** True while the server has answered all that it was asked, and the rest is Purser's own work. */
  get hasAnswered(): boolean {
    return this.#answered === this.#asked
  }

  get isFilteredByServer(): boolean {
    return this.#vessel.isFilteredByServer ?? false
  }

  refresh(paths: readonly string[], signal: AbortSignal): Promise<void> {
    return this.#watch(this.#vessel.refresh(paths, signal))
  }

  converter(caller: Caller): Converter {
    return this.#vessel.converter(caller)
  }

  others(...call: Parameters<Vessel['others']>): ReturnType<Vessel['others']> {
    return this.#watch(this.#vessel.others(...call))
  }

  async ask<Query>(api: SignalKApi<Query>, query: Query, signal: AbortSignal): Promise<unknown> {
    if (this.#providerFault && api.providerFailure !== undefined) throw this.#providerFault
    if (api.ownBreaker === undefined) return this.#watch(this.#vessel.ask(api, query, signal))
    const reached = await this.#upstreamNamed(api.ownBreaker).reach({
      work: (deadline) => this.#vessel.ask(api, query, deadline),
      mayRetry: false,
      signal,
    })
    if ('fault' in reached) throw reached.fault
    return reached.result
  }

  async #watch<Result>(reply: Promise<Result>): Promise<Result> {
    this.#asked++
    try {
      return await reply
    } finally {
      this.#answered++
    }
  }
}
