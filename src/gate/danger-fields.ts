import * as z from 'zod'
import { DANGER_KINDS } from '../seamanship/danger/danger.ts'

export const dangerFields = z.object({ kind: z.enum(DANGER_KINDS), display: z.string() })

export const alarmFields = z.object({
  path: z.string(),
  state: z.string(),
  message: z.string().nullable(),
})
