import type { VNode } from 'preact'
import type { OpeningReply } from '../../../src/features/opening/api-types.ts'
import { apiUrl } from '../lib/api.ts'
import type { Conversation } from '../lib/conversation.ts'
import { useGet } from '../lib/use-request.ts'
import { Field, Form, type Values } from '../parts/form.tsx'
import { Briefing, NewDangers } from './ask/briefing.tsx'
import { Earlier } from './ask/earlier.tsx'
import { ExchangeCard } from './ask/exchange.tsx'
import { Questions } from './ask/questions.tsx'
import type { CrewProps } from './view.ts'
import { WatchesInBrief } from './watches/watch-list.tsx'

const BRIEFING_MS = 10_000

function QuestionForm({ thread, ask, switchTo }: Conversation): VNode {
  function send({ question = '' }: Values, form: HTMLFormElement): void {
    if (question.trim() === '') return
    ask(question.trim(), thread?.id)
    form.reset()
  }
  return (
    <>
      <Form class="inline-form" onSend={send}>
        <Field
          label="Your question"
          name="question"
          placeholder={thread ? 'Follow up, or ask anything' : 'Ask the boat anything'}
        />
        <button class="primary">Ask</button>
      </Form>
      {thread && (
        <p class="ask-thread">
          <small class="clamped">Following “{thread.question}”</small>
          <button class="chip" onClick={() => switchTo()}>
            New conversation
          </button>
        </p>
      )}
    </>
  )
}

/** The crew get this view too, without its links into the record. */
export function Ask({ conversation, watches, isAdmin }: CrewProps): VNode {
  const { exchanges, thread, ask } = conversation
  const opening = useGet<OpeningReply>(apiUrl('/opening'), BRIEFING_MS)
  const questions = opening.data?.questions ?? []
  return (
    <>
      <QuestionForm {...conversation} />
      {opening.data && !opening.error && (
        <NewDangers facts={opening.data.facts} exchanges={exchanges} />
      )}
      <div class="ask-columns">
        <div class="stack">
          {exchanges.map((exchange) => (
            <ExchangeCard key={exchange.id} {...{ exchange, conversation, isAdmin }} />
          ))}
        </div>
        <div class="stack">
          <Briefing opening={opening} />
          <Questions label="Questions to try" onAsk={(question) => ask(question, thread?.id)}>
            {questions}
          </Questions>
          <WatchesInBrief watches={watches} />
        </div>
      </div>
      <Earlier conversation={conversation} isAdmin={isAdmin} />
      <small>Questions and answers are kept with the receipts, which an admin can read.</small>
    </>
  )
}
