import { askProvider } from '../../readings/ask-provider.ts'
import type { Boat } from '../../readings/boat.ts'
import { ownFix } from '../navigation/motion.ts'
import type { Position } from '../../readings/plausibility.ts'
import type { SignalKApi } from '../../signalk/signalk-api.ts'

export const WEATHER_STATUSES = [
  'ok',
  'no_value',
  'no_provider',
  'no_position',
  'hidden',
  'unavailable',
] as const
export type WeatherStatus = (typeof WEATHER_STATUSES)[number]

/** More than any provider sends for one place. */
const MAX_ITEMS = 500

/** What the Weather API had to say on one subject. */
export interface Report<Item> {
  status: WeatherStatus
  items: Item[]
  sentence: string
}

/** A provider's list for the boat's position, or a report of why there is none. */
export async function listFrom(
  boat: Boat,
  api: SignalKApi<Position>,
  subject: string,
): Promise<unknown[] | Report<never>> {
  const none = (status: WeatherStatus, sentence: string): Report<never> => ({
    status,
    items: [],
    sentence,
  })
  const fix = ownFix(boat)
  if (!fix)
    return none('no_position', `Without a current position, ${subject} cannot be looked up.`)
  const answer = await askProvider(boat, api, fix.position)
  if (answer.kind === 'hidden') return none('hidden', `This login may not read ${subject}.`)
  if (answer.kind === 'absent') return none('no_provider', `This boat has no source of ${subject}.`)
  if (answer.kind === 'reply' && Array.isArray(answer.reply))
    return (answer.reply as unknown[]).slice(0, MAX_ITEMS)
  return none('unavailable', `The weather provider failed, so ${subject} are unknown.`)
}
