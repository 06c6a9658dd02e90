import { serveStdio } from '@modelcontextprotocol/server/stdio'
import type { Logger } from 'pino'
import { ANONYMOUS, type Caller } from '../caller.ts'
import type { ToolService } from '../gate/service.ts'
import { createServer } from './server.ts'

/** Whoever started this process. What it may do on the boat is decided by the bridge's token. */
const PARENT: Caller = { name: ANONYMOUS, account: ANONYMOUS, mayWrite: false }

/** MCP on this process's stdin and stdout, for clients of either era. */
export function serveOnStdio(service: ToolService, log: Logger): { close(): Promise<void> } {
  return serveStdio(() => createServer(service, { caller: PARENT }), {
    onerror: (error) => log.debug({ err: error }, 'MCP message rejected'),
  })
}
