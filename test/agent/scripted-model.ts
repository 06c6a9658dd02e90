// The scripted model server. It speaks the OpenAI-style chat API, and no model is behind it.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

export interface Turn {
  /** Streamed in small pieces. A list gives the pieces. */
  text?: string | string[]
  /** An HTTP error in place of a reply. */
  error?: { status: number; message: string }
  /** After the text: `hang` sends nothing more, and `drop` cuts the connection. */
  then?: 'hang' | 'drop'
  /** Ends the stream with an empty chunk and no reason, as Ollama does when it fails half way. */
  isBrokenOff?: boolean
  /** Sent apart from the text, as Ollama does. */
  reasoning?: string
  /** The same, as LM Studio sends it. */
  reasoning_content?: string
  promptTokens?: number
  /** Awaited after the text, to hold the reply half way. */
  hold?: Promise<unknown>
  finishReason?: string
}

/** A turn, or a function from the request's body to one. */
export type Line = Turn | ((request: { messages: object[] }) => Turn)

/** The turn of a model that plans these calls, each `[tool, arguments]`. `more` sets other fields. */
export function planning(calls = [], more = {}): Turn {
  const plan = {
    language: 'en',
    english: 'Something that only a model understands',
    calls: calls.map(([tool, given = {}]) => ({ tool, arguments: given })),
    unanswered: [],
    needs_results: false,
    wants_comment: false,
    ...more,
  }
  return { text: JSON.stringify(plan) }
}

const ENVELOPE = { id: 'reply', object: 'chat.completion.chunk', created: 0, model: 'scripted' }

const pieces = (text) => (Array.isArray(text) ? text : (text.match(/[^]{1,7}/g) ?? []))

async function stream(response, turn: Turn) {
  const { text = '', then, hold, finishReason, reasoning, promptTokens = 100 } = turn
  const send = (chunk) => response.write(`data: ${JSON.stringify({ ...ENVELOPE, ...chunk })}\n\n`)
  const say = (delta, finish_reason = null) =>
    send({ choices: [{ index: 0, delta, finish_reason }] })
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  say({ role: 'assistant', reasoning, reasoning_content: turn.reasoning_content })
  for (const content of pieces(text)) say({ content })
  await hold
  if (then === 'hang') return
  if (then === 'drop') return response.write('', () => response.destroy())
  if (turn.isBrokenOff) return response.end('data: {"choices":[{"delta":{}}]}\n\ndata: [DONE]\n\n')
  say({}, finishReason ?? 'stop')
  send({ choices: [], usage: { prompt_tokens: promptTokens, completion_tokens: 10 } })
  response.end('data: [DONE]\n\n')
}

function reply(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

/**
 * `play(...lines)` sets the script. Each request gets the next line, and the last line repeats.
 * `native` holds routes beside the API.
 * `url` ends in `/v1`, and `name` is the first of `models`.
 */
export async function startScriptedModel({ models = ['scripted'], script = [], native = {} } = {}) {
  const server = createServer(async (request, response) => {
    const fail = (status, message) => reply(response, status, { error: { message } })
    if (request.url === '/v1/models') {
      return reply(response, 200, { object: 'list', data: models.map((id) => ({ id })) })
    }
    if (request.url in native) return reply(response, 200, native[request.url])
    if (request.url !== '/v1/chat/completions') return fail(404, 'page not found')
    const body = await json(request)
    model.requests.push({ ...body, headers: request.headers })
    if (!models.includes(body.model)) return fail(404, `model '${body.model}' not found`)

    model.open++
    response.on('close', () => model.open--)
    const step = model.requests.length - 1
    const line = script[Math.min(step, script.length - 1)]
    const turn = typeof line === 'function' ? line(body) : line
    if (turn.error) return fail(turn.error.status, turn.error.message)
    await stream(response, turn)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const model = {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    name: models[0],
    /** The chat requests since the last `play`, each with its `headers`. */
    requests: [],
    /** Replies that are still being sent. */
    open: 0,
    play(...lines: Line[]) {
      script = lines
      model.requests = []
    },
    async stop() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
  return model
}
