// The test boat: the real signalk-server on loopback, with the packed plugin installed.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { connect } from './client.ts'
import { PASSWORD, writeConfig } from './config.ts'
import { NODE_ENVIRONMENT, ROOT } from './package.ts'
import { receiptsIn } from './receipts.ts'

export interface BoatOptions {
  recording?: 'plaka' | 'aava'
  /** True, or fields for security.json such as `acls`. The users are in config.ts. */
  security?: boolean | object
  /** Purser's settings. Left out, the plugin starts as it does after an install. */
  settings?: object
  /** Fields for the server's settings.json. */
  server?: object
  /** Another install of Purser, or false for a boat without it. */
  purser?: string | false
  /** Folders of further plugins. */
  plugins?: string[]
  env?: Record<string, string>
  port?: number
  /** Where the configuration folder is made. */
  parent?: string
  /** A folder like test/boat/server, with another version of Signal K installed. */
  serverDir?: string
  /** Another Node to run the server on. */
  node?: string
  /** Flags for the server's Node, such as `--expose-gc`. */
  nodeFlags?: string[]
  /** Called with the boat before its server first starts. */
  prepare?: (boat: TestBoat) => unknown
}

export async function freePort(wanted = 0) {
  const probe = createServer().listen(wanted, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}

export async function startBoat(options: BoatOptions = {}) {
  const boat = new TestBoat(options, options.port ?? (await freePort()))
  await options.prepare?.(boat)
  await boat.start()
  return boat
}

class TestBoat {
  /** All that the server has printed. */
  output = ''
  #options
  #child
  #pending = new Map()
  #nextId = 0
  #tokens = new Map()
  #clients = []

  constructor(options, port) {
    this.#options = options
    this.port = port
    this.url = `http://127.0.0.1:${port}`
    this.mcpUrl = `${this.url}/plugins/signalk-purser/mcp`
    this.dir = mkdtempSync(join(options.parent ?? tmpdir(), 'purser-boat-'))
    this.dataDir = join(this.dir, 'plugin-config-data/signalk-purser')
    this.dbFile = join(this.dataDir, 'purser.sqlite')
    writeConfig(this.dir, options)
  }

  get pid() {
    return this.#child.pid
  }

  async start() {
    const { serverDir = join(ROOT, 'test/boat/server') } = this.#options
    const child = fork(join(serverDir, 'main.cjs'), ['-c', this.dir], {
      execPath: this.#options.node,
      execArgv: this.#options.nodeFlags ?? [],
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      serialization: 'advanced',
      env: {
        ...process.env,
        NODE_ENV: 'production',
        ...NODE_ENVIRONMENT,
        PORT: String(this.port),
        SIGNALK_DISABLE_SERVER_UPDATES: '1',
        ...this.#options.env,
      },
    })
    this.#child = child
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => (this.output = (this.output + text).slice(-200_000)))
    }
    child.on('message', ({ id, result, error }) => {
      if (error) this.#pending.get(id)?.reject(new Error(error))
      else this.#pending.get(id)?.resolve(result)
      this.#pending.delete(id)
    })
    child.on('exit', () => {
      const error = new Error(`Signal K exited:\n${this.output}`)
      for (const { reject } of this.#pending.values()) reject(error)
      this.#pending.clear()
    })
    await this.#reply('started')
    if (this.#options.purser !== false) await this.#pluginSettled()
  }

  /** Stops the server and keeps its files. SIGKILL is a power cut. */
  async halt(signal = 'SIGTERM') {
    const child = this.#child
    if (child.exitCode !== null || child.signalCode !== null) return
    child.kill(signal)
    await once(child, 'exit')
  }

  async restart(signal = 'SIGTERM') {
    await this.halt(signal)
    await this.start()
  }

  /** Stops the server and removes its files. */
  async stop() {
    await Promise.allSettled(this.#clients.map((client) => client.close()))
    await this.halt('SIGKILL')
    rmSync(this.dir, { recursive: true, force: true })
  }

  /** Runs `work(app, argument)` inside the server. It travels as text, so it has no closure. */
  inServer(work, argument) {
    const id = this.#nextId++
    const onSent = (error) => error && this.#pending.get(id)?.reject(error)
    this.#child.send({ id, source: work.toString(), argument }, onSent)
    return this.#reply(id)
  }

  /** Resolves once the server has handled the deltas. */
  sendDeltas(deltas) {
    return this.inServer((app, all) => all.forEach((d) => app.handleMessage('test', d)), deltas)
  }

  /** `send({'navigation.speedOverGround': 3})`, from `source`, and for `context` if given. */
  send(values, { source = 'test', timestamp, context } = {}) {
    const pairs = Object.entries(values).map(([path, value]) => ({ path, value }))
    return this.sendDeltas([{ context, updates: [{ $source: source, timestamp, values: pairs }] }])
  }

  sendMeta(path, value) {
    return this.sendDeltas([{ updates: [{ meta: [{ path, value }] }] }])
  }

  /** Logs one of the users of config.ts in. Undefined with security off. */
  async token(user) {
    if (!this.#options.security || user === null) return undefined
    if (!this.#tokens.has(user)) {
      const body = { username: user, password: PASSWORD }
      const reply = await this.fetch('/signalk/v1/auth/login', { user: null, method: 'POST', body })
      this.#tokens.set(user, (await reply.json()).token)
    }
    return this.#tokens.get(user)
  }

  /** A request as `user`, or with no login if that is null. A `body` is sent as JSON. */
  async fetch(path, { user = 'admin', body, headers, ...init } = {}) {
    const token = await this.token(user)
    return fetch(this.url + path, {
      ...init,
      body: JSON.stringify(body),
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    })
  }

  /** An official MCP client on the plugin's endpoint. It is closed with the boat. */
  async connect({ user = 'reader', ...options } = {}) {
    const client = await connect({ url: this.mcpUrl, token: await this.token(user), ...options })
    this.#clients.push(client)
    return client
  }

  /** Saves Purser's settings as the admin UI does, and waits for the restart that follows. */
  async configure(configuration, { enabled = true } = {}) {
    await this.inServer((app) => void delete app.providerStatus['signalk-purser'])
    const body = { enabled, configuration }
    await this.fetch('/plugins/signalk-purser/config', { method: 'POST', body })
    await this.#pluginSettled(enabled ? /^(?!Stopped$|Started$)./ : /^Stopped$/)
  }

  /** The plugin's line in the admin UI: `{type, message}`. */
  pluginStatus() {
    return this.inServer((app) => {
      const { type, message } = app.providerStatus['signalk-purser'] ?? {}
      return { type, message }
    })
  }

  receipts() {
    return receiptsIn(this.dbFile)
  }

  #reply(id) {
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }))
  }

  async #pluginSettled(settled = /^(?!Started$)./) {
    for (let tries = 0; tries < 1200; tries++) {
      if (settled.test((await this.pluginStatus()).message ?? '')) return
      await new Promise((resolve) => setTimeout(resolve, 50))
    }
    throw new Error(`Purser did not settle:\n${this.output}`)
  }
}
