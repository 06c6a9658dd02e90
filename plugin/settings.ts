import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { readWriteRules, writeEntry } from '../src/features/writes/rules.ts'
import { DEFAULT_REASONING, DEFAULT_TEMPERATURE, REASONINGS } from '../src/features/ask/limits.ts'
import { DEFAULT_OTLP_DAILY_MB } from '../src/features/shore/index.ts'
import { DEFAULT_CALLS_PER_DAY } from '../src/gate/rate-limit.ts'
import { DEFAULT_MAX_HISTORY_MB } from '../src/history/history.ts'
import { hostNameOf, originOf } from '../src/mcp/host-policy.ts'
import { DEFAULT_MAX_DATABASE_MB, DEFAULT_RETENTION_DAYS } from '../src/receipts/retention.ts'
import { plain } from '../src/base/text.ts'
import { dig } from '../src/base/json.ts'

const schema = z.object({
  writes: z.array(writeEntry).default([]).meta({
    title: 'What a model may set',
    description: 'Nothing, until a path is listed here. Give each either its values or a range.',
  }),
  writeTimeoutSeconds: z.number().min(0.1).max(60).default(5).meta({
    title: 'Wait for a write (seconds)',
    description: 'A write that is not confirmed by then is reported as unknown.',
  }),
  retentionDays: z.number().min(1).default(DEFAULT_RETENTION_DAYS).meta({
    title: 'Keep receipts for (days)',
    description: 'Only the days on which Purser runs are counted.',
  }),
  maxDatabaseMB: z.number().min(1).default(DEFAULT_MAX_DATABASE_MB).meta({
    title: 'Largest database (MB)',
    description: 'Past this, the oldest receipts are pruned.',
  }),
  keepHistory: z.boolean().default(true).meta({
    title: 'Keep the boat’s history',
    description:
      'Readings for each minute, events and the track, for trends and the night’s story.',
  }),
  maxHistoryMB: z.number().min(1).default(DEFAULT_MAX_HISTORY_MB).meta({
    title: 'Largest history (MB)',
    description: 'Past this, the oldest minutes thin to hours, and then the oldest hours go.',
  }),
  keepAnswers: z.boolean().default(true).meta({
    title: 'Keep what the model was told',
    description: 'Positions and other vessels’ identities are masked either way.',
  }),
  callsPerDay: z.int().min(1).default(DEFAULT_CALLS_PER_DAY).meta({
    title: 'Calls a day for each caller',
    description: 'They may come in one burst. The limit is there to stop a runaway client.',
  }),
  allowedHosts: z
    .array(z.string().refine(hostNameOf, 'must be a host name such as boat.lan'))
    .default([])
    .meta({
      title: 'Allowed host names',
      description: 'IP addresses, localhost, this machine’s name and .local names need no entry.',
    }),
  allowedOrigins: z
    .array(z.string().refine(originOf, 'must be an origin such as http://192.168.1.20:8080'))
    .default([])
    .meta({
      title: 'Allowed web origins',
      description: 'For MCP clients that run in a browser, such as http://192.168.1.20:8080.',
    }),
  // A mistake in these affects only Ask. It must not stop the tools or their receipts.
  modelUrl: z.string().trim().default('').meta({
    title: 'Model server',
    description: 'An OpenAI-style address, such as http://192.168.1.20:11434/v1.',
  }),
  modelName: z.string().trim().default('').meta({ title: 'Model name' }),
  modelTemperature: z
    .number()
    .min(0)
    .max(2)
    .default(DEFAULT_TEMPERATURE)
    .catch(DEFAULT_TEMPERATURE)
    .meta({
      title: 'Model temperature',
      description: 'Some models repeat themselves without end at 0.',
    }),
  modelReasoningEffort: z
    .enum(REASONINGS)
    .default(DEFAULT_REASONING)
    .catch(DEFAULT_REASONING)
    .meta({
      title: 'Model reasoning effort',
      description:
        'How much the model thinks before it answers. "server" leaves that to the model server.',
    }),
  otlpUrl: z.string().trim().default('').meta({
    title: 'Forward receipts to',
    description: 'An OpenTelemetry (OTLP/HTTP) address. With none, nothing leaves the boat.',
  }),
  otlpDailyMB: z.number().positive().default(DEFAULT_OTLP_DAILY_MB).meta({
    title: 'Most to forward in a day (MB)',
  }),
})

export type Settings = z.output<typeof schema> & {
  /** The entries under `writes` that were refused, each with its reason. */
  writeProblems: string[]
}

/** The admin UI builds its form from this. */
export function settingsForm(): object {
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' })
}

/** The server neither validates saved settings nor fills in defaults. Throws, naming each field. */
export function parseSettings(saved: unknown): Settings {
  const parsed = schema.omit({ writes: true }).safeParse(saved ?? {})
  const { rules: writes, problems: writeProblems } = readWriteRules(dig(saved, 'writes'))
  if (parsed.success) return { writes, ...parsed.data, writeProblems }
  const problems = parsed.error.issues.map(
    ({ path, message }) => `${toDotPath(path) || 'settings'}: ${message}`,
  )
  throw new Error(`Check the settings. ${plain(problems.join('; '), 400)}`)
}
