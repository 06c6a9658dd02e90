import { ANONYMOUS, type Caller } from '../src/base/caller.ts'
import { permissionOf, stampedLogin } from './logins.ts'
import type { App, SignalKRequest } from './signalk.ts'

/** With "allow read-only access" on, this is the server's name for everyone without a login. */
const GUEST = 'AUTO'

/** The server has authenticated the request. Its ACLs skip in-process reads, so we apply them. */
export function callerOf(
  app: App,
  request: Partial<Pick<SignalKRequest, 'ip' | 'skPrincipal'>>,
): Caller {
  const security = app.securityStrategy
  const stranger = {
    name: ANONYMOUS,
    account: `${ANONYMOUS}@${request.ip ?? ''}`,
    isGuest: !security.isDummy(),
  }
  if (!request.skPrincipal) return { ...stranger, mayWrite: security.isDummy() }

  const { identifier: id, permissions } = request.skPrincipal
  return {
    ...(id === GUEST ? stranger : { name: id, account: id, login: stampedLogin(app, id) }),
    principal: id,
    mayWrite: permissions === 'readwrite' || permissions === 'admin',
    acl: security.anyACLs()
      ? {
          allows: (operation, context, path, source) =>
            security.checkACL(id, context, path, source, operation),
        }
      : undefined,
  }
}

/** A login with the rights that it has now, outside any request. Undefined if it has been deleted. */
export function loginOf(app: App, principal: string | null): Caller | undefined {
  if (principal === null || app.securityStrategy.isDummy()) return callerOf(app, {})
  const permissions = permissionOf(app, principal)
  return permissions && callerOf(app, { skPrincipal: { identifier: principal, permissions } })
}
