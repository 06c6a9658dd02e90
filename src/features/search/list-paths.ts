import * as z from 'zod'
import { sortInSlices } from '../../base/slices.ts'
import { counted, listed } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { derivedReadings } from '../../seamanship/derived/index.ts'
import { READING_STATUSES, type Reading } from '../../readings/reading.ts'
import { fold } from '../../signalk/spelling.ts'
import { suggest } from '../../language/subjects/index.ts'
import { MAX_SET_ITEMS } from '../../gate/pager.ts'
import { handleFields, pathArgument } from '../../gate/schema.ts'
import { defineTool, type ToolContext } from '../../gate/tool.ts'
import { enoughAsking } from '../../gate/misses.ts'
import { gearOf } from '../../language/subjects/gear.ts'
import {
  asFarAsVisible,
  closest,
  nothingAt,
  silenceFacts,
} from '../../language/subjects/miss-facts.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'

/** The prefix that lists names in place of paths. */
const GEAR = 'gear'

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

interface Listing extends PathList {
  isFound: boolean
  facts: Fact[]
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

async function nothingUnder(context: ToolContext, prefix: string): Promise<Fact[]> {
  const { boat } = context
  const suggestions = await suggest(boat, prefix)
  const stop = enoughAsking(context, prefix, suggestions, 'list the paths without a prefix')
  // A prefix is only spelling, so the boat may well have the thing elsewhere.
  const say = about({ kind: 'listing', standing: 'unrecognised' })
  return [
    ...say.answer(nothingAt(boat, prefix)),
    ...silenceFacts(boat),
    ...say.hint(closest(suggestions), stop),
  ]
}

/** The boat's instruments and devices by name, which the answer also has as `choices`. */
async function gearList(boat: Boat): Promise<Listing> {
  await boat.refresh('')
  const gear = gearOf(boat)
  const choices = gear.map(({ name }) => name)
  const standing = gear.length > 0 ? 'current' : 'missing'
  const facts = about({ kind: 'listing', subject: GEAR, standing, choices }).answer(
    gear.length > 0
      ? `Her gear: ${choices.join(', ')}.`
      : `This boat publishes no instruments${asFarAsVisible(boat)}.`,
  )
  return { items: [], matchCount: 0, isFound: gear.length > 0, facts }
}

async function pathList(context: ToolContext, prefix: string): Promise<Listing> {
  const { boat } = context
  const { items, matchCount } = await itemsStartingWith(boat, prefix)
  const branches = listed(boat.childrenOf(''), 12)
  const isMiss = matchCount === 0 && prefix !== ''
  const say = about({ kind: 'listing' })
  const count = `This boat publishes ${counted(matchCount, 'path')}${prefix && ' there'}.`
  const facts = [
    ...(isMiss
      ? await nothingUnder(context, prefix)
      : [...say.answer(count), ...silenceFacts(boat)]),
    ...say.hint(
      (isMiss || prefix === '') &&
        branches &&
        `${isMiss ? 'The boat’s' : 'Its'} branches are ${branches}.`,
    ),
  ]
  return { items, matchCount, isFound: matchCount > 0, facts }
}

export const listPaths = defineTool({
  name: 'list_paths',
  description: 'List the paths that this boat publishes, without values.',
  effect: 'read',
  subject: 'prefix',
  input: z.object({
    prefix: pathArgument.optional().describe('Such as electrical, or gear for names'),
  }),
  output: z.object({
    status: z.enum(['ok', 'absent']),
    paths: z.array(pathItem),
    count: z.int(),
    display: z.string(),
    ...handleFields,
  }),
  async run(input, context) {
    const prefix = input.prefix?.trim() ?? ''
    const { items, matchCount, isFound, facts } =
      prefix.toLowerCase() === GEAR ? await gearList(context.boat) : await pathList(context, prefix)
    const beside = displayOf(facts)
    const page = await context.pager.first(items, { noun: 'paths', beside, matchCount })
    return {
      status: isFound ? ('ok' as const) : ('absent' as const),
      paths: page.items,
      count: matchCount,
      facts: [...facts, ...about({ kind: 'listing' }).hint(page.more)],
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
