// What a collector's reply means, by the OTLP/HTTP specification.
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer'
import { dig, isRecord } from '../../base/json.ts'
import { quoted } from '../../base/text.ts'

export const PROTOBUF = 'application/x-protobuf'
const RETRYABLE = [429, 502, 503, 504]
/** These can be the fault of one span. Any other status is about the key, the address or the server. */
const REFUSING = [400, 413, 422]

export type Delivery =
  /** The collector has the request. It may have turned down some spans, which are not sent again. */
  | { kind: 'taken'; rejected: number; reason: string }
  /** The request is malformed or too large, and would be so again. */
  | { kind: 'refused'; reason: string }
  /** The link is down, or the collector is busy. */
  | { kind: 'retry'; reason: string; retryAfterMs?: number; wasSent: boolean }
  /** Nothing will get through until someone mends the key, the address or the collector. */
  | { kind: 'blocked'; reason: string }

export interface Reply {
  status: number
  headers: Headers
  body: Buffer
}

const hasType = ({ headers }: Reply, type: string): boolean =>
  headers.get('content-type')?.toLowerCase().startsWith(type) ?? false

function attempt(read: () => unknown): unknown {
  try {
    return read()
  } catch {
    return undefined
  }
}

const jsonIn = (reply: Reply): unknown =>
  hasType(reply, 'application/json') ? attempt(() => JSON.parse(reply.body.toString())) : undefined

/** The reply's `ExportTraceServiceResponse`, if that is what it holds. */
function exportResponseIn(reply: Reply): unknown {
  if (hasType(reply, PROTOBUF)) {
    return attempt(() => ProtobufTraceSerializer.deserializeResponse(reply.body))
  }
  const json = jsonIn(reply)
  const isOtlp = isRecord(json) && ('partialSuccess' in json || Object.keys(json).length === 0)
  return isOtlp ? json : undefined
}

/** The `message` of a google.rpc.Status in protobuf: field 2, which follows an optional one-byte code. */
function statusMessageIn(body: Buffer): string | undefined {
  const [CODE, MESSAGE] = [0x08, 0x12]
  const field = body[0] === CODE ? body.subarray(2) : body
  const [tag, low = 0, high = 0] = field
  if (tag !== MESSAGE) return undefined
  const [start, length] = low < 128 ? [2, low] : [3, low - 128 + high * 128]
  return field.toString('utf8', start, start + length)
}

function errorMessageIn(reply: Reply): unknown {
  if (hasType(reply, PROTOBUF)) return statusMessageIn(reply.body)
  return hasType(reply, 'text/plain') ? reply.body.toString() : dig(jsonIn(reply), 'message')
}

const saying = (message: unknown): string =>
  typeof message === 'string' && message.trim() !== '' ? `, ${quoted(message, 120)}` : ''

/** A date is held against the collector's own clock if it gives that, as the boat's may be wrong. */
function retryAfterMsOf({ headers }: Reply, now: number): number {
  const after = headers.get('retry-after') ?? ''
  if (/^\d+$/.test(after)) return Number(after) * 1000
  return Date.parse(after) - (Date.parse(headers.get('date') ?? '') || now) || 0
}

export function deliveryOf(reply: Reply, now: number): Delivery {
  const { status, body } = reply
  const retry = (reason: string): Delivery => ({
    kind: 'retry',
    reason,
    retryAfterMs: retryAfterMsOf(reply, now),
    wasSent: true,
  })
  const isPage = hasType(reply, 'text/html') || /^\s*<[!a-z?]/i.test(body.toString('utf8', 0, 200))
  if (status < 300) {
    const response = exportResponseIn(reply)
    // A marina's Wi-Fi answers 200 to everything, with its sign-in page.
    if (!response)
      return retry(
        `${isPage ? 'a web page' : 'something that is no OTLP collector'} answers in its place`,
      )
    const partial = dig(response, 'partialSuccess')
    const rejected = Math.max(0, Math.trunc(Number(dig(partial, 'rejectedSpans'))) || 0)
    return {
      kind: 'taken',
      rejected,
      reason: `it took only part of a batch${saying(dig(partial, 'errorMessage'))}`,
    }
  }
  const reason = `it answers HTTP ${status}${isPage ? '' : saying(errorMessageIn(reply))}`
  // A redirect and 511 are the other ways in which a network asks for a sign-in.
  if (RETRYABLE.includes(status) || status < 400 || status === 511) return retry(reason)
  if (REFUSING.includes(status)) return { kind: 'refused', reason }
  const advice = status === 401 || status === 403 ? '. Check OTEL_EXPORTER_OTLP_HEADERS' : ''
  return { kind: 'blocked', reason: reason + advice }
}
