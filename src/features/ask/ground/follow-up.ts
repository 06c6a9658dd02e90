// "And the starboard one?": words that lean on what was asked just before.
import { words } from '../../../readings/labels.ts'
import { kindOf } from '../../../language/subjects/lexicon.ts'
import type { PastLookup } from './lookup.ts'
import { ofKind, standsAlone, termsIn } from './phrase.ts'

const LEANS =
  /^(and|or|what about|how about|same for|now|also)\b|\b(it|its|that|thats|she|shes|her|they|them|those|one|again)\b/
/** Parts of a device, which leave the device as it was. */
const PARTS = new Set(['oil', 'coolant', 'exhaust', 'alternator', 'transmission', 'tank'])
/** Things of which a temperature is not what one would ask next. */
const NEVER_WARM =
  /^(wind|fuel|freshwater|blackwater|greywater|gas|tank|battery|solar|tide|stream|anchor|rudder|autopilot|light|bilge)$/

/** What the tools without a path were about. */
const SUBJECTS: Record<string, string> = {
  depth_state: 'depth',
  battery_state: 'battery',
  anchor_state: 'anchor',
  get_route: 'waypoint',
  get_nearby_vessels: 'nearest vessel',
  get_outlook: 'tide',
  get_active_alarms: 'alarms',
}

export function subjectOf({ tool, path }: PastLookup): string {
  return path === undefined ? (SUBJECTS[tool] ?? '') : words(path).replace(/^derived /, '')
}

export function leansOnEarlier(text: string): boolean {
  return LEANS.test(text) || text.split(' ').length <= 3
}

/** The terms of `earlier` that `text` leaves as they were, which is none if it names a new thing. */
export function inherited(text: string, earlier: string): string[] {
  const [now, before] = [termsIn(text), termsIn(earlier)]
  const subjects = now.filter((term) => term === 'water' || kindOf(term) === 'subject')
  const isSameDevice = subjects.every((term) => PARTS.has(term) || before.includes(term))
  if (!isSameDevice) {
    const asksTheSame =
      ofKind(now, 'quantity').length === 0 && !subjects.some((term) => NEVER_WARM.test(term))
    return asksTheSame ? before.filter((term) => term === 'temperature') : []
  }
  const quantities = ofKind(now, 'quantity')
  const isOfDevice = quantities.some((term) => /^(voltage|charge|revolutions)$/.test(term))
  const isOwnSpeed =
    now.includes('speed') && !before.some((term) => /^(wind|stream|speed)$/.test(term))
  const isNewQuantity = quantities.some((term) => !before.includes(term))
  if (subjects.length === 0 && isNewQuantity && (isOwnSpeed || (standsAlone(now) && !isOfDevice)))
    return []
  if (isOfDevice && !before.some((term) => /^(battery|engine|solar|charger|inverter)$/.test(term)))
    return []

  const isReplaced = (term: string): boolean =>
    (subjects.length > 0 && PARTS.has(term)) ||
    (now.includes('direction') && term === 'apparent') ||
    (/\b(high|low)\b/.test(text) && /^(high|low)water$/.test(term)) ||
    (['quantity', 'variant', 'instance'] as const).some(
      (kind) => ofKind([term], kind).length > 0 && ofKind(now, kind).length > 0,
    )
  return [...new Set(before)].filter((term) => !now.includes(term) && !isReplaced(term))
}
