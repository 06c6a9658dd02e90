import * as z from 'zod'
import { defineTool } from '../../gate/tool.ts'
import { asFarAsVisible, silenceFacts } from '../../language/subjects/miss-facts.ts'
import { bestStatus, rounded } from '../../readings/brief.ts'
import { DEPTH_INPUTS, depthFacts } from '../../readings/depth-facts.ts'
import { depthsOf } from '../../readings/depth.ts'
import { about } from '../../readings/fact.ts'
import { READING_STATUSES, stalePaths } from '../../readings/reading.ts'
import { cautionsAbout } from '../../seamanship/danger/cautions.ts'

export const depthState = defineTool({
  name: 'depth_state',
  description: 'Depth only: below the keel, the surface and the transducer.',
  effect: 'read',
  input: z.object({}),
  output: z.object({
    status: z.enum(READING_STATUSES),
    below_keel_m: z.number().nullable(),
    below_surface_m: z.number().nullable(),
    below_transducer_m: z.number().nullable(),
    derived: z.array(z.string()),
    display: z.string(),
  }),
  async run(_input, { boat }) {
    await boat.refresh(...DEPTH_INPUTS)
    const depths = depthsOf(boat)
    const [keel, surface, transducer] = depths
    const readings = depths.map(({ reading }) => reading)
    const status = bestStatus(readings)
    const lack = about({ kind: 'reading', standing: 'missing', label: 'depth' })
    return {
      status,
      below_keel_m: rounded(keel.metres, 3),
      below_surface_m: rounded(surface.metres, 3),
      below_transducer_m: rounded(transducer.metres, 3),
      derived: depths.filter(({ basis }) => basis).map(({ reference }) => `below_${reference}_m`),
      facts: [
        ...lack.answer(
          status === 'absent' && `This boat publishes no depth${asFarAsVisible(boat)}.`,
        ),
        ...depthFacts(boat),
        ...(await cautionsAbout(boat, [keel.reading.path])),
        ...(status === 'ok' ? [] : silenceFacts(boat)),
      ],
      receipt: { stale: stalePaths(readings) },
    }
  },
})
