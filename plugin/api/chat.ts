// Ask as a model on an OpenAI-style server, for chat programs and voice assistants.
import { randomUUID } from 'node:crypto'
import type { Response } from 'express'
import * as z from 'zod'
import { newConversationId } from '../../src/features/ask/ask.ts'
import { ChatWriter } from '../../src/features/ask/chat/chat-writer.ts'
import {
  chatRequest,
  isProbe,
  questionsIn,
  replyToChore,
  turnsFrom,
  type ChatRequest,
} from '../../src/features/ask/chat/request.ts'
import type { Tokens } from '../../src/features/ask/reply.ts'
import { CHAT_MODEL } from '../../src/features/connect/clients.ts'
import { questionField, type AskDesk } from './asker.ts'
import { ApiError, defineRoute, type Route, type RouteContext } from './route.ts'
import { streaming } from './streaming.ts'

const EVENT_STREAM = { type: 'text/event-stream', heartbeat: ':\n\n' }

/** Writes a message piece by piece, and gives what the model behind it used. */
type Speaker = (write: (piece: string) => void) => Promise<Tokens | null>

function envelope(object: string): object {
  const created = Math.floor(Date.now() / 1000)
  return { id: `chatcmpl-${randomUUID()}`, object, created, model: CHAT_MODEL }
}

function usageOf(tokens: Tokens | null): object {
  const { prompt = 0, completion = 0 } = tokens ?? {}
  return { prompt_tokens: prompt, completion_tokens: completion, total_tokens: prompt + completion }
}

async function whole(speak: Speaker): Promise<object> {
  let content = ''
  const tokens = await speak((piece) => (content += piece))
  const choice = { index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }
  return { ...envelope('chat.completion'), choices: [choice], usage: usageOf(tokens) }
}

function streamed(speak: Speaker, request: ChatRequest, response: Response): Promise<void> {
  const common = envelope('chat.completion.chunk')
  const send = (chunk: object): void =>
    void response.write(`data: ${JSON.stringify({ ...common, ...chunk })}\n\n`)
  const sendDelta = (delta: object, finish_reason: string | null = null): void =>
    send({ choices: [{ index: 0, delta, finish_reason }] })
  return streaming(response, EVENT_STREAM, async () => {
    sendDelta({ role: 'assistant', content: '' })
    const tokens = await speak((content) => sendDelta({ content }))
    sendDelta({}, 'stop')
    if (request.stream_options?.include_usage) send({ choices: [], usage: usageOf(tokens) })
    response.write('data: [DONE]\n\n')
  })
}

/** Refuses here, before the reply has begun, whatever must be refused. */
function speakerFor(request: ChatRequest, desk: AskDesk, context: RouteContext): Speaker {
  const questions = questionsIn(request)
  // An order that has had its reply must not be carried out again.
  const isAsked =
    request.messages.findLast(({ role }) => role !== 'system' && role !== 'developer')?.role ===
    'user'
  const last = isAsked ? questions.pop() : undefined
  if (last === undefined) throw new ApiError(400, 'The last message must be the user’s.')
  const chore = replyToChore(last, request)
  if (chore !== undefined)
    return (write) =>
      Promise.resolve(chore)
        .then(write)
        .then(() => null)

  const { data: question, error } = questionField.safeParse(last)
  if (error) throw new ApiError(400, `The question ${error.issues[0]?.message ?? 'is not valid'}.`)
  desk.countQuestion(context)
  return async (write) => {
    const { onEvent, onPlanning } = new ChatWriter(write)
    const ending = await desk.ask(context, {
      question,
      isChat: true,
      conversation: { conversation_id: newConversationId(), turns: turnsFrom(questions) },
      onEvent,
      ...(request.stream && { onPlanning }),
      ...(isProbe(request) && { model: undefined }),
    })
    return ending.type === 'answer' ? ending.tokens : null
  }
}

export function chatRoutes(desk: AskDesk): Route[] {
  const models = defineRoute({
    method: 'get',
    base: '/v1',
    path: '/models',
    summary: 'For a chat program: the one model, which is Ask.',
    access: 'readonly',
    input: z.object({}),
    handle: () => ({
      object: 'list',
      data: [{ id: CHAT_MODEL, object: 'model', created: 0, owned_by: 'purser' }],
    }),
  })

  const completions = defineRoute({
    method: 'post',
    base: '/v1',
    path: '/chat/completions',
    summary: 'For a chat program: answer the last of the user’s messages, streamed or not.',
    access: 'readonly',
    input: chatRequest,
    handle(request, context) {
      const speak = speakerFor(request, desk, context)
      return request.stream ? streamed(speak, request, context.response) : whole(speak)
    },
  })

  return [models, completions]
}
