import * as z from 'zod'
import { jsonBytes } from '../../src/base/json.ts'
import { StoreError } from '../../src/db/store-error.ts'
import { MAX_LISTED_TURNS } from '../../src/features/ask/chain-conversations.ts'
import {
  callOf,
  CONVERSATION_ID,
  UNKNOWN_CONVERSATION,
  type Conversation,
  type ConversationPage,
} from '../../src/features/ask/conversation.ts'
import { ERROR_CODES, STORED_VERDICTS, type AskEvent } from '../../src/features/ask/events.ts'
import { MAX_LOOKUPS, MAX_QUESTION_LENGTH } from '../../src/features/ask/limits.ts'
import { askerOf, conversationsOf, questionField, type AskDesk } from './asker.ts'
import { ApiError, defineRoute, type Route, type RouteContext } from './route.ts'
import { streaming } from './streaming.ts'

/** A space, not a line, so that every line of the reply stays an event. */
const JSON_LINES = { type: 'application/x-ndjson', heartbeat: ' ' }
const MAX_REPORTED_BYTES = 40_000

const conversationField = z.string().regex(CONVERSATION_ID, 'is not the id of a conversation')
const name = z.string().max(200)
const words = z.string().max(20_000)
const isSmall = (value: unknown): boolean => jsonBytes(value) <= MAX_REPORTED_BYTES
const lookups = z
  .array(
    z
      .object({ tool: name })
      .catchall(z.union([z.string().max(MAX_QUESTION_LENGTH), z.number(), z.boolean()])),
  )
  .max(MAX_LOOKUPS)
  .refine(isSmall, 'is too large')

export function askRoutes(desk: AskDesk): Route[] {
  async function conversationAt(id: string, context: RouteContext): Promise<Conversation> {
    const isRunning = desk.isRunning(id, context)
    const conversation = await conversationsOf(context).find(id)
    if (!conversation && !isRunning) throw new ApiError(404, UNKNOWN_CONVERSATION)
    return conversation ?? { conversation_id: id, turns: [] }
  }

  /** A failed disk costs a follow-up its past, but must not stop the boat from answering. */
  function carriedOn(id: string, context: RouteContext): Promise<Conversation> {
    return conversationAt(id, context).catch((error: unknown) => {
      if (error instanceof StoreError) return { conversation_id: id, turns: [] }
      throw error
    })
  }

  const askRoute = defineRoute({
    method: 'post',
    path: '/ask',
    summary: 'Ask one question. Each line of the reply is an event.',
    access: 'readonly',
    input: z.object({ question: questionField, conversation_id: conversationField.optional() }),
    produces: JSON_LINES.type,
    async handle({ question, conversation_id: id }, context) {
      const { response } = context
      const conversation = id === undefined ? undefined : await carriedOn(id, context)
      desk.countQuestion(context)
      const onEvent = (event: AskEvent): void => void response.write(`${JSON.stringify(event)}\n`)
      await streaming(response, JSON_LINES, () =>
        desk.ask(context, { question, conversation, onEvent }),
      )
    },
  })

  const listRoute = defineRoute({
    method: 'get',
    path: '/conversations',
    summary: 'The caller’s own conversations, newest first. `limit` counts turns.',
    access: 'readonly',
    input: z.object({
      before: z.coerce.number().int().min(1).optional(),
      limit: z.coerce.number().int().min(1).max(MAX_LISTED_TURNS).optional(),
    }),
    async handle(page, context): Promise<ConversationPage> {
      // Visitors without a login all go by one name, and must not read each other's questions.
      if (askerOf(context).isGuest) return { conversations: [], next: null }
      return conversationsOf(context).list(page)
    },
  })

  const findRoute = defineRoute({
    method: 'get',
    path: '/conversations/:id',
    summary: 'One of the caller’s own conversations.',
    access: 'readonly',
    input: z.object({ id: conversationField }),
    handle: ({ id }, context) => conversationAt(id, context),
  })

  return [askRoute, listRoute, findRoute, ...reportRoutes(desk)]
}

/** `purser ask` answers on another computer, and keeps its conversations on the boat through these. */
function reportRoutes(desk: AskDesk): Route[] {
  const recordRoute = defineRoute({
    method: 'post',
    path: '/answers',
    summary: 'Leave the receipt for a question that `purser ask` has answered on another computer.',
    access: 'readonly',
    input: z.object({
      conversation_id: conversationField,
      run_id: z.uuid(),
      duration_ms: z.number().min(0).max(86_400_000),
      question: questionField,
      text: words,
      model: name.nullable(),
      verdict: z.enum(STORED_VERDICTS).nullable(),
      failure: z.object({ code: z.enum(ERROR_CODES), message: words }).nullable(),
      warnings: z.array(words).max(200).optional(),
      understood_as: z.array(words).max(200).optional(),
      plan: z.record(name, z.unknown()).refine(isSmall, 'is too large').nullish(),
      comment: words.nullish(),
      translation: words.nullish(),
      lookups,
    }),
    async handle(exchange, context): Promise<{ recorded: boolean }> {
      desk.countQuestion(context)
      return { recorded: await conversationsOf(context).record(exchange, { isReported: true }) }
    },
  })

  const offerRoute = defineRoute({
    method: 'post',
    path: '/conversations/:id/offer',
    summary: 'For `purser ask`: leave the receipt for calls that wait for a yes.',
    access: 'readonly',
    input: z.object({ id: conversationField, run_id: z.uuid(), calls: lookups }),
    async handle({ id, run_id, calls }, context): Promise<{ recorded: boolean }> {
      desk.countQuestion(context)
      const place = { conversation_id: id, run_id }
      return { recorded: await conversationsOf(context).offer(place, calls.map(callOf)) }
    },
  })

  const settleRoute = defineRoute({
    method: 'post',
    path: '/conversations/:id/settle',
    summary:
      'For `purser ask`: end the wait for a yes, and give the calls that waited. It runs none.',
    access: 'readonly',
    input: z.object({ id: conversationField, run_id: z.uuid(), is_yes: z.boolean() }),
    handle: async ({ id, run_id, is_yes }, context) => ({
      calls: await conversationsOf(context).settle({ conversation_id: id, run_id }, is_yes),
    }),
  })

  return [recordRoute, offerRoute, settleRoute]
}
