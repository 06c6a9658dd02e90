import { dig } from '../../base/json.ts'
import { sortInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import { AT_REST_PASS_M, CLOSE_PASS, collisionKey } from '../../seamanship/danger/collision.ts'
import type { Danger } from '../../seamanship/danger/danger.ts'
import type { Judgement } from '../../seamanship/danger/judgement.ts'
import { isConcern } from '../../seamanship/round/check.ts'
import { GRAVE_TOPICS, makeRound, type Round } from '../../seamanship/round/round.ts'
import { textOrNull } from '../../signalk/model.ts'
import { nameOf } from '../../seamanship/traffic/contact-text.ts'
import type { Fix } from '../../seamanship/navigation/motion.ts'
import { byRange, type Contact } from '../../seamanship/traffic/traffic.ts'
import { DANGER_EVENTS } from '../event.ts'
import type { Sighting } from '../event-log.ts'
import { POSITION } from '../kept.ts'
import type { Origin } from '../point.ts'
import type { Observer, ObserverContext } from './observer.ts'

const EVERY_MS = 15_000
const SLOWEST_MS = 60_000
/** A server that was too slow to list its targets goes on listing them after Purser has given up. */
const SLOWEST_AFTER_FAILURE_MS = 5 * 60_000
/** Among thousands of targets it looks less often, so as to take this share of the time at most. */
const SHARE_OF_TIME = 0.01
const MOST_PASSES = 20

const OWN_MOTION = [POSITION, 'navigation.speedOverGround', 'navigation.courseOverGroundTrue']
const ANCHOR = ['position', 'maxRadius', 'currentRadius'].map((name) => `navigation.anchor.${name}`)

function ownOrigins(boat: Boat, paths: readonly string[]): Origin[] {
  const readings = paths.map((path) => boat.read(path))
  return readings
    .filter(({ status }) => status !== 'absent')
    .map(({ path, source }) => ({ path, source }))
}

/** All that a sentence about her may draw on. */
function originsOf(boat: Boat, { target: { other } }: Contact): Origin[] {
  const { context } = other
  const leaves = ['name', 'mmsi', ...OWN_MOTION].flatMap((path) => {
    const leaf = other.leafAt(...path.split('.'))
    return leaf === undefined ? [] : [{ path, source: textOrNull(dig(leaf, '$source')) }]
  })
  const hers = [...leaves, ...other.reportsUnder('notifications')]
  return [
    ...hers.map(({ path, source }) => ({ context, path, source })),
    ...ownOrigins(boat, OWN_MOTION),
  ]
}

function dangerSighting(
  boat: Boat,
  { kind, key, display, headline }: Danger,
  { contacts }: Judgement,
): Sighting {
  const about = { subject: key, name: headline, message: display }
  if (kind === 'anchor')
    return { ...about, kind: 'anchor_drag', origins: ownOrigins(boat, [POSITION, ...ANCHOR]) }
  const context = key.slice(key.indexOf(' ') + 1)
  const contact = contacts.find(({ target }) => target.other.context === context)
  return {
    ...about,
    kind,
    ...(kind === 'collision' && contact?.leg && { metres: leastDistance(contact) }),
    origins: contact ? originsOf(boat, contact) : ownOrigins(boat, [key, POSITION]),
  }
}

/** What the checks find grave though no alarm stands for it, such as a flood sensor that is wet. */
function hazardsIn({ checks }: Round): Sighting[] {
  return checks.flatMap(({ topic, findings }) =>
    findings
      .filter(isConcern)
      .filter(({ kind, isGrave }) => isGrave && kind === 'check')
      .map(({ key, sentence }) => ({
        kind: 'hazard' as const,
        subject: key,
        instance: topic,
        name: sentence,
        origins: [],
      })),
  )
}

/** She may come closest between two looks. */
function leastDistance({ leg, approach }: Contact): number {
  const isImminent = approach && approach.seconds > 0 && approach.seconds * 1000 <= EVERY_MS
  return Math.min(leg?.distance ?? Infinity, isImminent ? approach.distance : Infinity)
}

function isPassingClose(contact: Contact, own: Fix | null): boolean {
  const { target, isStill } = contact
  const limit = own?.velocity?.speed === 0 ? AT_REST_PASS_M : CLOSE_PASS.metres
  return target.kind === 'vessel' && !target.lost && !isStill && leastDistance(contact) <= limit
}

/** Notes dangers, and the vessels under way that come close. */
export function observeDangers({ clock, events, boat: view }: ObserverContext): Observer {
  let lookAt = clock.now() + EVERY_MS / 3

  async function passes(boat: Boat, passing: Contact[]): Promise<Sighting[]> {
    return (await sortInSlices(passing, byRange, boat.signal))
      .slice(0, MOST_PASSES)
      .map((contact) => ({
        kind: 'close_pass',
        subject: contact.target.other.context,
        name: nameOf(contact.target),
        metres: leastDistance(contact),
        origins: originsOf(boat, contact),
      }))
  }

  return {
    async look(now) {
      if (now < lookAt) return
      lookAt = now + EVERY_MS
      const boat = view()
      const rest = (longestMs: number): void => {
        lookAt = Math.max(lookAt, now + Math.min(longestMs, (clock.now() - now) / SHARE_OF_TIME))
      }
      const passing: Contact[] = []
      const see = (contact: Contact, own: Fix | null): void => {
        if (isPassingClose(contact, own)) passing.push(contact)
      }
      const round = await makeRound(boat, { topics: GRAVE_TOPICS, see }).catch((error: unknown) => {
        rest(SLOWEST_AFTER_FAILURE_MS)
        throw error
      })
      const { judgement } = round
      const dangers = judgement.dangers.map((danger) => dangerSighting(boat, danger, judgement))
      const sightings = [...dangers, ...hazardsIn(round), ...(await passes(boat, passing))]
      rest(SLOWEST_MS)

      for (const sighting of sightings) {
        const known = events.ongoing(sighting)
        if (!known) events.begin(sighting)
        else if ((sighting.metres ?? Infinity) < (known.metres ?? Infinity)) {
          // It keeps the words that it began with, which go with its time.
          events.begin({ ...sighting, ...(known.message && { message: known.message }) })
        }
      }
      const { anchor, traffic, risks } = judgement
      const unjudged = new Set(risks.unjudged.map(collisionKey))
      const isBlindTo = (topic?: string): boolean =>
        round.checks.some(
          (check) =>
            check.topic === topic && check.findings.some(({ outcome }) => outcome === 'not_seen'),
        )
      for (const { kind, subject, instance, outcome } of events.held) {
        const isJudgedHere = kind === 'close_pass' || DANGER_EVENTS.includes(kind)
        if (!isJudgedHere || outcome !== 'ongoing') continue
        if (sightings.some((seen) => seen.kind === kind && seen.subject === subject)) continue
        // A danger that can no longer be judged has not been seen to pass.
        const wentSilent =
          kind === 'anchor_drag'
            ? anchor.verdict === 'unknown'
            : kind === 'collision'
              ? !traffic.own?.velocity || unjudged.has(subject)
              : isBlindTo(instance)
        events.end({ kind, subject, instance }, { wentSilent })
      }
    },
  }
}
