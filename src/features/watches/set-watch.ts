import { mayReadAll } from '../../base/caller.ts'
import { listed, plain } from '../../base/text.ts'
import { Declined, defineEffect } from '../../gate/effect.ts'
import type { Tool } from '../../gate/tool.ts'
import { bestTime } from '../../readings/best-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact, type MaybeSentence } from '../../readings/fact.ts'
import { TEST_SOUNDING_MS } from './kept-watch.ts'
import { Lookout } from './lookout.ts'
import { orderFor } from './order.ts'
import { readRequest, watchRequest } from './request.ts'
import { isAnyDanger, needsAis } from './rests-on.ts'
import { unwatchable } from './sensor-request.ts'
import {
  MAX_WATCHES,
  type Condition,
  type Sensor,
  type SurveyCondition,
  type Watch,
} from './watch.ts'
import { nowFacts, watchText } from './watch-text.ts'
import type { Watches } from './watches.ts'

const HEARD_ON = 'a display or speaker that plays Signal K alarms, or on Purser’s open page'

const ANY_DANGER =
  'That is man overboard, distress, collision, dragging, grounding, flooding or fire, and not a lesser fault such as a low battery.'

const noRoom = (): Declined =>
  new Declined(
    'too_many',
    `there are ${MAX_WATCHES} already, which is the limit. Cancel one first.`,
  )

const mayDieUnheard = (sensors: readonly Sensor[]): boolean =>
  sensors.some(({ startUpMs }) => startUpMs === null)

/** What this watch could miss. */
function limitOf(boat: Boat, condition: Condition): MaybeSentence {
  if ('sensors' in condition) {
    return (
      mayDieUnheard(condition.sensors) &&
      'It can be silent for long, so Purser cannot tell if its sensor dies.'
    )
  }
  if (condition.when === 'time')
    return condition.reminder.kind === 'at' && bestTime(boat, boat.clock).doubt
  if (condition.when === 'test' || !needsAis(condition)) return false
  if (condition.hasHeardAis) return 'It cannot see a vessel without AIS.'
  return boat.ais.isFitted
    ? 'It cannot see a vessel without AIS, and nothing shows now that the receiver works.'
    : 'No AIS has ever been heard aboard, and without AIS it sees no vessel.'
}

/** Which failure of its sensors also sounds it. */
function failureText(condition: Condition): string {
  if ('sensors' in condition)
    return mayDieUnheard(condition.sensors) ? '' : ', and if its sensor goes quiet'
  if (condition.when === 'time' || condition.when === 'test') return ''
  if (isAnyDanger(condition)) return ', and if a sensor for one goes quiet'
  if (needsAis(condition)) return ', and if our position is lost or AIS falls silent'
  return condition.when === 'danger' && condition.kind === 'anchor'
    ? ', and if our position is lost'
    : ''
}

/** What "any danger" comes to on this boat. */
async function anyDangerText(
  lookout: Lookout,
  { restsOn = [] }: SurveyCondition,
): Promise<MaybeSentence[]> {
  const { findings } = await lookout.round()
  const unseen = findings.filter(({ outcome }) => outcome !== 'fine').map(({ name }) => name)
  const mute = restsOn.filter((sensor) => mayDieUnheard([sensor])).map(({ label }) => label)
  return [
    ANY_DANGER,
    unseen.length > 0 && `It is blind now to: ${listed(unseen, 6)}.`,
    mute.length > 0 &&
      `These can be silent for long, so Purser cannot tell if they die: ${listed(mute, 3)}.`,
  ]
}

async function setFacts(lookout: Lookout, watch: Watch): Promise<Fact[]> {
  const { boat } = lookout
  const { id, condition, sounding } = watch
  const say = about({ kind: 'watch', subject: `watch ${id}`, label: 'watch', verdict: true })
  if (condition.when === 'test') {
    return [
      ...say.answer(`A test alarm is sounding now, for ${TEST_SOUNDING_MS / 1000} s.`),
      ...say.caveat(
        `It is heard on ${HEARD_ON}. If you hear nothing, a watch will not wake you either.`,
      ),
    ]
  }
  const limit = limitOf(boat, condition)
  const scope =
    condition.when === 'danger' && isAnyDanger(condition)
      ? await anyDangerText(lookout, condition)
      : []
  return [
    ...say.answer(
      `Watch ${id} is set. It sounds ${watchText(boat, watch, failureText(condition))}.`,
    ),
    ...(await nowFacts(lookout, condition)),
    ...say.answer(sounding && 'That is already so, and it is sounding now.'),
    ...say.caveat(...scope),
    ...say.caveat(limit, `You hear it only on ${HEARD_ON}: say "test the alarm" to check.`),
  ]
}

export function setWatch(watches: Watches): Tool {
  return defineEffect({
    name: 'set_watch',
    description:
      'Set a standing watch or a reminder ("wake me if…", "remind me at…"), only when asked to; ' +
      'vessel_within is a present range, and "going to come within" is cpa_within, which is declined with what can be watched. ' +
      'It raises a Signal K alarm aboard. Only status set means that it is watching.',
    kind: 'watch',
    done: 'set',
    notDone: 'No watch is set',
    isAdditive: true,
    subject: 'subject',
    input: watchRequest,
    async plan(request, { boat, caller }) {
      const lookout = new Lookout(boat, caller)
      // A model may give what to be reminded of as the subject.
      const message = request.message ?? (request.when === 'time' ? request.subject : undefined)
      const draft = {
        ...(await readRequest(lookout, request)),
        message: plain(message ?? '', 200) || null,
        principal: caller.principal ?? null,
        owner: caller.name,
        setMs: boat.time.now(),
        sounding: null,
      }
      const { condition } = draft
      // It will run under the login's standing rights, and not under this request's.
      const owner = watches.lookoutFor(draft)
      if (!owner || !mayReadAll(owner.caller, draft.origins))
        throw unwatchable('this login may not read all that it would need.')
      if (condition.when !== 'test' && (await watches.isFull())) throw noRoom()
      const isTimeOfDay = condition.when === 'time' && condition.reminder.kind === 'at'
      return {
        proposal: about({ kind: 'watch', label: 'watch' }).answer(
          `Set a watch that sounds ${watchText(boat, draft)}.`,
        ),
        order: orderFor(boat, draft),
        // A yes that comes just after 06:00 must not set it for 06:00 tomorrow.
        pinned: isTimeOfDay
          ? { time: new Date(condition.reminder.dueMs).toISOString() }
          : undefined,
        async carryOut() {
          const kept = await watches.add(draft)
          if (!kept) throw noRoom()
          // The owner's view cannot be cancelled, so a client that has left does not make this fail.
          const facts = await setFacts(owner, kept.watch)
          return { ids: [kept.watch.id], facts }
        },
      }
    },
  })
}
