/**
 * The review API, below `/plugins/signalk-purser/api`. Types only, so that the page can share them.
 * A failure is `{error: {message}}` with a 4xx or 5xx status. A POST takes a JSON body.
 */
import type { ChainLink, OutputSummary, Receipt as Stored, Untold } from '../../receipts/receipt.ts'
import type { Passage } from '../../receipts/passage.ts'

export type { ChainLink }

/** With the fields that only a question's receipt has. Its `display` is what the asker was told. */
export interface Receipt extends Stored {
  output_summary: OutputSummary & {
    reported?: boolean
    question?: string
    understood_as?: string[]
    plan?: unknown
    comment?: string
    translation?: string
    /** Only in the receipts of earlier builds. */
    model_text?: string
    failure?: string
    warnings?: string[]
  }
}

/** What became of a call, in the skipper's terms. `outcomeOf` in outcome.ts defines them. */
export type Outcome =
  | 'answered'
  | 'rescued'
  | 'missing'
  | 'stale'
  | 'refused'
  | 'failed'
  | 'unknown'

export type OutcomeCounts = Record<Outcome, number>

export type Subset = 'calls' | 'retries' | 'questions' | 'writes' | 'events' | 'breakers'

/** What the review works out about a receipt. None of it is stored. */
export interface Marks {
  /** `call` stands for its call: a read's last attempt, or a write's first receipt. */
  kind: 'call' | 'retry' | 'step' | 'question' | 'event'
  /** Why its sentences never reached the model that made the call. */
  untold: Untold | null
  /** Only a `call` has one. */
  outcome: Outcome | null
  /** On a write that has later steps: its status after the last. */
  now?: string
}

/** All that are given must hold. In a query string, an empty value counts as left out. */
export interface Filter {
  /** In any letter case, like `status`. */
  tool?: string
  /** The receipt's status (`timeout`), its error class (`lapsed`) or the result's (`absent`). */
  status?: string
  /** One receipt for each call that ended so. */
  outcome?: Outcome
  /** Exactly this row of a summary's `missed`, `rescued` or `stale`. */
  about?: string
  only?: Subset
  /** Any part of the path as it was asked, in any letter case. */
  path?: string
  /** Each of these words, in any letter case, in the tool, path, status, answer or question. */
  words?: string
  caller?: string
  /** ISO 8601 with an offset or `Z`. Both ends are included. */
  from?: string
  to?: string
  /** Any of these ISO 8601 intervals, as `from/to,from/to`. */
  during?: string
  /** A passage's id. */
  passage?: number
  /** All that came after the passage with this id. */
  since?: number
  seq?: number
  run?: string
  /** A `tool_call_id`, or its first eight or more characters. */
  call?: string
  /** An `action_id`. */
  action?: string
}

export interface ChainState {
  receipts: number
  head: ChainLink
  /** The last receipt that retention removed, or 0. */
  pruned_through: number
  /** The earliest stamp of any receipt. After a clock jump, that need not be the first one's. */
  earliest: string | null
}

/** `GET /status` */
export interface StatusReply {
  version: string
  /** The MCP endpoint's path on this server. */
  endpoint: string
  security: boolean
  /** Who is signed in. Null with security off. */
  user: string | null
  /** Why receipts are not reaching the disk, or cannot be read from it. */
  trouble: string | null
  /** The name under which a corrupt database was set aside since the plugin started. */
  set_aside: string | null
  database_bytes: number
  /** Null while the database cannot be read. */
  chain: ChainState | null
  retention_days: number
  max_database_mb: number
  model_configured: boolean
  writes_enabled: boolean
  /** Each setting or list entry that was left out, and why. */
  settings_problems: readonly string[]
  /** The description of each device that has a token, by the id under which it calls. */
  devices: Record<string, string>
}

export type { Passage }

/** `GET /passages`, newest first. `POST /passages/:id` with `{name}` gives the renamed `Passage`. */
export interface PassagesReply {
  passages: Passage[]
}

/** A write: who asked for it and when, and where it stands now. */
export interface WriteSummary {
  /** A write that was refused outright became no action, and has neither id nor value. */
  action_id: string | null
  tool_call_id: string
  path: string | null
  value?: unknown
  /** `done`, `failed`, `unknown`, `refused`, `pending` or `awaiting_approval`. */
  status: string
  /** Why it has that status, such as `rejected` or `lapsed`. */
  reason: string | null
  caller: string
  approver: string | null
  at: string
  display: string | null
}

export interface PathTally {
  /** As it was asked, or the tool's name if it takes no path. */
  path: string
  count: number
  last_at: string
  last_seq: number
}

