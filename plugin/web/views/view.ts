import type {
  PassagesReply,
  StatusReply,
  VerifyReply,
} from '../../../src/features/review/api-types.ts'
import type { WatchesReply } from '../../../src/features/watches/api-types.ts'
import type { ActionRecord } from '../../../src/receipts/actions/record.ts'
import type { Address } from '../lib/address.ts'
import { apiUrl } from '../lib/api.ts'
import { useConversation, type Conversation } from '../lib/conversation.ts'
import { useGet, useOnChange, type Loading, type Task } from '../lib/use-request.ts'

/** What is kept current for any login, whichever view is open. */
export interface CrewProps {
  conversation: Conversation
  watches: Loading<WatchesReply>
  isAdmin: boolean
}

export function useCrewProps(isAdmin: boolean): CrewProps {
  const conversation = useConversation()
  const watches = useGet<WatchesReply>(apiUrl('/watches'), 5000)
  // An answer may have set or cancelled a watch.
  useOnChange(conversation.exchanges.filter(({ told }) => told).length, watches.reload)
  return { conversation, watches, isAdmin }
}

/** The same for an admin, with the record. */
export interface ViewProps extends CrewProps {
  address: Address
  status: StatusReply
  passages: Loading<PassagesReply>
  actions: Loading<{ actions: ActionRecord[] }>
  verification: Task<[head?: string], VerifyReply>
}

/** Up to this many receipts, a Pi can verify the chain and refresh a summary without being asked. */
export const SMALL_RECORD = 20_000
