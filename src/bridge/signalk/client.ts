import type * as http from 'node:http'
import { urlToHttpOptions } from 'node:url'
import { Fault } from '../../base/fault.ts'
import { plain } from '../../base/text.ts'
import { lookUpIpv4First } from './lookup.ts'
import { tokenFor } from './token-store.ts'

const MAX_REPLY_BYTES = 48 * 1024 * 1024
const MAX_SOCKETS = 32
const TOKEN = /^[!-~]+$/
/** Node's servers drop a connection after five idle seconds. Leaving first avoids that race. */
const IDLE_MS = 4000

export interface Request {
  /** Relative to the server's base address, and already fit for a URL. */
  path: string
  signal: AbortSignal
  /** A body makes it a POST. */
  body?: string
  headers?: Record<string, string>
  /** Makes the request use a new connection, and is called once that is up. Before then, nothing has been sent. */
  onConnect?: (() => void) | undefined
}

export interface HttpReply {
  status: number
  headers: http.IncomingHttpHeaders
  text: string
}

const CAUSES: readonly (readonly [code: RegExp, cause: string])[] = [
  [/^ECONNREFUSED/, 'it refused the connection. Check that it is running'],
  [/^(ENOTFOUND|ENODATA|EAI_)/, 'its name did not resolve. Check the name, or use its IP address'],
  [/^(EHOST|ENET|ETIMEDOUT)/, 'the network has no way to it. Check the cables and the Wi-Fi'],
  [/^(ECONNRESET|EPIPE)/, 'it dropped the connection. It may be restarting; try again shortly'],
  [
    /^ERR_TLS_CERT_ALTNAME/,
    'its certificate is for another name. Signal K’s own is for localhost only, so use https://localhost on the boat’s computer, or make a certificate for this address as docs/access.md shows',
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET)/,
    'its certificate is out of date. Check this computer’s clock, or make a new certificate as docs/access.md shows',
  ],
  [
    /CERT|SIGNATURE/,
    'its certificate is not trusted. Copy ssl-cert.pem from Signal K’s settings folder, and name the copy in NODE_EXTRA_CA_CERTS',
  ],
  [/^(EPROTO|ERR_SSL)/, 'it does not speak TLS on that port. Try http:// in the address'],
]

/** HTTP to one Signal K server. It follows no redirect, so the token goes nowhere else. */
export class SignalKClient {
  readonly url: URL
  /** Starts a sentence: "Signal K at boat.local:3000". */
  readonly name: string
  /** Set once the server has shown what it is. From then on, a senseless reply counts as an outage. */
  wasSignalK = false
  readonly #client: Pick<typeof http, 'request' | 'Agent'>
  readonly #target: http.RequestOptions
  readonly #agent: http.Agent
  #token: string | undefined

  constructor(url: URL) {
    this.url = url
    this.name = `Signal K at ${url.host}`
    // Importing node:http would also load all of fetch and its WebSocket, at 6 MiB.
    this.#client = process.getBuiltinModule(url.protocol === 'https:' ? 'node:https' : 'node:http')
    this.#target = {
      hostname: urlToHttpOptions(url).hostname,
      port: url.port,
      lookup: lookUpIpv4First,
    }
    this.#agent = new this.#client.Agent({
      keepAlive: true,
      maxSockets: MAX_SOCKETS,
      timeout: IDLE_MS,
    })
    this.#token = tokenFor(url)
  }

  get credentials(): Record<string, string> {
    return TOKEN.test(this.#token ?? '') ? { authorization: `Bearer ${this.#token}` } : {}
  }

  /** Gives the reply whatever its status, and throws a `Fault` if there is none. */
  async send(request: Request): Promise<HttpReply> {
    const used = this.#token
    if (used !== undefined && !TOKEN.test(used)) {
      const display = 'This bridge’s Signal K token is malformed.'
      throw new Fault('unauthorized', `${display} Correct SIGNALK_TOKEN, or run \`purser pair\`.`)
    }
    const reply = await this.#exchange(request)
    if (reply.status !== 401) return reply
    // The owner may have run `purser pair` since the bridge started.
    this.#token = tokenFor(this.url)
    return this.#token === used ? reply : this.#exchange(request)
  }

  close(): void {
    this.#agent.destroy()
  }

  /** What an unwanted status means, wherever it comes from. */
  faultFor({ status, headers }: HttpReply): Fault {
    const { name, url } = this
    if (status === 401 || status === 403) {
      const cause = this.#token === undefined ? 'wants a login' : 'refused this bridge’s token'
      const advice = `The owner needs to run \`purser pair --url ${url.href.slice(0, -1)}\`.`
      return new Fault(status === 401 ? 'unauthorized' : 'forbidden', `${name} ${cause}. ${advice}`)
    }
    if (status >= 300 && status < 400) {
      const to = plain(URL.parse(headers.location ?? '', url.href)?.origin ?? 'elsewhere', 100)
      const display = `${url.host} does not answer as a Signal K server: it redirects to ${to}.`
      return new Fault('not_signalk', `${display} The owner needs to correct --url.`)
    }
    if (status < 500) return this.nonsense(`an unexpected reply (HTTP ${status})`)
    const display = `${name} failed with HTTP ${status}, so the answer is unknown.`
    return new Fault('server_error', `${display} Try again shortly, or check the server’s log.`)
  }

  nonsense(what: string): Fault {
    const display = `${this.name} sent ${what}, so the answer is unknown.`
    return new Fault('bad_response', `${display} Try again shortly, or check the server.`)
  }

  #exchange({ path, signal, body, headers, onConnect }: Request): Promise<HttpReply> {
    return new Promise<HttpReply>((resolve, reject) => {
      signal.throwIfAborted()
      const sent = this.#client.request({
        ...this.#target,
        agent: onConnect ? false : this.#agent,
        method: body === undefined ? 'GET' : 'POST',
        path: this.url.pathname + path,
        headers: { accept: 'application/json', ...this.credentials, ...headers },
      })
      const fail = (error: Error): void => {
        reject(error)
        sent.destroy()
      }
      const abort = (): void => fail(signal.reason as Error)
      signal.addEventListener('abort', abort)
      sent.on('close', () => signal.removeEventListener('abort', abort))
      sent.on('error', fail)
      if (onConnect) {
        const event = this.url.protocol === 'https:' ? 'secureConnect' : 'connect'
        sent.on('socket', (socket) => socket.once(event, onConnect))
      }
      sent.on('response', (response) => {
        let text = ''
        response.setEncoding('utf8').on('error', fail)
        response.on('data', (chunk: string) => {
          text += chunk
          if (text.length > MAX_REPLY_BYTES) fail(this.nonsense('a reply past the limit of 48 MB'))
        })
        response.on('end', () => {
          resolve({ status: response.statusCode ?? 0, headers: response.headers, text })
        })
      })
      sent.end(body)
    }).catch((error: unknown) => {
      throw error instanceof Fault ? error : this.#explain(error as NodeJS.ErrnoException)
    })
  }

  #explain(error: NodeJS.ErrnoException): Fault {
    const code = String(error.code)
    if (code.startsWith('HPE_')) return this.nonsense('something that is not HTTP')
    const cause = CAUSES.find(([codes]) => codes.test(code))?.[1] ?? `${code}. Try again shortly`
    return new Fault('unreachable', `${this.name} cannot be reached: ${cause}.`, { cause: error })
  }
}
