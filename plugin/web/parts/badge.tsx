import type { VNode } from 'preact'
import { capitalise } from '../../../src/base/text.ts'
import { Icon, type IconName } from './icon.tsx'

export type Tone = 'good' | 'warn' | 'bad' | 'doubt' | 'plain'

/** A word and a shape go with every colour, because at night there is only red. */
export type Look = readonly [label: string, icon: IconName, tone: Tone]

/** The statuses of receipts, outcomes, results, writes and checks. Where they share a word, they agree. */
const LOOKS = new Map<string, Look>([
  ['ok', ['OK', 'tick', 'good']],
  ['answered', ['Answered', 'tick', 'good']],
  ['rescued', ['Rescued', 'lifebuoy', 'good']],
  ['missing', ['Missing', 'dash', 'plain']],
  ['timeout', ['Timed out', 'clock', 'bad']],
  ['retryable_error', ['Fault', 'retry', 'bad']],
  ['terminal_error', ['Error', 'cross', 'bad']],
  ['error', ['Error', 'cross', 'bad']],
  ['unknown', ['Unknown', 'question', 'doubt']],
  ['stale', ['Stale', 'clock', 'warn']],
  ['no_value', ['No value', 'barred', 'warn']],
  ['unavailable', ['Unavailable', 'barred', 'warn']],
  ['absent', ['Absent', 'dash', 'plain']],
  ['awaiting_approval', ['Waiting', 'clock', 'warn']],
  ['pending', ['Pending', 'retry', 'warn']],
  ['done', ['Done', 'tick', 'good']],
  ['failed', ['Failed', 'cross', 'bad']],
  ['refused', ['Refused', 'barred', 'plain']],
  ['rejected', ['Rejected', 'cross', 'plain']],
  ['lapsed', ['Lapsed', 'clock', 'plain']],
  ['sending', ['Sending', 'retry', 'warn']],
  ['not_known', ['Not known', 'question', 'doubt']],
  ['abandoned', ['Abandoned', 'barred', 'warn']],
  ['unreadable', ['Unreadable', 'warning', 'bad']],
  ['checked', ['Checked', 'tick', 'good']],
  ['replaced', ['Replaced', 'warning', 'warn']],
  ['boat_only', ['Boat’s words', 'tick', 'good']],
  ['planned', ['Planned', 'tick', 'good']],
  ['danger', ['Danger', 'warning', 'bad']],
  ['alarm', ['Alarm', 'warning', 'bad']],
  ['warning', ['Warning', 'warning', 'warn']],
])

export function lookOf(status: string): Look {
  return LOOKS.get(status) ?? [capitalise(status.replaceAll('_', ' ')), 'dash', 'plain']
}

/** The status that a badge's word stands for. Any other text comes back in small letters. */
export function statusNamed(word: string): string {
  const typed = word.toLowerCase()
  if (LOOKS.has(typed)) return typed
  return [...LOOKS].find(([, [label]]) => label.toLowerCase() === typed)?.[0] ?? typed
}

export function Badge({ status, label }: { status: string; label?: string }): VNode {
  const [word, icon, tone] = lookOf(status)
  return (
    <span class={`badge ${tone}`}>
      <Icon name={icon} />
      {label ?? word}
    </span>
  )
}
