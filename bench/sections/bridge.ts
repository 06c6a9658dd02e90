// The bridge beside the server's own REST GET and any peers, and its memory under load.
//
// `--peer COMMAND` starts another MCP server on stdio, in a shell where SIGNALK_URL, SIGNALK_HOST
// and SIGNALK_PORT name the test boat. Its read tool is found in its list, or else can be given:
// `--peer 'COMMAND :: TOOL {"path":"navigation.speedOverGround"}'`.
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { freePort, startBoat } from '../../test/boat/boat.ts'
import { bridgeCommand } from '../../test/boat/routes.ts'
import { interleave, mcpCall, median, report, restGet, untilUnderWay } from '../measure.ts'
import { startOnStdio } from '../stdio-client.ts'

const SPEED = 'navigation.speedOverGround'
const NO_LIMIT = 1e9
const CALLERS = 8
const LOAD_CALLS = 20_000
/** Mostly reads, as a model makes them, with the tools that fetch the whole boat among them. */
const MIX = [
  ...Array(40).fill(['read_sensor', { path: SPEED }]),
  ...Array(5).fill(['read_sensor', { path: 'sensors.depth' }]),
  ['get_subtree', { path: 'environment' }],
  ['depth_state', {}],
  ['vessel_status', {}],
  ['start_search', { keyword: 'probe' }],
  ['get_nearby_vessels', {}],
]

function command(boat, route, ...more) {
  const direct = [
    '--direct',
    '--db',
    join(boat.dir, 'direct.sqlite'),
    '--calls-per-day',
    `${NO_LIMIT}`,
  ]
  return bridgeCommand(['--url', boat.url, ...(route === 'direct' ? direct : []), ...more])
}

/** The first tool that needs nothing but a path, and gives a number for ours. */
async function findRead(peer) {
  const { tools } = await peer.request('tools/list', {})
  for (const { name, inputSchema } of tools) {
    const [key, ...others] = inputSchema.required ?? []
    if (!/path/i.test(key) || others.length > 0 || !/read|get/i.test(name)) continue
    const reply = await peer.call(name, { [key]: SPEED }).catch(() => undefined)
    if (/value\W+\d/.test(reply?.content[0]?.text)) return [name, { [key]: SPEED }]
  }
  throw new Error(`${peer.name} has no read tool that I can find. Add ":: TOOL JSON" to --peer.`)
}

async function startPeer(boat, text) {
  const [, line, tool, json] = /^(.*?)(?: :: (\S+) (.*))?$/.exec(text)
  const where = { SIGNALK_URL: boat.url, SIGNALK_HOST: '127.0.0.1', SIGNALK_PORT: `${boat.port}` }
  const peer = await startOnStdio({ command: line, shell: true, env: { ...process.env, ...where } })
  const read = tool ? [tool, JSON.parse(json)] : await findRead(peer)
  return { ...peer, read: () => peer.call(...read) }
}

/** Makes `count` calls, eight at a time. Gives calls per second. */
async function inParallel(task, count) {
  const start = performance.now()
  let made = 0
  const caller = async () => {
    while (made < count) await task(made++)
  }
  await Promise.all(Array.from({ length: CALLERS }, caller))
  return (count * 1000) / (performance.now() - start)
}

async function speed(boat, peerCommands) {
  const ours = async (route, name) => {
    const bridge = await startOnStdio(command(boat, route))
    const read = async () => {
      const { structuredContent: result } = await bridge.call('read_sensor', { path: SPEED })
      if (result.status !== 'ok') throw new Error(result.display)
    }
    // The recording's stamps are hours off, so its speed is current only once it has been heard.
    while (await read().catch(() => true)) await setTimeout(200)
    return { ...bridge, name, read }
  }
  const servers = [await ours('direct', '--direct on stdio'), await ours('relay', 'Relay on stdio')]
  for (const text of peerCommands) servers.push(await startPeer(boat, text))

  const tasks = { rest: () => restGet(boat), ...servers.map(({ read }) => read) }
  const ms = await interleave(tasks, { rounds: 3000 })
  const rates = Object.fromEntries(Object.keys(tasks).map((key) => [key, []]))
  for (let round = 0; round < 7; round++) {
    for (const [key, task] of Object.entries(tasks)) rates[key].push(await inParallel(task, 1500))
  }
  for (const [key, { name, stop }] of servers.entries()) {
    const ratios = rates[key].map((perSecond, round) => perSecond / rates.rest[round])
    report(`${name}: median ÷ REST GET`, ms[key] / ms.rest)
    report(`${name}: calls/s at ${CALLERS} in parallel ÷ REST`, median(ratios))
    stop()
  }
  report('  the REST GET itself', ms.rest, { unit: 'ms' })
}

async function startListening(boat, route) {
  const address = `127.0.0.1:${await freePort()}`
  const { command: node, args, env } = command(boat, route, '--listen', address)
  const child = spawn(node, args, { env, stdio: 'ignore' })
  const call = async (name, input) => {
    const result = await mcpCall(`http://${address}/mcp`, name, input)
    if (result.isError) throw new Error(result.content[0].text)
  }
  while (await call('depth_state', {}).catch(() => true)) await setTimeout(100)
  return { pid: child.pid, call, stop: () => child.kill() }
}

/** 500 paths and 200 AIS targets. */
async function fitOut(boat) {
  const numbers = (length) => Array.from({ length }, (_, n) => n)
  await boat.send(Object.fromEntries(numbers(500).map((n) => [`sensors.probe${n}.strain`, n])))
  for (const n of numbers(200)) {
    const position = { latitude: 60 + n / 1000, longitude: 23.5 }
    const values = {
      'navigation.position': position,
      [SPEED]: 5,
      'navigation.courseOverGroundTrue': 1,
    }
    await boat.send(values, { context: `vessels.urn:mrn:imo:mmsi:${230_000_000 + n}` })
  }
}

async function memory(boat, route, transport) {
  const bridge = await (transport === 'stdio'
    ? startOnStdio(command(boat, route))
    : startListening(boat, route))
  await inParallel((n) => bridge.call(...MIX[n % MIX.length]), LOAD_CALLS)
  const peakKiB = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${bridge.pid}/status`, 'utf8'))[1]
  const label = `Peak memory over ${LOAD_CALLS} mixed calls, ${route} on ${transport}`
  report(label, Math.round(peakKiB / 1024), { atMost: 160, unit: 'MiB' })
  bridge.stop()
}

export default async function bridge({ peer }) {
  const boat = await startBoat({
    recording: 'plaka',
    parent: '/dev/shm',
    settings: { callsPerDay: NO_LIMIT },
  })
  try {
    await untilUnderWay(boat)
    await speed(boat, peer)
    await fitOut(boat)
    for (const route of ['direct', 'relay']) {
      for (const transport of ['stdio', 'HTTP']) await memory(boat, route, transport)
    }
  } finally {
    await boat.stop()
  }
}
