import { useState } from 'preact/hooks'
import type { AnswerEvent, AskEvent, CallEvent } from '../../../src/features/ask/events.ts'
import { apiUrl, linesOf, request, toRequestError } from './api.ts'

/** One question, and all that has come of it so far. */
export interface Exchange {
  id: number
  question: string
  askedAt: number
  runId?: string
  conversationId?: string | undefined
  calls: CallEvent[]
  /** The boat's own sentences, which are there long before a model's answer. */
  facts: string[]
  answer?: AnswerEvent
  failure?: string
  /** The page stopped hearing of it before its end, so a write may have been made unseen. */
  isCutShort?: boolean
  /** Present until the exchange has ended. */
  stop?: () => void
}

export interface Conversation {
  /** Those of this visit, newest first. */
  exchanges: Exchange[]
  /** The conversation that the next question carries on. */
  id: string | undefined
  ask: (question: string) => void
  /** Without an id, the next question starts a new one. */
  switchTo: (id?: string) => void
}

function advance(exchange: Exchange, event: AskEvent): Exchange {
  switch (event.type) {
    case 'run':
      return { ...exchange, runId: event.run_id, conversationId: event.conversation_id }
    case 'call':
      return { ...exchange, calls: [...exchange.calls, event], facts: event.facts }
    case 'text':
    case 'comment':
      return exchange
    case 'answer':
      return { ...exchange, answer: event, facts: event.facts }
    case 'error':
      return { ...exchange, failure: event.message, facts: event.facts }
  }
}

/** Held above the views, so that an answer is still there after a look at its receipts. */
export function useConversation(): Conversation {
  const [exchanges, setExchanges] = useState<Exchange[]>([])
  const [conversationId, switchTo] = useState<string>()

  async function ask(question: string): Promise<void> {
    const controller = new AbortController()
    const { signal } = controller
    const id = exchanges.length
    const stop = (): void => controller.abort()
    let exchange: Exchange = { id, question, askedAt: Date.now(), calls: [], facts: [], stop }
    function show(next: Exchange): void {
      exchange = next
      setExchanges((all) => [next, ...all.filter((other) => other.id !== id)])
    }

    show(exchange)
    let cause = 'The answer broke off.'
    let isRefused = false
    try {
      const body = { question, conversation_id: conversationId }
      const response = await request(apiUrl('/ask'), { body, signal })
      for await (const event of linesOf<AskEvent>(response)) show(advance(exchange, event))
    } catch (error) {
      const { status, message } = toRequestError(error)
      cause = signal.aborted ? 'You stopped this question.' : message
      isRefused = status !== 0
      if (status === 404) switchTo(undefined)
    }
    // A handle is good once its first receipt is in the chain, which the last event says.
    const hasEnded = (exchange.answer ?? exchange.failure) !== undefined
    if (hasEnded) switchTo(exchange.conversationId)
    const failure = exchange.answer ? undefined : (exchange.failure ?? cause)
    show({ ...exchange, failure, isCutShort: !hasEnded && !isRefused, stop: undefined })
  }

  return { exchanges, id: conversationId, ask: (question) => void ask(question), switchTo }
}
