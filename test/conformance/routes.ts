// One boat, and the three ways to reach it over HTTP.
import { join } from 'node:path'
import { afterAll, beforeAll } from 'vitest'
import { start, startBridge, tempDir } from '../access/bridge.ts'
import { startBoat } from '../boat/boat.ts'
import { ROOT } from '../boat/package.ts'

export const directFlags = () => ['--direct', '--db', join(tempDir(), 'purser.sqlite')]

/** The result is filled in before the file's tests run: `boat`, and a URL for each route. */
export function useRoutes() {
  const routes = {}
  beforeAll(async () => {
    const boat = await startBoat()
    Object.assign(routes, { boat, plugin: boat.mcpUrl })
    routes.relay = (await startBridge(boat.url)).url
    routes.direct = (await startBridge(boat.url, directFlags())).url
  })
  afterAll(() => routes.boat.stop())
  return routes
}

/** Runs one of the official tools to its end. */
export async function runPeer(name, args) {
  const peer = start(join(ROOT, 'test/peers/node_modules/.bin', name), args)
  peer.child.stdin.end()
  let stdout = ''
  peer.child.stdout.on('data', (text) => (stdout += text))
  return { code: await peer.exited, stdout, output: peer.output }
}
