import * as z from 'zod'
import { OUTCOMES, SUBSETS } from '../../src/features/review/outcome.ts'
import { duringOf, MAX_WINDOWS, windowsIn } from '../../src/features/review/windows.ts'

export const seq = z.coerce.number().int().min(0)
export const zone = z
  .string()
  .max(64)
  .optional()
  .describe('The IANA time zone in which times are written')
const text = z.string().max(256)
/** Stamps are compared as text, so this gives them the form that receipts have. */
const stamp = z.iso
  .datetime({ offset: true, error: 'must be a time such as 2026-06-14T03:10:00Z' })
  .transform((given) => new Date(given).toISOString())

const during = z
  .string()
  .transform(windowsIn)
  .pipe(z.array(z.object({ from: stamp, to: stamp })).max(MAX_WINDOWS))
  .transform(duringOf)

/** Strict, because a misspelt filter would otherwise show everything as if it matched. */
export const filter = z
  .strictObject({
    tool: text,
    status: text.describe('The receipt’s status, its error class or the result’s status'),
    outcome: z.enum(OUTCOMES).describe('One receipt for each call that ended so'),
    about: z.string().max(1024).describe('A row of a summary’s missed, rescued or stale'),
    only: z.enum(SUBSETS),
    path: text.describe('Any part of the path as it was asked'),
    words: text.describe('Each of these words, in the tool, path, status, answer or question'),
    caller: text,
    from: stamp,
    to: stamp,
    during: during.describe(
      'Any of these intervals, as from/to,from/to. With *30 after it, an interval repeats on 30 days',
    ),
    passage: seq,
    since: seq.describe('All that came after this passage'),
    seq,
    run: text,
    call: text.describe('A tool_call_id, or its first eight or more characters'),
    action: text,
  })
  .partial()
