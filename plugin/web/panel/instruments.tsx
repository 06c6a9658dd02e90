import type { VNode } from 'preact'
import { capitalise } from '../../../src/base/text.ts'
import type { Overview } from '../../../src/features/overview/overview-fields.ts'
import { deviceAt, deviceLabel } from '../../../src/readings/device.ts'
import { labelOf } from '../../../src/readings/labels.ts'
import { coordinates } from '../../../src/readings/notation.ts'
import { Warnings } from './warnings.tsx'

const fixed = (value: number | null | undefined, decimals: number, unit: string): string | null =>
  typeof value === 'number' ? `${value.toFixed(decimals)}${unit}` : null

const bearing = (degrees: number | null): string | null =>
  degrees === null ? null : `${String(Math.round(degrees) % 360).padStart(3, '0')}°`

function offTheBow(degrees: number): string {
  const angle = Math.abs(degrees)
  return angle % 180 === 0 ? `${angle}°` : `${angle}° to ${degrees < 0 ? 'port' : 'starboard'}`
}

function nameAt(path: string, name: string | undefined): string {
  const device = deviceAt(path)
  return device ? deviceLabel(device, name) : path
}

function Dial(props: {
  label: string
  value: string | null
  detail?: string | null | false
}): VNode {
  const { label, value, detail } = props
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{value ?? '–'}</b>
        <small>{detail || (value === null && 'no current reading')}</small>
      </dd>
    </div>
  )
}

function Gauge(props: {
  label: string
  level?: number | null
  details?: (string | null | undefined)[]
}): VNode {
  const { label, level = null, details = [] } = props
  const percent = level === null ? null : level * 100
  const figures = [fixed(percent, 0, '%'), ...details].filter(Boolean).join(' · ')
  return (
    <li>
      <span>{capitalise(label)}</span>
      <span>{figures || 'no current reading'}</span>
      {percent !== null && (
        <span class="level">
          <i style={{ width: `${percent}%` }} />
        </span>
      )}
    </li>
  )
}

export function Instruments({ boat }: { boat: Overview }): VNode {
  const { position, motion, wind, depth, quiet } = boat
  const omitted = boat.omitted - (boat.more_alarms ?? 0)
  const course = motion.cog_deg ?? motion.cog_magnetic_deg ?? null
  const trueWind =
    wind.twd_deg === null
      ? wind.twa_deg !== undefined && offTheBow(wind.twa_deg)
      : `from ${bearing(wind.twd_deg) ?? ''} true`
  const throughWater = fixed(motion.stw_kn, 1, ' kn through water')
  return (
    <>
      <Warnings boat={boat} />
      <dl class="dials">
        <Dial
          label="Depth"
          value={fixed(depth.depth_m, 1, ' m')}
          detail={depth.below && `below ${depth.below}`}
        />
        <Dial
          label="Speed over ground"
          value={fixed(motion.sog_kn, 1, ' kn')}
          detail={throughWater}
        />
        <Dial
          label="Course over ground"
          value={bearing(course)}
          detail={course !== null && (motion.cog_deg === null ? 'magnetic' : 'true')}
        />
        <Dial label="Heading" value={bearing(motion.heading_deg)} detail={motion.heading_ref} />
        <Dial
          label="Apparent wind"
          value={fixed(wind.aws_kn, 1, ' kn')}
          detail={wind.awa_deg !== null && offTheBow(wind.awa_deg)}
        />
        <Dial label="True wind" value={fixed(wind.tws_kn, 1, ' kn')} detail={trueWind} />
      </dl>
      <ul class="gauges">
        {boat.batteries.map(({ bank, name, soc_fraction, voltage, current }) => (
          <Gauge
            key={bank}
            label={nameAt(`electrical.batteries.${bank}`, name)}
            level={soc_fraction}
            details={[fixed(voltage, 1, ' V'), fixed(current, 1, ' A')]}
          />
        ))}
        {boat.tanks.map(({ tank, name, level_fraction, volume_l }) => (
          <Gauge
            key={tank}
            label={nameAt(`tanks.${tank}`, name)}
            level={level_fraction}
            details={[fixed(volume_l, 0, ' L')]}
          />
        ))}
        {boat.engines.map(({ engine, name, rpm, state, temperature_c, oil_bar }) => (
          <Gauge
            key={engine}
            label={nameAt(`propulsion.${engine}`, name)}
            details={[
              fixed(rpm, 0, ' rpm'),
              state,
              fixed(temperature_c, 0, ' °C'),
              fixed(oil_bar, 1, ' bar'),
            ]}
          />
        ))}
      </ul>
      {quiet.length > 0 && (
        <p class="note">Gone quiet: {quiet.map((path) => labelOf(path)).join(', ')}</p>
      )}
      <p class="note">
        {position && `${coordinates(position)} · `}
        {omitted > 0 && `${omitted} more not shown · `}
        As read when asked, not live
      </p>
      <details class="note">
        <summary>What the model was told</summary>
        {boat.display}
      </details>
    </>
  )
}
