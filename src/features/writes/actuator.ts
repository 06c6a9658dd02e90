import type { PathMeta } from '../../signalk/model.ts'
import type { PutReply } from '../../receipts/actions/action.ts'
import type { Scalar } from '../../receipts/actions/record.ts'
import type { Caller } from '../../base/caller.ts'

export interface Put {
  path: string
  value: Scalar
  source: string | undefined
}

export interface PutRequest {
  /** Asks Signal K for the request's state, and passes a final one to `onReply`. Never rejects. */
  query(): Promise<void>
}

/** Signal K, as a write needs it. */
export interface Actuator {
  /** Without security, nobody can be told from the owner. */
  readonly isSecured: boolean
  /** The same login with the rights that it has now. Undefined if it has been deleted. */
  callerNow(caller: Caller): Caller | undefined
  /** Also for a path that nothing publishes yet. */
  meta(path: string): PathMeta | undefined
  /** Sends one PUT, and never throws. `onReply` hears every final reply, however late. */
  put(put: Put, onReply: (reply: PutReply) => void): PutRequest
}
