import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Lane, Moment, Story } from '../../../../src/features/review/story/types.ts'
import { day, minute } from '../../lib/format.ts'
import { Badge, lookOf, type Tone } from '../../parts/badge.tsx'
import { Icon, type IconName } from '../../parts/icon.tsx'
import { MomentDetail } from './moment-detail.tsx'

/** The log opens with all that stands out, up to a point, and at least a few entries. */
const FIRST_ENTRIES = { least: 6, most: 12 }
const ICONS: Record<Lane, IconName> = {
  alarms: 'warning',
  questions: 'ask',
  writes: 'approvals',
  notes: 'note',
  stale: 'clock',
  events: 'anchor',
}

export interface Choosing {
  chosen: Moment | undefined
  onChoose: (moment?: Moment) => void
}

export function lookOfMoment({ lane, status, standsOut }: Moment): [IconName, Tone] {
  const tone = status === undefined ? 'plain' : lookOf(status)[2]
  return [ICONS[lane], standsOut && (tone === 'good' || tone === 'plain') ? 'warn' : tone]
}

function Entry({ moment, chosen, onChoose }: { moment: Moment } & Choosing): VNode {
  const isOpen = moment === chosen
  const [icon, tone] = lookOfMoment(moment)
  const entry = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (isOpen) entry.current?.scrollIntoView({ block: 'nearest' })
  }, [isOpen])
  return (
    <li ref={entry} class={moment.standsOut ? `moment out ${tone}` : 'moment'}>
      <button aria-expanded={isOpen} onClick={() => onChoose(isOpen ? undefined : moment)}>
        <time>
          <b>{minute(moment.at)}</b> {day(moment.at)}
        </time>
        <Icon name={icon} />
        <span>
          {moment.title} {moment.status && <Badge status={moment.status} />}{' '}
          {moment.answer?.hadStale && <Badge status="stale" label="Stale reading" />}
        </span>
      </button>
      {isOpen && <MomentDetail moment={moment} />}
    </li>
  )
}

/** The lower, the sooner it earns a place. */
function rankOf({ status, standsOut, lane }: Moment): number {
  if (status === 'danger') return 0
  if (standsOut) return lane === 'writes' ? 1 : lane === 'stale' ? 3 : 2
  return lane === 'events' ? 5 : 4
}

export function Log({
  story: { moments },
  ...choosing
}: { story: Story } & Choosing): VNode | null {
  const [isWhole, setWhole] = useState(false)
  if (moments.length === 0) return null
  const standing = moments.filter(({ standsOut }) => standsOut).length
  const first = [...moments]
    .sort((a, b) => rankOf(a) - rankOf(b) || b.at - a.at)
    .slice(0, Math.min(Math.max(standing, FIRST_ENTRIES.least), FIRST_ENTRIES.most))
  const shown = moments.filter(
    (moment) => isWhole || first.includes(moment) || moment === choosing.chosen,
  )
  const isCut = shown.length < moments.length
  return (
    <div class="log">
      <p class="spread">
        <b>What happened</b>{' '}
        {isCut && <small>{`The main ${shown.length} of ${moments.length}`}</small>}
      </p>
      <ol>
        {shown.map((moment) => (
          <Entry key={moment.id} moment={moment} {...choosing} />
        ))}
      </ol>
      {isCut && <button onClick={() => setWhole(true)}>Show all {moments.length}</button>}
    </div>
  )
}
