// The scripted model server. It speaks the OpenAI-style chat API, and no model is behind it.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

export interface Turn {
  /** Streamed in small pieces. A list gives the pieces. */
  text?: string | string[]
  /** `[name, arguments]`. Arguments that are a string go out as they are, however malformed. */
  calls?: [string, unknown?][]
  /** An HTTP error in place of a reply. */
  error?: { status: number; message: string }
  /** After the text: `hang` sends nothing more, and `drop` cuts the connection. */
  then?: 'hang' | 'drop'
  /** Awaited after the text, to hold the reply half way. */
  hold?: Promise<unknown>
  finishReason?: string
}

/** A turn, or a function from the request's body to one. */
export type Line = Turn | ((request: { messages: object[]; tools?: object[] }) => Turn)

/** The tool results that a request carries, oldest first. */
export const resultsIn = ({ messages }) =>
  messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content))

/** Answers with the `display` of every result, as a good model would. */
export const repeatDisplays: Line = (request) => ({
  text: resultsIn(request)
    .map(({ display }) => display)
    .join(' '),
})

const ENVELOPE = { id: 'reply', object: 'chat.completion.chunk', created: 0, model: 'scripted' }

const pieces = (text) => (Array.isArray(text) ? text : (text.match(/[^]{1,7}/g) ?? []))

function callDeltas([name, args = {}], index) {
  const text = typeof args === 'string' ? args : JSON.stringify(args)
  const opening = { id: `call_${index}`, type: 'function', function: { name, arguments: '' } }
  return [opening, ...pieces(text).map((piece) => ({ function: { arguments: piece } }))].map(
    (part) => ({ tool_calls: [{ index, ...part }] }),
  )
}

async function stream(response, { text = '', calls = [], then, hold, finishReason }: Turn) {
  const send = (chunk) => response.write(`data: ${JSON.stringify({ ...ENVELOPE, ...chunk })}\n\n`)
  const say = (delta, finish_reason = null) =>
    send({ choices: [{ index: 0, delta, finish_reason }] })
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  say({ role: 'assistant' })
  for (const content of pieces(text)) say({ content })
  await hold
  if (then === 'hang') return
  if (then === 'drop') return response.write('', () => response.destroy())
  for (const delta of calls.flatMap(callDeltas)) say(delta)
  say({}, finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop'))
  send({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } })
  response.end('data: [DONE]\n\n')
}

function reply(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

/**
 * `play(...lines)` sets the script. A conversation's first request gets the first line, its second
 * the next, and the last line repeats. `url` ends in `/v1`, and `name` is the first of `models`.
 */
export async function startScriptedModel({ models = ['scripted'], script = [] } = {}) {
  const server = createServer(async (request, response) => {
    const fail = (status, message) => reply(response, status, { error: { message } })
    if (request.url === '/v1/models') {
      return reply(response, 200, { object: 'list', data: models.map((id) => ({ id })) })
    }
    if (request.url !== '/v1/chat/completions') return fail(404, 'page not found')
    const body = await json(request)
    model.requests.push({ ...body, headers: request.headers })
    if (!models.includes(body.model)) return fail(404, `model '${body.model}' not found`)

    model.open++
    response.on('close', () => model.open--)
    const step = body.messages.filter(({ role }) => role === 'assistant').length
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
