import { dig, isRecord } from '../../base/json.ts'
import { mapInSlices } from '../../base/slices.ts'
import { activeState } from '../../signalk/alarm-state.ts'
import type { SignalKApi } from '../../signalk/signalk-api.ts'
import type { Boat } from '../../readings/boat.ts'

const listApi: SignalKApi = {
  inProcess: (app) => (app as Partial<typeof app>).notifications?.list(),
  route: () => 'signalk/v2/api/notifications',
  // The list names no source, so `heldAlarms` applies the access rules to each path as a whole.
  mayAsk: () => true,
}

/**
 * The own boat's active alarms in the server's own list. Its model keeps only the last word of each
 * source at a path, and all that are raised through the Notifications API have one source.
 */
export async function heldAlarms(boat: Boat): Promise<{ path: string; value: unknown }[]> {
  const answer = await boat.ask(listApi, undefined)
  if (answer.kind !== 'reply' || !isRecord(answer.reply)) return []
  const own: unknown[] = ['', undefined, 'vessels.self', boat.context]
  const held = await mapInSlices(
    Object.entries(answer.reply),
    ([id, item]) => {
      const [path, value] = [dig(item, 'path'), dig(item, 'value')]
      const isOurs = typeof path === 'string' && own.includes(dig(item, 'context'))
      if (!isOurs || !isRecord(value) || !activeState(value)) return []
      // The list keeps the alarm of a plugin that has stopped, which nobody could ever clear.
      const isStanding = boat.sourcesOf(path).length > 0
      return isStanding && boat.mayReadRecord(path) ? [{ path, value: { id, ...value } }] : []
    },
    boat.signal,
  )
  return held.flat()
}
