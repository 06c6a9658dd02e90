import type { VNode } from 'preact'
import type { Query } from '../lib/address.ts'
import { apiUrl } from '../lib/api.ts'
import { filterOf } from '../lib/filter.ts'
import { ZONE } from '../lib/format.ts'
import { Card } from './card.tsx'
import { Icon } from './icon.tsx'

const FORMATS = { html: 'Report', csv: 'CSV', jsonl: 'JSON Lines' }

export function Exports({ query }: { query: Query }): VNode {
  return (
    <Card title="Export">
      <div class="row">
        {Object.entries(FORMATS).map(([format, label]) => (
          <a
            key={format}
            class="button"
            download
            href={apiUrl('/export', { ...filterOf(query), format, tz: ZONE })}
          >
            <Icon name="download" /> {label}
          </a>
        ))}
      </div>
    </Card>
  )
}
