import type { Response } from 'express'
import * as z from 'zod'
import { ANONYMOUS } from '../../src/base/caller.ts'
import type { Check } from '../../src/base/check.ts'
import { AskError } from '../../src/features/ask/ask-error.ts'
import {
  CONVERSATION_ID,
  UNKNOWN_CONVERSATION,
  type Conversation,
} from '../../src/features/ask/conversation.ts'
import { ERROR_CODES, VERDICTS, type AskEvent } from '../../src/features/ask/events.ts'
import { DEFAULT_DEADLINE_S, MAX_QUESTION_LENGTH } from '../../src/features/ask/limits.ts'
import { listingOf, listingsFor } from '../../src/mcp/listing.ts'
import { callerOf } from '../access.ts'
import { askerOf, conversationsOf, modelOf, type Quotas } from './asker.ts'
import { ApiError, defineRoute, whileWanted, type Route, type RouteContext } from './route.ts'

/** The page takes a longer silence for a link that has dropped. */
const HEARTBEAT_MS = 4000

const questionField = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(MAX_QUESTION_LENGTH, `is longer than the limit of ${MAX_QUESTION_LENGTH} characters`)
const conversationField = z.string().regex(CONVERSATION_ID, 'is not the id of a conversation')
const name = z.string().max(200)
const words = z.string().max(20_000)

async function conversationAt(id: string, context: RouteContext): Promise<Conversation> {
  const conversation = await conversationsOf(context).find(id)
  if (!conversation) throw new ApiError(404, UNKNOWN_CONVERSATION)
  return conversation
}

/** Streams what `work` reports as JSON Lines, and shows that the link is alive while it is quiet. */
async function stream(
  response: Response,
  work: (send: (event: AskEvent) => void) => Promise<unknown>,
): Promise<void> {
  // Without no-transform, the server's compression holds every line back until the last.
  response.writeHead(200, {
    'content-type': 'application/x-ndjson',
    'cache-control': 'no-store, no-transform',
  })
  // A space, not a line, so that every line of the reply stays an event.
  const heartbeat = setInterval(() => response.write(' '), HEARTBEAT_MS)
  try {
    await work((event) => void response.write(`${JSON.stringify(event)}\n`))
    response.end()
  } finally {
    clearInterval(heartbeat)
  }
}

/** A stopped plugin hears no deltas and writes no receipts, so a question must end with it. */
export function askRoutes(quotas: Quotas, stopSignal: () => AbortSignal): Route[] {
  let modelTest = new AbortController()

  const askRoute = defineRoute({
    method: 'post',
    path: '/ask',
    summary: 'Ask one question. Each line of the reply is an event.',
    access: 'readonly',
    input: z.object({ question: questionField, conversation_id: conversationField.optional() }),
    produces: 'application/x-ndjson',
    async handle({ question, conversation_id: id }, context) {
      const { runtime, response } = context
      const signal = AbortSignal.any([whileWanted(context).signal, stopSignal()])
      const caller = askerOf(context)
      const [{ ask }, model, listings, conversation] = await Promise.all([
        import('../../src/features/ask/ask.ts'),
        modelOf(runtime),
        listingsFor(runtime.gate, caller),
        id === undefined ? undefined : conversationAt(id, context),
      ])
      if (model) quotas.refuseIfModelIsBusy()
      quotas.countQuestion(context)
      const conversations = conversationsOf(context)
      const asked = { question, conversation, conversations, model, listings, caller, signal }
      await quotas.whileAsking(() =>
        stream(response, (onEvent) => ask({ ...asked, service: runtime.gate, onEvent })),
      )
    },
  })

  const listRoute = defineRoute({
    method: 'get',
    path: '/conversations',
    summary: 'The caller’s own latest conversations, newest first.',
    access: 'readonly',
    input: z.object({}),
    async handle(_input, context): Promise<{ conversations: Conversation[] }> {
      const { name: user, principal } = callerOf(context.runtime.app, context.request)
      // Visitors without a login all go by one name, and must not read each other's questions.
      const isGuest = user === ANONYMOUS && principal !== undefined
      return { conversations: isGuest ? [] : await conversationsOf(context).list() }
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
      model_text: words.nullable(),
      model: name.nullable(),
      verdict: z.enum(VERDICTS).nullable(),
      failure: z.object({ code: z.enum(ERROR_CODES), message: words }).nullable(),
      warnings: z.array(words).max(200).optional(),
      lookups: z
        .array(
          z.object({
            tool: name,
            path: name.optional(),
            at: name.optional(),
            hours: z.number().optional(),
          }),
        )
        .max(8),
    }),
    async handle(exchange, context): Promise<{ recorded: boolean }> {
      quotas.countQuestion(context)
      return { recorded: await conversationsOf(context).record(exchange, { isReported: true }) }
    },
  })

  const modelTestRoute = defineRoute({
    method: 'post',
    path: '/model-test',
    summary: 'Check that the model in the settings is there, can call tools, and has room.',
    input: z.object({}),
    async handle(_input, context): Promise<{ checks: Check[] }> {
      // One test at a time, and the latest is the one that somebody is waiting for.
      modelTest.abort()
      modelTest = new AbortController()
      const signal = AbortSignal.any([modelTest.signal, whileWanted(context).signal, stopSignal()])
      const model = await modelOf(context.runtime)
      if (!model)
        throw new ApiError(
          409,
          'No model is set. Enter the model server in Purser’s Plugin Config.',
        )
      if (model instanceof AskError) {
        return {
          checks: [
            { name: 'Model server', status: 'failed', detail: model.message, fix: model.fix },
          ],
        }
      }
      const { checkModel } = await import('../../src/features/ask/model-checks.ts')
      const listings = context.runtime.gate.tools.map(listingOf)
      const test = { model, listings, signal, deadlineS: DEFAULT_DEADLINE_S }
      const checks: Check[] = []
      for await (const check of checkModel(test)) checks.push(check)
      if (signal.aborted)
        throw new ApiError(409, 'This test was ended, by a later one or by a restart.')
      return { checks }
    },
  })

  return [askRoute, listRoute, findRoute, recordRoute, modelTestRoute]
}
