import { dig, isRecord } from '../base/json.ts'
import { within } from '../base/timeout.ts'
import { POSITION } from '../history/kept.ts'
import { total, type Range } from '../history/point.ts'
import type { Boat } from '../readings/boat.ts'
import { historyApi, historyProvidersApi } from './history-api.ts'
import { aggregatesFor, pointsFrom, type Provided, type Subject } from './provider-table.ts'

const INTERVALS = 360
const MAX_PROVIDERS = 6
/** Once there is something to answer with, a slow provider is waited for no longer than this. */
const GRACE_MS = 800

export interface ProvidersAnswer {
  /** From the provider that saw the most. Undefined if none answered. */
  best: Provided | undefined
  /** One failed or was too slow, so that there may be more to know. */
  isIncomplete: boolean
}

/** The default first. It is asked without its name, which any version of the server understands. */
async function providerIds(boat: Boat): Promise<(string | undefined)[]> {
  const answer = await boat.ask(historyProvidersApi, undefined)
  const listed =
    answer.kind === 'reply' && isRecord(answer.reply) ? Object.entries(answer.reply) : []
  const others = listed.filter(([, about]) => dig(about, 'isDefault') === false).map(([id]) => id)
  return [undefined, ...others].slice(0, MAX_PROVIDERS)
}

/**
 * Asks every provider, since the default is only the first that ever registered. It throws a
 * provider's fault, or waits for a hung one, only when there is nothing else to answer with.
 */
export async function askProviders(
  boat: Boat,
  subject: Subject,
  { range, hasOwnRecord }: { range: Range; hasOwnRecord: boolean },
): Promise<ProvidersAnswer> {
  const seconds = Math.max(1, Math.round((range.to - range.from) / 1000))
  const resolutionSeconds = Math.ceil(seconds / INTERVALS)
  const query = {
    path: subject.nature === 'coordinate' ? POSITION : subject.path,
    leaf: subject.leaf,
    aggregates: aggregatesFor(subject),
    seconds,
    to: boat.clock.wall() - range.to > 30_000 ? range.to : undefined,
    resolutionSeconds,
  }
  const answers: Provided[] = []
  const faults: unknown[] = []
  const { promise: gotPoints, resolve: onPoints } = Promise.withResolvers<true>()
  const ask = async (provider: string | undefined): Promise<void> => {
    const answer = await boat.ask(historyApi, { ...query, provider })
    if (answer.kind !== 'reply') return
    const provided = await pointsFrom(answer.reply, subject, resolutionSeconds * 1000)
    answers.push(provided)
    if (provided.points.length > 0) onPoints(true)
  }
  const note = (fault: unknown): void => void faults.push(fault)
  const all = providerIds(boat)
    .then((ids) => Promise.all(ids.map((id) => ask(id).catch(note))), note)
    .then(() => true)

  if (!hasOwnRecord) await Promise.race([all, gotPoints])
  const areAllIn = await within(GRACE_MS, all, false)
  const seen = ({ points }: Provided): number => total(points, ({ seenMs }) => seenMs)
  const [best] = answers.toSorted((a, b) => seen(b) - seen(a) || b.rejected - a.rejected)
  if (faults.length > 0 && !hasOwnRecord && !best?.points.length) throw faults[0]
  return { best, isIncomplete: faults.length > 0 || !areAllIn }
}
