import type { VNode } from 'preact'
import type { WatchesReply, WatchView } from '../../../../src/features/watches/api-types.ts'
import { linkTo } from '../../lib/address.ts'
import { dayAndMinute } from '../../lib/format.ts'
import type { Loading } from '../../lib/use-request.ts'
import { Badge } from '../../parts/badge.tsx'
import { Card } from '../../parts/card.tsx'
import { Loaded } from '../../parts/states.tsx'

export function WatchList(props: {
  watches: readonly WatchView[]
  onCancel?: ((id: string) => void) | undefined
}): VNode | null {
  const { watches, onCancel } = props
  if (watches.length === 0) return null
  return (
    <ul class="list">
      {watches.map(({ id, description, now, owner, set_at, sounding }) => (
        <li key={id} class="spread">
          <span class="entry">
            <b>
              {description} {sounding && <Badge status="alarm" label="Sounding" />}
            </b>
            {now}
            <small>
              Watch {id}, set by {owner}, {dayAndMinute(set_at)}
            </small>
          </span>
          {onCancel && (
            <button aria-label={`Cancel ${description}`} onClick={() => onCancel(id)}>
              Cancel
            </button>
          )}
        </li>
      ))}
    </ul>
  )
}

/** For the Ask view, which shows nothing while no watch is set. */
export function WatchesInBrief({ watches }: { watches: Loading<WatchesReply> }): VNode | null {
  if (!watches.data?.watches.length) return null
  return (
    <Card title="Watches" aside={<a href={linkTo('watches')}>Change</a>}>
      <Loaded from={watches}>{(reply) => <WatchList watches={reply.watches} />}</Loaded>
    </Card>
  )
}
