// A call in Purser's own words. It is made from what the call found, never from its arguments' text.
import { dig } from '../../base/json.ts'
import { capitalise } from '../../base/text.ts'
import type { Outcome } from './boat-calls.ts'
import type { MenuTool } from './plan/menu.ts'

const DOINGS: Readonly<Record<string, string>> = {
  read_sensor: 'Read now',
  vessel_status: 'How the boat stands',
  battery_state: 'The batteries',
  depth_state: 'The depth',
  anchor_state: 'The anchor',
  get_active_alarms: 'Look for dangers',
  get_nearby_vessels: 'Other vessels',
  get_route: 'The route',
  get_outlook: 'The outlook',
  get_local_time: 'The time',
  get_history: 'Look back',
  get_events: 'What happened',
  get_briefing: 'Briefing',
  set_value: 'Set',
}
const MAX_LABELS = 3

const spaced = (name: string): string => name.replaceAll('_', ' ')

/** "Compare (above): true wind speed". */
export function understoodAs({ call, facts }: Outcome, menu: readonly MenuTool[]): string {
  const { properties = {} } = menu.find(({ name }) => name === call.tool) ?? {}
  const choices = Object.entries(properties).flatMap(
    ([name, property]) => property.enum?.filter((choice) => choice === call.arguments[name]) ?? [],
  )
  const doing = (dig(DOINGS, call.tool) as string | undefined) ?? capitalise(spaced(call.tool))
  const head = choices.length > 0 ? `${doing} (${spaced(choices.join(', '))})` : doing
  const labels = [
    ...new Set(facts.flatMap(({ role, label }) => (role === 'answer' && label) || [])),
  ]
    // "The route: route" says nothing more.
    .filter((label) => !head.toLowerCase().includes(label))
  const more = labels.length > MAX_LABELS ? ' and more' : ''
  return labels.length > 0 ? `${head}: ${labels.slice(0, MAX_LABELS).join(', ')}${more}` : head
}
