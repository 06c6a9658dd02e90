/**
 * The relay's side of MCP. Under 2026-07-28 a request is one POST with no handshake, so this only
 * words requests and reads replies. The relay has to know whether each one left, and owns the socket.
 */
import { ANONYMOUS, type Caller } from '../base/caller.ts'
import type { ErrorClass } from '../base/fault.ts'
import type { CallAnswer, Call } from '../gate/service.ts'
import { dig } from '../base/json.ts'
import { clip } from '../base/text.ts'
import type { ToolResult } from '../gate/tool.ts'
import { about, type Fact } from '../readings/fact.ts'
import { META } from './call.ts'

const REVISION = '2026-07-28'
/** Without it, Ask would answer with silence, and pass over every danger. */
const NO_FACTS = about({ kind: 'failure', subject: 'plugin', standing: 'failed' }).answer(
  'The boat’s Purser is too old for this command to read its answers or its alarms. Update the plugin.',
)
const MAX_TOOL_NAME = 128
/** The plugin keeps this much of a caller's name. */
const MAX_CALLER = 64

export interface RpcRequest {
  body: string
  headers: Record<string, string>
}

function request(method: string, params: object, meta: object = {}): RpcRequest {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': REVISION,
    'io.modelcontextprotocol/clientCapabilities': {},
    ...meta,
  }
  return {
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } }),
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': REVISION,
      'mcp-method': method,
    },
  }
}

export function listRequest(): RpcRequest {
  return request('tools/list', {})
}

/** A name is cut at its start: in `CLAIMED via PROVEN`, the end is the part that was checked. */
function nameOf({ name }: Caller): string | undefined {
  if (name === ANONYMOUS) return undefined
  return name.length > MAX_CALLER ? `…${name.slice(1 - MAX_CALLER)}` : name
}

/** The arguments go on as they came, so that the boat repairs, hashes and records the original. */
export function callRequest({ tool, arguments: received, caller, runId }: Call): RpcRequest {
  const name = typeof tool === 'string' ? clip(tool, MAX_TOOL_NAME).toWellFormed() : ''
  const { body, headers } = request(
    'tools/call',
    { name, arguments: received },
    { [META.runId]: runId, [META.caller]: nameOf(caller) },
  )
  const header = /^[\w.-]+$/.test(name)
    ? name
    : `=?base64?${Buffer.from(name).toString('base64')}?=`
  return { body, headers: { ...headers, 'mcp-name': header } }
}

/** The text of the JSON-RPC reply in a body. In an event stream it is the last message. */
export function replyTextOf(body: string): string {
  const event = body.split('\n').findLast((line) => line.startsWith('data:'))
  return event?.slice('data:'.length) ?? body
}

export function listingsFrom(reply: unknown): object[] | undefined {
  const tools = dig(reply, 'result', 'tools')
  return Array.isArray(tools) ? (tools as object[]) : undefined
}

/** Undoes `resultFrom`. Undefined if the reply is not Purser's answer to a call. */
export function answerFrom(reply: unknown): CallAnswer | undefined {
  const refusal = dig(reply, 'error', 'data')
  const meta = dig(refusal ?? dig(reply, 'result'), '_meta')
  const toolCallId = dig(meta, META.toolCallId)
  if (typeof toolCallId !== 'string') return undefined

  const result = { ...((refusal ?? dig(reply, 'result', 'structuredContent')) as ToolResult) }
  delete result._meta
  const isError = refusal !== undefined || dig(reply, 'result', 'isError') === true
  const errorClass = isError ? (result.error_class as ErrorClass) : undefined
  const facts = (dig(meta, META.facts) ?? NO_FACTS) as Fact[]
  return { result, facts, errorClass, toolCallId, recorded: dig(meta, META.unrecorded) !== true }
}

/** Why the server turned a request away, if it said so in JSON-RPC. */
export function objectionIn(reply: unknown): string | undefined {
  const message = dig(reply, 'jsonrpc') === '2.0' && dig(reply, 'error', 'message')
  return typeof message === 'string' ? message : undefined
}
