/**
 * Between Node's HTTP and the web requests and responses of the SDK. The SDK's own adapter streams
 * the body in and every reply out, which costs a read about a tenth of its time.
 */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'

/** It has no body, since the SDK is given that already parsed. Its signal fires if the client leaves. */
export function webRequestOf(request: IncomingMessage, response: ServerResponse): Request {
  const left = new AbortController()
  response.on('close', () => response.writableEnded || left.abort())
  if (response.destroyed) left.abort()
  const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)])
  // The host has been checked by now, and the SDK has no use for the address.
  return new Request('http://localhost/mcp', {
    method: request.method ?? 'GET',
    headers,
    signal: left.signal,
  })
}

export async function sendWebResponse(reply: Response, response: ServerResponse): Promise<void> {
  response.statusCode = reply.status
  response.setHeaders(reply.headers)
  if (reply.body && reply.headers.get('content-type') === 'text/event-stream') {
    // With the host's own, `pipeline` adds enough listeners for Node to warn of a leak at each call.
    response.setMaxListeners(20)
    // A client ends a stream by leaving, which is no failure.
    await pipeline(Readable.fromWeb(reply.body), response).catch(() => undefined)
  } else {
    response.end(await reply.text())
  }
}
