// Each briefing is a title, a purpose and the parts that it tells. Each is also an MCP prompt.
import { reviewFacts } from '../../past/review/index.ts'
import type { Fact } from '../../readings/fact.ts'
import { oneCheck, wholeRound, type Setting } from './from-round.ts'
import * as part from './parts.ts'
import { radioFacts } from './radio.ts'

export interface Briefing {
  readonly title: string
  readonly purpose: string
  /** What the asker's period is for. Left out, the briefing takes none. */
  readonly period?: string
  tell(setting: Setting): Promise<Fact[]>
}

const { atRest, check, folded, ifFitted, ifKnown, orElse, tool, underWay } = part

const nearestVessel = ifFitted(tool('get_nearby_vessels', { vessel: 'nearest' }))
const lowestWater = tool('work_out', { sum: 'depth_at_tide', by: 'morning' })
const batteryByMorning = tool('work_out', {
  sum: 'time_to_level',
  subject: 'battery',
  by: 'morning',
})
const batteryTime = tool('work_out', { sum: 'time_to_level', subject: 'battery' })

export const BRIEFINGS = {
  now: {
    title: 'How the boat is now',
    purpose: 'Anything wrong, then speed, depth, wind and the house battery.',
    tell: wholeRound(
      [
        ...[part.motion, part.depth, part.wind, part.houseBank].map(ifFitted),
        ...[part.position, part.tanks('fuel', 'freshWater'), part.engines]
          .map(ifFitted)
          .map(folded),
      ],
      { isTerse: true },
    ),
  },
  handover: {
    title: 'Watch handover',
    purpose: 'Position, course, speed, wind, the route, traffic and what happened lately.',
    period: 'The watch that is ending, such as "since 02:00". The default is the last 4 hours.',
    tell: wholeRound(
      [
        part.position,
        part.motion,
        ifFitted(part.wind),
        ifFitted(part.depth),
        part.route,
        check('anchor'),
        check('traffic'),
        folded(nearestVessel),
        part.lately,
        ...[part.engines, part.houseBank].map(folded),
      ],
      { isTerse: true },
    ),
  },
  departure: {
    title: 'Before leaving',
    purpose: 'Fuel, water, batteries, the weather and the tide.',
    tell: wholeRound([
      part.tanks('fuel', 'freshWater'),
      part.houseBank,
      part.weather,
      ifFitted(tool('get_outlook', { about: 'tide' })),
      ...[part.tanks('blackWater'), part.engines, part.depth].map(folded),
      folded(ifFitted(tool('get_outlook', { about: 'sunset' }))),
    ]),
  },
  night: {
    title: 'Before bed',
    purpose: 'The anchor, the depth at low water, the weather, and whether the battery lasts.',
    tell: wholeRound([
      underWay(check('anchor')),
      atRest(part.anchorWatch),
      atRest(orElse(lowestWater, part.depth)),
      underWay(part.motion),
      underWay(check('traffic')),
      part.weather,
      orElse(batteryByMorning, part.houseBank),
    ]),
  },
  engine: {
    title: 'The engine',
    purpose: 'Whether any engine gauge shows a fault, the gauges, and the fuel.',
    tell: oneCheck('engines', [part.tanks('fuel')]),
  },
  power: {
    title: 'Power',
    purpose: 'The batteries, shore power, solar, the loads and how long the charge lasts.',
    tell: oneCheck('power', [ifFitted(part.solar), ifFitted(part.loads), ifKnown(batteryTime)]),
  },
  radio: {
    title: 'For a radio call',
    purpose: 'Her name, call sign, MMSI and position, ready to read out.',
    tell: ({ boat }) => radioFacts(boat),
  },
  review: {
    title: 'Anything unusual',
    purpose: 'What was unusual in a period, against this boat’s own past.',
    period: 'Such as "this week". The default is the last 30 days.',
    tell: (setting) => reviewFacts(setting, setting.period),
  },
} satisfies Record<string, Briefing>
