import { useRef, useState } from 'preact/hooks'
import type {
  AnswerEvent,
  AskEvent,
  CallEvent,
  Told,
  Verdict,
} from '../../../src/features/ask/events.ts'
import type { Fact } from '../../../src/readings/fact.ts'
import { apiUrl, linesOf, request, toRequestError } from './api.ts'

/** One question, and all that has come of it so far. */
export interface Exchange {
  id: number
  question: string
  askedAt: number
  runId?: string
  conversationId?: string | undefined
  calls: CallEvent[]
  /** The boat's answer. A model's comment may still be on its way. */
  told?: Told & { verdict?: Verdict }
  /** When the boat answered, which a slow model makes much later than the asking. */
  toldAt?: number
  comment: string
  answer?: AnswerEvent
  failure?: string | undefined
  /** The page stopped hearing of it before the boat answered, so an order may have been carried out. */
  isCutShort?: boolean
  /** Present until the exchange has ended. */
  stop?: (() => void) | undefined
}

/** A conversation that a question can carry on, and the last question that was asked in it. */
export interface Thread {
  id: string
  question: string
}

export interface Conversation {
  /** Those of this visit, newest first. */
  exchanges: Exchange[]
  /** What the next typed question carries on. */
  thread: Thread | undefined
  ask: (question: string, conversationId: string | undefined) => void
  /** Without a thread, the next question starts a new conversation. */
  switchTo: (thread?: Thread) => void
}

/** The boat's answer, or what there is of it so far. */
export const shownIn = ({ told, calls }: Exchange): Fact[] =>
  told?.shown ?? calls.at(-1)?.shown ?? []

function advance(exchange: Exchange, event: AskEvent): Exchange {
  const { toldAt = Date.now() } = exchange
  switch (event.type) {
    case 'run':
      return { ...exchange, runId: event.run_id, conversationId: event.conversation_id }
    case 'call':
      return { ...exchange, calls: [...exchange.calls, event] }
    case 'text':
      return { ...exchange, told: event, toldAt }
    case 'comment':
      return { ...exchange, comment: exchange.comment + event.text }
    case 'answer':
      return { ...exchange, told: event, toldAt, answer: event, comment: event.comment ?? '' }
    case 'error':
      return { ...exchange, told: event, toldAt, failure: event.message }
  }
}

/** Held above the views, so that an answer is still there after a look at its receipts. */
export function useConversation(): Conversation {
  const [exchanges, setExchanges] = useState<Exchange[]>([])
  const [thread, setThread] = useState<Thread>()
  const count = useRef(0)
  /** The exchange whose conversation the next question is to carry on, once it is known. */
  const followed = useRef<number | undefined>(undefined)

  function switchTo(next?: Thread): void {
    followed.current = undefined
    setThread(next)
  }

  async function ask(question: string, wanted: string | undefined): Promise<void> {
    // A conversation takes one question at a time, so that a yes can only mean one thing.
    const isTaken = exchanges.some((one) => one.conversationId === wanted && one.stop && !one.told)
    const conversationId = isTaken ? undefined : wanted
    const controller = new AbortController()
    const { signal } = controller
    const id = (followed.current = count.current++)
    const stop = (): void => controller.abort()
    const askedAt = Date.now()
    let exchange: Exchange = { id, question, askedAt, conversationId, calls: [], comment: '', stop }
    setExchanges((all) => [exchange, ...all])
    function show(next: Exchange): void {
      exchange = next
      setExchanges((all) => all.map((other) => (other.id === id ? next : other)))
    }

    let cause = 'The answer broke off.'
    let isRefused = false
    try {
      const body = { question, conversation_id: conversationId }
      const response = await request(apiUrl('/ask'), { body, signal })
      for await (const event of linesOf<AskEvent>(response)) {
        if (event.type === 'run' && followed.current === id)
          setThread({ id: event.conversation_id, question })
        show(advance(exchange, event))
      }
    } catch (error) {
      const { status, message } = toRequestError(error)
      cause = signal.aborted ? 'You stopped this question.' : message
      isRefused = status !== 0
      if (status === 404) {
        exchange = { ...exchange, conversationId: undefined }
        if (followed.current === id) switchTo()
      }
    }
    const failure = exchange.answer ? undefined : (exchange.failure ?? cause)
    show({ ...exchange, failure, isCutShort: !exchange.told && !isRefused, stop: undefined })
  }

  return { exchanges, thread, ask: (question, id) => void ask(question, id), switchTo }
}
