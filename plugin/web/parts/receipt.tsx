import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Receipt, ReceiptsReply } from '../../../src/features/review/api-types.ts'
import { modelWordsOf } from '../../../src/features/review/model-words.ts'
import {
  BROKEN,
  isReadForAsk,
  placeOf,
  READ_FOR_ASK,
  statusOf,
  untoldText,
} from '../../../src/features/review/status-text.ts'
import { linkTo } from '../lib/address.ts'
import { useCallerName } from '../lib/callers.ts'
import { elapsed, figure, fullDay, second } from '../lib/format.ts'
import { excerptOf, stretchesOf } from '../lib/words.ts'
import { Badge } from './badge.tsx'
import { Facts } from './card.tsx'
import { Icon } from './icon.tsx'
import { Marked } from './marked.tsx'
import { Path } from './path.tsx'

export type MarkedReceipt = Receipt & { marks: ReceiptsReply['marks'][number] }

export function receiptsIn(pages: readonly ReceiptsReply[]): MarkedReceipt[] {
  return pages.flatMap(({ receipts, marks }) =>
    marks.flatMap((marks, at) => (receipts[at] ? { ...receipts[at], marks } : [])),
  )
}

function Words(props: { text: string; words: RegExp[]; isWhole: boolean }): VNode {
  const text = props.isWhole ? props.text : excerptOf(props.text, props.words)
  const stretches = stretchesOf(text, props.words)
  return <Marked text={text} stretches={stretches} mark={(word) => <mark>{word}</mark>} />
}

/** Only the answer that the caller really got has the class `told`. */
function Sentences(props: { receipt: MarkedReceipt; words: RegExp[]; isWhole: boolean }): VNode {
  const { receipt, ...how } = props
  const { marks, output_summary: summary } = receipt
  const caution = untoldText(marks)
  const text = summary.display ?? summary.failure
  const sentences = text === undefined ? 'The answer was not kept.' : <Words text={text} {...how} />
  if (!caution) return <span class={text === undefined ? 'told quiet' : 'told'}>{sentences}</span>
  return (
    <span class="untold">
      {marks.kind === 'question' && summary.question !== undefined && (
        <b>
          <Words text={summary.question} {...how} />
        </b>
      )}
      {summary.display !== undefined || marks.untold ? <small>{caution}</small> : null}
      {(how.isWhole || marks.untold === null || marks.untold === 'step') && (
        <span class={marks.untold ? 'quiet' : undefined}>{sentences}</span>
      )}
    </span>
  )
}

function Particulars({ receipt }: { receipt: MarkedReceipt }): VNode {
  const { run_id: run, tool_call_id: call, caller, started_at: at, action } = receipt
  const { fields, count, breaker_opened, warnings } = receipt.output_summary
  const nameOf = useCallerName()
  return (
    <Facts
      of={{
        Warnings: warnings?.join(' '),
        ...Object.fromEntries(
          modelWordsOf(receipt.output_summary).map(({ label, text }) => [label, text]),
        ),
        Receipt: receipt.seq,
        Started: `${fullDay(at)} ${second(at)}`,
        Took: elapsed(receipt.duration_ms),
        Status: <code>{receipt.status}</code>,
        'Error class': receipt.error_class && <code>{receipt.error_class}</code>,
        'Opened breaker': breaker_opened,
        'Stands for': count,
        Caller: <a href={linkTo('search', { caller })}>{nameOf(caller)}</a>,
        Run: <a href={linkTo('runs', { id: run })}>{run}</a>,
        Call: <a href={linkTo('search', { call })}>{call}</a>,
        [action ? 'Step' : 'Attempt']: receipt.attempt,
        ...(action && {
          Write: <a href={linkTo('search', { action: action.action_id })}>{action.action_id}</a>,
          Value: <code>{JSON.stringify(action.value)}</code>,
          'Read back':
            action.observed === null ? null : <code>{JSON.stringify(action.observed)}</code>,
          Approver: action.approver,
        }),
        Fields: fields.join(', ') || null,
        'Input hash': <code>{receipt.input_hash}</code>,
        Hash: <code>{receipt.hash}</code>,
      }}
    />
  )
}

/** One receipt: what was asked and what came of it. It opens to show all of it. */
export function ReceiptEntry(props: {
  receipt: MarkedReceipt
  words?: RegExp[]
  /** Drawn between the question and the answer. */
  children?: ComponentChildren
}): VNode {
  const { receipt, words = [], children } = props
  const { tool, subject, marks, started_at: at } = receipt
  const { count = 1, stale = [] } = receipt.output_summary
  const place = placeOf(receipt)
  const [isOpen, setOpen] = useState(false)
  return (
    <details class="receipt" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="asked">
          <time dateTime={at}>{second(at)}</time>
          <span>
            <b>{marks.kind === 'question' ? 'Question' : tool}</b>
            {place && (
              <>
                {' '}
                <small class="value">{place}</small>
              </>
            )}
            {count > 1 && <small> × {figure(count)}</small>}
          </span>
          <Badge status={statusOf(receipt)} />
          <Icon name="down" />
          {subject !== null && <Path path={subject} />}
        </span>
        {children}
        {marks.broken && (
          <b class="remark bad">
            <Icon name="warning" /> {BROKEN}
          </b>
        )}
        <Sentences receipt={receipt} words={words} isWhole={isOpen} />
        {isReadForAsk(receipt, marks) && <small class="remark">{READ_FOR_ASK}</small>}
        {stale.length > 0 && stale.join() !== subject && (
          <small class="remark">Stale in it: {stale.join(', ')}</small>
        )}
        {marks.now && (
          <small class="remark">
            Since then: <Badge status={marks.now} />
          </small>
        )}
      </summary>
      {isOpen && <Particulars receipt={receipt} />}
    </details>
  )
}
