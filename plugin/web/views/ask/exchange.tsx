import type { VNode } from 'preact'
import { PENDING_S } from '../../../../src/features/ask/limits.ts'
import { duration } from '../../../../src/readings/notation.ts'
import { linkTo } from '../../lib/address.ts'
import { shownIn, type Conversation, type Exchange } from '../../lib/conversation.ts'
import { minute } from '../../lib/format.ts'
import { useSecondsSince } from '../../lib/use-age.ts'
import { Card } from '../../parts/card.tsx'
import { Cautions } from '../../parts/cautions.tsx'
import { ModelWords, UnderstoodAs } from '../../parts/model-words.tsx'
import { Notice } from '../../parts/states.tsx'
import { questionFor } from './choice.ts'
import { Evidence } from './evidence.tsx'
import { AsItWas, Details, FactList } from './fact-list.tsx'
import { Questions } from './questions.tsx'
import { ReadAloud } from './read-aloud.tsx'

/** Past this, an answer that is still on the screen must not pass for the present. */
const CURRENT_S = 120
/** To ask such a question again would be to give its order twice. */
const EFFECTS = ['set_value', 'set_watch', 'cancel_watch', 'add_note']

function Pending(props: { isOpen: boolean; onReply: (word: string) => void }): VNode {
  const { isOpen, onReply } = props
  if (!isOpen) return <small>This no longer waits for a yes.</small>
  return (
    <div class="decision pending" role="group" aria-label="Go ahead?">
      <button class="primary" onClick={() => onReply('Yes')}>
        Yes
      </button>
      <button onClick={() => onReply('No')}>No</button>
    </div>
  )
}

function progressOf({ told, calls }: Exchange): string {
  if (told) return 'The model is writing…'
  return calls.length > 0 ? 'The model is working…' : 'Reading the boat…'
}

export function ExchangeCard(props: {
  exchange: Exchange
  conversation: Conversation
  isAdmin: boolean
}): VNode {
  const { exchange, conversation, isAdmin } = props
  const { question, askedAt, toldAt, calls, told, answer, failure, isCutShort, stop } = exchange
  const ageS = useSecondsSince(toldAt ?? askedAt)
  const shown = shownIn(exchange)
  const isOld = ageS >= CURRENT_S && shown.length > 0

  const { conversationId } = exchange
  const reply = (words: string): void => conversation.ask(words, conversationId)
  const isLatest =
    conversation.exchanges.find((one) => one.conversationId === conversationId) === exchange
  const hasEffect = calls.some(({ tool }) => EFFECTS.includes(tool))
  const mayRepeat = isLatest && !stop && (failure !== undefined || isOld) && !hasEffect
  const needsCrew = calls.some(({ status }) => ['awaiting_approval', 'unknown'].includes(status))
  const choices = shown.flatMap((fact) =>
    fact.standing === 'ambiguous' && isLatest ? (fact.choices ?? []) : [],
  )

  return (
    <Card title={question} aside={<time class="quiet">{minute(toldAt ?? askedAt)}</time>}>
      {isOld && <AsItWas ago={duration(ageS)} />}
      <div class="stack" aria-live="polite">
        <FactList facts={shown} isOld={isOld} />
        {told?.verdict === 'planned' && (
          <UnderstoodAs calls={told.understood_as.concat(told.pending ? 'An order' : [])} />
        )}
        {answer && <Cautions warnings={answer.warnings} />}
      </div>
      {told?.pending && <Pending isOpen={isLatest && ageS < PENDING_S} onReply={reply} />}
      <Questions label="Which one?" onAsk={(choice) => reply(questionFor(choice, exchange))}>
        {choices}
      </Questions>
      {failure && <Notice>{failure}</Notice>}
      {isCutShort && <small>If you gave an order, it may still have been carried out.</small>}
      <Questions label="Questions that work" onAsk={reply}>
        {told?.suggestions ?? []}
      </Questions>
      <ModelWords translation={answer?.translation} comment={exchange.comment} />
      <div class="ask-actions">
        {stop && !answer && (
          <>
            <small role="status">{progressOf(exchange)}</small>
            <button onClick={stop}>Stop</button>
          </>
        )}
        {mayRepeat && <button onClick={() => reply(question)}>Ask again</button>}
        {needsCrew && isAdmin && (
          <a class="button primary" href={linkTo('approvals')}>
            Open Approvals
          </a>
        )}
      </div>
      <div class="ask-foot">
        <Details sentences={told?.details ?? []}>
          {calls.length > 0 && <Evidence exchange={exchange} isAdmin={isAdmin} />}
        </Details>
        {told && !isOld && <ReadAloud facts={shown} />}
      </div>
    </Card>
  )
}
