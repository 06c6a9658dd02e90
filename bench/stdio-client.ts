// The thinnest MCP client on stdio, so that a figure shows the server's cost and not the client's.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'

/** Starts a server and opens a session of 2025-06-18, which every peer speaks. */
export async function startOnStdio({ command, args = [], env, shell = false }) {
  const child = spawn(command, args, { env, shell, stdio: ['pipe', 'pipe', 'ignore'] })
  const waiting = new Map()
  let lastId = 0
  createInterface(child.stdout).on('line', (line) => {
    const { id, result, error } = line.startsWith('{') ? JSON.parse(line) : {}
    if (error || result?.isError) waiting.get(id)?.reject(new Error(line))
    else waiting.get(id)?.resolve(result)
    waiting.delete(id)
  })
  child.on('exit', (code) => {
    for (const { reject } of waiting.values()) reject(new Error(`${command} exited with ${code}`))
  })

  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject })
      send({ id: lastId, method, params })
    })
  const clientInfo = { name: 'bench', version: '1' }
  const opening = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo }
  const { serverInfo } = await request('initialize', opening)
  send({ method: 'notifications/initialized' })
  return {
    name: serverInfo.name,
    pid: child.pid,
    request,
    call: (name, args) => request('tools/call', { name, arguments: args }),
    stop: () => child.stdin.end() && child.kill(),
  }
}
