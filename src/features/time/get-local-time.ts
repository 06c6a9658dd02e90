import * as z from 'zod'
import { doubtAboutFix, ownFix } from '../../seamanship/navigation/motion.ts'
import { bestTime } from '../../readings/best-time.ts'
import { dayText, minuteText } from '../../readings/boat-time.ts'
import { stalePaths } from '../../readings/reading.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { defineTool } from '../../gate/tool.ts'
import { sentences } from '../../base/text.ts'

const spoken = (localMs: number): string => `${minuteText(localMs)} on ${dayText(localMs)}`

/** `+03:00` */
const offsetText = (ms: number): string => (ms < 0 ? '-' : '+') + minuteText(Math.abs(ms))

const toTheSecond = (ms: number): string => new Date(ms).toISOString().slice(0, 19)

export const getLocalTime = defineTool({
  name: 'get_local_time',
  description: 'The time, date and time zone where the boat is.',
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
    await boat.refresh('navigation')
    const { ms, source, isConfirmed, doubt } = bestTime(boat, clock)
    const time = { utc: `${toTheSecond(ms)}Z`, time_source: source, clock_in_doubt: !!doubt }
    const caveats = sentences(
      doubtAboutFix(boat),
      doubt ??
        (!isConfirmed && 'That is the computer’s clock, with no satellite time to check it.'),
    )
    const { zone } = boat.time
    const offsetMs = boat.time.offsetAt(ms)
    const offset = offsetText(offsetMs)
    const receipt = { stale: stalePaths([boat.read('navigation.position')]) }
    if (zone === null || !ownFix(boat)) {
      const display = sentences(
        `In UTC it is ${spoken(ms)}. The local zone is unknown without a current position.`,
        zone !== null &&
          `Where the boat last had one, it is ${minuteText(ms + offsetMs)} (UTC${offset}).`,
        caveats,
      )
      const unknown = { local_time: null, zone: null, utc_offset_min: null }
      return { status: 'no_position' as const, ...unknown, ...time, display, receipt }
    }
    // The zones of the open sea have their sign reversed: Etc/GMT+3 is three hours behind.
    const name = zone.startsWith('Etc/') ? 'nautical zone' : zone
    return {
      status: 'ok' as const,
      local_time: toTheSecond(ms + offsetMs) + offset,
      zone,
      utc_offset_min: offsetMs / MINUTE_MS,
      ...time,
      display: sentences(
        `Local time is ${spoken(ms + offsetMs)} (${name}, UTC${offset}).`,
        caveats,
      ),
    }
  },
})
