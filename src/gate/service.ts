import type { Caller } from '../base/caller.ts'
import type { Fact } from '../readings/fact.ts'
import type { Task, Tool, ToolResult } from './tool.ts'
import type { ErrorClass, Fault } from '../base/fault.ts'

/** A tool call as it arrived. Nothing in it has been checked yet. */
export interface Call {
  tool: unknown
  arguments: unknown
  caller: Caller
  /** The run id that the client gave, if it gave one. */
  runId?: string | undefined
  /** Of the question that this call helps to answer. */
  conversationId?: string | undefined
  signal?: AbortSignal | undefined
  /** The client would rather poll a task than wait for slow work. */
  takesTasks?: boolean | undefined
}

export interface CallAnswer {
  result: ToolResult
  /** What `display` was made from. */
  facts: readonly Fact[]
  /** Set when the answer is an error. An `unavailable` provider is not one. */
  errorClass?: ErrorClass | undefined
  toolCallId: string
  /** False if the answer left before its receipt was on the disk. */
  recorded: boolean
  /** Work that goes on after this answer. */
  task?: Task | undefined
}

/** What a transport needs in order to serve tools. */
export interface ToolService {
  readonly tools: readonly Tool[]
  /** A relay's copy of the boat's own `tools/list`, which then stands in for `tools`. */
  listings?(): Promise<readonly object[]>
  /** Never rejects. */
  call(call: Call): Promise<CallAnswer>
  /** Leaves the receipt for a call that the transport turned away. */
  refuse(call: Call, fault: Fault): Promise<CallAnswer>
}
