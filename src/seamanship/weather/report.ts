import { isRecord } from '../../base/json.ts'
import { askProvider, keptAnswer } from '../../readings/ask-provider.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact, type Standing } from '../../readings/fact.ts'
import { ownFix } from '../navigation/motion.ts'
import { providersApi, type ProviderCall } from './weather-api.ts'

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

const STANDINGS: Record<WeatherStatus, Standing> = {
  ok: 'predicted',
  no_value: 'no_value',
  no_provider: 'missing',
  no_position: 'no_value',
  hidden: 'missing',
  unavailable: 'failed',
}

/** What the weather providers had to say on one subject. */
export interface Report<Item> {
  status: WeatherStatus
  items: Item[]
  facts: Fact[]
  /** One provider answered, and another did not. */
  isPartial?: boolean
}

export interface Asking {
  /** For a caller that asks often and can't wait: a recent answer will do, and a slow one is none. */
  isInPassing?: boolean
}

export type Subject = 'weather forecasts' | 'weather warnings'

export const sayOf = (subject: Subject, status: WeatherStatus): ReturnType<typeof about> =>
  about({ kind: 'forecast', subject, label: subject, standing: STANDINGS[status] })

export const noReport = (
  subject: Subject,
  status: WeatherStatus,
  sentence: string,
): Report<never> => ({ status, items: [], facts: sayOf(subject, status).answer(sentence) })

/** Each provider's list for the boat's position, or a report of why there is none. */
export async function listsFrom(
  boat: Boat,
  call: ProviderCall,
  { subject, count, isInPassing }: Asking & { subject: Subject; count?: number },
): Promise<{ lists: unknown[][]; isPartial: boolean } | Report<never>> {
  const none = (status: WeatherStatus, sentence: string): Report<never> =>
    noReport(subject, status, sentence)
  const noSource = none('no_provider', `This boat has no source of ${subject}.`)
  const providers = await boat.ask(providersApi, undefined)
  if (providers.kind === 'hidden') return none('hidden', `This login may not read ${subject}.`)
  const isListed = providers.kind === 'reply' && isRecord(providers.reply)
  const ids = isListed ? Object.keys(providers.reply as object) : [undefined]
  if (ids.length === 0) return noSource
  const position = ownFix(boat)?.position
  if (!position)
    return none('no_position', `Without a current position, ${subject} cannot be looked up.`)

  const answers = await Promise.all(
    ids.map((id) => {
      const api = call(id)
      const ask = () => askProvider(boat, api, { position, ...(count && { count }) })
      // Within six miles or so, the weather is the same.
      const place = [position.latitude, position.longitude].map((each) => each.toFixed(1))
      const key = [api.ownBreaker, count, ...place].join(' ')
      return keptAnswer(boat, { key, ask, mayBeRecent: isInPassing })
    }),
  )
  const lists = answers.flatMap((answer) =>
    answer.kind === 'reply' && Array.isArray(answer.reply)
      ? [(answer.reply as unknown[]).slice(0, MAX_ITEMS)]
      : [],
  )
  const isPartial = answers.filter(({ kind }) => kind !== 'absent').length > lists.length
  if (lists.length > 0) return { lists, isPartial }
  if (!isPartial) return noSource
  return none('unavailable', `The weather provider did not answer, so ${subject} are unknown.`)
}
