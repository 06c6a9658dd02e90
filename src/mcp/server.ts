import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server'
import { declaresTasksExtension } from '@modelcontextprotocol/server/ext/tasks'
import type { ToolService } from '../gate/service.ts'
import { INSTRUCTIONS } from '../gate/instructions.ts'
import { VERSION } from '../base/version.ts'
import { callFrom, resultFrom, type Sender } from './call.ts'
import { listingsFor } from './listing.ts'
import { handleFrom, serveTasks } from './tasks.ts'

const VIEW_TYPE = 'text/html;profile=mcp-app'

/**
 * One MCP server for one sender. Over HTTP this runs for every request, so it only registers
 * handlers. `onCall` is told of each request that reaches the service.
 */
// eslint-disable-next-line @typescript-eslint/no-deprecated -- McpServer refuses bad calls before we can record them.
export function createServer(service: ToolService, sender: Sender, onCall?: () => void): Server {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const server = new Server(
    { name: 'purser', title: 'Purser', version: VERSION },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: INSTRUCTIONS },
  )
  server.setRequestHandler('tools/list', async () => ({
    tools: await listingsFor(service, sender.caller),
  }))
  const tasks = service.tools.find((tool) => tool.tasks)?.tasks
  if (tasks) serveTasks(server, tasks, sender)
  // Middleware sees the request before the SDK validates it, so malformed calls reach the gate too.
  server.use('tools/call', async ({ params }, context) => {
    onCall?.()
    const takesTasks = tasks !== undefined && declaresTasksExtension(context)
    const call = { ...callFrom(params, sender), signal: context.mcpReq.signal, takesTasks }
    const answer = await service.call(call)
    const result = resultFrom(answer)
    return takesTasks && answer.task ? handleFrom(answer.task, result) : result
  })

  server.setRequestHandler('resources/list', () => ({
    resources: service.tools.flatMap(({ name, view }) =>
      view ? [{ uri: view.uri, name, mimeType: VIEW_TYPE }] : [],
    ),
  }))
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    const view = service.tools.find((tool) => tool.view?.uri === uri)?.view
    if (!view) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'No such resource', { uri })
    return { contents: [{ uri, mimeType: VIEW_TYPE, text: await view.html() }] }
  })
  // Some clients ask for this whatever a server declares, and show the refusal as an error.
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }))

  const prompts = service.tools.flatMap((tool) => tool.prompts ?? [])
  server.setRequestHandler('prompts/list', () => ({
    prompts: prompts.map(({ name, title, description, arguments: taken }) => ({
      name,
      title,
      description,
      ...(taken && { arguments: taken }),
    })),
  }))
  server.setRequestHandler('prompts/get', ({ params }) => {
    const prompt = prompts.find(({ name }) => name === params.name)
    if (!prompt) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'No such prompt')
    const content = { type: 'text' as const, text: prompt.text(params.arguments ?? {}) }
    return { description: prompt.description, messages: [{ role: 'user' as const, content }] }
  })
  return server
}
