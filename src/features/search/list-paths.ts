import * as z from 'zod'
import { sortInSlices } from '../../base/slices.ts'
import { counted, listed, quoted, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { derivedReadings } from '../../seamanship/derived/index.ts'
import { READING_STATUSES, type Reading } from '../../readings/reading.ts'
import { fold } from '../../signalk/spelling.ts'
import { suggest } from '../../language/subjects/index.ts'
import { MAX_SET_ITEMS } from '../../gate/pager.ts'
import { handleFields, pathArgument } from '../../gate/schema.ts'
import { defineTool, type ToolContext } from '../../gate/tool.ts'
import { closest, enoughAsking, nothingAt } from '../../gate/misses.ts'

const pathItem = z.object({
  path: z.string(),
  unit: z.string().nullable(),
  status: z.enum(READING_STATUSES),
})

type PathItem = z.input<typeof pathItem>

export interface PathList {
  /** In the order of their paths, and no more than the pager can keep. */
  items: PathItem[]
  matchCount: number
}

/** The readings at and below a branch that pass a test. */
export async function pathItems(
  boat: Boat,
  branch: string,
  matches: (reading: Reading) => boolean = () => true,
): Promise<PathList> {
  let matchCount = 0
  const itemOf = (reading: Reading): PathItem | undefined => {
    const { path, unit, status } = reading
    return matches(reading) && ++matchCount <= MAX_SET_ITEMS ? { path, unit, status } : undefined
  }
  // They lie in a branch of their own, which the boat's model lacks.
  const derived = (branch === '' ? await derivedReadings(boat) : []).flatMap(
    (reading) => itemOf(reading) ?? [],
  )
  const all = derived.concat(await boat.mapReadings(branch, itemOf))
  return {
    items: await sortInSlices(all, (a, b) => (a.path < b.path ? -1 : 1), boat.signal),
    matchCount,
  }
}

/** A prefix names a branch, or else ends in the middle of a name, as `navigation.speed` does. */
async function itemsStartingWith(boat: Boat, prefix: string): Promise<PathList> {
  const found = await boat.locate(prefix.replace(/\.?\*+\s*$/, '') || 'self')
  if (found.kind !== 'nothing') return pathItems(boat, found.branch.path)
  const above = /^derived\b/i.test(found.path) ? [] : found.path.split('.').slice(0, -1)
  const parent = await boat.locate(above.join('.') || 'self')
  if (parent.kind === 'nothing') return { items: [], matchCount: 0 }
  const start = fold(found.path)
  return pathItems(boat, parent.branch.path, ({ path }) => fold(path).startsWith(start))
}

async function nothingUnder(context: ToolContext, prefix: string): Promise<string> {
  const { boat } = context
  const suggestions = await suggest(boat, prefix)
  const stop = enoughAsking(context, prefix, suggestions, 'list the paths without a prefix')
  return sentences(nothingAt(boat, prefix), boat.silence(), closest(suggestions), stop)
}

export const listPaths = defineTool({
  name: 'list_paths',
  description: 'List the paths that this boat publishes, without values.',
  effect: 'read',
  subject: 'prefix',
  input: z.object({ prefix: pathArgument.optional().describe('Such as electrical') }),
  output: z.object({
    status: z.enum(['ok', 'absent']),
    paths: z.array(pathItem),
    count: z.int(),
    display: z.string(),
    ...handleFields,
  }),
  async run(input, context) {
    const { boat, pager } = context
    const prefix = input.prefix?.trim() ?? ''
    const { items, matchCount } = await itemsStartingWith(boat, prefix)
    const branches = listed(boat.childrenOf(''), 12)
    const scope = prefix === '' ? '' : ` under ${quoted(prefix, 80)}`
    const isMiss = matchCount === 0 && prefix !== ''
    const summary = sentences(
      isMiss
        ? await nothingUnder(context, prefix)
        : sentences(`This boat publishes ${counted(matchCount, 'path')}${scope}.`, boat.silence()),
      (isMiss || prefix === '') &&
        branches &&
        `${isMiss ? 'The boat’s' : 'Its'} branches are ${branches}.`,
    )
    const page = await pager.first(items, { noun: 'paths', beside: summary, matchCount })
    return {
      status: matchCount > 0 ? ('ok' as const) : ('absent' as const),
      paths: page.items,
      count: matchCount,
      display: sentences(summary, page.more),
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
