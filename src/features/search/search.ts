import * as z from 'zod'
import { SEARCH_LIMIT } from '../../receipts/receipts.ts'
import { clip, counted } from '../../base/text.ts'
import { fold, segmentsOf } from '../../signalk/spelling.ts'
import { findPlaces } from '../../seamanship/route/places.ts'
import { suggest } from '../../language/subjects/index.ts'
import { findVessels } from './find-vessels.ts'
import { pathItems } from './list-paths.ts'
import { MAX_PAGE_SIZE, type Items, type Page } from '../../gate/pager.ts'
import { handleFields, pathArgument } from '../../gate/schema.ts'
import { defineTool, type ToolContext, type ToolOutput } from '../../gate/tool.ts'
import { closest } from '../../language/subjects/miss-facts.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'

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

const say = about({ kind: 'listing' })

function resultOf(page: Page<Item>, facts: Fact[]): ToolOutput<z.input<typeof output>> {
  return {
    status: 'ok',
    search_id: page.searchId,
    cursor: page.cursor,
    match_count: page.matchCount,
    items: page.items,
    done: page.cursor === null,
    facts: [...facts, ...say.hint(page.more)],
  }
}

/** What a scope found, and what else there is to say about it. */
interface Found {
  items: Items<Item>
  /** How many there are in all, if the items are only the first of them. */
  matchCount?: number
  facts: readonly Fact[]
}

interface Query {
  keyword: string
  /** In lower case. An item matches if it has them all. */
  words: string[]
}

async function findPaths({ keyword, words }: Query, { boat }: ToolContext): Promise<Found> {
  await boat.refresh('')
  const wanted = words.map((word) => fold(segmentsOf(word).join('.')))
  const found = await pathItems(boat, '', (reading) => {
    const text = `${fold(reading.path)} ${fold(boat.labelOf(reading))}`
    return wanted.every((word) => text.includes(word))
  })
  return {
    ...found,
    facts: say.hint(found.matchCount === 0 && closest(await suggest(boat, keyword))),
  }
}

async function findReceipts({ words }: Query, context: ToolContext): Promise<Found> {
  if (context.caller.isGuest) {
    return {
      items: [],
      facts: say.caveat(
        'Guests share one name, so their calls cannot be searched. Sign in for that.',
      ),
    }
  }
  const receipts = await context.searchOwnReceipts(words)
  const items = receipts.map(
    ({ seq, started_at, tool, subject, status, tool_call_id, output_summary }) => {
      const told = output_summary.display === undefined ? null : clip(output_summary.display, 200)
      return { seq, started_at, tool, subject, status, tool_call_id, told }
    },
  )
  const facts = say.caveat(
    'Only your recent calls are searched, newest first.',
    items.length === SEARCH_LIMIT && 'The search stopped there, so there may be more.',
  )
  return { items, facts }
}

const SCOPES = {
  paths: { noun: 'path', find: findPaths },
  vessels: { noun: 'vessel', find: findVessels },
  places: {
    noun: 'saved place',
    find: ({ words }: Query, { boat }: ToolContext) => findPlaces(boat, words),
  },
  receipts: { noun: 'receipt', find: findReceipts },
}

export const startSearch = defineTool({
  name: 'start_search',
  description:
    'Search by keyword: the boat’s paths, AIS vessels, your own past calls (receipts), or saved waypoints and routes (places). * finds all.',
  effect: 'read',
  input: z.object({
    keyword: pathArgument,
    scope: z.enum(['paths', 'vessels', 'receipts', 'places']).optional(),
    page_size: z.int().min(1).optional(),
  }),
  output,
  implied: ({ scope }) => (scope === undefined ? {} : { keyword: '*' }),
  isLocal: ({ scope }) => scope === 'receipts',
  async run({ keyword, scope = 'paths', page_size = DEFAULT_PAGE_SIZE }, context) {
    const { noun, find } = SCOPES[scope]
    const words = keyword
      .toLowerCase()
      .split(/[\s*]+/)
      .filter(Boolean)
    const {
      items,
      matchCount = items.length,
      facts: more,
    }: Found = await find({ keyword, words }, context)
    const facts = [...say.answer(`Found ${counted(matchCount, noun)}.`), ...more]
    const page = await context.pager.first(items, {
      noun: `${noun}s`,
      pageSize: Math.min(page_size, MAX_PAGE_SIZE),
      beside: displayOf(facts),
      alwaysKeep: true,
      matchCount,
    })
    return resultOf(page, facts)
  },
})

export const getNextPage = defineTool({
  name: 'get_next_page',
  description: 'Only after a result that gave a search_id and cursor: its next page.',
  effect: 'read',
  upstream: 'none',
  input: z.object({ search_id: z.string(), cursor: z.int().min(0) }),
  output,
  async run({ search_id, cursor }, { pager }) {
    const page = await pager.next(search_id, cursor)
    if (!page) {
      const lost = about({ kind: 'listing', standing: 'failed' })
      const facts = [
        ...lost.answer('That search_id has expired or is unknown.'),
        ...lost.hint('Make the first request again.'),
      ]
      const nothing = { search_id: null, cursor: null, match_count: 0, items: [], done: true }
      return { status: 'expired' as const, ...nothing, facts }
    }
    const { items, noun, matchCount, takenAt } = page
    if (items.length === 0) return resultOf(page, say.answer(`There are no more ${noun}.`))
    return resultOf(
      page,
      about({ kind: 'listing', standing: 'past' }).answer(
        `These are ${noun} ${cursor + 1} to ${cursor + items.length} of ${matchCount}, as they ` +
          `stood at ${takenAt.slice(11, 19)} UTC. They may have changed since.`,
      ),
    )
  },
})
