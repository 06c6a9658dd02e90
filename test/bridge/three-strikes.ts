// The two halves of the phantom outage: a client with a breaker, and a tool that raises on a 404.
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'
import { startWebServer } from './proxy.ts'

/** Reads as an agent does that stops calling a server after three errors in a row. */
export function withThreeStrikes(client) {
  let strikes = 0
  return async (path) => {
    if (strikes === 3) return 'blocked'
    const { isError, content } = await client.callRaw('read_sensor', { path })
    strikes = isError ? strikes + 1 : 0
    return isError ? 'error' : JSON.parse(content[0].text)
  }
}

export function startNaiveServer(boat) {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'naive', version: '1' })
    const inputSchema = z.object({ path: z.string() })
    server.registerTool('read_sensor', { inputSchema }, async ({ path }) => {
      const reply = await boat.fetch(`/signalk/v1/api/vessels/self/${path.replaceAll('.', '/')}`)
      if (!reply.ok) throw new Error(`HTTP ${reply.status}`)
      return { content: [{ type: 'text', text: await reply.text() }] }
    })
    return server
  })
  return startWebServer(toNodeHandler(handler))
}
