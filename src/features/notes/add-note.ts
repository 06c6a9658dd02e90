import * as z from 'zod'
import { jsonBytes } from '../../base/json.ts'
import { plain, quoted } from '../../base/text.ts'
import { withDiskTimeout } from '../../db/disk-timeout.ts'
import type { Store } from '../../db/store.ts'
import { Declined, defineEffect } from '../../gate/effect.ts'
import type { Tool, ToolContext } from '../../gate/tool.ts'
import { bestTime } from '../../readings/best-time.ts'
import { about } from '../../readings/fact.ts'
import { noteOperations, type Note } from '../../receipts/notes.ts'
import { saveNow, type Disk } from '../../receipts/save-now.ts'
import { readingsNow } from './meters.ts'
import { MAX_NOTE_BYTES, readingsText } from './note-text.ts'
import { stemsOf } from './stems.ts'

/** The login alone, since one person reaches Purser by many programs. */
const authorOf = ({ caller }: ToolContext): string => caller.principal ?? 'crew'

async function noteNamed(store: Store, words: string, author: string): Promise<Note> {
  const id = /^(?:note )?#?(\d{1,12})$/i.exec(words.trim())?.[1]
  if (id === undefined && !/^(?:the |my )?(?:last|latest)(?: note)?$/i.test(words.trim())) {
    const message = `to correct one, give its number or "last", not ${quoted(words, 40)}.`
    throw new Declined('unrecognised', message, { standing: 'unrecognised' })
  }
  const which = id === undefined ? { author } : { id: Number(id) }
  const note = await withDiskTimeout(store.run(noteOperations.noteToCorrect, which))
  if (note) return note
  const lack = id === undefined ? 'you have made no note' : `there is no note ${Number(id)}`
  throw new Declined('no_such_note', `${lack} to correct.`, { standing: 'missing' })
}

export function addNote(disk: Disk): Tool {
  const { store } = disk
  return defineEffect({
    name: 'add_note',
    description:
      'Keep a note in the crew’s own words, such as maintenance done, only when asked to. ' +
      'Purser adds the time, position, log and engine hours. A note is never changed or deleted.',
    kind: 'note',
    done: 'saved',
    notDone: 'No note is saved',
    isAdditive: true,
    input: z.object({
      text: z.string().describe('Word for word'),
      corrects: z
        .string()
        .max(40)
        .optional()
        .describe('The number of a note to correct, or "last"'),
    }),
    async plan({ text: given, corrects }, context) {
      const { boat, clock } = context
      const text = given.toWellFormed().replaceAll('\0', ' ').trim()
      if (plain(text, text.length) === '') throw new Declined('empty', 'it has no words.')
      if (jsonBytes(text) > MAX_NOTE_BYTES) {
        const limit = `${MAX_NOTE_BYTES} bytes, or about 130 words`
        throw new Declined('too_long', `it is past the limit of ${limit}. Make it two notes.`)
      }
      const author = authorOf(context)
      const old = corrects === undefined ? undefined : await noteNamed(store, corrects, author)
      const words = quoted(text, text.length)
      const say = about({ kind: 'note', label: 'note' })
      const what = old ? `a correction to note ${old.id} (${quoted(old.text, 60)})` : 'a note'
      return {
        proposal: say.answer(`Save ${what}: ${words}.`),
        order: `${old ? `Correct note ${old.id}` : 'Note'}: ${plain(text, text.length)}`,
        pinned: old && { corrects: String(old.id) },
        async carryOut() {
          const readings = await readingsNow(context)
          const { ms: atMs, doubt } = bestTime(boat, clock)
          const stems = stemsOf(text)
          const input = {
            atMs,
            stampedMs: clock.wall(),
            author,
            text,
            readings,
            stems,
            corrects: old?.id ?? null,
          }
          const id = await saveNow(disk, {
            operation: noteOperations.addNote,
            input,
            takeBack: (late) => store.run(noteOperations.takeBack, late),
          })
          const saved = about({ kind: 'note', label: 'note', subject: String(id), verdict: true })
          const done = old ? `Note ${old.id} is corrected` : `Note ${id} is saved`
          const facts = [
            ...saved.answer(`${done}, at ${boat.time.at(atMs)}: ${words}.`),
            ...saved.caveat(doubt),
            ...saved.detail(readingsText(boat, readings)),
          ]
          return { ids: [String(id)], facts }
        },
      }
    },
  })
}
