import { once } from 'node:events'
import { open, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import type { Response } from 'express'
import * as z from 'zod'
import { isoTime, systemClock } from '../../src/base/clock.ts'
import { Reader } from '../../src/features/review/reader.ts'
import { filter, zone } from './filter.ts'
import { ApiError, defineRoute, whileWanted, type Route } from './route.ts'
import { hasStory } from '../../src/features/review/export.ts'
import { boatNameOf } from '../../src/readings/boat-name.ts'
import { reportStory, storySources } from './story.ts'

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  jsonl: 'application/jsonl; charset=utf-8',
  html: 'text/html; charset=utf-8',
  sqlite: 'application/vnd.sqlite3',
}
/** A phone that has left the boat's Wi-Fi never says so, and must not hold its place for ever. */
const STALL_MS = 120_000

let isBackingUp = false

function offer(response: Response, format: keyof typeof MEDIA_TYPES, about: string): void {
  const name = `purser-${about}-${isoTime(systemClock).replace(/[:.]/g, '')}.${format}`
  response.setHeader('content-type', MEDIA_TYPES[format])
  response.setHeader('content-disposition', `attachment; filename="${name}"`)
  response.setTimeout(STALL_MS, () => response.destroy())
}

/** The copy is one long statement, so it gets a thread of its own and the page stays alive. */
async function copyOf(file: string, target: string): Promise<void> {
  const reader = new Reader({ file })
  try {
    await reader.run('backup', target)
  } finally {
    await reader.stop()
  }
}

export const downloadRoutes: readonly Route[] = [
  defineRoute({
    method: 'get',
    path: '/export',
    summary: 'Download receipts as CSV, JSON Lines or a one-file HTML report',
    produces: 'text/*',
    input: filter.extend({
      format: z.enum(['csv', 'jsonl', 'html']),
      tz: zone,
      track: z.stringbool().default(false).describe('Put the track in an HTML report'),
    }),
    async handle({ format, tz, track, ...filter }, context) {
      const { runtime, response } = context
      const { signal } = whileWanted(context)
      const scope = filter.passage === undefined ? 'receipts' : `passage-${filter.passage}`
      const about = track ? `${scope}-with-track` : scope
      // The server's compression keeps each `drain` listener for good, so there is only this one.
      const drains = new EventTarget()
      response.on('drain', () => drains.dispatchEvent(new Event('drain')))
      async function write(text: string): Promise<void> {
        if (!response.headersSent) offer(response, format, about)
        if (!response.write(text)) await once(drains, 'drain', { signal })
      }
      const sources = await storySources(context)
      const order = { format, tz, filter, boat: boatNameOf(sources.boat) }
      const story = hasStory(order)
        ? await reportStory(sources, { filter, tz, withTrack: track })
        : undefined
      await runtime.reader.run('export', { ...order, story }, { signal, write })
      response.end()
    },
  }),
  defineRoute({
    method: 'get',
    path: '/backup',
    summary: 'Download a consistent copy of the whole database',
    produces: MEDIA_TYPES.sqlite,
    input: z.object({}),
    async handle(_input, { runtime: { store }, response }) {
      if (isBackingUp) throw new ApiError(429, 'Another backup is under way.')
      isBackingUp = true
      // Beside the database, because /tmp is often memory on a Pi.
      const target = `${store.file}.backup`
      try {
        await rm(target, { force: true })
        await copyOf(store.file, target)
        const copy = await open(target)
        // The open file can still be read, and a power cut now leaves nothing behind.
        await rm(target)
        response.setHeader('content-length', (await copy.stat()).size)
        offer(response, 'sqlite', 'backup')
        await pipeline(copy.createReadStream(), response)
      } finally {
        await rm(target, { force: true }).finally(() => (isBackingUp = false))
      }
    },
  }),
]
