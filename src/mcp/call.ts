import { ProtocolError, ProtocolErrorCode, type CallToolResult } from '@modelcontextprotocol/server'
import type { Caller } from '../base/caller.ts'
import type { CallAnswer, Call } from '../gate/service.ts'
import { dig } from '../base/json.ts'
import { plain } from '../base/text.ts'
import type { ToolResult } from '../gate/tool.ts'

/** Purser's keys in the `_meta` of requests and results. */
export const META = {
  runId: 'purser/run_id',
  /** A relay names the client that it speaks for. */
  caller: 'purser/caller',
  toolCallId: 'purser/tool_call_id',
  unrecorded: 'purser/unrecorded',
  /** The typed facts behind `display`, for Ask on another computer. Clients give no `_meta` to a model. */
  facts: 'purser/facts',
  /** In the listing of `set_value`: what the caller may set. */
  settable: 'purser/settable',
} as const

/** Who sent a request, and the headers that it came with, if it came over HTTP. */
export interface Sender {
  caller: Caller
  headers?: Record<string, string | string[] | undefined>
}

const TRACEPARENT = /^[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-[0-9a-f]{16}-[0-9a-f]{2}/

const text = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() !== '' ? value : undefined

/** The claimed name is kept beside the proven one, so nobody can sign as someone else. */
function onBehalfOf(caller: Caller, claimed: string | undefined): Caller {
  return claimed === undefined
    ? caller
    : { ...caller, name: `${plain(claimed, 64)} via ${caller.name}` }
}

/** Who is behind an MCP request with these `params`. */
export function callerFrom(params: unknown, { caller }: Sender): Caller {
  return { ...onBehalfOf(caller, text(dig(params, '_meta', META.caller))), holdsToken: true }
}

/** Reads the `params` of a `tools/call` request, whatever shape they are in. */
export function callFrom(params: unknown, sender: Sender): Call {
  const { headers } = sender
  const meta = (key: string): string | undefined => text(dig(params, '_meta', key))
  const traceparent = meta('traceparent') ?? text(headers?.traceparent) ?? ''
  return {
    tool: dig(params, 'name'),
    arguments: dig(params, 'arguments'),
    caller: callerFrom(params, sender),
    runId: meta(META.runId) ?? text(headers?.['x-run-id']) ?? TRACEPARENT.exec(traceparent)?.[1],
  }
}

/** Many clients pass only the text to the model, so it is the whole result again. */
export function contentFrom(result: ToolResult): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result }
}

export function resultFrom({
  result,
  facts,
  errorClass,
  toolCallId,
  recorded,
}: CallAnswer): CallToolResult {
  const _meta = {
    [META.toolCallId]: toolCallId,
    [META.facts]: facts,
    ...(!recorded && { [META.unrecorded]: true }),
  }
  // The specification makes an unknown tool a protocol error, not a tool's own.
  if (errorClass === 'unknown_tool') {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, result.display, { ...result, _meta })
  }
  return { ...contentFrom(result), isError: errorClass !== undefined, _meta }
}
