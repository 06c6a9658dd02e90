import { plain } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import type { WatchRequest } from './request.ts'
import type { Watch } from './watch.ts'
import { happening, whenText } from './watch-text.ts'

const DANGER_ORDERS = {
  any: 'there is any danger',
  anchor: 'the anchor drags',
  collision: 'there is a risk of collision',
  distress: 'there is a distress call',
  man_overboard: 'there is a man overboard',
}

/** Words that Ask understands whole, and that set this watch. */
export function orderFor(
  boat: Boat,
  { condition, message }: Omit<Watch, 'id'>,
  { time = '', subject = '' }: WatchRequest,
): string {
  if (condition.when === 'test') return 'Test the alarm'
  if (condition.when === 'time') {
    const lead = /^(at|in|after|by|on|tomorrow|to(day|night))\b/i.test(time)
      ? ''
      : `${condition.reminder.kind} `
    return `Remind me ${lead}${plain(time, 200)}${message === null ? '' : ` to ${message}`}`
  }
  if (condition.when === 'vessel_within')
    return `Tell me if a vessel comes within ${condition.level.text}`
  if (condition.when === 'danger') return `Tell me if ${DANGER_ORDERS[condition.kind ?? 'any']}`
  return condition.sensors.length > 1
    ? `Tell me if ${plain(subject, 200)} ${happening(condition)}`
    : `Tell me ${whenText(boat, condition)}`
}
