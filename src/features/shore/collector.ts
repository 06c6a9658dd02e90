// One OTLP/HTTP request. The official exporter keeps its own queue and retries, and reports neither
// the bytes that it spent nor Retry-After, so only the encoding is taken from it.
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { parseKeyPairsIntoRecord } from '@opentelemetry/core'
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer'
import type { ReadableSpan } from '@opentelemetry/sdk-trace'
import getRawBody from 'raw-body'
import { Readable } from 'node:stream'
import type { Clock } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { messageOf, plain } from '../../base/text.ts'
import { deliveryOf, PROTOBUF, type Delivery } from './reply.ts'

/** A satellite link is slow, and a batch is small. */
const TIMEOUT_MS = 60_000
const MAX_REPLY_BYTES = 1024 * 1024
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/

export function encode(spans: ReadableSpan[]): Promise<Buffer> {
  return promisify(gzip)(ProtobufTraceSerializer.serializeRequest(spans) ?? '')
}

export class Collector {
  readonly url: URL
  readonly #headers: Headers
  readonly #clock: Clock

  /** `headers` is in the form of OTEL_EXPORTER_OTLP_HEADERS. */
  constructor(url: URL, headers: string | undefined, clock: Clock) {
    this.url = url
    this.#clock = clock
    try {
      this.#headers = new Headers(parseKeyPairsIntoRecord(headers))
    } catch {
      // The error's own message would show the secret.
      throw new Error('OTEL_EXPORTER_OTLP_HEADERS holds a header that HTTP cannot carry')
    }
    this.#headers.set('content-type', PROTOBUF)
    this.#headers.set('content-encoding', 'gzip')
  }

  /** Never rejects, and follows no redirect, which would take the headers elsewhere. */
  async send(body: Buffer, stopping: AbortSignal): Promise<Delivery> {
    const signal = AbortSignal.any([stopping, AbortSignal.timeout(TIMEOUT_MS)])
    try {
      const request = { method: 'POST', headers: this.#headers, body, signal }
      const response = await fetch(this.url, { ...request, redirect: 'manual' })
      const { status, headers } = response
      const reply = await getRawBody(Readable.from(response.body ?? []), { limit: MAX_REPLY_BYTES })
      return deliveryOf({ status, headers, body: reply }, this.#clock.wall())
    } catch (error) {
      const cause = dig(error, 'cause') ?? error
      const code = dig(cause, 'code')
      const reason = `it cannot be reached (${plain(typeof code === 'string' ? code : messageOf(cause), 80)})`
      return { kind: 'retry', reason, wasSent: !NEVER_CONNECTED.test(String(code)) }
    }
  }
}
