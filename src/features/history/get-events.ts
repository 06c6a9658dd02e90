import * as z from 'zod'
import { fitting } from '../../base/fitting.ts'
import { mapInSlices } from '../../base/slices.ts'
import { counted, listed } from '../../base/text.ts'
import { HOUR_MS } from '../../base/time.ts'
import { handleFields } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { EVENT_KINDS, type BoatEvent } from '../../history/event.ts'
import { conditionFacts, gearFacts } from '../../past/events/conditions.ts'
import { eventFacts } from '../../past/events/event-facts.ts'
import { EVENT_TOPICS, type EventTopic } from '../../past/events/topics.ts'
import { fullEventText } from '../../past/events/event-text.ts'
import { findPeriod } from '../../past/period.ts'
import { Voice } from '../../past/voice.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'
import type { Danger } from '../../seamanship/danger/danger.ts'
import type { Topic } from '../../seamanship/round/check.ts'
import { makeRound, type Round } from '../../seamanship/round/round.ts'
import { MAX_HOURS } from './get-history.ts'

const DANGER_BYTES = 500
const DEFAULT_HOURS = 12
/** The checks of the round whose sensors would have to tell of each kind of event. */
const CHECKS_BEHIND: Record<EventTopic, Topic[]> = {
  alarms: ['position', 'depth', 'traffic', 'bilge'],
  traffic: ['position'],
  engine: ['engines'],
  pump: [],
  anchor: ['position'],
}

/** The recorder may not have seen these yet. */
function presentFacts(dangers: readonly Danger[]): Fact[] {
  const told = fitting(dangers, DANGER_BYTES, ({ display }) => display)
  const untold = dangers.length - told.length
  return [
    ...dangers
      .slice(0, told.length)
      .flatMap(({ key, display }) =>
        about({ kind: 'danger', subject: key }).danger(`Now: ${display}`),
      ),
    ...about({ kind: 'danger' }).danger(
      untold > 0 && `${counted(untold, 'more danger is', 'more dangers are')} present.`,
    ),
  ]
}

/** A sensor that died before Purser last started has no event to tell of it. */
function unseenFacts({ findings, isSilent }: Round, events: readonly BoatEvent[]): Fact[] {
  const isTold = events.some(({ kind, outcome }) => kind === 'sensor_lost' && outcome === 'ongoing')
  const names = findings.filter(({ outcome }) => outcome === 'not_seen').map(({ name }) => name)
  return about({ kind: 'check', subject: 'not seen', standing: 'stale' }).caveat(
    !isSilent && !isTold && names.length > 0 && `Not seen now: ${listed([...new Set(names)], 4)}.`,
  )
}

export const getEvents = defineTool({
  name: 'get_events',
  description: 'What happened, as overnight: past alarms, close passes, engine, pumps, anchor.',
  effect: 'read',
  input: z.object({
    hours: z.number().positive().max(MAX_HOURS).optional().describe(`Default ${DEFAULT_HOURS}`),
    period: z.string().max(80).optional().describe('Such as yesterday'),
    about: z.enum(EVENT_TOPICS).optional(),
  }),
  output: z.object({
    status: z.enum(['ok', 'off']),
    events: z.array(
      z.object({ at: z.string(), kind: z.enum(EVENT_KINDS), count: z.int(), display: z.string() }),
    ),
    display: z.string(),
    ...handleFields,
  }),
  async run({ hours = DEFAULT_HOURS, period: words, about: topic }, context) {
    const { boat, history, pager, signal } = context
    const status = history.isKept ? ('ok' as const) : ('off' as const)
    const period = words?.trim() ? await findPeriod(context, words) : undefined
    if (period && 'refusal' in period)
      return { status, events: [], facts: [period.refusal], search_id: null, cursor: null }

    const round = await makeRound(boat, { topics: CHECKS_BEHIND[topic ?? 'alarms'] })
    const { dangers } = round.judgement
    const voice = new Voice(boat)
    const range = period ?? { from: voice.now - hours * HOUR_MS, to: voice.now }
    // A danger that is present says nothing of whether an engine or a pump ran.
    const presentDangers =
      topic === 'engine' || topic === 'pump' ? [] : dangers.map(({ key }) => key)
    const [past, gear, conditions] = await Promise.all([
      eventFacts(context, { ...range, topic, presentDangers }),
      !topic || topic === 'engine' ? gearFacts(context, range, { enginesOnly: !!topic }) : [],
      topic ? [] : conditionFacts(context, range),
    ])
    const facts = [
      ...presentFacts(dangers),
      ...gear,
      ...past.facts,
      ...unseenFacts(round, past.events),
      ...conditions,
    ]
    const items = await mapInSlices(
      past.events.toReversed(),
      (event) => ({
        at: voice.stamp(event.at),
        kind: event.kind,
        count: event.count,
        display: fullEventText(event, boat, voice),
      }),
      signal,
    )
    const page = await pager.first(items, { noun: 'events', beside: displayOf(facts) })
    return {
      status,
      events: page.items,
      facts: [...facts, ...about({ kind: 'listing' }).hint(page.more)],
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
