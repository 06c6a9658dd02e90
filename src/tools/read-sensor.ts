import { z } from 'zod'
import { jsonBytes } from '../json.ts'
import { counted, plain } from '../text.ts'
import { abridge } from '../vessel/abridge.ts'
import type { Boat } from '../vessel/boat.ts'
import { MAX_PATH_LENGTH, type Branch } from '../vessel/path-index.ts'
import { absent, READING_STATUSES, type Reading } from '../vessel/reading.ts'
import { fold } from '../vessel/spelling.ts'
import { suggest, type Suggestion } from '../vessel/suggest/index.ts'
import { anyValue, pathArgument } from './schema.ts'
import { defineTool, MAX_RESULT_BYTES, type ToolContext } from './tool.ts'
import { closest, nothingAt, sentences } from './wording.ts'

const MAX_VALUE_BYTES = 1200
const GROUP_SIZE = 12
const MISSES_BEFORE_TELLING = 3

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
})

type Result = z.input<typeof output>

function resultOf(reading: Reading, display: string, suggestions: Suggestion[] = []): Result {
  const { status, unit, timestamp, source, ageMs } = reading
  const value = abridge(reading.value, MAX_VALUE_BYTES)
  const last = abridge(reading.lastValue, MAX_VALUE_BYTES)
  const result: Result = {
    path: plain(reading.path, MAX_PATH_LENGTH),
    status,
    value: value.value,
    unit,
    display: sentences(display, value.cut && 'The value is shortened; get_subtree has its parts.'),
    timestamp: timestamp && plain(timestamp, 40),
    age_s: ageMs === null ? null : Math.round(ageMs / 100) / 10,
    source: source && plain(source, 80),
    last_value: last.value,
    suggestions,
  }
  while (suggestions.length > 0 && jsonBytes(result) > MAX_RESULT_BYTES) suggestions.pop()
  return result
}

function group(boat: Boat, branch: Branch): Result {
  const members: Suggestion[] = []
  let hasMore = false
  for (const reading of boat.readingsUnder(branch.path)) {
    hasMore = members.length === GROUP_SIZE
    if (hasMore) break
    members.push({ path: reading.path, display: boat.describe(reading) })
  }
  const size = hasMore ? `more than ${GROUP_SIZE} readings` : counted(members.length, 'reading')
  const display = sentences(
    `${branch.path || 'The vessel'} is a group of ${size}, not one sensor.`,
    ...members.slice(0, members.length <= 3 ? 3 : 0).map((member) => member.display),
    members.length > 3 && 'Pick one from suggestions, or call get_subtree for them all.',
  )
  return { ...resultOf(absent(branch.path), display, members), status: 'group' }
}

async function miss(guess: string, path: string, { boat, tally }: ToolContext): Promise<Result> {
  const suggestions = await suggest(boat, guess)
  const times = tally(`miss:${fold(path)}`)
  const advice =
    suggestions.length > 0 ? 'use a suggestion' : 'tell the skipper it is not available'
  const display = sentences(
    nothingAt(boat, path),
    boat.silence(),
    closest(suggestions),
    times >= MISSES_BEFORE_TELLING &&
      `You have asked for this ${times} times. Stop, and ${advice}.`,
  )
  return resultOf(absent(guess), display, suggestions)
}

export const readSensor = defineTool({
  name: 'read_sensor',
  description:
    'Read one instrument by Signal K path or plain name. A missing or quiet sensor gives value ' +
    'null, which is an answer, not an error; suggestions then holds what the boat does have.',
  effect: 'read',
  input: z.object({
    path: pathArgument.describe('Such as navigation.speedOverGround, or "wind speed"'),
  }),
  output,
  async run({ path }, context) {
    const { boat } = context
    const found = await boat.locate(path)
    if (found.kind === 'nothing') return miss(path, found.path, context)
    if (found.kind === 'group') return group(boat, found.branch)
    const { reading } = found
    const silence = reading.status === 'stale' && boat.silence()
    return resultOf(reading, sentences(boat.describe(reading), silence))
  },
})
