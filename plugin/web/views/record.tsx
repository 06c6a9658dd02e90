import type { VNode } from 'preact'
import { apiUrl } from '../lib/api.ts'
import { figure, many } from '../lib/format.ts'
import { Badge } from '../parts/badge.tsx'
import { Card, Facts } from '../parts/card.tsx'
import { Copyable } from '../parts/copyable.tsx'
import { Exports } from '../parts/exports.tsx'
import { Field, Form } from '../parts/form.tsx'
import { Icon } from '../parts/icon.tsx'
import { Problem } from '../parts/states.tsx'
import { SETTINGS_URL, type ViewProps } from './view.ts'

function Chain({ status: { chain }, verification }: ViewProps): VNode {
  const { result, isBusy } = verification
  return (
    <Card
      title="Chain"
      aside={
        result && (
          <Badge
            status={result.intact ? 'ok' : 'failed'}
            label={result.intact ? 'Intact' : 'Broken'}
          />
        )
      }
    >
      <p role="status">
        {isBusy
          ? 'Checking every receipt…'
          : (result?.display ??
            'Each receipt seals the one before, so a check finds any that was changed or removed.')}
      </p>
      <Problem error={verification.error} />
      <Form class="inline-form" onSend={({ head }) => verification.run(head?.trim())}>
        <Field label="A head hash noted earlier, if any" name="head" placeholder="sha256:…" />
        <button class="primary" aria-disabled={isBusy}>
          Verify
        </button>
      </Form>
      {chain && chain.head.seq > 0 && (
        <>
          <small>
            The head, at receipt {figure(chain.head.seq)}. Keep it off the boat, and a later check
            can tell if the newest receipts were removed.
          </small>
          <Copyable text={chain.head.hash} label="the head hash" />
        </>
      )}
    </Card>
  )
}

export function RecordView(props: ViewProps): VNode {
  const { chain, database_bytes, max_database_mb, retention_days, version } = props.status
  return (
    <>
      <Chain {...props} />
      <Card title="Storage" aside={<a href={SETTINGS_URL}>Settings</a>}>
        <Facts
          of={{
            Receipts: chain && figure(chain.receipts),
            Pruned: chain?.pruned_through ? `Up to receipt ${figure(chain.pruned_through)}` : null,
            Size: `${(database_bytes / 1e6).toFixed(1)} of ${figure(max_database_mb)} MB`,
            'Kept for': many(retention_days, 'day'),
            Purser: version,
          }}
        />
        <div class="row">
          <a class="button" download href={apiUrl('/backup')}>
            <Icon name="download" /> Back up the database
          </a>
        </div>
      </Card>
      <Exports query={{}} />
    </>
  )
}
