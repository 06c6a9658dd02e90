import * as z from 'zod'
import { displayOf } from '../../src/readings/fact.ts'
import type {
  EffectReply,
  SoundingReply,
  WatchesReply,
} from '../../src/features/watches/api-types.ts'
import { viewsOf } from '../../src/features/watches/list-watches.ts'
import { Lookout } from '../../src/features/watches/lookout.ts'
import { watchRequest } from '../../src/features/watches/request.ts'
import { MAX_WATCHES } from '../../src/features/watches/watch.ts'
import type { CallAnswer } from '../../src/gate/service.ts'
import { callerOf } from '../access.ts'
import { callerNameOf } from '../logins.ts'
import { defineRoute, type Route, type RouteContext } from './route.ts'
import { boatFor } from './sensors.ts'

/** The page goes through the gate as any client does, so it has the same checks and receipts. */
function call(
  tool: string,
  input: object,
  { runtime, request }: RouteContext,
): Promise<CallAnswer> {
  return runtime.gate.call({ tool, arguments: input, caller: callerOf(runtime.app, request) })
}

async function effect(tool: string, input: object, context: RouteContext): Promise<EffectReply> {
  const { result, facts } = await call(tool, input, context)
  return { status: result.status, text: displayOf(facts.filter(({ role }) => role !== 'hint')) }
}

/** Each is open to any signed-in user, and the tools then refuse what a login may not do. */
export const watchRoutes: readonly Route[] = [
  defineRoute({
    method: 'get',
    path: '/watches',
    summary: 'The watches and reminders that are set',
    access: 'readonly',
    input: z.object({}),
    async handle(_input, context): Promise<WatchesReply> {
      const { app, watches } = context.runtime
      const caller = callerOf(app, context.request)
      const views = await viewsOf(watches, new Lookout(await boatFor(context), caller))
      return {
        watches: views.map((view) => ({ ...view, owner: callerNameOf(app, view.owner) })),
        may_change: caller.mayWrite,
        limit: MAX_WATCHES,
      }
    },
  }),
  defineRoute({
    method: 'get',
    path: '/watches/sounding',
    summary: 'The watches that are sounding now',
    access: 'readonly',
    input: z.object({}),
    async handle(_input, { runtime: { app, watches }, request }): Promise<SoundingReply> {
      const shown = await watches.shownTo(callerOf(app, request))
      return { sounding: shown.flatMap(({ sounding }) => sounding ?? []) }
    },
  }),
  defineRoute({
    method: 'post',
    path: '/watches',
    summary: 'Set a watch or a reminder. It needs read/write access.',
    access: 'readonly',
    input: watchRequest,
    handle: (input, context) => effect('set_watch', input, context),
  }),
  defineRoute({
    method: 'post',
    path: '/watches/test',
    summary: 'Sound a test alarm. It needs read/write access.',
    access: 'readonly',
    input: z.object({}),
    handle: (_input, context) => effect('set_watch', { when: 'test' }, context),
  }),
  defineRoute({
    method: 'post',
    path: '/watches/:id/cancel',
    summary: 'Cancel a watch. It needs read/write access.',
    access: 'readonly',
    input: z.object({ id: z.string().regex(/^(\d{1,12}|test)$/, 'must be a watch’s number') }),
    handle: ({ id }, context) => effect('cancel_watch', { watch: id }, context),
  }),
  defineRoute({
    method: 'get',
    path: '/notes',
    summary: 'The crew’s latest notes, by words and by period',
    access: 'readonly',
    input: z.object({ words: z.string().optional(), period: z.string().optional() }),
    handle: async (input, context) => (await call('find_notes', input, context)).result,
  }),
  defineRoute({
    method: 'post',
    path: '/notes',
    summary: 'Add a note, or correct one. It needs read/write access.',
    access: 'readonly',
    input: z.object({ text: z.string(), corrects: z.string().optional() }),
    handle: (input, context) => effect('add_note', input, context),
  }),
]
