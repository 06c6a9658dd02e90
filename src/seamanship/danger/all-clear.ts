import { dig } from '../../base/json.ts'
import { mapInSlices } from '../../base/slices.ts'
import { capitalise, counted, listed, plain } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { depthsOf } from '../../readings/depth.ts'
import { banksOf } from '../derived/banks.ts'
import { depthAtLowWater } from '../derived/tide.ts'
import { titleOf } from '../derived/total.ts'
import { brief } from '../../readings/brief.ts'
import { labelOf } from '../../readings/labels.ts'
import { contactText, legText, nameOf } from '../traffic/contact-text.ts'
import { doubtAboutFix, isMotionDisputed } from '../navigation/motion.ts'
import { ago } from '../../readings/notation.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { engineAt } from './engines.ts'
import type { Judgement } from './judgement.ts'

const SPOKEN_ENGINES = 2
const FLAT_CHARGE = 0.1
const DETECTORS =
  /^(?!notifications\.|electrical\.switches\.).*(bilge|smoke|gasDetect|carbonMonoxide)/i

/** A reason to withhold an all-clear, though no alarm or danger stands for it. */
export interface Concern {
  display: string
  /** The same in a few words, for where there is no room. */
  headline: string
}

const concern = (display: string, headline = display): Concern => ({ display, headline })

export function engineConcern(boat: Boat, id: string): Concern | undefined {
  const { isHot, hasLowOil, temperature, oilPressure } = engineAt(boat, id)
  const faults = [
    isHot && `is hot (${brief(boat, temperature)})`,
    hasLowOil && `has low oil pressure (${brief(boat, oilPressure)})`,
  ].filter(Boolean)
  return faults.length > 0 ? concern(`Engine ${plain(id, 40)} ${faults.join(' and ')}.`) : undefined
}

async function engineConcerns(boat: Boat): Promise<Concern[]> {
  const worded = await mapInSlices(
    boat.childrenOf('propulsion'),
    (id) => engineConcern(boat, id) ?? [],
    boat.signal,
  )
  return worded.flat().slice(0, SPOKEN_ENGINES)
}

export function keelConcern(boat: Boat): Concern | undefined {
  const metres = depthsOf(boat)[0].metres ?? Infinity
  return metres <= 0 ? concern('The keel may be touching the bottom.') : undefined
}

/** The instruments, the lights and the autopilot all go with the battery. */
async function batteryConcern(boat: Boat): Promise<Concern | undefined> {
  const flat = (await banksOf(boat)).find(
    ({ charge }) => (currentNumber(charge) ?? 1) < FLAT_CHARGE,
  )
  return (
    flat &&
    concern(
      `Battery ${titleOf(flat)} is nearly flat (${brief(boat, flat.charge)}).`,
      'A battery is nearly flat.',
    )
  )
}

function tideConcern(boat: Boat, { anchor }: Judgement): Concern | false {
  const isAnchored = anchor.verdict !== 'not_set'
  return (
    isAnchored &&
    (depthAtLowWater(boat).value ?? Infinity) <= 0 &&
    concern('The boat will be aground at low water if she stays here.')
  )
}

/** A Pan-Pan is no distress, so it is not among the dangers. */
export function urgencyConcern(boat: Boat, { urgent }: Judgement): Concern | undefined {
  const [nearest, ...rest] = urgent
  if (!nearest) return undefined
  const { target, leg } = nearest
  const when = typeof target.urgencyAgeMs === 'number' ? ago(target.urgencyAgeMs) : 'time unknown'
  const where = leg && !target.lost ? `, ${legText(boat, leg)}` : ''
  const others = rest.length > 0 ? `, and from ${counted(rest.length, 'other station')}` : ''
  return concern(
    `Urgency call (DSC Pan-Pan, ${when}) from ${nameOf(target)}${where}${others}: listen on VHF.`,
    'A DSC urgency call was heard.',
  )
}

