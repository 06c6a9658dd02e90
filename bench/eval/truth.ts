// What a boat of boats.ts publishes, in plain words, for a question's writer and its judge.
// It shares no code with Purser, so that one mistake cannot be in both.
import { getMetadata } from '@signalk/path-metadata'
import tzLookup from '@photostructure/tz-lookup'
import { BOATS } from './boats.ts'

const DEGREE = Math.PI / 180
const KNOT = 1852 / 3600
const round = (value, decimals = 1) => Number(value.toFixed(decimals))
const UNITS = {
  'm/s': (value) => `${round(value / KNOT)} kn`,
  rad: (value) => `${round(value / DEGREE, 0)}°`,
  K: (value) => `${round(value - 273.15)} °C`,
  Pa: (value) => (value < 110_000 ? `${round(value / 100)} mbar` : `${round(value / 1e5)} bar`),
  ratio: (value) => `${round(value * 100)}%`,
  m: (value) => (value > 1000 ? `${round(value / 1852)} nmi` : `${round(value)} m`),
  m3: (value) => `${round(value * 1000)} L`,
  'm3/s': (value) => `${round(value * 3.6e6)} L/h`,
  s: (value) => `${round(value / 3600)} h`,
  C: (value) => `${round(value / 3600)} Ah`,
  J: (value) => `${round(value / 3.6e6, 2)} kWh`,
}

function shown(path, value, meta = {}) {
  if (typeof value !== 'number') {
    return JSON.stringify(value, (_, part) => (typeof part === 'number' ? round(part, 4) : part))
  }
  if (path.endsWith('revolutions')) return `${round(value * 60, 0)} rpm`
  const unit = meta[path]?.units ?? getMetadata(`vessels.self.${path}`)?.units ?? ''
  return UNITS[unit]?.(value) ?? `${round(value, 2)} ${unit}`.trim()
}

function readings(values, meta) {
  return Object.entries(values).map(([path, value]) => {
    const name = meta?.[path]?.displayName ?? meta?.[path]?.description
    return `${path}${name ? ` (${name})` : ''}: ${shown(path, value, meta)}`
  })
}

/** In miles east and north. The earth is flat enough over these distances. */
const offset = (from, to) => [
  (to.longitude - from.longitude) * 60 * Math.cos(from.latitude * DEGREE),
  (to.latitude - from.latitude) * 60,
]
const leg = ([east, north]) =>
  `${round(Math.hypot(east, north), 2)} nmi on ${round((Math.atan2(east, north) / DEGREE + 360) % 360, 0)}°`
const velocity = (values) =>
  [Math.sin, Math.cos].map(
    (part) =>
      (part(values['navigation.courseOverGroundTrue']) * values['navigation.speedOverGround']) /
      KNOT,
  )

function target(ours, theirs) {
  const [x, y] = offset(ours['navigation.position'], theirs['navigation.position'])
  const [u, v] = velocity(theirs).map((speed, axis) => speed - velocity(ours)[axis])
  const hours = -(x * u + y * v) / (u * u + v * v)
  const pass = `closest ${round(Math.hypot(x + u * hours, y + v * hours), 2)} nmi in ${round(hours * 60, 0)} min`
  const { '': identity, ...rest } = theirs
  return `${JSON.stringify(identity)}: ${leg([x, y])} from us, ${hours > 0 ? pass : 'opening'}; ${readings(rest).join('; ')}`
}

function route({ name, points }, position) {
  const legs = points.map((to, at) => `${to.name}, ${leg(offset(points[at - 1] ?? position, to))}`)
  return [`"${name}", from here: ${legs.join('; then ')}`]
}

/** A reading that changed seldom is told change by change, and any other hour by hour. */
function past({ past: valuesAt, pastMinutes }, clockAt) {
  const agos = Array.from({ length: pastMinutes + 1 }, (_, minute) => pastMinutes - minute)
  const minutes = agos.map((ago) => ({ ago, values: valuesAt(ago) }))
  return Object.keys(valuesAt(0)).map((path) => {
    const series = minutes.map(({ ago, values }) => ({
      ago,
      value: values[path],
      text: shown(path, values[path]),
    }))
    const tell = (samples) => samples.map(({ ago, text }) => `${clockAt(ago)} ${text}`).join('; ')
    const changes = series.filter(({ text }, at) => text !== series[at - 1]?.text)
    if (changes.length <= 12) return `${path}, from: ${tell(changes)}`
    const sorted = series
      .filter(({ value }) => typeof value === 'number')
      .sort((a, b) => a.value - b.value)
    const extremes =
      sorted.length > 0
        ? ` (lowest ${tell(sorted.slice(0, 1))}, highest ${tell(sorted.slice(-1))})`
        : ''
    return `${path}${extremes}: ${tell(series.filter(({ ago }) => ago % 60 === 0))}`
  })
}

/** As Markdown. Whatever it does not list, the boat does not have. */
export function truthOf(name, now) {
  const state = BOATS[name](now)
  const { live, once, meta, traffic = {}, switches = [] } = state
  const position = live['navigation.position']
  const timeZone =
    live['environment.time.timezoneRegion'] ?? tzLookup(position.latitude, position.longitude)
  const clock = new Intl.DateTimeFormat('en-GB', {
    timeZone,
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
  })
  const clockAt = (ago) => clock.format(now - ago * 60_000)
  const sections = {
    'Readings and alarms now': readings(live, meta),
    'Heard once, and silent since': readings(once ?? {}, meta),
    'Other vessels': Object.values(traffic).map((theirs) => target(live, theirs)),
    Route: state.route ? route(state.route, position) : [],
    'Switches that may be set, all off': switches,
    'Recorded past': state.past ? past(state, clockAt) : [],
  }
  return [
    `# ${name}`,
    `It is ${new Date(now).toISOString()}, or ${clockAt(0)} in ${timeZone}. There is no weather provider.`,
    ...Object.entries(sections).map(
      ([title, lines]) =>
        `## ${title}\n\n${lines.map((line) => `- ${line}`).join('\n') || 'None.'}`,
    ),
  ].join('\n\n')
}
