import * as z from 'zod'
import { dayText, MINUTE_MS } from '../../base/time.ts'
import { defineTool } from '../../gate/tool.ts'
import { bestTime } from '../../readings/best-time.ts'
import { minuteText, offsetText, TIME_INPUTS } from '../../readings/boat-time.ts'
import { about } from '../../readings/fact.ts'
import { stalePaths } from '../../readings/reading.ts'
import { doubtAboutFix, ownFix } from '../../seamanship/navigation/motion.ts'

const spoken = (localMs: number): string => `${minuteText(localMs)} on ${dayText(localMs)}`

const toTheSecond = (ms: number): string => new Date(ms).toISOString().slice(0, 19)

/** The zones of the open sea have their sign reversed, so that Etc/GMT+3 would mislead. */
function zoneText(zone: string, offset: string): string {
  if (zone.startsWith('UTC')) return `UTC${offset}`
  return `${zone.startsWith('Etc/') ? 'nautical zone' : zone}, UTC${offset}`
}

export const getLocalTime = defineTool({
  name: 'get_local_time',
  description: 'The time, date and time zone on board.',
  effect: 'read',
  input: z.object({}),
  output: z.object({
    status: z.enum(['ok', 'no_position']),
    local_time: z.string().nullable(),
    utc: z.string(),
    zone: z.string().nullable(),
    utc_offset_min: z.int().nullable(),
    time_source: z.enum(['system', 'gnss']),
    clock_in_doubt: z.boolean(),
    display: z.string(),
  }),
  async run(_input, { boat, clock }) {
    await boat.refresh('navigation', ...TIME_INPUTS)
    const { ms, source, isConfirmed, doubt } = bestTime(boat, clock)
    const time = { utc: `${toTheSecond(ms)}Z`, time_source: source, clock_in_doubt: !!doubt }
    const { zone, isPublished } = boat.time
    const offsetMs = boat.time.offsetAt(ms)
    const offset = offsetText(offsetMs)
    const isLocal = zone !== null && (isPublished || !!ownFix(boat))

    const text = isLocal ? minuteText(ms + offsetMs) : `${minuteText(ms)} UTC`
    const quantity = { value: ms / 1000, unit: 's', text }
    const say = about({ kind: 'time', subject: 'time', label: 'time', quantity })
    const doubts = [
      ...say.caveat(!isPublished && doubtAboutFix(boat), doubt),
      ...say.detail(
        isPublished && 'That is the time zone that the boat publishes.',
        !doubt &&
          !isConfirmed &&
          'That is the computer’s clock, with no satellite time to check it.',
      ),
    ]
    if (!isLocal) {
      const facts = [
        ...say.answer(`In UTC it is ${spoken(ms)}.`),
        ...say.caveat(
          'The local zone is unknown without a current position.',
          zone !== null &&
            `Where the boat last had one, it is ${minuteText(ms + offsetMs)} (UTC${offset}).`,
        ),
        ...doubts,
      ]
      const unknown = { local_time: null, zone: null, utc_offset_min: null }
      const receipt = { stale: stalePaths([boat.read('navigation.position')]) }
      return { status: 'no_position' as const, ...unknown, ...time, facts, receipt }
    }
    return {
      status: 'ok' as const,
      local_time: toTheSecond(ms + offsetMs) + offset,
      zone,
      utc_offset_min: offsetMs / MINUTE_MS,
      ...time,
      facts: [
        ...say.answer(`Local time is ${spoken(ms + offsetMs)} (${zoneText(zone, offset)}).`),
        ...doubts,
        ...say.detail(offsetMs !== 0 && `In UTC it is ${minuteText(ms)}.`),
      ],
    }
  },
})
