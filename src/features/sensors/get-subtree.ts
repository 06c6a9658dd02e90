import * as z from 'zod'
import { counted, plain } from '../../base/text.ts'
import { abridge } from '../../readings/abridge.ts'
import type { Boat } from '../../readings/boat.ts'
import { cautionsAbout } from '../../seamanship/danger/cautions.ts'
import { lookUp, type Lookup, type Miss } from '../../language/subjects/lookup.ts'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'
import {
  fieldNames,
  fieldOf,
  READING_STATUSES,
  stalePaths,
  type Reading,
} from '../../readings/reading.ts'
import { MAX_SET_ITEMS } from '../../gate/pager.ts'
import { anyValue, handleFields, pathArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { missFacts } from '../../gate/misses.ts'
import { passedOverFacts, silenceFacts } from '../../language/subjects/miss-facts.ts'
import { about, displayOf } from '../../readings/fact.ts'

const MAX_VALUE_BYTES = 600
const MAX_FIELD_DEPTH = 4
/** A branch this small is read out in `display`, which is also what its receipt keeps. */
const SPOKEN_BYTES = 600
const MOST_SPOKEN = 12
/** How many of a branch's readings are searched for equipment that is in trouble. */
const MOST_CAUTIONED = 50

const isLarge = ({ value }: Reading): boolean =>
  typeof value === 'object' && abridge(value, MAX_VALUE_BYTES).cut

/** An object too large for one item is listed field by field. */
function* inParts(reading: Reading, depth = 0): Generator<Reading> {
  if (depth === MAX_FIELD_DEPTH || !isLarge(reading)) {
    yield reading
    return
  }
  const keys = Array.isArray(reading.value) ? reading.value.keys() : fieldNames(reading)
  for (const key of keys) yield* inParts(fieldOf(reading, String(key)), depth + 1)
}

/** Large values come last, so that a long track cannot push the instruments past the pager's cut. */
function* partsOf(readings: readonly Reading[]): Generator<Reading> {
  const large: Reading[] = []
  for (const reading of readings) {
    if (isLarge(reading)) large.push(reading)
    else yield reading
  }
  for (const reading of large) yield* inParts(reading)
}

interface Contents {
  path: string
  /** No more than the pager can keep. */
  readings: readonly Reading[]
  total: number
  notCurrent: number
}

async function contentsOf(
  boat: Boat,
  found: Exclude<Lookup, Miss>,
  guess: string,
): Promise<Contents> {
  const counts = { total: 0, notCurrent: 0 }
  const counting = (reading: Reading): Reading | undefined => {
    if (reading.status !== 'ok') counts.notCurrent++
    return ++counts.total > MAX_SET_ITEMS ? undefined : reading
  }
  if (found.branch !== undefined) {
    await boat.refresh(found.branch)
    const readings = await boat.mapReadings(found.branch, counting)
    if (readings.length > 0 || found.kind === 'group')
      return { path: found.branch, readings, ...counts }
  }
  const readings =
    found.kind === 'reading' ? [found.reading] : found.kind === 'several' ? found.readings : []
  const path = found.kind === 'reading' ? found.reading.path : plain(guess, MAX_PATH_LENGTH)
  return { path, readings: readings.filter(counting), ...counts }
}

export const getSubtree = defineTool({
  name: 'get_subtree',
  description: 'Read everything under one branch, such as wind or tanks.',
  effect: 'read',
  input: z.object({ path: pathArgument }),
  output: z.object({
    path: z.string(),
    status: z.enum(['ok', 'absent']),
    readings: z.record(
      z.string(),
      z.object({ status: z.enum(READING_STATUSES), value: anyValue, display: z.string() }),
    ),
    display: z.string(),
    ...handleFields,
    count: z.int(),
  }),
  async run({ path: guess }, context) {
    const { boat, pager } = context
    const found = await lookUp(boat, guess)
    const none = {
      path: plain(guess, MAX_PATH_LENGTH),
      status: 'absent' as const,
      readings: {},
      search_id: null,
      cursor: null,
      count: 0,
    }
    if (found.kind === 'miss') {
      const receipt = { rescued: found.why === 'rescued' }
      return { ...none, facts: missFacts(context, found), receipt }
    }
    // A derived reading that the boat has no instruments for.
    if (found.kind === 'reading' && found.reading.status === 'absent')
      return { ...none, facts: boat.factsOf(found.reading) }

    const { path, readings, total, notCurrent } = await contentsOf(boat, found, guess)
    const { items, isCut } = await pager.gather(partsOf(readings), (reading) => ({
      path: plain(reading.path, MAX_PATH_LENGTH),
      status: reading.status,
      value: abridge(reading.value, MAX_VALUE_BYTES).value,
      display: boat.describe(reading),
    }))
    // The parts of a large value are not counted past the cut.
    const count = Math.max(total, items.length + (isCut ? 1 : 0))
    const size = `${count > total && isCut ? 'at least ' : ''}${counted(count, 'reading')}`
    const each = count > MOST_SPOKEN ? [] : readings.flatMap((reading) => boat.factsOf(reading))
    const spoken = Buffer.byteLength(displayOf(each)) <= SPOKEN_BYTES ? each : []
    // Where words matched several readings, `path` is the caller's own text, which no answer may repeat.
    const name =
      found.branch === undefined && found.kind === 'several' ? 'That' : path || 'The vessel'
    const tally = `${name} has ${size}${notCurrent > 0 ? `, ${notCurrent} without a current value` : ''}.`
    const say = about({ kind: 'listing' })
    const weighed = readings.slice(0, MOST_CAUTIONED).map((reading) => reading.path)
    const facts = [
      ...passedOverFacts(found.passedOver ?? []),
      ...spoken,
      ...(spoken.length > 0 ? say.detail(tally) : say.answer(tally)),
      ...(notCurrent > 0 ? silenceFacts(boat) : []),
      ...(await cautionsAbout(boat, weighed)),
    ]
    const page = await pager.first(items, {
      noun: 'readings',
      beside: [path, displayOf(facts)],
      matchCount: count,
    })
    return {
      path,
      status: 'ok' as const,
      readings: Object.fromEntries(page.items.map(({ path, ...reading }) => [path, reading])),
      facts: [...facts, ...say.hint(page.more)],
      search_id: page.searchId,
      cursor: page.cursor,
      count,
      receipt: { stale: stalePaths(readings) },
    }
  },
})
