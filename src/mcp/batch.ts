// The body of a request is one JSON-RPC message or, from an older client, a batch of them.
import { dig } from '../base/json.ts'
import { isSmall } from '../gate/load/body-budget.ts'

/** The SDK refuses a longer batch, so no more than this many are attempts at a call. */
const MAX_BATCH = 100

/** The messages of a batch, or else the one message. */
export function messagesIn(body: unknown): unknown[] {
  return Array.isArray(body) ? body.slice(0, MAX_BATCH) : [body]
}

/** Takes out the requests that their own batch cancels. The SDK would wait for their replies for ever. */
export function withoutCancelled(body: unknown): { rest: unknown; withdrawn: unknown[] } {
  if (!Array.isArray(body) || body.length > MAX_BATCH) return { rest: body, withdrawn: [] }
  const messages = messagesIn(body)
  const ids = messages
    .filter((message) => dig(message, 'method') === 'notifications/cancelled')
    .map((message) => dig(message, 'params', 'requestId'))
  const withdrawn = messages.filter((message) => {
    const id = dig(message, 'id')
    return id !== undefined && ids.includes(id)
  })
  return { rest: messages.filter((message) => !withdrawn.includes(message)), withdrawn }
}

/** What the receipts of a refused request are made from, so that the rest of it can be freed. */
export function smallPartsOf(body: unknown): unknown[] {
  return messagesIn(body).map((message) => {
    const part = (...keys: string[]): unknown => {
      const value = dig(message, ...keys)
      return isSmall(value) ? value : undefined
    }
    const params = ['name', 'arguments', '_meta'].map((key) => [key, part('params', key)] as const)
    return { method: part('method'), params: Object.fromEntries(params) }
  })
}
