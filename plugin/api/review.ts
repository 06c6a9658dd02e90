import * as z from 'zod'
import type { PassagesReply } from '../../src/features/review/api-types.ts'
import { plain } from '../../src/base/text.ts'
import { downloadRoutes } from './downloads.ts'
import { filter, seq } from './filter.ts'
import { ApiError, defineRoute, whileWanted, type Route } from './route.ts'
import { sensorRoutes } from './sensors.ts'
import { statusRoute } from './status.ts'
import { passageOperations } from '../../src/receipts/passages.ts'
import { storyRoutes } from './story.ts'

const MAX_NAME = 120
const limit = z.coerce.number().int().min(1).max(500)

export const reviewRoutes: readonly Route[] = [
  statusRoute,
  defineRoute({
    method: 'get',
    path: '/passages',
    summary: 'The passages, newest first',
    input: z.object({}),
    handle: async (_input, { runtime }): Promise<PassagesReply> => ({
      passages: await runtime.reader.run('passages', null),
    }),
  }),
  defineRoute({
    method: 'post',
    path: '/passages/:id',
    summary: 'Name a passage. An empty name takes it off',
    input: z.object({ id: seq, name: z.string().max(MAX_NAME).nullable() }),
    async handle({ id, name }, { runtime }) {
      const named = { id, name: plain(name ?? '', MAX_NAME) || null }
      const passage = await runtime.store.run(passageOperations.namePassage, named)
      if (!passage) throw new ApiError(404, `There is no passage ${id}.`)
      return passage
    },
  }),
  defineRoute({
    method: 'get',
    path: '/summary',
    summary: 'What happened on a passage or in any other selection, unresolved writes first',
    input: filter.extend({
      top: limit.optional().describe('The length at which each list is cut'),
    }),
    handle: ({ top, ...filter }, context) =>
      context.runtime.reader.run('summary', { filter, top }, whileWanted(context)),
  }),
  defineRoute({
    method: 'get',
    path: '/receipts',
    summary: 'A page of receipts: newest first, or oldest first from `after`',
    input: filter.extend({
      before: seq.optional(),
      after: seq.optional(),
      limit: limit.default(50),
    }),
    handle: ({ before, after, limit, ...filter }, context) =>
      context.runtime.reader.run(
        'receipts',
        { filter, before, after, limit },
        whileWanted(context),
      ),
  }),
  defineRoute({
    method: 'get',
    path: '/runs',
    summary: 'A page of the runs that have a matching receipt, latest first',
    input: filter.extend({ before: seq.optional(), limit: limit.default(20) }),
    handle: ({ before, limit, ...filter }, context) =>
      context.runtime.reader.run('runs', { filter, before, limit }, whileWanted(context)),
  }),
  defineRoute({
    method: 'get',
    path: '/runs/:run',
    summary: 'One run’s receipts, oldest first',
    input: z.object({ run: z.string().max(256), after: seq.default(0), limit: limit.default(500) }),
    handle: ({ run, ...page }, context) =>
      context.runtime.reader.run('receipts', { filter: { run }, ...page }, whileWanted(context)),
  }),
  defineRoute({
    method: 'get',
    path: '/verify',
    summary: 'Check the whole chain of receipts',
    input: z.strictObject({
      head: z
        .string()
        .optional()
        .describe('A hash noted earlier, which must still be in the chain'),
    }),
    handle: (input, context) => context.runtime.reader.run('verify', input, whileWanted(context)),
  }),
  ...storyRoutes,
  ...sensorRoutes,
  ...downloadRoutes,
]