/** `GET /summary?Filter&top`. A call counts once, by how it ended. `top` sets each list's length. */
export interface SummaryReply {
  /** Every unresolved write, whatever the filter, with `unknown` ones first. */
  unresolved: WriteSummary[]
  passage: Passage | null
  /** The times of the first and last receipt. Null if there is none. */
  first_at: string | null
  last_at: string | null
  receipts: number
  calls: number
  /** Attempts that were followed by another. */
  retries: number
  /** Put through Ask. They are not calls. */
  questions: number
  /** Calls whose receipts are too old to say what was stale inside them, or rescued. */
  lacking_detail: number
  /** Receipts of this time were pruned or lost, so each count is only a least. */
  incomplete: boolean
  outcomes: OutcomeCounts
  timeline: {
    bucket_s: number
    /** Evenly spaced, empty ones included, at most 120. */
    buckets: ({ at: string } & OutcomeCounts)[]
    /** Calls left off because their stamps are years from the rest. */
    off_chart: number
  }
  /** Of each attempt. Null if there is none. */
  latency_ms: { p50: number; p95: number; p99: number; max: number } | null
  /** These three hold a count and the latest 50, newest first. */
  breaker_openings: Latest<{ seq: number; at: string; breaker: string; error_class: string | null }>
  writes: Latest<WriteSummary>
  /** Purser's own receipts: gaps, recoveries and prunings. */
  events: Latest<{ seq: number; at: string; event: string; display: string | null }>
  /** These five hold the ten most frequent. */
  missed: PathTally[]
  rescued: PathTally[]
  stale: PathTally[]
  tools: { tool: string; count: number }[]
  callers: { caller: string; count: number }[]
  /** How long each of them would be uncut, up to 10,000. */
  distinct: Record<'missed' | 'rescued' | 'stale' | 'tools' | 'callers', number>
}

export interface Latest<Item> {
  count: number
  latest: Item[]
}

export interface ReceiptsQuery extends Filter {
  /** Only receipts below this seq: the `next` of the page before. */
  before?: number
  /** Only receipts above this seq, and oldest first. For a live tail, pass the last `head_seq`. */
  after?: number
  /** 50 unless given, and at most 500. */
  limit?: number
}

/**
 * `GET /receipts?ReceiptsQuery`, newest first unless `after` is given.
 * `GET /runs/:run?after&limit` gives one run's receipts, oldest first, 500 unless `limit` is given.
 */
export interface ReceiptsReply {
  receipts: Receipt[]
  /** One for each receipt, in the same order. `broken` says that it does not match the chain. */
  marks: (Marks & { broken: boolean })[]
  /** The `before` or `after` of the next page. Null on the last; one before can be short or empty. */
  next: number | null
  /** The newest receipt in the database, matching or not. */
  head_seq: number
}

export interface Run {
  run_id: string
  /** What was asked, if the run came through Ask and its words were kept. */
  question: string | null
  /** The verdict on that question's answer, or `error`. Its calls can all be answered even so. */
  verdict: string | null
  caller: string
  started_at: string
  ended_at: string
  first_seq: number
  last_seq: number
  calls: number
  receipts: number
  outcomes: OutcomeCounts
  tools: string[]
  /** The first few paths that it asked for. */
  paths: string[]
  /** The figures cover its receipts in the filter's time, but only the latest 1,000 of them. */
  truncated: boolean
}

/** `GET /runs?Filter&before&limit`: the runs with a matching receipt, latest first, 20 a page. */
export interface RunsReply {
  runs: Run[]
  /** The `before` of the next page. Null on the last; a page before that can be short or empty. */
  next: number | null
}

export interface Sensor {
  path: string
  status: 'ok' | 'stale' | 'no_value' | 'absent'
  /** What a model would be told now. */
  display: string
  unit: string | null
  source: string | null
  age_s: number | null
  /** False for settings, switches, design data and alarms. */
  ages: boolean
  /** It is quiet and remembered across restarts, so the owner may have it forgotten. */
  forgettable: boolean
}

/** `GET /sensors`, by path. `POST /sensors/forget` with `{path}` gives `{display}`. */
export interface SensorsReply {
  sensors: Sensor[]
  /** A sentence, if no instrument at all is heard. */
  silence: string | null
}

/** `GET /verify?head`. `head` is a hash noted earlier, which must still be in the chain. */
export interface VerifyReply {
  intact: boolean
  first_bad_seq: number | null
  /** The chain holds together, and the only fault is that the given head is not in it. */
  head_missing: boolean
  checked: number
  head: ChainLink
  pruned_through: number
  display: string
}

/** `GET /export?ExportQuery` streams a download. So does `GET /backup`, of the whole database. */
export interface ExportQuery extends Filter {
  format: 'csv' | 'jsonl' | 'html'
  /** The IANA time zone of an HTML report. The server's own unless given. */
  tz?: string
  /** Puts the track in an HTML report. Without this, no export holds a position. */
  track?: boolean
}
