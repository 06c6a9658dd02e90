// Conversations as `purser ask` reaches them: through the plugin, which keeps the chain.
import { dig, parseJson } from '../base/json.ts'
import { plain } from '../base/text.ts'
import { SignalKClient } from '../bridge/signalk/client.ts'
import {
  lookupOf,
  type Conversation,
  type Conversations,
  type Exchange,
  type Place,
} from '../features/ask/conversation.ts'
import type { ToolCall } from '../language/grammar/understanding.ts'

const API = 'plugins/signalk-purser/api'
const TIMEOUT_MS = 5000

export class RemoteConversations implements Conversations {
  readonly #signalK: SignalKClient

  constructor(url: URL) {
    this.#signalK = new SignalKClient(url)
  }

  async find(id: string): Promise<Conversation | undefined> {
    const reply = await this.#signalK.send({
      path: `${API}/conversations/${id}`,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    const body = parseJson(reply.text)
    if (Array.isArray(dig(body, 'turns'))) return body as Conversation
    const message = dig(body, 'error', 'message')
    if (typeof message !== 'string') throw this.#signalK.faultFor(reply)
    if (reply.status !== 404) throw new Error(plain(message, 400))
    return undefined
  }

  async record(exchange: Exchange): Promise<boolean> {
    return dig(await this.#post('answers', exchange), 'recorded') === true
  }

  async offer(
    { conversation_id: id, run_id }: Place,
    calls: readonly ToolCall[],
  ): Promise<boolean> {
    const body = { run_id, calls: calls.map(lookupOf) }
    return dig(await this.#post(`conversations/${id}/offer`, body), 'recorded') === true
  }

  async settle({ conversation_id: id, run_id }: Place, isYes: boolean): Promise<ToolCall[]> {
    const reply = await this.#post(`conversations/${id}/settle`, { run_id, is_yes: isYes })
    return (dig(reply, 'calls') ?? []) as ToolCall[]
  }

  /** Undefined if the boat did not answer. */
  #post(route: string, body: object): Promise<unknown> {
    const request = {
      path: `${API}/${route}`,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }
    return this.#signalK.send(request).then(
      ({ text }) => parseJson(text),
      () => undefined,
    )
  }

  close(): void {
    this.#signalK.close()
  }
}