/** Why collision risk is not fully known, if there is any traffic that it could matter for. */
export function trafficConcern(boat: Boat, { traffic, risks }: Judgement): Concern | undefined {
  const { own, hasVesselInReach } = traffic
  if (!own?.velocity) {
    const lacking = own
      ? 'our own speed and course over ground are not current'
      : 'we have no current position'
    return hasVesselInReach
      ? concern(`Collision risk is unknown: ${lacking}.`, 'Collision risk is unknown.')
      : undefined
  }
  const [nearest, ...rest] = risks.unjudged
  if (!nearest) {
    return isMotionDisputed(boat) && hasVesselInReach
      ? concern('Collision risk is in doubt: our own receivers disagree.')
      : undefined
  }
  const headline = `Collision risk is unknown for ${counted(rest.length + 1, 'vessel')}`
  const which = `${rest.length > 0 ? ', the nearest' : ''}: ${contactText(boat, nearest)}`
  return concern(`${headline}${which}.`, `${headline}.`)
}

function fixConcern(boat: Boat): Concern | false {
  const { status } = boat.read('navigation.position')
  const doubt = status !== 'absent' && doubtAboutFix(boat)
  return (
    !!doubt &&
    concern(doubt, status === 'ok' ? 'Position is in doubt.' : 'There is no position fix.')
  )
}

/** Whether an alarm rests on this reading. The sensors of an engine that is off are off too. */
function isWatched(boat: Boat, { path, meta }: Reading): boolean {
  const [branch, id = ''] = path.split('.')
  const zones = dig(meta, 'zones')
  const hasAlarm = (Array.isArray(zones) && zones.length > 0) || DETECTORS.test(path)
  return hasAlarm && (branch !== 'propulsion' || engineAt(boat, id).isRunning === true)
}

/** Signal K raises an alarm when a value arrives, so a dead sensor raises none. */
async function deadSensors(boat: Boat): Promise<Concern | false> {
  const watched = await boat.mapReadings('', (reading) =>
    reading.status !== 'ok' && !reading.remembered && isWatched(boat, reading)
      ? reading
      : undefined,
  )
  const depths = depthsOf(boat)
  const sounder = depths.every(({ metres }) => metres === null)
    ? depths
        .map(({ reading }) => reading)
        .filter(({ status, remembered }) => status === 'stale' && !remembered)
    : []
  const paths = new Set([...sounder.slice(0, 1), ...watched].map(({ path }) => path))
  const names = capitalise(listed([...paths].slice(0, 3).map((path) => labelOf(path))))
  const rest = paths.size > 3 ? ` and ${paths.size - 3} more` : ''
  return (
    paths.size > 0 &&
    concern(
      `${names}${rest}: no current reading, so no alarm can come from ${paths.size > 1 ? 'them' : 'it'}.`,
      `No alarm can come from ${counted(paths.size, 'silent sensor')}.`,
    )
  )
}

/** Worst first. Await `boat.refresh('')` before this. */
export async function concernsOf(boat: Boat, judgement: Judgement): Promise<Concern[]> {
  const { anchor } = judgement
  const silence = boat.silence()
  const concerns = [
    keelConcern(boat) ?? tideConcern(boat, judgement),
    ...(await engineConcerns(boat)),
    await batteryConcern(boat),
    urgencyConcern(boat, judgement),
    !!silence && concern(silence),
    anchor.verdict === 'unknown' && concern(anchor.display, 'Whether the anchor holds is unknown.'),
    trafficConcern(boat, judgement),
    !silence && anchor.verdict !== 'unknown' && fixConcern(boat),
    !silence && (await deadSensors(boat)),
  ]
  return concerns.filter((each) => !!each)
}

/** What to say when Signal K holds no alarm. An all-clear needs every source sound and in sight. */
export function noAlarms(boat: Boat, { alarms, dangers }: Judgement, isInDoubt: boolean): string {
  if (alarms.length > 0 || dangers.length > 0) return ''
  if (boat.isRestricted || boat.isFilteredUnseen)
    return 'This login sees no alarm, but access rules may hide some.'
  return isInDoubt
    ? 'Signal K holds no alarm, but that is not an all-clear.'
    : 'No alarms are active.'
}
