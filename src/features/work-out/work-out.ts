import * as z from 'zod'
import { defineTool } from '../../gate/tool.ts'
import { Unanswerable, verdictOf, verdictOutput } from '../../gate/verdict.ts'
import { TIME_INPUTS } from '../../readings/boat-time.ts'
import { about } from '../../readings/fact.ts'
import { INPUTS, type Inputs, type Sum } from './sum.ts'
import { arriveBy, speedNeeded } from './sums/arrive-by.ts'
import { chain } from './sums/chain.ts'
import { depthAtTide } from './sums/depth-at-tide.ts'
import { passageTime } from './sums/passage-time.ts'
import { range, reach } from './sums/reach.ts'
import { timeToLevel } from './sums/time-to-level.ts'
import { toFill } from './sums/to-fill.ts'

/** To add a sum, declare it in sums/ and name it here. */
const SUMS = {
  reach,
  range,
  passage_time: passageTime,
  arrive_by: arriveBy,
  speed_needed: speedNeeded,
  time_to_level: timeToLevel,
  to_fill: toFill,
  chain,
  depth_at_tide: depthAtTide,
} satisfies Record<string, Sum>

/** A sum that left out one of the asker's figures would answer another question. */
function refuseStrays(name: string, { takes }: Sum, inputs: Inputs): void {
  const strays = INPUTS.keyof().options.filter((key) => inputs[key] && !takes.includes(key))
  if (strays.length === 0) return
  const say = about({ kind: 'sum', standing: 'unrecognised' })
  throw new Unanswerable([
    ...say.answer(`That sum has no use for: ${strays.join(', ')}.`),
    ...say.hint(`${name} takes ${takes.join(', ')}.`),
  ])
}

export const workOut = defineTool({
  name: 'work_out',
  description:
    'Do a sum: whether fuel or charge reaches, time of arrival, when a tank or battery gets to a ' +
    'level, how much to fill, chain for a scope, depth on the tide. Give only what the skipper said.',
  effect: 'read',
  input: z.object({ sum: z.enum(Object.keys(SUMS) as (keyof typeof SUMS)[]), ...INPUTS.shape }),
  output: verdictOutput,
  subject: 'sum',
  run: ({ sum: name, ...inputs }, { boat, history }) =>
    verdictOf(async () => {
      const sum = SUMS[name]
      refuseStrays(name, sum, inputs)
      await boat.refresh(...new Set([...TIME_INPUTS, ...sum.reads]))
      return sum.work({ boat, history, inputs, label: sum.label })
    }),
})
