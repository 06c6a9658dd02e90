import type { VNode } from 'preact'
import type { OpeningReply } from '../../../../src/features/opening/api-types.ts'
import type { Fact } from '../../../../src/readings/fact.ts'
import { duration } from '../../../../src/readings/notation.ts'
import { shownIn, type Exchange } from '../../lib/conversation.ts'
import { minute } from '../../lib/format.ts'
import { useSecondsSince } from '../../lib/use-age.ts'
import type { Loading } from '../../lib/use-request.ts'
import { Card } from '../../parts/card.tsx'
import { Loaded } from '../../parts/states.tsx'
import { AsItWas, Details, FactList } from './fact-list.tsx'
import { ReadAloud } from './read-aloud.tsx'

/** Past this, it has missed two refreshes, and must not pass for the present. */
const CURRENT_S = 30

/** How the boat is now. It is no question, so it leaves no receipt and wakes no model. */
export function Briefing({ opening }: { opening: Loading<OpeningReply> }): VNode {
  const { askedAt, error } = opening
  const ageS = useSecondsSince(askedAt)
  const isOld = error !== undefined || ageS >= CURRENT_S
  return (
    <Card title="Now" aside={askedAt && <time class="quiet">{minute(askedAt)}</time>}>
      <Loaded from={opening}>
        {({ facts }) => {
          const shown = facts.filter(({ role }) => role !== 'detail')
          const details = facts.filter(({ role }) => role === 'detail')
          return (
            <>
              {isOld && <AsItWas ago={duration(Math.ceil(ageS))} />}
              <FactList facts={shown} isOld={isOld} />
              <div class="ask-foot">
                <Details sentences={details.map(({ sentence }) => sentence)} />
                {!isOld && <ReadAloud facts={shown} />}
              </div>
            </>
          )
        }}
      </Loaded>
    </Card>
  )
}

/** Answers push the briefing down the page, so a danger that the top one lacks is shown above it. */
export function NewDangers(props: { facts: Fact[]; exchanges: Exchange[] }): VNode | null {
  const [latest] = props.exchanges
  if (!latest) return null
  const dangersIn = (facts: Fact[]): Fact[] => facts.filter(({ role }) => role === 'danger')
  const told = new Set(dangersIn(shownIn(latest)).map(({ subject }) => subject))
  return <FactList facts={dangersIn(props.facts).filter(({ subject }) => !told.has(subject))} />
}
