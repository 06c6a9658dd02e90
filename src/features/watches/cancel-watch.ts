import * as z from 'zod'
import { quoted } from '../../base/text.ts'
import { Declined, defineEffect } from '../../gate/effect.ts'
import type { Tool } from '../../gate/tool.ts'
import type { Boat } from '../../readings/boat.ts'
import { about } from '../../readings/fact.ts'
import type { KeptWatch } from './kept-watch.ts'
import { watchesNamed } from './naming.ts'
import { watchText } from './watch-text.ts'
import type { Watches } from './watches.ts'

/** More watches than this are named only by their numbers. */
const MOST_DESCRIBED = 3

const all = new Intl.ListFormat('en-GB')

/** "watch 3 (if depth goes under 3 m)" */
function namesOf(boat: Boat, some: readonly KeptWatch[]): string {
  return some.length > MOST_DESCRIBED
    ? `watches ${all.format(some.map(({ watch }) => watch.id))}`
    : all.format(some.map(({ watch }) => `watch ${watch.id} (${watchText(boat, watch)})`))
}

/** Words that could mean several watches cancel none, unless they say "all". */
async function pick(boat: Boat, shown: KeptWatch[], words: string): Promise<KeptWatch[]> {
  if (shown.length === 0)
    throw new Declined('no_such_watch', 'no watch is set.', { standing: 'missing' })
  const named = await watchesNamed(boat, shown, words)
  if (!named) {
    const message = `Purser cannot tell which watch ${quoted(words, 60)} is.`
    throw new Declined('unrecognised', message, { standing: 'unrecognised' })
  }
  const { found, isEach } = named
  if (found.length === 0) {
    const message = `there is no such watch. What is set is ${namesOf(boat, shown)}.`
    throw new Declined('no_such_watch', message, { standing: 'missing' })
  }
  if (found.length === 1 || isEach) return found
  const choices = found.slice(0, 8).map(({ watch }) => `cancel watch ${watch.id}`)
  const message = `that fits ${namesOf(boat, found)}. Say which, by its number.`
  throw new Declined('ambiguous', message, { standing: 'ambiguous', choices })
}

export function cancelWatch(watches: Watches): Tool {
  return defineEffect({
    name: 'cancel_watch',
    description: 'Cancel a watch or a reminder, only when asked to.',
    kind: 'watch',
    done: 'cancelled',
    notDone: 'Nothing is cancelled',
    subject: 'watch',
    input: z.object({
      watch: z.string().max(500).optional().describe('Its number, what it watches, or "all"'),
    }),
    async plan({ watch: words = '' }, { boat, caller }) {
      await boat.refresh('')
      const picked = await pick(boat, await watches.shownTo(caller), words)
      const ids = picked.map(({ watch }) => watch.id)
      const names = namesOf(boat, picked)
      const say = about({ kind: 'watch', label: 'watch' })
      return {
        proposal: say.answer(`Cancel ${names}.`),
        order: `Cancel watch ${ids.join(', ')}`,
        pinned: { watch: ids.join(', ') },
        async carryOut() {
          const isSaved = (await Promise.all(picked.map((kept) => kept.end()))).every(Boolean)
          const doubt = 'That could not be saved yet, so it may come back if Signal K restarts.'
          const done = about({ kind: 'watch', label: 'watch', verdict: true })
          return {
            ids,
            facts: [...done.answer(`Cancelled ${names}.`), ...say.caveat(!isSaved && doubt)],
          }
        },
      }
    },
  })
}
