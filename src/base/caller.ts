/** Tells a login from an earlier one of the same name. */
export interface Login {
  stamp: string
  /** It may also see what was left under its name with no stamp, by an earlier version. */
  ownsUnstamped: boolean
}

/** The stamps on the receipts that are this login's own. An empty one stands for none. */
export function stampsOf(login: Login | undefined): string[] {
  if (!login) return ['']
  return login.ownsUnstamped ? [login.stamp, ''] : [login.stamp]
}

/** Who is asking, as the transport established it. */
export interface Caller {
  /** The name on receipts, and the owner of handles and actions. Never a token. */
  readonly name: string
  /** The Signal K user or device behind the call. Undefined when security is off. */
  readonly principal?: string
  /** Only a Signal K user has one. */
  readonly login?: Login | undefined
  /** What the rate limit counts against. Unlike `name`, a client cannot choose it. */
  readonly account: string
  readonly mayWrite: boolean
  /** It has no login on a secured server, so it shares its name with strangers. */
  readonly isGuest?: boolean
  /** The call came over MCP, so whatever made it holds the principal's token. */
  readonly holdsToken?: boolean
  /** Signal K's access-control lists, where the server has any. */
  readonly acl?: Acl
}

export interface Acl {
  /** `context` is `vessels.self` for the own boat. */
  allows(operation: 'read' | 'put', context: string, path: string, source: string): boolean
}

export const ANONYMOUS = 'anonymous'

/** Whether the ACLs let this caller read one source's value at a path of the own boat. */
export function mayRead({ acl }: Caller, path: string, source: string | null): boolean {
  return acl?.allows('read', 'vessels.self', path, source ?? '') ?? true
}

/** How the boat names the caller of a question's calls, from the page or from `purser ask`. */
export const ASKING = 'ask via '

/** Whether the ACLs let this caller read every one of these. Without a context, it is the own boat's. */
export function mayReadAll(
  { acl }: Caller,
  values: readonly { context?: string | undefined; path: string; source: string | null }[],
): boolean {
  return values.every(
    ({ context = 'vessels.self', path, source }) =>
      acl?.allows('read', context, path, source ?? '') ?? true,
  )
}
