import * as z from 'zod'
import { alarmFields, dangerFields } from '../../gate/danger-fields.ts'
import { figure } from '../../gate/schema.ts'
import { READING_STATUSES } from '../../readings/reading.ts'
import { bankFigures } from './battery-state.ts'
import { DEPTH_REFERENCES } from '../../readings/depth.ts'

/** What the owner calls it. */
const name = z.string().optional()
const extra = z.number().optional()

/**
 * The result of `vessel_status`, and all that the panel knows. Each figure is current, or null. An
 * optional field is there only if it has something to say.
 */
export const overviewFields = z.object({
  status: z.enum(READING_STATUSES),
  dangers: z.array(dangerFields),
  position: z.object({ latitude: z.number(), longitude: z.number() }).nullable(),
  motion: z.object({
    sog_kn: figure,
    cog_deg: figure,
    /** Only where no true course is current. */
    cog_magnetic_deg: extra,
    stw_kn: figure,
    heading_deg: figure,
    heading_ref: z.enum(['true', 'magnetic']).nullable(),
  }),
  wind: z.object({
    aws_kn: figure,
    awa_deg: figure,
    tws_kn: figure,
    twd_deg: figure,
    /** Only where no true direction is current. */
    twa_deg: extra,
  }),
  depth: z.object({ depth_m: figure, below: z.enum(DEPTH_REFERENCES).nullable() }),
  batteries: z.array(bankFigures.extend({ name })),
  tanks: z.array(z.object({ tank: z.string(), name, level_fraction: figure, volume_l: extra })),
  engines: z.array(
    z.object({
      engine: z.string(),
      name,
      rpm: figure,
      state: z.string().optional(),
      temperature_c: extra,
      oil_bar: extra,
    }),
  ),
  alarms: z.array(alarmFields),
  /** How many alarms found no room. */
  more_alarms: z.int().optional(),
  /** What is wrong or in doubt without an alarm, such as a hot engine or rival sounders. */
  cautions: z.array(z.string()).optional(),
  quiet: z.array(z.string()),
  /** How many items of all the lists found no room. */
  omitted: z.int(),
  display: z.string(),
})

export type Overview = z.output<typeof overviewFields>
