// The ways from a client to the boat. The same tool tests run through each.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { PURSER } from './command.ts'
import { NODE_ENVIRONMENT } from './package.ts'

export const ROUTES = ['plugin', 'relay', 'direct']

/** How a client starts `purser bridge` on stdio. It sees no pairing of the person who runs it. */
export function bridgeCommand(args, env = {}) {
  return {
    command: process.execPath,
    args: [PURSER, 'bridge', ...args],
    env: { ...NODE_ENVIRONMENT, XDG_CONFIG_HOME: '/nonexistent', LOG_LEVEL: 'error', ...env },
  }
}

/**
 * An MCP client that reaches `boat` by `route`. It is closed with the boat. A bridge takes the token
 * of `user` and any further `args`; a direct one keeps its receipts in the client's `dbFile`.
 */
export async function connectBy(route, boat, { args = [], env, ...options } = {}) {
  const { user = 'reader', dbFile = join(boat.dir, `direct-${randomUUID()}.sqlite`) } = options
  if (route === 'plugin') return { ...(await boat.connect(options)), dbFile: boat.dbFile }

  const isDirect = route === 'direct'
  const token = await boat.token(user)
  const stdio = bridgeCommand(
    ['--url', boat.url, ...(isDirect ? ['--direct', '--db', dbFile] : []), ...args],
    { ...(token && { SIGNALK_TOKEN: token }), ...env },
  )
  const client = await boat.connect({ ...options, stdio })
  return { ...client, dbFile: isDirect ? dbFile : boat.dbFile }
}
