import * as z from 'zod'
import { plain } from '../../base/text.ts'
import { figure } from '../../gate/schema.ts'
import type { CorrectedNote } from '../../receipts/notes.ts'
import { isEngineHours, LOG, POSITION } from './meters.ts'

export const noteFields = z.object({
  id: z.int(),
  time: z.string(),
  author: z.string(),
  text: z.string(),
  correction: z.string().nullable(),
  latitude: figure,
  longitude: figure,
  log_m: figure,
  engine_run_time_s: z.record(z.string(), z.number()),
})

export function fieldsOf(note: CorrectedNote): z.input<typeof noteFields> {
  const { id, atMs, author, text, corrections, readings } = note
  const valueAt = (path: string): unknown => readings.find((one) => one.path === path)?.value
  const { latitude = null, longitude = null } = (valueAt(POSITION) ?? {}) as Record<string, number>
  const hours = readings.filter(isEngineHours).map(({ path, value }) => [path.split('.')[1], value])
  return {
    id,
    time: new Date(atMs).toISOString(),
    author: plain(author, 64),
    text,
    correction: corrections.at(-1)?.text ?? null,
    latitude,
    longitude,
    log_m: (valueAt(LOG) ?? null) as number | null,
    engine_run_time_s: Object.fromEntries(hours) as Record<string, number>,
  }
}
