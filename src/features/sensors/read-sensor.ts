import * as z from 'zod'
import { jsonBytes } from '../../base/json.ts'
import { counted, plain } from '../../base/text.ts'
import { missFacts } from '../../gate/misses.ts'
import { MAX_TOOL_BYTES } from '../../gate/result.ts'
import { anyValue, pathArgument } from '../../gate/schema.ts'
import { defineTool, type ToolContext, type ToolOutput } from '../../gate/tool.ts'
import { MAX_ALIKE, standInsFor } from '../../language/subjects/index.ts'
import { lookUp, MISSES, type Lookup, type Miss } from '../../language/subjects/lookup.ts'
import { insteadFacts, passedOverFacts, silenceFacts } from '../../language/subjects/miss-facts.ts'
import { abridge } from '../../readings/abridge.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'
import { absent, READING_STATUSES, stalePaths, type Reading } from '../../readings/reading.ts'
import { cautionsAbout } from '../../seamanship/danger/cautions.ts'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'
import { lookUpIn } from './in-unit.ts'
import { asGear, asMatched, moreFacts, oneByOne } from './telling.ts'

const MAX_VALUE_BYTES = 1200
const GROUP_SIZE = 12
const GROUP_WEIGHED = 100

const output = z.object({
  path: z.string(),
  status: z.enum([...READING_STATUSES, 'group']),
  value: anyValue,
  unit: z.string().nullable(),
  display: z.string(),
  timestamp: z.string().nullable(),
  age_s: z.number().nullable(),
  source: z.string().nullable(),
  last_value: anyValue,
  suggestions: z.array(z.object({ path: z.string(), display: z.string() })),
  match: z.enum(MISSES).nullable(),
})

type Fields = z.input<typeof output>

/** What a lookup comes to, before any cautions and the limit on a result's size. */
interface Outcome {
  readonly reading: Reading
  readonly facts: readonly Fact[]
  /** The paths whose equipment's alarms belong with the answer. */
  readonly spoken: readonly string[]
  readonly status?: 'group'
  readonly suggestions?: Readonly<Fields['suggestions']> | undefined
  readonly match?: Fields['match']
  readonly stale?: readonly string[]
}

const { hint } = about({ kind: 'reading' })

function resultOf(outcome: Outcome, said: readonly Fact[]): ToolOutput<Fields> {
  const { reading, match = null, stale } = outcome
  const suggestions = (outcome.suggestions ?? []).map(({ path, display }) => ({ path, display }))
  const { unit, timestamp, source, ageMs } = reading
  const value = abridge(reading.value, MAX_VALUE_BYTES)
  // A derived reading's facts hold all of it.
  const isShort = value.cut && reading.facts === undefined
  const facts = [...said, ...hint(isShort && 'The value is shortened; get_subtree has its parts.')]
  const fields = {
    path: plain(reading.path, MAX_PATH_LENGTH),
    status: outcome.status ?? reading.status,
    value: value.value,
    unit,
    timestamp: timestamp && plain(timestamp, 40),
    age_s: ageMs === null ? null : Math.round(ageMs / 100) / 10,
    source: source && plain(source, 80),
    last_value: abridge(reading.lastValue, MAX_VALUE_BYTES).value,
    suggestions,
    match,
  }
  const display = displayOf(facts)
  while (suggestions.length > 0 && jsonBytes({ ...fields, display }) > MAX_TOOL_BYTES)
    suggestions.pop()
  const isMiss = match !== null && reading.facts === undefined
  return { ...fields, facts, receipt: { stale, rescued: isMiss ? match === 'rescued' : undefined } }
}

async function single(boat: Boat, found: Extract<Lookup, { kind: 'reading' }>): Promise<Outcome> {
  const { reading } = found
  const spoken = [reading.path]
  if (reading.status === 'absent') {
    const { suggestions } = found
    return { reading, facts: boat.factsOf(reading), spoken, suggestions, match: 'missing' }
  }
  const { facts } = found.isMatched
    ? await asMatched(boat, [reading], found)
    : oneByOne(boat, [reading])
  if (reading.status === 'ok') return { reading, facts, spoken }
  const suggestions = await standInsFor(boat, reading)
  const unsaid = suggestions.filter(({ path }) => !facts.some(({ subject }) => subject === path))
  const silence = reading.status === 'stale' ? silenceFacts(boat) : []
  const all = [...facts, ...silence, ...insteadFacts(unsaid)]
  return { reading, facts: all, spoken, suggestions, stale: stalePaths([reading]) }
}

