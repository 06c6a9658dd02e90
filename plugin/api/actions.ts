import * as z from 'zod'
import type { Decision } from '../../src/features/writes/decisions.ts'
import type { ActionRecord } from '../../src/receipts/actions/record.ts'
import { MAX_NOTE } from '../../src/receipts/actions/action-text.ts'
import { callerOf } from '../access.ts'
import { callerNameOf, isDevice } from '../logins.ts'
import type { App } from '../signalk.ts'
import { ApiError, defineRoute, type Route, type RouteContext } from './route.ts'

const byId = z.object({ id: z.string().max(100) })

function named(app: App, record: ActionRecord): ActionRecord {
  return { ...record, caller_name: callerNameOf(app, record.caller) }
}

/** Only a person decides. A device's token is a program's, admin or not. */
async function decide(
  id: string,
  decision: Decision,
  { runtime, request }: RouteContext,
): Promise<ActionRecord> {
  const { app, actions } = runtime
  const admin = callerOf(app, request)
  if (admin.principal !== undefined && isDevice(app, admin.principal)) {
    throw new ApiError(403, 'A device token cannot decide on a write. Log in as an admin user.')
  }
  return named(app, await actions.decide(id, decision, admin))
}

export const actionRoutes: readonly Route[] = [
  defineRoute({
    method: 'get',
    path: '/actions',
    summary: 'Writes: the unresolved ones first, then the latest 50 others',
    input: z.object({}),
    handle: async (_input, { runtime: { app, actions } }) => ({
      actions: (await actions.list()).map((record) => named(app, record)),
    }),
  }),
  defineRoute({
    method: 'post',
    path: '/actions/:id/approve',
    summary: 'Approve a waiting write, which is then sent',
    input: byId,
    handle: ({ id }, context) => decide(id, { type: 'approve' }, context),
  }),
  defineRoute({
    method: 'post',
    path: '/actions/:id/reject',
    summary: 'Reject a waiting write',
    input: byId,
    handle: ({ id }, context) => decide(id, { type: 'reject' }, context),
  }),
  defineRoute({
    method: 'post',
    path: '/actions/:id/note',
    summary: 'Record what the crew found after a write ended unknown, or correct it',
    input: byId.extend({
      found: z.enum(['done', 'failed', 'unclear']),
      note: z.string().max(MAX_NOTE).nullish(),
    }),
    handle: ({ id, ...finding }, context) => decide(id, { type: 'note', ...finding }, context),
  }),
]
