import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type {
  Conversation as Kept,
  ConversationPage,
  Turn,
} from '../../../../src/features/ask/conversation.ts'
import { linkTo } from '../../lib/address.ts'
import { apiUrl, getJson } from '../../lib/api.ts'
import type { Conversation } from '../../lib/conversation.ts'
import { dayAndMinute } from '../../lib/format.ts'
import { useGet, useTask } from '../../lib/use-request.ts'
import { Badge } from '../../parts/badge.tsx'
import { Cautions } from '../../parts/cautions.tsx'
import { ModelWords, UnderstoodAs } from '../../parts/model-words.tsx'
import { More } from '../../parts/more.tsx'
import { Problem } from '../../parts/states.tsx'

const TURNS_A_PAGE = '10'
const NOT_KEPT = 'The words were not kept'

const pageUrl = (before?: number | null): string =>
  apiUrl('/conversations', { limit: TURNS_A_PAGE, before: before?.toString() })

function EarlierTurn({ turn, isAdmin }: { turn: Turn; isAdmin: boolean }): VNode {
  const { at, question, text, verdict, failure, warnings, comment, translation } = turn
  return (
    <li class="ask-turn">
      <h3>{question ?? NOT_KEPT}</h3>
      <small>
        As it was on {dayAndMinute(at)}{' '}
        {isAdmin && <a href={linkTo('runs', { id: turn.run_id })}>Receipts</a>}
      </small>
      {text && <p class="ask-earlier-answer">{text}</p>}
      {verdict === 'planned' && <UnderstoodAs calls={turn.understood_as} />}
      {verdict === 'unchecked' && <Badge status="unknown" label="Not from the boat, unchecked" />}
      <Cautions warnings={warnings} />
      {failure && <small class="warn">{failure}</small>}
      <ModelWords comment={comment} translation={translation} />
    </li>
  )
}

/** A conversation can carry on in the next page, which holds its older turns. */
function joined(pages: readonly ConversationPage[]): Kept[] {
  const parts = pages.flatMap(({ conversations }) => conversations)
  return [...new Set(parts.map(({ conversation_id: id }) => id))].map((id) => ({
    conversation_id: id,
    turns: parts
      .filter((part) => part.conversation_id === id)
      .reverse()
      .flatMap(({ turns }) => turns),
  }))
}

/** The conversations of earlier visits, as their receipts have them. */
export function Earlier(props: { conversation: Conversation; isAdmin: boolean }): VNode | null {
  const { conversation, isAdmin } = props
  const first = useGet<ConversationPage>(pageUrl())
  const [older, setOlder] = useState<ConversationPage[]>([])
  const pages = first.data ? [first.data, ...older] : []
  const next = pages.at(-1)?.next
  const more = useTask(async () => setOlder([...older, await getJson(pageUrl(next))]))

  const onShow = new Set(conversation.exchanges.map(({ runId }) => runId))
  const kept = joined(pages)
    .map((one) => ({ ...one, turns: one.turns.filter(({ run_id }) => !onShow.has(run_id)) }))
    .filter(({ turns }) => turns.length > 0)
  if (kept.length === 0 && !next) return <Problem error={first.error} />

  function carryOn({ conversation_id: id, turns }: Kept): void {
    const latest = conversation.exchanges.find((one) => one.conversationId === id) ?? turns.at(-1)
    conversation.switchTo({ id, question: latest?.question ?? NOT_KEPT })
    document.querySelector<HTMLInputElement>('input[name=question]')?.focus()
  }
  return (
    <>
      <h2>Earlier</h2>
      <small>
        These are from the receipts, which hold no positions or other vessels’ names. [position],
        [vessel] and [mmsi] stand in their place.
      </small>
      {kept.map((one) => {
        const isFollowed = one.conversation_id === conversation.thread?.id
        return (
          <div key={one.conversation_id} class="card">
            <ol class="list">
              {one.turns.map((turn) => (
                <EarlierTurn key={turn.run_id} turn={turn} isAdmin={isAdmin} />
              ))}
            </ol>
            <div class="ask-actions">
              <button class="chip" aria-pressed={isFollowed} onClick={() => carryOn(one)}>
                {isFollowed ? 'Following up on this' : 'Follow up'}
              </button>
            </div>
          </div>
        )
      })}
      <More task={next ? more : undefined} label="Show older questions" />
    </>
  )
}
