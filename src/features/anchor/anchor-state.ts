import * as z from 'zod'
import { sentences } from '../../base/text.ts'
import { figure } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, inRole } from '../../readings/fact.ts'
import { cautionsAbout } from '../../seamanship/danger/cautions.ts'
import { ANCHOR_VERDICTS, type AnchorJudgement } from '../../seamanship/danger/anchor.ts'
import { DEPTH_REFERENCES, depthsOf } from '../../readings/depth.ts'
import { depthFacts } from '../../readings/depth-facts.ts'
import {
  ANCHOR_INPUTS,
  anchorSentences,
  anchorWatch,
  hasAnchorWatch,
} from '../../seamanship/derived/anchor.ts'
import { figureFacts } from '../../seamanship/derived/derivation.ts'
import { depthAtLowWater, LOW_WATER_INPUTS, THIN_MARGIN_M } from '../../seamanship/derived/tide.ts'
import { firstOf, rounded } from '../../readings/brief.ts'
import { legBetween } from '../../seamanship/navigation/geodesy.ts'
import { ownFix } from '../../seamanship/navigation/motion.ts'
import { compass } from '../../readings/notation.ts'
import { currentNumber } from '../../readings/reading.ts'

const output = z.object({
  status: z.enum(['ok', 'no_position', 'no_value', 'absent']),
  verdict: z.enum(ANCHOR_VERDICTS),
  distance_m: figure,
  limit_m: figure,
  depth_m: figure,
  low_water_depth_m: figure,
  depth_below: z.enum(DEPTH_REFERENCES).nullable(),
  display: z.string(),
})
type Result = z.input<typeof output>

const STANDINGS = {
  inside: 'current',
  outside: 'current',
  not_set: 'current',
  unknown: 'no_value',
} as const

function statusOf(boat: Boat, { verdict }: AnchorJudgement): Result['status'] {
  if (verdict === 'unknown') return ownFix(boat) ? 'no_value' : 'no_position'
  return hasAnchorWatch(boat) ? 'ok' : 'absent'
}

function groundTackle(boat: Boat, { verdict, position }: AnchorJudgement): string | false {
  if (verdict === 'not_set') return false
  const fix = ownFix(boat)
  const leg = fix && position && legBetween(fix.position, position)
  const rode = currentNumber(
    firstOf(boat, 'navigation.anchor.rodeDeployed', 'navigation.anchor.rodeLength'),
  )
  return sentences(
    leg && leg.distance >= 1 && `The anchor bears ${compass(leg.bearing, 'true')}.`,
    rode !== null && rode > 0 && `The rode out is ${boat.units.of('length', rode)}.`,
  )
}

export const anchorState = defineTool({
  name: 'anchor_state',
  description: 'Anchor watch: set or not, dragging or not, and depth now and at low water.',
  effect: 'read',
  input: z.object({}),
  output,
  async run(_input, { boat }) {
    await boat.refresh(...new Set([...ANCHOR_INPUTS, ...LOW_WATER_INPUTS]))
    const judgement = anchorWatch(boat)
    const sounded = depthsOf(boat).find(({ metres }) => metres !== null)
    const lowWater = depthAtLowWater(boat)
    const { verdict } = judgement
    const say = about({
      kind: 'check',
      subject: 'navigation.anchor',
      label: 'anchor watch',
      standing: STANDINGS[verdict],
      verdict: verdict === 'inside' || (verdict === 'outside' ? false : undefined),
    })
    const [answer, caveat] = anchorSentences(boat, judgement)
    const watch = [
      ...say.answer(answer),
      ...say.caveat(caveat),
      ...say.detail(groundTackle(boat, judgement)),
    ]
    const now = depthFacts(boat)
    const later = sounded ? figureFacts(lowWater, { kind: 'sum', label: 'depth at low water' }) : []
    // Touching the bottom is worse news than a watch that is off, or a boat that lies inside it.
    const isShoal =
      Math.min(sounded?.metres ?? Infinity, lowWater.value ?? Infinity) < THIN_MARGIN_M
    const isCalm = verdict === 'inside' || verdict === 'not_set'
    const shoal = lowWater.value === null ? [...now, ...later] : [...later, ...now]
    const told = !isShoal
      ? [...watch, ...now, ...inRole('detail', later)]
      : isCalm
        ? [...shoal, ...watch]
        : [...watch, ...shoal]
    const cautions = await cautionsAbout(boat, ['navigation.anchor', 'environment.depth'])
    return {
      status: statusOf(boat, judgement),
      verdict: judgement.verdict,
      distance_m: rounded(judgement.distanceM, 1),
      limit_m: rounded(judgement.limitM, 1),
      depth_m: rounded(sounded?.metres, 2),
      low_water_depth_m: rounded(lowWater.value, 2),
      depth_below: sounded?.reference ?? null,
      facts: [...cautions, ...told],
    }
  },
})
