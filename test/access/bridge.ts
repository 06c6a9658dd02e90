// Runs the installed command as its owner would, and watches what it prints.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { vi } from 'vitest'
import { serveHttp } from '../../src/bridge/http-server.ts'
import { createLog } from '../../src/base/log.ts'
import { PURSER } from '../boat/command.ts'
import { NODE_ENVIRONMENT } from '../boat/package.ts'
import { cleanups } from '../support/cleanups.ts'

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'purser-access-'))
  cleanups.push(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

/** Starts a program with none of this machine's tokens or settings. It ends with the test file. */
export function start(command, args, env = {}) {
  const child = spawn(command, args, {
    env: { ...NODE_ENVIRONMENT, PATH: process.env.PATH, HOME: tempDir(), ...env },
  })
  const running = {
    child,
    output: '',
    exited: once(child, 'close').then(([code, signal]) => code ?? signal),
    /** Waits until the output matches, and gives the match. */
    prints: (pattern) =>
      vi.waitFor(
        () => {
          const match = pattern.exec(running.output)
          if (!match) throw new Error(`No ${pattern} in:\n${running.output}`)
          return match
        },
        { timeout: 60_000, interval: 20 },
      ),
  }
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => (running.output += text))
  }
  cleanups.push(() => (child.kill('SIGKILL'), running.exited))
  return running
}

export const startPurser = (args, env) => start(process.execPath, [PURSER, ...args], env)

export async function listening(bridge) {
  const [, url] = await bridge.prints(/Listening on (http:[^\s"]+)/)
  return Object.assign(bridge, { url })
}

/** A bridge to `upstream` on a free loopback port. */
export function startBridge(upstream, flags = [], env = {}) {
  const args = ['bridge', '--url', upstream, '--listen', '127.0.0.1:0', ...flags]
  return listening(startPurser(args, env))
}

export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  cleanups.push(() => (server.close(), server.closeAllConnections()))
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` })
}

/** Stands between a bridge and the boat. It notes every request, and `hold` delays them. */
export async function startTap(boat) {
  const tap = { seen: [], hold: () => undefined }
  const server = await serve(async (incoming, response) => {
    const { url, method, headers } = incoming
    const body = Buffer.concat(await incoming.toArray()).toString()
    tap.seen.push({ url, headers, body })
    await tap.hold({ url, body })
    request(boat.url + url, { method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers))
    })
      .on('error', () => response.destroy())
      .end(body)
  })
  server.on('upgrade', ({ url, headers }, socket) => {
    tap.seen.push({ url, headers, body: '' })
    const upstream = connect(boat.port, '127.0.0.1')
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`)
    upstream.write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'))
    pipeline(socket, upstream, socket, () => undefined)
  })
  return Object.assign(tap, { url: server.url })
}

export const READ_SPEED = {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'read_sensor', arguments: { path: 'navigation.speedOverGround' } },
}

/** One bare request, for what a client would hide. Unlike fetch, it can set the Host header. */
export async function post(url, { token, headers, method = 'POST', body = READ_SPEED } = {}) {
  const sent = request(url, {
    method,
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  })
  const text = typeof body === 'string' ? body : JSON.stringify(body)
  const [reply] = await once(sent.end(method === 'POST' ? text : undefined), 'response')
  const answer = Buffer.concat(await reply.toArray()).toString()
  return { status: reply.statusCode, headers: reply.headers, text: answer }
}

/** The bridge's HTTP server in this process, in front of `service`. */
export async function serveInProcess(service, { token, arrivalMs, ...flags } = {}) {
  const tokenFile = token && join(tempDir(), 'token')
  if (token) writeFileSync(tokenFile, token)
  const logged = { output: '' }
  const bridge = await serveHttp({
    service,
    address: { host: '127.0.0.1', port: 0 },
    flags: { tokenFile, ...flags },
    log: createLog({ write: (line) => (logged.output += line) }, 'trace'),
    arrivalMs,
  })
  cleanups.push(() => bridge.close())
  return Object.assign(logged, bridge)
}
