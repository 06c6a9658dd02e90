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
import { dig, isRecord } from '../src/base/json.ts'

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
  modelUrl: z.string().trim().default('').meta({
    title: 'Model server',
    description: 'An OpenAI-style address, such as http://192.168.1.20:11434/v1.',
  }),
  modelName: z.string().trim().default('').meta({ title: 'Model name' }),
  modelKey: z.string().trim().default('').meta({
    title: 'Model server’s key',
    description: 'Only if it wants one. It is sent to the address above, so change both together.',
    format: 'password',
  }),
  modelTemperature: z.number().min(0).max(2).default(DEFAULT_TEMPERATURE).meta({
    title: 'Model temperature',
    description: 'Some models repeat themselves without end at 0.',
  }),
  modelReasoningEffort: z.enum(REASONINGS).default(DEFAULT_REASONING).meta({
    title: 'Model reasoning effort',
    description:
      'How much the model thinks before it answers. "server" leaves that to the model server.',
  }),
  otlpUrl: z.string().trim().default('').meta({
    title: 'Forward receipts to',
    description: 'An OpenTelemetry (OTLP/HTTP) address. With none, nothing leaves the boat.',
  }),
  otlpContent: z.boolean().default(false).meta({
    title: 'Forward words too',
    description:
      'Questions, answers, subjects and results. Without this, only tools’ names, statuses, times, ids and hashes go.',
  }),
  otlpDailyMB: z.number().positive().default(DEFAULT_OTLP_DAILY_MB).meta({
    title: 'Most to forward in a day (MB)',
  }),
})

export type Settings = z.output<typeof schema> & {
  /** The settings and list entries that were left out, each with its reason. */
  problems: string[]
}

/** The admin UI builds its form from this. */
export function settingsForm(): object {
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' })
}

/** With a default in place of one of these, Purser might delete or keep what the owner did not want. */
const ESSENTIAL: readonly unknown[] = [
  'retentionDays',
  'maxDatabaseMB',
  'keepHistory',
  'maxHistoryMB',
  'keepAnswers',
]

type Issue = z.core.$ZodIssue

function describe({ path, message }: Issue): string {
  return `${toDotPath(path) || 'settings'}: ${plain(message, 120)}`
}

/** The settings less each one that has an issue. A list loses only its bad entries. */
function without(issues: readonly Issue[], saved: Record<string, unknown>): object {
  const isBad = (name: string, entry?: number): boolean =>
    issues.some(({ path }) => path[0] === name && path[1] === entry)
  const sound = Object.entries(saved)
    .filter(([name]) => !isBad(name))
    .map(([name, value]): [string, unknown] => [
      name,
      Array.isArray(value) ? value.filter((_, entry) => !isBad(name, entry)) : value,
    ])
  // Airtime can be dear, so nothing is forwarded on an allowance that the owner did not choose.
  return { ...Object.fromEntries(sound), ...(isBad('otlpDailyMB') && { otlpUrl: '' }) }
}

/**
 * The server neither validates saved settings nor fills in defaults. A bad setting is left out and
 * named in `problems`, unless it is essential. Then this throws.
 */
export function parseSettings(saved: unknown): Settings {
  const given = saved ?? {}
  const others = schema.omit({ writes: true })
  const issues = others.safeParse(given).error?.issues ?? []
  if (!isRecord(given) || issues.some(({ path: [name] }) => ESSENTIAL.includes(name))) {
    throw new Error(`Check the settings. ${plain(issues.map(describe).join('; '), 400)}`)
  }
  const { rules: writes, problems } = readWriteRules(dig(given, 'writes'))
  return {
    writes,
    ...others.parse(without(issues, given)),
    problems: [...issues.map(describe), ...problems],
  }
}
