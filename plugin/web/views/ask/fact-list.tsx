/** Draws facts by their types. A sentence is only ever shown, and never looked into. */
import type { ComponentChildren, VNode } from 'preact'
import { capitalise } from '../../../../src/base/text.ts'
import type { Fact, Standing } from '../../../../src/readings/fact.ts'
import { Badge } from '../../parts/badge.tsx'
import { Icon } from '../../parts/icon.tsx'
import { FactChart } from './fact-chart.tsx'

/** A large figure is read as the present, so any other says what it is, and a dead sensor gets none. */
const FIGURE_TAGS: Partial<Record<Standing, string>> = {
  current: '',
  past: 'from the record',
  predicted: 'expected',
}
const WITH_BADGE: readonly Standing[] = ['stale', 'no_value', 'failed']

const hasFigure = ({ role, standing, quantity }: Fact): boolean =>
  role === 'answer' && quantity !== undefined && standing in FIGURE_TAGS

function FactItem({ fact }: { fact: Fact }): VNode {
  const { role, standing, sentence, label, quantity, chart } = fact
  if (role === 'danger') {
    return (
      <p class="fact danger">
        <Icon name="warning" /> <b class="unseen">Danger: </b>
        <span>{sentence}</span>
      </p>
    )
  }
  if (role === 'caveat') return <p class="fact caveat">{sentence}</p>
  return (
    <div class={hasFigure(fact) && !chart ? 'fact beside' : 'fact'}>
      {hasFigure(fact) && (
        <p class="figure">
          <small class="label">{capitalise(label ?? '')}</small> <b>{quantity?.text}</b>{' '}
          <small>{FIGURE_TAGS[standing]}</small>
        </p>
      )}
      <p class={hasFigure(fact) ? undefined : 'answer'}>
        {sentence} {WITH_BADGE.includes(standing) && <Badge status={standing} />}
      </p>
      {chart && <FactChart chart={chart} fact={fact} />}
    </div>
  )
}

export function FactList({ facts, isOld }: { facts: readonly Fact[]; isOld?: boolean }): VNode {
  const isSeveral = facts.filter(hasFigure).length > 1
  const classes = ['fact-list', isSeveral && 'several', isOld && 'old']
  return (
    <div class={classes.filter(Boolean).join(' ')}>
      {facts.map((fact, place) => (
        <FactItem key={place} fact={fact} />
      ))}
    </div>
  )
}

export function AsItWas({ ago }: { ago: string }): VNode {
  return (
    <p class="ask-caution warn">
      <Icon name="clock" /> As it was {ago} ago
    </p>
  )
}

/** The sentences that are true but were not asked for, and whatever else folds away with them. */
export function Details(props: {
  sentences: readonly string[]
  children?: ComponentChildren
}): VNode | null {
  const { sentences, children } = props
  if (sentences.length === 0 && !children) return null
  return (
    <details class="ask-details">
      <summary>
        Details <Icon name="down" />
      </summary>
      <div class="stack">
        {sentences.map((sentence, place) => (
          <p key={place}>{sentence}</p>
        ))}
        {children}
      </div>
    </details>
  )
}
