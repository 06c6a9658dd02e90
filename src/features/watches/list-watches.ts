import * as z from 'zod'
import { fitting } from '../../base/fitting.ts'
import { clip, counted, plain } from '../../base/text.ts'
import { fromStore } from '../../gate/pager.ts'
import { defineTool, type Tool } from '../../gate/tool.ts'
import { about, displayOf } from '../../readings/fact.ts'
import type { WatchView } from './api-types.ts'
import { Lookout } from './lookout.ts'
import { nowFacts, titleOf } from './watch-text.ts'
import type { Watches } from './watches.ts'

/** Leaves room in a result to name the watches that find none. */
const SPOKEN_BYTES = 3000
/** With more watches than this, their present values are only detail. */
const FEW = 3

/** The watches that this caller may know of, with what each looks at as it stands for them. */
export async function viewsOf(watches: Watches, lookout: Lookout): Promise<WatchView[]> {
  const views = (await watches.shownTo(lookout.caller)).map(async ({ watch, sounding }) => {
    const facts = await nowFacts(lookout, watch.condition)
    return {
      id: watch.id,
      description: titleOf(lookout.boat, watch),
      now: displayOf(facts.filter(({ role }) => role === 'answer')) || null,
      owner: watch.principal ?? 'crew',
      set_at: new Date(watch.setMs).toISOString(),
      sounding,
    }
  })
  return Promise.all(views)
}

export function listWatches(watches: Watches): Tool {
  return defineTool({
    name: 'list_watches',
    description: 'The watches and reminders that are set.',
    effect: 'read',
    upstream: 'none',
    input: z.object({}),
    output: z.object({
      status: z.enum(['ok', 'none']),
      display: z.string(),
      count: z.int(),
      watches: z.array(
        z.object({
          id: z.string(),
          description: z.string(),
          owner: z.string(),
          sounding: z.boolean(),
        }),
      ),
    }),
    async run(_input, { boat, caller }) {
      await boat.refresh('')
      const all = await fromStore(
        viewsOf(watches, new Lookout(boat, caller)),
        (cause) => `The watches cannot be read because ${cause}, so none is being kept.`,
      )
      const soundingFirst = all.toSorted((a, b) => Number(!!b.sounding) - Number(!!a.sounding))
      const told = soundingFirst.map(({ id, description, now, owner, sounding }) => {
        const say = about({ kind: 'watch', subject: `watch ${id}`, label: 'watches' })
        const facts = [
          ...say.answer(`Watch ${id}${sounding ? ', which is sounding' : ''}: ${description}.`),
          ...say[all.length > FEW ? 'detail' : 'answer'](now && clip(now, 240)),
        ]
        return { facts, fields: { id, description, owner: plain(owner, 64), sounding: !!sounding } }
      })
      const spoken = told.slice(
        0,
        fitting(
          told,
          SPOKEN_BYTES,
          ({ facts, fields }) => displayOf(facts) + JSON.stringify(fields),
        ).length,
      )
      const unspoken = soundingFirst.slice(spoken.length).map(({ id }) => id)
      const hidden = watches.known.length - all.length
      const say = about({ kind: 'watch', label: 'watches', verdict: all.length > 0 })
      return {
        status: all.length > 0 ? ('ok' as const) : ('none' as const),
        count: all.length,
        watches: spoken.map(({ fields }) => fields),
        facts: [
          ...say.answer(all.length + hidden === 0 && 'No watch or reminder is set.'),
          ...say.answer(all.length > 1 && `${all.length} watches are set.`),
          ...spoken.flatMap(({ facts }) => facts),
          ...say.answer(
            unspoken.length > 0 && `Purser’s page lists the rest: ${unspoken.join(', ')}.`,
            hidden > 0 &&
              `${counted(hidden, 'watch is', 'watches are')} set on what this login may not read.`,
          ),
        ],
      }
    },
  })
}
