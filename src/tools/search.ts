import { z } from 'zod'
import { Fault } from '../gate/fault.ts'
import { mapInSlices } from '../slices.ts'
import { clip, counted, messageOf } from '../text.ts'
import { labelOf } from '../vessel/labels.ts'
import { fold } from '../vessel/spelling.ts'
import { suggest } from '../vessel/suggest/index.ts'
import { pathItems } from './list-paths.ts'
import { MAX_PAGE_SIZE, type Page } from './pager.ts'
import { handleFields, pathArgument } from './schema.ts'
import { defineTool, type ToolContext } from './tool.ts'
import { closest, sentences } from './wording.ts'

const DEFAULT_PAGE_SIZE = 20

type Item = Record<string, unknown>

const output = z.object({
  status: z.enum(['ok', 'expired']),
  ...handleFields,
  match_count: z.int(),
  items: z.array(z.looseObject({})),
  done: z.boolean(),
  display: z.string(),
})

function resultOf(page: Page<Item>, summary: string): z.input<typeof output> {
  return {
    status: 'ok',
    search_id: page.searchId,
    cursor: page.cursor,
    match_count: page.matchCount,
    items: page.items,
    done: page.cursor === null,
    display: sentences(summary, page.more),
  }
}

async function findPaths(words: string[], { boat }: ToolContext): Promise<Item[]> {
  await boat.refresh('')
  const wanted = words.map(fold)
  const matches = await mapInSlices(boat.index.entries, (entry) => {
    const text = `${fold(entry.path)} ${fold(labelOf(entry.path, entry.meta))}`
    return wanted.every((word) => text.includes(word)) ? [entry] : []
  })
  return pathItems(boat, matches.flat())
}

async function findReceipts(words: string[], { store, caller }: ToolContext): Promise<Item[]> {
  const receipts = await store
    .run('searchOwnReceipts', { caller: caller.name, words })
    .catch((error: unknown) => {
      const display = `Receipts cannot be searched because ${messageOf(error)}. Tell the skipper.`
      throw new Fault('storage_unavailable', display)
    })
  return receipts.map(
    ({ seq, started_at, tool, subject, status, tool_call_id, output_summary }) => {
      const told = output_summary.display === undefined ? null : clip(output_summary.display, 200)
      return { seq, started_at, tool, subject, status, tool_call_id, told }
    },
  )
}

const SCOPES = {
  paths: { noun: 'path', find: findPaths },
  receipts: { noun: 'receipt', find: findReceipts },
}

export const startSearch = defineTool({
  name: 'start_search',
  description:
    'Search by keyword: the boat’s paths, AIS vessels, or your own past calls (receipts).',
  effect: 'read',
  input: z.object({
    keyword: pathArgument,
    scope: z.enum(['paths', 'receipts']).optional(),
    page_size: z.int().min(1).optional(),
  }),
  output,
  async run({ keyword, scope = 'paths', page_size = DEFAULT_PAGE_SIZE }, context) {
    const { noun, find } = SCOPES[scope]
    const words = keyword
      .toLowerCase()
      .split(/[\s*]+/)
      .filter(Boolean)
    const all = await find(words, context)
    const pageSize = Math.min(page_size, MAX_PAGE_SIZE)
    const page = await context.pager.first(all, { noun: `${noun}s`, pageSize, alwaysKeep: true })
    const isMiss = scope === 'paths' && all.length === 0
    const hint = isMiss && closest(await suggest(context.boat, keyword))
    return resultOf(page, sentences(`Found ${counted(all.length, noun)}.`, hint))
  },
})

export const getNextPage = defineTool({
  name: 'get_next_page',
  description: 'Continue any long result, with the search_id and cursor that it gave.',
  effect: 'read',
  upstream: 'none',
  input: z.object({ search_id: z.string(), cursor: z.int().min(0) }),
  output,
  async run({ search_id, cursor }, { pager }) {
    const page = await pager.next(search_id, cursor)
    if (!page) {
      const display = 'That search_id has expired or is unknown. Make the first request again.'
      const nothing = { search_id: null, cursor: null, match_count: 0, items: [], done: true }
      return { status: 'expired' as const, ...nothing, display }
    }
    const { items, noun, matchCount, takenAt } = page
    if (items.length === 0) return resultOf(page, `There are no more ${noun}.`)
    return resultOf(
      page,
      `These are ${noun} ${cursor + 1} to ${cursor + items.length} of ${matchCount}, as they ` +
        `stood at ${takenAt.slice(11, 19)} UTC. They may have changed since.`,
    )
  },
})
