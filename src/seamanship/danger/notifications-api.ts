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

export const isRaisedByApi = (value: unknown): boolean => dig(value, 'status', 'canClear') === true

/**
 * The own boat's active alarms that were raised through the Notifications API. They all have one
 * source, so the model keeps only the last at each path, and the rest are in the server's list alone.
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
      // Any other is in the model too, unless its source was removed, and then none can clear it.
      if (!isOurs || !isRecord(value) || !isRaisedByApi(value)) return []
      return activeState(value) && boat.mayReadRecord(path)
        ? [{ path, value: { id, ...value } }]
        : []
    },
    boat.signal,
  )
  return held.flat()
}
