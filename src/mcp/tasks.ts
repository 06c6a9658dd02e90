/** The MCP Tasks extension. The SDK's own serves only `McpServer`, which Purser cannot use. */
import {
  MissingRequiredClientCapabilityError,
  ProtocolError,
  ProtocolErrorCode,
  type CallToolResult,
  type Server,
} from '@modelcontextprotocol/server'
import { declaresTasksExtension, TASKS_EXTENSION_ID } from '@modelcontextprotocol/server/ext/tasks'
import * as z from 'zod'
import type { Task, TaskSource } from '../gate/tool.ts'
import { callerFrom, contentFrom, type Sender } from './call.ts'

const POLL_INTERVAL_MS = 1000
const EXTENSIONS = { [TASKS_EXTENSION_ID]: {} }
const params = z.looseObject({ taskId: z.string().max(100) })

function fieldsOf({ id, status, createdAt, updatedAt, result }: Task): Record<string, unknown> {
  return {
    taskId: id,
    status,
    statusMessage: result.display,
    createdAt,
    lastUpdatedAt: updatedAt,
    // It lasts as long as its receipts do.
    ttlMs: null,
    pollIntervalMs: POLL_INTERVAL_MS,
  }
}

/** The answer to a `tools/call` that goes on as a task. */
export function handleFrom(task: Task, { _meta }: CallToolResult): Record<string, unknown> {
  return { resultType: 'task', ...fieldsOf(task), _meta }
}

function detailsOf(task: Task): Record<string, unknown> {
  const result = { resultType: 'complete', ...contentFrom(task.result), isError: false }
  return { ...fieldsOf(task), ...(task.status === 'completed' && { result }) }
}

// eslint-disable-next-line @typescript-eslint/no-deprecated -- see createServer.
export function serveTasks(server: Server, tasks: TaskSource, sender: Sender): void {
  function serve(method: string, use: keyof TaskSource, reply?: typeof detailsOf): void {
    server.setRequestHandler(method, { params }, async ({ taskId }, context) => {
      if (!declaresTasksExtension(context)) {
        const requiredCapabilities = { extensions: EXTENSIONS }
        const message = `${method} needs the Tasks extension. Without it, use check_action.`
        throw new MissingRequiredClientCapabilityError({ requiredCapabilities }, message)
      }
      const task = await tasks[use](taskId, callerFrom({ _meta: context.mcpReq._meta }, sender))
      if (!task) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'No such task')
      return { resultType: 'complete', ...reply?.(task) }
    })
  }
  server.registerCapabilities({ extensions: EXTENSIONS })
  serve('tasks/get', 'get', detailsOf)
  serve('tasks/cancel', 'cancel')
  // No task asks its client for input: an approval from the model's side would be no approval.
  serve('tasks/update', 'get')
}
