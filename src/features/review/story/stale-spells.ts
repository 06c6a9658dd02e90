/** The times at which calls found something stale. A spell's count is what its search finds. */
import { counted, listed } from '../../../base/text.ts'
import { MINUTE_MS } from '../../../base/time.ts'
import type { Filter } from '../api-types.ts'
import { find } from '../find.ts'
import { topicsOf } from '../outcome.ts'
import type { View } from '../view.ts'
import type { Work } from '../work.ts'
import { MAX_MOMENTS, stampOf, timeOf } from './moments.ts'
import { namerOf, type Namer } from './names.ts'
import type { Moment } from './types.ts'

/** Calls that found the same thing stale, no further apart than this, are one spell. */
const SPELL_MS = 30 * MINUTE_MS

interface Spell {
  topic: string
  /** Of its earliest call and its latest. */
  firstSeq: number
  lastSeq: number
  at: number
  until: number
  calls: number
}

function momentOf(spells: Spell[], { passage, since }: Filter, nameOf: Namer): Moment[] {
  const [first] = spells
  if (!first) return []
  const { topic: about, firstSeq, at, until, calls } = first
  const labels = spells.map(({ topic }) => nameOf(topic))
  const time = { ...(passage && { passage }), ...(since && { since }) }
  return [
    {
      id: `stale-${firstSeq}-${about}`,
      lane: 'stale',
      at,
      until,
      title: `Stale in ${counted(calls, 'call')}: ${listed(labels, 3)}`,
      status: 'stale',
      standsOut: true,
      receipts: { ...time, outcome: 'stale', about, from: stampOf(at), to: stampOf(until) },
    },
  ]
}

/** Newest first, and more than are shown if there are more. `onRun` hears of each stale call's run. */
export function* staleSpells(
  view: View,
  filter: Filter,
  onRun: (run: string) => void,
): Work<Moment[]> {
  const spells: Spell[] = []
  const earliest = new Map<string, Spell>()
  const beginnings = new Set<number>()
  const stale = { ...filter, outcome: 'stale' } as const
  for (const { rows, progress } of find(view, { filter: stale, newestFirst: true })) {
    for (const found of rows) {
      const { seq, run_id, output_summary } = found.receipt
      const [at, calls] = [timeOf(found), output_summary.count ?? 1]
      onRun(run_id)
      for (const topic of topicsOf(found.receipt, 'stale')) {
        const spell = earliest.get(topic)
        // A slow call is recorded after a quick one that started later.
        if (spell && Math.abs(spell.at - at) <= SPELL_MS) {
          spell.firstSeq = seq
          spell.at = Math.min(spell.at, at)
          spell.until = Math.max(spell.until, at)
          spell.calls += calls
        } else if (beginnings.size <= MAX_MOMENTS) {
          const begun = { topic, firstSeq: seq, lastSeq: seq, at, until: at, calls }
          earliest.set(topic, begun)
          beginnings.add(seq)
          spells.push(begun)
        }
      }
    }
    yield { progress }
  }
  // Paths that were stale together, as when an instrument is switched off, share one entry.
  const together = Map.groupBy(spells, (one) => [one.firstSeq, one.lastSeq, one.calls].join())
  const nameOf = namerOf(view)
  return [...together.values()].flatMap((group) => momentOf(group, filter, nameOf))
}
