// An OTLP/HTTP collector that takes protobuf alone at /v1/traces, and drops a repeated span id.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'

/** The fields of a protobuf message, as lists by field number. */
function fieldsOf(bytes) {
  const fields = {}
  let at = 0
  const varint = () => {
    let value = 0
    for (let scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale
      if (bytes[at++] < 128) return value
    }
  }
  const take = (length) => bytes.subarray(at, (at += length))
  const readers = { 0: varint, 1: () => take(8), 2: () => take(varint()), 5: () => take(4) }
  while (at < bytes.length) {
    const tag = varint()
    ;(fields[tag >> 3] ??= []).push(readers[tag & 7]())
  }
  return fields
}

const within = (message, field) => (message[field] ?? []).map(fieldsOf)

/** The field numbers are those of opentelemetry/proto/trace/v1/trace.proto. */
export function spansIn(body) {
  const valueOf = (any) =>
    any[1]?.[0].toString() ?? any[3]?.[0] ?? within(within(any, 5)[0], 1).map(valueOf)
  return within(fieldsOf(gunzipSync(body)), 1)
    .flatMap((resource) => within(resource, 2))
    .flatMap((scope) => within(scope, 2))
    .map((span) => ({
      traceId: span[1][0].toString('hex'),
      spanId: span[2][0].toString('hex'),
      parentId: span[4]?.[0].toString('hex'),
      name: span[5][0].toString(),
      startedAt: new Date(Number(span[7][0].readBigUInt64LE() / 1_000_000n)).toISOString(),
      ...Object.fromEntries(
        within(span, 9).map((pair) => [pair[1][0].toString(), valueOf(within(pair, 2)[0])]),
      ),
    }))
}

export async function listen(handle) {
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined)
    if (body) await handle(request, response, body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => void server.close().closeAllConnections()
  return { url: `http://127.0.0.1:${server.address().port}`, close }
}

/** While `fault(response, body)` returns true, it has answered in the collector's place. */
export async function startStandIn() {
  const spans = new Map()
  const collector = { requests: [], fault: undefined, spans: () => [...spans.values()] }
  const server = await listen(({ url, headers }, response, body) => {
    collector.requests.push({ headers, bytes: body.length, body })
    if (collector.fault?.(response, body)) return
    const type = { 'content-type': 'application/x-protobuf' }
    if (url !== '/v1/traces') return response.writeHead(404).end()
    if (headers['content-type'] !== type['content-type']) return response.writeHead(415).end()
    for (const span of spansIn(body)) if (!spans.has(span.spanId)) spans.set(span.spanId, span)
    response.writeHead(200, type).end()
  })
  return Object.assign(collector, server)
}
