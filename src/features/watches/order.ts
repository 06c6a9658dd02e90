import type { Boat } from '../../readings/boat.ts'
import { duration } from '../../readings/notation.ts'
import type { Watch } from './watch.ts'
import { whenText } from './watch-text.ts'

const DANGER_ORDERS = {
  any: 'there is any danger',
  anchor: 'the anchor drags',
  collision: 'there is a risk of collision',
  distress: 'there is a distress call',
  man_overboard: 'there is a man overboard',
}

/**
 * Words that Ask understands whole, and that set this watch. They quote no argument but the message,
 * since a model may have written them.
 */
export function orderFor(boat: Boat, { condition, message }: Omit<Watch, 'id'>): string {
  if (condition.when === 'test') return 'Test the alarm'
  if (condition.when === 'time') {
    const { kind, set, dueMs } = condition.reminder
    const time = kind === 'at' ? boat.time.at(dueMs) : duration((dueMs - set.ms) / 1000)
    return `Remind me ${kind} ${time}${message === null ? '' : ` to ${message}`}`
  }
  if (condition.when === 'vessel_within')
    return `Tell me if a vessel comes within ${condition.level.text}`
  if (condition.when === 'danger') return `Tell me if ${DANGER_ORDERS[condition.kind ?? 'any']}`
  return condition.sensors
    .map((sensor) => `Tell me ${whenText(boat, { ...condition, sensors: [sensor] })}`)
    .join('. ')
}
