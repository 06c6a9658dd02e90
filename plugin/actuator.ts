import type { PutReply } from '../src/receipts/actions/action.ts'
import type { Actuator, Put, PutRequest } from '../src/features/writes/actuator.ts'
import { dig } from '../src/base/json.ts'
import { messageOf, plain } from '../src/base/text.ts'
import { textOrNull, type PathMeta } from '../src/signalk/model.ts'
import type { App } from './signalk.ts'
import type { Caller } from '../src/base/caller.ts'
import { callerOf } from './access.ts'
import { permissionOf } from './logins.ts'

/** The server's published types leave out `source` and what the callback is given. */
interface WritingApp extends App {
  putSelfPath(
    path: string,
    value: unknown,
    onReply: (reply: unknown) => void,
    source?: string,
  ): Promise<unknown>
  queryRequest(requestId: string): Promise<unknown>
}

const MAX_MESSAGE = 200
/** A handler's own timeout says nothing of what the device did. */
const TIMED_OUT = new Set([408, 499])

function kindOf(state: unknown, code: number, message: string | null): PutReply['kind'] {
  if (code === 405 && message?.startsWith('PUT not supported for ')) return 'no_handler'
  if (code === 400 && message?.startsWith('there are multiple sources ')) return 'several_handlers'
  if (code >= 400 && code < 500 && !TIMED_OUT.has(code)) return 'declined'
  // 202 is what the server fills in for a handler that gave no code at all.
  const isSuccess = state === 'COMPLETED' && code >= 200 && code < 300 && code !== 202
  return isSuccess ? 'accepted' : 'doubtful'
}

/** Undefined while the request is pending. A handler can put anything in these fields. */
function finalReply(reply: unknown): PutReply | undefined {
  const state = dig(reply, 'state')
  if (state === 'PENDING') return undefined
  const given = dig(reply, 'statusCode')
  const code = typeof given === 'number' && Number.isInteger(given) ? given : 202
  const said =
    textOrNull(dig(reply, 'message')) ?? (state === 'COMPLETED' ? null : textOrNull(state))
  const message = said && plain(said, MAX_MESSAGE)
  return { kind: kindOf(state, code, message), code, message }
}

/** PUTs from inside the server, which checks no permission for them and never repeats or merges one. */
export class InProcessActuator implements Actuator {
  readonly #app: WritingApp

  constructor(app: App) {
    this.#app = app as WritingApp
  }

  get isSecured(): boolean {
    return !this.#app.securityStrategy.isDummy()
  }

  callerNow(caller: Caller): Caller | undefined {
    const { principal: identifier } = caller
    if (identifier === undefined) return caller
    const permissions = permissionOf(this.#app, identifier)
    return permissions && callerOf(this.#app, { skPrincipal: { identifier, permissions } })
  }

  meta(path: string): PathMeta | undefined {
    return this.#app.getMetadata(`vessels.self.${path}`)
  }

  put({ path, value, source }: Put, onReply: (reply: PutReply) => void): PutRequest {
    let requestId: string | null = null
    const hear = (reply: unknown): void => {
      requestId ??= textOrNull(dig(reply, 'requestId'))
      const final = finalReply(reply)
      if (final) onReply(final)
    }
    // The callback hears every reply, the promised one too. Only a handler that throws is missed.
    this.#app.putSelfPath(path, value, hear, source).catch((error: unknown) => {
      onReply({ kind: 'doubtful', code: null, message: plain(messageOf(error), MAX_MESSAGE) })
    })
    return {
      query: async () => {
        if (requestId !== null) await this.#app.queryRequest(requestId).then(hear, () => undefined)
      },
    }
  }
}
