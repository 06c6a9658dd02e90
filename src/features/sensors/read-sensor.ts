import * as z from 'zod'
import { jsonBytes } from '../../base/json.ts'
import { mapInSlices } from '../../base/slices.ts'
import { counted, plain, sentences } from '../../base/text.ts'
import { abridge } from '../../readings/abridge.ts'
import type { Boat } from '../../readings/boat.ts'
import { withCautions } from '../../seamanship/danger/cautions.ts'
import { lookUp, MISSES } from '../../language/subjects/lookup.ts'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'
import { absent, READING_STATUSES, stalePaths, type Reading } from '../../readings/reading.ts'
import { MAX_ALIKE, standInsFor } from '../../language/subjects/index.ts'
import { fitting } from '../../base/fitting.ts'
import { MAX_TOOL_BYTES, type ReceiptNotes } from '../../gate/result.ts'
import { anyValue, pathArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { closest, missText } from '../../gate/misses.ts'
import { workedOutInstead } from './worked-out.ts'

const MAX_VALUE_BYTES = 1200
const GROUP_SIZE = 12
const GROUP_WEIGHED = 100
const GROUP_SPOKEN_BYTES = 500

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

type Result = z.input<typeof output> & { receipt?: ReceiptNotes }

function resultOf(
  reading: Reading,
  display: string,
  more: { suggestions?: Readonly<Result['suggestions']>; match?: Result['match'] } = {},
): Result {
  const suggestions = (more.suggestions ?? []).map(({ path, display }) => ({ path, display }))
  const { status, unit, timestamp, source, ageMs } = reading
  const value = abridge(reading.value, MAX_VALUE_BYTES)
  const last = abridge(reading.lastValue, MAX_VALUE_BYTES)
  // A derived reading's sentence holds all of it.
  const isShort = value.cut && reading.facts === undefined
  const result: Result = {
    path: plain(reading.path, MAX_PATH_LENGTH),
    status,
    value: value.value,
    unit,
    display: sentences(display, isShort && 'The value is shortened; get_subtree has its parts.'),
    timestamp: timestamp && plain(timestamp, 40),
    age_s: ageMs === null ? null : Math.round(ageMs / 100) / 10,
    source: source && plain(source, 80),
    last_value: last.value,
    suggestions,
    match: more.match ?? null,
  }
  while (suggestions.length > 0 && jsonBytes(result) > MAX_TOOL_BYTES) suggestions.pop()
  return result
}

/** Live measurements come first: whoever asks for a tank wants its level, not its name. */
const rank = ({ status, ages }: Reading): number => (ages ? 0 : 2) + (status === 'ok' ? 0 : 1)

async function single(boat: Boat, reading: Reading): Promise<Result> {
  const said = await withCautions(boat, [reading.path], boat.describe(reading))
  if (reading.status === 'ok') return resultOf(reading, said)
  const suggestions = await standInsFor(boat, reading)
  const silence = reading.status === 'stale' && boat.silence()
  const display = sentences(said, silence, closest(suggestions))
  return {
    ...resultOf(reading, display, { suggestions }),
    receipt: { stale: stalePaths([reading]) },
  }
}

/** Says as many of the readings as fit, and then what `closing` makes of the number left unsaid. */
async function listing(
  boat: Boat,
  path: string,
  readings: readonly Reading[],
  closing: (unsaid: number) => string,
): Promise<Result> {
  const suggestions = await mapInSlices(
    readings.slice(0, GROUP_SIZE),
    (reading) => ({ path: reading.path, display: boat.describe(reading) }),
    boat.signal,
  )
  const spoken = fitting(suggestions, GROUP_SPOKEN_BYTES, ({ display }) => display)
  const display = await withCautions(
    boat,
    suggestions.map(({ path }) => path),
    sentences(...spoken, closing(readings.length - spoken.length)),
  )
  const receipt = { stale: stalePaths(readings.slice(0, GROUP_SIZE)) }
  return { ...resultOf(absent(path), display, { suggestions }), status: 'group', receipt }
}

async function group(boat: Boat, branch: string): Promise<Result> {
  let count = 0
  const readings = await boat.mapReadings(branch, (reading) =>
    ++count > GROUP_WEIGHED ? undefined : reading,
  )
  return listing(
    boat,
    branch,
    readings.toSorted((a, b) => rank(a) - rank(b)),
    (unsaid) =>
      sentences(
        `${branch || 'The vessel'} is a group of ${counted(count, 'reading')}, not one sensor.`,
        unsaid > 0 && 'Pick one from suggestions, or call get_subtree for them all.',
      ),
  )
}

function several(boat: Boat, words: string, readings: readonly Reading[]): Promise<Result> {
  return listing(boat, words, readings, (unsaid) =>
    unsaid > 0 || readings.length >= MAX_ALIKE
      ? 'More readings fit those words: name one, or call get_subtree.'
      : '',
  )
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
  }),
  output,
  async run({ path }, context) {
    const { boat } = context
    const found = await lookUp(boat, path)
    if (found.kind === 'reading' && found.reading.status === 'absent') {
      const { reading, suggestions } = found
      return resultOf(reading, boat.describe(reading), { suggestions, match: 'missing' })
    }
    if (found.kind === 'reading') return single(boat, found.reading)
    if (found.kind === 'group') return group(boat, found.branch)
    if (found.kind === 'several') return several(boat, path, found.readings)
    const { why, suggestions } = found
    const offered = why === 'weak' ? [] : suggestions.slice(0, 1).map(({ path }) => path)
    const said = sentences(await workedOutInstead(boat, found), missText(context, found))
    const display = await withCautions(boat, offered, said)
    const result = resultOf(absent(path), display, { suggestions, match: why })
    const stale =
      why === 'rescued' ? stalePaths(suggestions.slice(0, 1).map(({ reading }) => reading)) : []
    return { ...result, receipt: { rescued: why === 'rescued', stale } }
  },
})
