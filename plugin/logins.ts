/** Signal K's users and devices, as they are at this moment. */
import { hash } from 'node:crypto'
import type { Login } from '../src/base/caller.ts'
import { dig } from '../src/base/json.ts'
import { plain } from '../src/base/text.ts'
import type { App, Permission } from './signalk.ts'

interface Device {
  clientId: string
  description?: unknown
  permissions: Permission
}

/** The server's security strategy has these, though its published types do not. */
interface LoginLists {
  getConfiguration(): unknown
  getUsers(configuration: unknown): { userId: string; type: Permission }[]
  getDevices(configuration: unknown): Device[]
}

const listsOf = (app: App): LoginLists =>
  app.securityStrategy as App['securityStrategy'] & LoginLists

function deviceOf(app: App, principal: string): Device | undefined {
  if (app.securityStrategy.isDummy()) return undefined
  const lists = listsOf(app)
  return lists.getDevices(lists.getConfiguration()).find(({ clientId }) => clientId === principal)
}

/** Whether a principal is a device that was given a token, rather than a person with a password. */
export function isDevice(app: App, principal: string): boolean {
  return deviceOf(app, principal) !== undefined
}

/** Undefined for a login that has been deleted. */
export function permissionOf(app: App, principal: string): Permission | undefined {
  const lists = listsOf(app)
  const user = lists.getUsers(lists.getConfiguration()).find(({ userId }) => userId === principal)
  return user?.type ?? deviceOf(app, principal)?.permissions
}

/**
 * Signal K gives a user no id, so a name can be given out twice. The salted hash of the password
 * differs each time, and so does a digest of it, which says nothing of the password. A device's id
 * is never used again, and needs no stamp.
 */
export function stampedLogin(app: App, principal: string): Login | undefined {
  if (app.securityStrategy.isDummy()) return undefined
  const users = dig(listsOf(app).getConfiguration(), 'users')
  const user: unknown =
    Array.isArray(users) && users.find((one) => dig(one, 'username') === principal)
  if (!user) return undefined
  const mark = JSON.stringify([dig(user, 'password'), dig(user, 'oidc', 'sub')])
  // An admin can read every receipt anyway.
  return {
    stamp: hash('sha256', mark, 'base64url').slice(0, 12),
    ownsUnstamped: dig(user, 'type') === 'admin',
  }
}

/**
 * A receipt's caller, with a device's id replaced by its description. A device chooses that itself,
 * so it is marked, and cannot pass for a user.
 */
export function callerNameOf(app: App, caller: string): string {
  const login = caller.split(' via ').at(-1) ?? caller
  const description = deviceOf(app, login)?.description
  const name = typeof description === 'string' ? plain(description, 60) : ''
  return name === '' ? caller : `${caller.slice(0, -login.length)}${name} (device)`
}

/** The same name for each device, by its id. */
export function deviceNames(app: App): Record<string, string> {
  if (app.securityStrategy.isDummy()) return {}
  const lists = listsOf(app)
  const ids = lists.getDevices(lists.getConfiguration()).map(({ clientId }) => clientId)
  return Object.fromEntries(ids.map((id) => [id, callerNameOf(app, id)]))
}
