import type { VNode } from 'preact'
import { Card } from '../parts/card.tsx'
import { Loaded } from '../parts/states.tsx'
import type { CrewProps } from './view.ts'
import { EffectOutcome, useEffectCall } from './watches/effect.tsx'
import { NewWatch } from './watches/new-watch.tsx'
import { WatchList } from './watches/watch-list.tsx'

function HowYouHear({ onTested }: { onTested: (() => void) | undefined }): VNode {
  const test = useEffectCall(() => onTested?.())
  return (
    <Card title="How you will hear">
      <p>
        A watch raises a Signal K alarm, which sounds on any display or speaker that plays them. It
        also sounds here, but only while this page is open and the screen is on.
      </p>
      {onTested && (
        <div class="row">
          <button onClick={() => test.run('/watches/test')} aria-disabled={test.isBusy}>
            Test the alarm
          </button>
        </div>
      )}
      <EffectOutcome of={test} />
    </Card>
  )
}

export function Watches({ watches: reply }: CrewProps): VNode {
  const cancel = useEffectCall(reply.reload)
  return (
    <Loaded from={reply}>
      {({ watches, may_change: mayChange, limit }) => (
        <div class="columns">
          <div class="stack">
            <Card title="Set now" aside={<small>{`${watches.length} of ${limit}`}</small>}>
              {watches.length === 0 && <p class="quiet">No watch is set.</p>}
              <WatchList
                watches={watches}
                onCancel={mayChange ? (id) => cancel.run(`/watches/${id}/cancel`) : undefined}
              />
              <EffectOutcome of={cancel} />
              {!mayChange && <small>To set or cancel a watch, you need a read/write login.</small>}
            </Card>
            {/* The key clears “Watch 3 is set”, which a cancellation may have made false. */}
            {mayChange && <NewWatch key={cancel.result?.text} onSet={reply.reload} />}
          </div>
          <div class="stack">
            <HowYouHear onTested={mayChange ? reply.reload : undefined} />
          </div>
        </div>
      )}
    </Loaded>
  )
}
