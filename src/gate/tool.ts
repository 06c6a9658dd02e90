import type * as z from 'zod'
import type { Caller } from '../base/caller.ts'
import type { Clock } from '../base/clock.ts'
import type { Settable } from '../base/settable.ts'
import type { HistoryView } from '../history/view.ts'
import type { Receipt } from '../receipts/receipt.ts'
import type { Boat } from '../readings/boat.ts'
import type { Fact } from '../readings/fact.ts'
import type { Pager } from './pager.ts'
import type { ReceiptNotes, Task } from './result.ts'

export { MAX_RESULT_BYTES, type Task, type ToolResult } from './result.ts'

export interface ToolContext {
  readonly boat: Boat
  readonly history: HistoryView
  readonly pager: Pager
  readonly caller: Caller
  readonly clock: Clock
  readonly signal: AbortSignal
  readonly runId: string
  readonly toolCallId: string
  readonly inputHash: string
  /** The client would rather poll a task than wait for slow work. */
  readonly takesTasks: boolean
  /** This caller's latest receipts that mention every word, newest first. */
  readonly searchOwnReceipts: (words: string[]) => Promise<Receipt[]>
  /** Counts one more request for `topic` in this run, and returns the count so far. */
  readonly tally: (topic: string) => number
}

/** An optional part of Signal K with its own breaker. When it fails, the boat is still well. */
interface Provider<Input, Output> {
  /** Starts a sentence: "The history provider". */
  name: string
  unavailable(input: Input): Omit<Output, 'display'>
}

/** A page that a client with MCP Apps shows beside the tool's result. */
export interface ToolView {
  uri: `ui://${string}`
  html(): Promise<string>
}

/** A request that a user can pick from their client's menu. It asks the model to call the tool. */
export interface ToolPrompt {
  readonly name: string
  readonly title: string
  readonly description: string
  readonly arguments?: { name: string; description: string }[]
  text(given: Readonly<Record<string, string>>): string
}

/** Both give undefined for an id that is unknown, or not this caller's. */
export interface TaskSource {
  get(id: string, caller: Caller): Promise<Task | undefined>
  /** Stops the work if it still can be stopped. */
  cancel(id: string, caller: Caller): Promise<Task | undefined>
}

/** What a tool returns: its fields and its facts. The gate makes `display` from the facts. */
export type ToolOutput<Fields> = (Fields extends unknown ? Omit<Fields, 'display'> : never) & {
  facts: readonly Fact[]
  receipt?: ReceiptNotes
  task?: Task | undefined
}

/** A tool is declared once. Listings, checks, receipts and the reference all come from this. */
export interface Tool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  readonly name: string
  readonly description: string
  /** For a description that names things which some callers may not see. */
  descriptionFor?(caller: Caller): string
  /** What this caller may set with the tool, as data. */
  settableBy?(caller: Caller): Settable[]
  readonly effect: 'read' | 'write'
  /** A write that only adds, and changes or removes nothing. */
  readonly isAdditive?: boolean
  /** False leaves it out of this caller's listing. It must still refuse them if they call it. */
  isListedFor?(caller: Caller): boolean
  /** Flat, with one plain type per property: local model servers turn it into a grammar. */
  readonly input: Input
  readonly output: Output
  /** Values for required arguments that were left out, where the others give them one meaning. */
  implied?(given: Record<string, unknown>): Record<string, unknown>
  /** The argument that receipts keep as their subject. The default is `path`. */
  readonly subject?: string
  /** Whose deadline, retries and breaker apply. The default is Signal K's. */
  readonly upstream?: 'none' | Provider<z.output<Input>, z.input<Output>>
  /** True for arguments that need nothing of the upstream, and so work during its outage. */
  isLocal?(input: z.output<Input>): boolean
  /** It has a call allowance and a queue to itself, as a write does, so no flood of reads stops it. */
  readonly hasOwnLimits?: boolean
  /** True for a call that makes the boat safer, which no allowance may hold back. */
  isUrgent?(input: z.output<Input>, caller: Caller): boolean
  readonly view?: ToolView
  readonly prompts?: readonly ToolPrompt[]
  readonly tasks?: TaskSource
  run(input: z.output<Input>, context: ToolContext): Promise<ToolOutput<z.input<Output>>>
}

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool {
  return tool
}
