import type { VNode } from 'preact'
import type { ReceiptsReply } from '../../../../src/features/review/api-types.ts'
import { callsHeading, verdictText } from '../../../../src/features/review/story/answer-wording.ts'
import type { Moment, Readings } from '../../../../src/features/review/story/types.ts'
import { linkTo, type Query } from '../../lib/address.ts'
import { apiUrl } from '../../lib/api.ts'
import { opens } from '../../lib/counts.ts'
import { useGet } from '../../lib/use-request.ts'
import { Cautions } from '../../parts/cautions.tsx'
import { ModelQuote } from '../../parts/model-words.tsx'
import { ReceiptEntry, receiptsIn } from '../../parts/receipt.tsx'
import { Loaded } from '../../parts/states.tsx'

function Told({ run }: { run: Query }): VNode {
  const calls = useGet<ReceiptsReply>(apiUrl('/receipts', { ...run, ...opens.calls, after: '0' }))
  return (
    <Loaded from={calls}>
      {(reply) =>
        reply.receipts.length === 0 ? (
          <p class="quiet">No call is on record.</p>
        ) : (
          receiptsIn([reply]).map((receipt) => <ReceiptEntry key={receipt.seq} receipt={receipt} />)
        )
      }
    </Loaded>
  )
}

function Instruments({ at }: { at: number }): VNode {
  const readings = useGet<Readings>(apiUrl('/story/readings', { at: new Date(at).toISOString() }))
  return (
    <Loaded from={readings}>
      {({ values, note }) => (
        <>
          {values.length > 0 && (
            <dl class="figures">
              {values.map(({ label, text }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{text ?? <small>no reading</small>}</dd>
                </div>
              ))}
            </dl>
          )}
          <small>{note}</small>
        </>
      )}
    </Loaded>
  )
}

export function MomentDetail({
  moment: { at, answer, status = '', receipts },
}: {
  moment: Moment
}): VNode {
  const query =
    receipts &&
    Object.fromEntries(Object.entries(receipts).map(([name, value]) => [name, String(value)]))
  return (
    <div class="moment-detail">
      {answer && query && (
        <>
          <h3>What was said</h3>
          <Cautions warnings={answer.warnings} />
          <p class="said">{answer.said}</p>
          <small>{verdictText(status, answer)}</small>
          {answer.modelWords.map(({ label, text }) => (
            <ModelQuote key={label} label={label} text={text} />
          ))}
          {answer.model_text !== null && (
            <ModelQuote
              label="What the model wrote, which was not given"
              text={answer.model_text}
            />
          )}
          <h3>{callsHeading(status)}</h3>
          <Told run={query} />
        </>
      )}
      <h3>What the instruments read</h3>
      <Instruments at={at} />
      {query && <a href={linkTo('search', query)}>Open in Search</a>}
    </div>
  )
}
