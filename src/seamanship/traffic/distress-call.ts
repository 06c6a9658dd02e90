import { dig } from '../../base/json.ts'
import type { Report } from '../../signalk/model.ts'
import type { OtherVessel } from '../../signalk/other-vessel.ts'
import { activeState } from '../../signalk/alarm-state.ts'

/** A Mayday from another station. Signal K files it in her context, with no state. */
export interface DistressCall {
  /** Such as "sinking". Null if she named none. */
  nature: string | null
  ageMs: number | null
}

/** DSC's code for each nature of distress, the server's name for it, and ours. */
const NATURES: readonly (readonly [code: string, key: string, words: string | null])[] = [
  ['00', 'fire', 'fire or explosion'],
  ['01', 'flooding', 'flooding'],
  ['02', 'collision', 'collision'],
  ['03', 'grounding', 'aground'],
  ['04', 'listing', 'listing'],
  ['05', 'sinking', 'sinking'],
  ['06', 'adrift', 'disabled and adrift'],
  ['07', 'undesignated', null],
  ['08', 'abandon', 'abandoning ship'],
  ['09', 'piracy', 'piracy'],
  ['10', 'mob', 'man overboard'],
  ['12', 'epirb', 'EPIRB set off'],
  ['', 'unassigned', null],
]

/** Some radios leave the category out of a distress alert. The server then only quotes it. */
const UNPARSED_ALERT = /\$..DSC,12,\d*,\d*,(\d*),/
/** The server only quotes a call of category 10, which announces a Pan-Pan. */
const UNPARSED_URGENCY = /\$..DSC,\d*,\d*,10,/
export const DISTRESS_PATH = /\.(distress|mayday)/i

/** Undefined if the report is no distress call. */
function natureOf({ path, value }: Report): string | null | undefined {
  if (!activeState(value)) return undefined
  const code = UNPARSED_ALERT.exec(String(dig(value, 'message')))?.[1]
  if (code !== undefined) return NATURES.find((nature) => nature[0] === code)?.[2] ?? null
  const known = NATURES.find(([, key]) => key === path.split('.')[1])
  if (known) return known[2]
  return DISTRESS_PATH.test(path) ? null : undefined
}

/** Her latest distress call, with its stamp in milliseconds, which may be NaN. */
export function distressCallOf(
  other: OtherVessel,
): { nature: string | null; stamp: number } | undefined {
  let latest: { nature: string | null; stamp: number } | undefined
  for (const report of other.reportsUnder('notifications')) {
    const nature = natureOf(report)
    const stamp = Date.parse(report.timestamp ?? '')
    if (nature !== undefined && !(latest && latest.stamp > stamp)) latest = { nature, stamp }
  }
  return latest
}

/** The stamp of her latest urgency call, in milliseconds. */
export function urgencyCallOf(other: OtherVessel): number | undefined {
  const stamps = other
    .reportsUnder('notifications')
    .filter(({ value }) => UNPARSED_URGENCY.test(String(dig(value, 'message'))))
    .map(({ timestamp }) => Date.parse(timestamp ?? ''))
  return stamps.length > 0 ? Math.max(...stamps) : undefined
}
