import * as z from 'zod'
import { withCautions } from '../../seamanship/danger/cautions.ts'
import { depthSentence, depthsOf, keelCaution } from '../../readings/depth.ts'
import { READING_STATUSES, stalePaths } from '../../readings/reading.ts'
import { bestStatus, rounded } from '../../readings/brief.ts'
import { defineTool } from '../../gate/tool.ts'
import { asFarAsVisible } from '../../gate/misses.ts'
import { sentences } from '../../base/text.ts'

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
    await boat.refresh('environment.depth', 'design.draft')
    const depths = depthsOf(boat)
    const [keel, surface, transducer] = depths
    const readings = depths.map(({ reading }) => reading)
    const status = bestStatus(readings)
    const said = depths.map((depth) => depthSentence(boat, depth))
    const caution = keelCaution(boat, depths)
    const isAground = keel.metres !== null && keel.metres <= 0
    const water = sentences(...(isAground ? [caution, ...said] : [...said, caution]))
    return {
      status,
      below_keel_m: rounded(keel.metres, 3),
      below_surface_m: rounded(surface.metres, 3),
      below_transducer_m: rounded(transducer.metres, 3),
      derived: depths.filter(({ basis }) => basis).map(({ reference }) => `below_${reference}_m`),
      display: sentences(
        status === 'absent' && `This boat publishes no depth${asFarAsVisible(boat)}.`,
        await withCautions(boat, [keel.reading.path], water),
        status !== 'ok' && boat.silence(),
      ),
      receipt: { stale: stalePaths(readings) },
    }
  },
})
