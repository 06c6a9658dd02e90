// A proxy in front of the real server, for the faults that the server won't produce on demand.
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { connect } from 'node:net'

/** A web server on loopback. `close` also cuts its open connections. */
export async function startWebServer(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  const sockets = new Set()
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})))
  await once(server, 'listening')
  const { port } = server.address()
  const close = () => {
    server.close()
    for (const socket of sockets) socket.destroy()
  }
  return { server, port, url: `http://127.0.0.1:${port}`, close }
}

export const answer =
  (status, body = '', headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end(body)
export const reset = ({ socket }) => socket.destroy()
export const hang = () => {}

/**
 * Set `fault` to a handler `(request, response, pass)` to take over HTTP, and `hasStream` to false
 * to refuse WebSockets. `requests` lists what came, without queries.
 */
export async function startProxy(boat) {
  const proxy = { fault: undefined, hasStream: true, requests: [], streams: [] }
  const web = await startWebServer((incoming, response) => {
    const { url, method, headers } = incoming
    proxy.requests.push(url.split('?')[0])
    const pass = (
      onReply = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ) => {
      const onward = request(boat.url + url, { method, headers, agent: false }, onReply)
      incoming.pipe(onward.on('error', () => response.destroy()))
    }
    if (proxy.fault) proxy.fault(incoming, response, pass)
    else pass()
  })
  web.server.on('upgrade', ({ url, headers }, near) => {
    if (!proxy.hasStream) return near.end('HTTP/1.1 404 Not Found\r\n\r\n')
    const far = connect(boat.port, '127.0.0.1').on('error', () => near.destroy())
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`)
    near.pipe(far).pipe(near)
    near.on('close', () => far.destroy())
    // `cut` is a pulled cable: nothing more passes, and neither end is told.
    const cut = () => [near.unpipe(far), far.unpipe(near)]
    proxy.streams.push({ url, cut, end: () => near.destroy() })
  })
  const count = (ending) => proxy.requests.filter((path) => path.endsWith(ending)).length
  return Object.assign(proxy, { url: web.url, port: web.port, close: web.close, count })
}
