import { stat } from 'node:fs/promises'
import * as z from 'zod'
import type { StatusReply } from '../../src/features/review/api-types.ts'
import { messageOf } from '../../src/base/text.ts'
import { VERSION } from '../../src/base/version.ts'
import { deviceNames } from '../logins.ts'
import { PLUGIN_ID } from '../status.ts'
import { defineRoute } from './route.ts'

async function sizeOf(file: string): Promise<number> {
  return (await stat(file).catch(() => undefined))?.size ?? 0
}

export const statusRoute = defineRoute({
  method: 'get',
  path: '/status',
  summary: 'The endpoint, the login, the database and the head of the chain',
  input: z.object({}),
  async handle(_input, { runtime, request }): Promise<StatusReply> {
    const { app, settings, store, ledger, reader } = runtime
    // This is where the page learns of trouble, so it answers whatever state the disk is in.
    const chain = await reader.run('chain', null).catch(messageOf)
    return {
      version: VERSION,
      endpoint: `/plugins/${PLUGIN_ID}/mcp`,
      security: !app.securityStrategy.isDummy(),
      user: request.skPrincipal?.identifier ?? null,
      trouble: ledger.trouble ?? (typeof chain === 'string' ? chain : null),
      set_aside: ledger.setAside ?? null,
      database_bytes: (await sizeOf(store.file)) + (await sizeOf(`${store.file}-wal`)),
      chain: typeof chain === 'string' ? null : chain,
      retention_days: settings.retentionDays,
      max_database_mb: settings.maxDatabaseMB,
      model_configured: settings.modelUrl !== '',
      writes_enabled: settings.writes.length > 0,
      settings_problems: settings.problems,
      devices: deviceNames(app),
    }
  },
})