function listing(boat: Boat, path: string, all: readonly Reading[], facts: Fact[]): Outcome {
  const readings = all.slice(0, GROUP_SIZE)
  const isAllStale = readings.every(({ status }) => status === 'stale')
  return {
    reading: absent(path),
    status: 'group',
    facts: [...facts, ...(isAllStale ? silenceFacts(boat) : [])],
    spoken: readings.map((reading) => reading.path),
    suggestions: readings.map((each) => ({ path: each.path, display: boat.describe(each) })),
    stale: stalePaths(readings),
  }
}

/** Live measurements come first: whoever asks for a tank wants its level, not its name. */
const rank = ({ status, ages }: Reading): number => (ages ? 0 : 2) + (status === 'ok' ? 0 : 1)

async function group(boat: Boat, branch: string): Promise<Outcome> {
  let count = 0
  const readings = await boat.mapReadings(branch, (reading) =>
    ++count > GROUP_WEIGHED ? undefined : reading,
  )
  readings.sort((a, b) => rank(a) - rank(b))
  const { facts, isCut } = await asGear(boat, readings)
  return listing(boat, branch, readings, [
    ...facts,
    ...hint(
      `${branch || 'The vessel'} is a group of ${counted(count, 'reading')}, not one sensor.`,
    ),
    ...moreFacts(
      isCut === true || count > GROUP_WEIGHED,
      'Pick one from suggestions, or call get_subtree for them all.',
    ),
  ])
}

async function several(
  boat: Boat,
  words: string,
  found: Extract<Lookup, { kind: 'several' }>,
): Promise<Outcome> {
  const { readings, isMatched, isGear, usual } = found
  const { facts, isCut } = isMatched
    ? await asMatched(boat, readings, found)
    : oneByOne(boat, readings)
  const hasMore = isCut === true || (!isGear && (usual ?? 0) >= MAX_ALIKE)
  const more = moreFacts(hasMore, 'Name one, or call get_subtree.')
  return listing(boat, words, readings, [...facts, ...more])
}

function missed(context: ToolContext, path: string, miss: Miss): Outcome {
  const { why, suggestions, asked } = miss
  const best = suggestions.slice(0, 1)
  return {
    reading: absent(path),
    facts: missFacts(context, miss),
    // An alarm in the bilge answers for the sensor that it lacks.
    spoken: why === 'weak' ? [] : [asked, ...best.map((suggestion) => suggestion.path)],
    suggestions,
    match: why,
    stale: why === 'rescued' ? stalePaths(best.map(({ reading }) => reading)) : [],
  }
}

async function outcomeOf(context: ToolContext, path: string, found: Lookup): Promise<Outcome> {
  if (found.kind === 'miss') return missed(context, path, found)
  const { boat } = context
  if (found.kind === 'group') return group(boat, found.branch)
  const outcome = await (found.kind === 'reading'
    ? single(boat, found)
    : several(boat, path, found))
  return { ...outcome, facts: [...passedOverFacts(found.passedOver ?? []), ...outcome.facts] }
}

export const readSensor = defineTool({
  name: 'read_sensor',
  description:
    'Read any one instrument: speed, course, heading, position, wind, temperature, pressure, ' +
    'fuel, tanks, engine, solar, lights. A missing or quiet sensor gives value null, which is an ' +
    'answer, not an error; suggestions then holds what the boat does have.',
  effect: 'read',
  input: z.object({
    // No example: a small model copies it, whatever the question.
    path: pathArgument.describe(
      'The reading’s full name as the skipper said it, or its Signal K path',
    ),
    unit: z.string().max(40).optional().describe('Only if the skipper names one'),
  }),
  output,
  async run({ path, unit = '' }, context) {
    const { boat } = context
    const { found, refusal } =
      unit.trim() === ''
        ? { found: await lookUp(boat, path), refusal: [] }
        : await lookUpIn(boat, path, unit)
    const outcome = await outcomeOf(context, path, found)
    const cautions = await cautionsAbout(boat, outcome.spoken)
    return resultOf(outcome, [...refusal, ...outcome.facts, ...cautions])
  },
})
