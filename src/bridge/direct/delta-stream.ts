import { once } from 'node:events'
import type { Logger } from 'pino'
import { WebSocket } from 'ws'
import { within } from '../../base/timeout.ts'
import type { SignalKClient } from '../signalk/client.ts'
import { lookUpIpv4First } from '../signalk/lookup.ts'

/** Cached values would be replayed as if they had just arrived. */
/** The raw sentences tell a void fix. A server with security sends them only to an admin. */
const STREAM = 'signalk/v1/stream?subscribe=all&sendCachedValues=false&events=nmea0183'
const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 15_000
/** How often a successful REST call may cut the wait for the next attempt short. */
const HURRY_MS = 1000
const HEARTBEAT_MS = 5000
const CATCH_UP_MS = 500
const MAX_MESSAGE_BYTES = 16 * 1024 * 1024

export interface DeltaStreamOptions {
  signalK: SignalKClient
  log: Logger
  onMessage(message: unknown): void
  /** Told when the stream opens and when it ends. Either way, deltas have been missed. */
  onChange(isLive: boolean): void
}

/** Signal K's WebSocket, kept open for as long as the server lets it be. */
export class DeltaStream {
  readonly #options: DeltaStreamOptions
  /** Those who wait for a pong, by the payload of their ping. */
  readonly #pings = new Map<string, () => void>()
  #socket: WebSocket | undefined
  /** The credentials with which the socket was opened. */
  #openedAs: string | undefined
  #opening: Promise<unknown> | undefined
  #retry: NodeJS.Timeout | undefined
  #retryMs = FIRST_RETRY_MS
  #triedAt = 0
  #pingCount = 0
  #isBehind = false
  #isClosed = false

  constructor(options: DeltaStreamOptions) {
    this.#options = options
  }

  /** False, too, while an open socket owes an answer to a ping: it may be half open. */
  get isLive(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN && !this.#isBehind && !this.#isOutdated
  }

  /** Signal K lets a socket without a login stay open, and tells it nothing. */
  get #isOutdated(): boolean {
    return this.#openedAs !== this.#options.signalK.credentials.authorization
  }

  /** Connects now, unless it has only just tried. Waits a moment for the outcome, and never rejects. */
  async open(): Promise<void> {
    if (this.#socket && this.#isOutdated) await this.#drop(this.#socket)
    const isTooSoon = this.#triedAt > 0 && performance.now() - this.#triedAt < HURRY_MS
    if (!this.#socket && !isTooSoon) this.#connect()
    if (this.#opening) await within(CATCH_UP_MS, this.#opening, undefined)
    this.#opening = undefined
  }

  /** Resolves once all that the server sent before this call has been heard, or soon if it can't. */
  async catchUp(): Promise<void> {
    if (!this.isLive) return
    const payload = String(++this.#pingCount)
    const pong = new Promise<boolean>((resolve) => this.#pings.set(payload, () => resolve(true)))
    this.#socket?.ping(payload)
    if (!(await within(CATCH_UP_MS, pong, false))) this.#isBehind = true
    this.#pings.delete(payload)
  }

  close(): void {
    this.#isClosed = true
    clearTimeout(this.#retry)
    this.#socket?.terminate()
  }

  async #drop(socket: WebSocket): Promise<void> {
    socket.terminate()
    await once(socket, 'close').catch(() => undefined)
    this.#triedAt = 0
  }

  #connect(): void {
    if (this.#isClosed) return
    const { signalK, log } = this.#options
    clearTimeout(this.#retry)
    this.#triedAt = performance.now()
    const socket = new WebSocket(new URL(STREAM, signalK.url), {
      headers: signalK.credentials,
      handshakeTimeout: HEARTBEAT_MS,
      maxPayload: MAX_MESSAGE_BYTES,
      perMessageDeflate: false,
      lookup: lookUpIpv4First,
    })
    this.#socket = socket
    this.#openedAs = signalK.credentials.authorization
    socket.on('open', () => this.#watch(socket))
    this.#opening = once(socket, 'open').catch(() => undefined)
    socket.on('message', (data: Buffer) => this.#receive(data))
    socket.on('error', (error) => log.debug({ reason: error.message }, 'no delta stream'))
    socket.on('close', () => {
      this.#socket = undefined
      if (this.#isClosed) return
      this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.75 + Math.random() / 2))
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS)
    })
  }

  /** A pulled cable or a power cut closes nothing. Only a ping that goes unanswered shows it. */
  #watch(socket: WebSocket): void {
    let isAnswering = true
    const heartbeat = setInterval(() => {
      if (!isAnswering) {
        socket.terminate()
        return
      }
      // Only a connection that has lasted resets the backoff, or one that drops at once would spin.
      this.#retryMs = FIRST_RETRY_MS
      isAnswering = false
      socket.ping()
    }, HEARTBEAT_MS)
    socket.on('message', () => (isAnswering = true))
    socket.on('pong', (payload) => {
      isAnswering = true
      this.#isBehind = false
      this.#pings.get(payload.toString())?.()
    })
    socket.on('close', () => {
      clearInterval(heartbeat)
      if (!this.#isClosed) this.#options.onChange(false)
    })
    this.#isBehind = false
    this.#options.onChange(true)
  }

  #receive(data: Buffer): void {
    try {
      this.#options.onMessage(JSON.parse(data.toString()))
    } catch (error) {
      this.#options.log.debug({ err: error }, 'a delta could not be indexed')
    }
  }
}
