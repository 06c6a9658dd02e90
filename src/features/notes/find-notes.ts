import * as z from 'zod'
import { Fault } from '../../base/fault.ts'
import { jsonBytes } from '../../base/json.ts'
import { counted, quoted } from '../../base/text.ts'
import { withDiskTimeout } from '../../db/disk-timeout.ts'
import type { Store } from '../../db/store.ts'
import { fromStore } from '../../gate/pager.ts'
import { MAX_TOOL_BYTES } from '../../gate/result.ts'
import { defineTool, type Tool } from '../../gate/tool.ts'
import { findPeriod } from '../../past/period.ts'
import { TIME_INPUTS } from '../../readings/boat-time.ts'
import { about, displayOf, inRole } from '../../readings/fact.ts'
import {
  noteFor,
  noteOperations,
  type CorrectedNote,
  type FoundNotes,
  type NoteQuery,
} from '../../receipts/notes.ts'
import { fieldsOf, noteFields } from './note-fields.ts'
import { factsOf, hoursSince } from './note-text.ts'
import { isUndone, stemsOf } from './stems.ts'

const MOST_NOTES = 10
/** How many notes are the answer to a question that names no words. The rest are detail. */
const MOST_SPOKEN = 3
const MAX_STEMS = 12

export function findNotes(store: Store): Tool {
  const find = (query: NoteQuery): Promise<FoundNotes> =>
    fromStore(
      withDiskTimeout(store.run(noteOperations.findNotes, query)),
      (cause) => `The notes cannot be read because ${cause}.`,
    )

  /** The newest note that has all of the words but one. The rarer the rest are, the more they tell. */
  async function closestTo(query: NoteQuery): Promise<CorrectedNote | undefined> {
    const fewer = query.stems.map((left) => query.stems.filter((stem) => stem !== left))
    const found = await Promise.all(
      fewer.filter(({ length }) => length > 0).map((stems) => find({ ...query, stems, limit: 1 })),
    )
    return found.sort((a, b) => a.count - b.count).flatMap(({ notes }) => notes)[0]
  }

  return defineTool({
    name: 'find_notes',
    description:
      'The crew’s notes, newest first: when something was last done, and engine hours since.',
    effect: 'read',
    upstream: 'none',
    subject: 'words',
    input: z.object({
      words: z.string().max(200).optional(),
      period: z.string().max(100).optional(),
    }),
    output: z.object({
      status: z.enum(['ok', 'none', 'refused']),
      display: z.string(),
      count: z.int(),
      notes: z.array(noteFields),
    }),
    async run({ words = '', period: asked }, context) {
      const { boat, caller, clock } = context
      await boat.refresh(...TIME_INPUTS, 'propulsion')
      const period = asked === undefined ? undefined : await findPeriod(context, asked)
      if (period && 'refusal' in period) {
        return { status: 'refused' as const, count: 0, notes: [], facts: [period.refusal] }
      }
      const stems = stemsOf(words)
      if (stems.length > MAX_STEMS) {
        throw new Fault('invalid_arguments', `Notes are found by ${MAX_STEMS} words at most.`)
      }
      // A period is on the computer's clock, and a note on the boat's best.
      const aheadMs = boat.time.now() - clock.wall()
      const range = period && { from: period.from + aheadMs, to: period.to + aheadMs + 1000 }
      const query = { stems, ...range, limit: MOST_NOTES }
      const { count, notes: all } = await find(query)
      const notes = all.map((note) => noteFor(caller, note))
      const say = about({ kind: 'note', label: 'notes', standing: count ? 'past' : 'missing' })
      const scope = [stems.length > 0 && 'with those words', period?.label].filter(Boolean)

      const [latest] = notes
      if (!latest) {
        const closest = await closestTo(query)
        const facts = [
          ...say.answer(`${['There is no note', ...scope].join(' ')}.`),
          ...say.caveat(
            closest &&
              `Note ${closest.id} has some of the words, at ${boat.time.at(closest.atMs, { withDate: true })}: ${quoted(closest.corrections.at(-1)?.text ?? closest.text)}.`,
          ),
        ]
        return { status: 'none' as const, count, notes: [], facts }
      }

      // "The oil needs changing" is no oil change, so the answer goes back to a note that may be one.
      const doneAt = notes.findIndex(
        ({ text, corrections }) => !isUndone(corrections.at(-1)?.text ?? text),
      )
      const since = await hoursSince(context, notes[doneAt] ?? latest)
      const spoken = stems.length > 0 ? Math.max(1, doneAt + 1) : MOST_SPOKEN
      const resultWith = (shown: number) => {
        const told = notes.slice(0, shown).map((note, n) => {
          const facts = factsOf(boat, note)
          return n < spoken ? facts : inRole('detail', facts)
        })
        const unsaid = count - Math.min(shown, spoken)
        const facts = [
          ...told.slice(0, spoken).flat(),
          ...(stems.length > 0 && doneAt < shown ? since : inRole('detail', since)),
          ...told.slice(spoken).flat(),
          ...say.caveat(
            unsaid > 0 &&
              `${[`There ${unsaid === 1 ? 'is' : 'are'} ${counted(unsaid, 'earlier note')}`, ...scope].join(' ')}.`,
          ),
        ]
        return { status: 'ok' as const, count, notes: notes.slice(0, shown).map(fieldsOf), facts }
      }
      const sizeOf = ({ facts, ...fields }: ReturnType<typeof resultWith>): number =>
        jsonBytes({ ...fields, display: displayOf(facts) })
      let shown = notes.length
      while (shown > 1 && sizeOf(resultWith(shown)) > MAX_TOOL_BYTES) shown--
      return resultWith(shown)
    },
  })
}
