import { mapInSlices, sortInSlices } from '../../base/slices.ts'
import { plain, quoted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { engineAt } from '../../seamanship/danger/engines.ts'
import { banksOf } from '../../seamanship/derived/banks.ts'
import { nameAt } from '../../seamanship/derived/total.ts'
import { firstOf, rounded } from '../../readings/brief.ts'
import { paceByName } from '../../signalk/freshness.ts'
import { words } from '../../readings/labels.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { fromSi, UNITS } from '../../readings/unit-table.ts'
import { fold } from '../../signalk/spelling.ts'
import { figuresOf } from './battery-state.ts'
import type { Overview } from './overview-fields.ts'
import { briefs, isFitted, type Part } from './part.ts'
import { Shortlist } from './shortlist.ts'

type ItemOf<List extends 'batteries' | 'tanks' | 'engines'> = Part<Overview[List][number]>

const MAX_NAME = 24
const SUPPLIES = ['fuel', 'freshWater']
const LITTLE_TO_SPARE = 0.15

function itemText(boat: Boat, title: string, readings: Reading[]): string {
  const joint = readings.some(({ status }) => status === 'ok') ? ' at ' : ' '
  return title + joint + (briefs(boat, ...readings) || 'not measured')
}

/** The owner's name for a device, unless it only repeats the id. */
function nameOf(id: string, name: unknown): string | undefined {
  const isNews = typeof name === 'string' && ![fold(id), `${fold(id)}engine`].includes(fold(name))
  return (isNews && plain(name, MAX_NAME)) || undefined
}

function scaled(
  reading: Reading,
  convert: (si: number) => number,
  decimals: number,
): number | undefined {
  const si = currentNumber(reading)
  return rounded(si === null ? null : convert(si), decimals) ?? undefined
}

/** The emptiest bank first, since the end of a list may find no room. */
export async function batteryParts(boat: Boat): Promise<ItemOf<'batteries'>[]> {
  const left = ({ figures }: ItemOf<'batteries'>): number => figures.soc_fraction ?? 2
  const parts = await mapInSlices(
    await banksOf(boat),
    (bank) => {
      const { id, charge, voltage, current } = bank
      const name = nameOf(id, bank.name)
      const title = name ? quoted(name) : plain(id, 40)
      // The current is spoken only for a bank that has nothing else.
      const readings = [charge, voltage].some(isFitted) ? [charge, voltage] : [current]
      const isSound = readings.every((reading) => currentNumber(reading) !== null)
      return {
        figures: { ...figuresOf(bank), name },
        text: itemText(boat, title, readings),
        terse: itemText(boat, title, isSound ? readings.slice(0, 1) : readings),
        readings,
      }
    },
    boat.signal,
  )
  return sortInSlices(parts, (a, b) => left(a) - left(b), boat.signal)
}

/** A tank that needs attention comes first, then fuel, then drinking water. */
function tankRank({ figures: { tank, level_fraction: level } }: ItemOf<'tanks'>): number {
  const supply = SUPPLIES.findIndex((kind) => tank.startsWith(`${kind}.`))
  const spare = level === null ? 1 : supply >= 0 ? level : 1 - level
  if (spare < LITTLE_TO_SPARE) return -1
  return supply >= 0 ? supply : SUPPLIES.length
}

export async function tankParts(boat: Boat): Promise<ItemOf<'tanks'>[]> {
  const byKind = await mapInSlices(
    boat.childrenOf('tanks'),
    (kind) => {
      const ids = boat
        .childrenOf(`tanks.${kind}`)
        .filter((id) => !boat.particulars.devices.get(`tanks.${kind}.${id}`)?.isDuplicate)
      return ids.map((id) => ({ kind, id, isAlone: ids.length === 1 && /^\d+$/.test(id) }))
    },
    boat.signal,
  )
  const parts = await mapInSlices(
    byKind.flat(),
    ({ kind, id, isAlone }) => {
      const at = `tanks.${kind}.${id}`
      const level = boat.read(`${at}.currentLevel`)
      const content = firstOf(boat, level.path, `${at}.currentVolume`)
      const name = nameOf(id, nameAt(boat, at))
      const figures = {
        tank: plain(`${kind}.${id}`, 40),
        name,
        level_fraction: rounded(currentNumber(level), 2),
        volume_l: content.path === level.path ? undefined : scaled(content, (m3) => m3 * 1000, 1),
      }
      const title = plain(words(isAlone ? kind : `${kind}.${id}`), 40)
      const text = itemText(boat, name ? `${plain(words(kind), 40)} ${quoted(name)}` : title, [
        content,
      ])
      return { figures, text, terse: itemText(boat, title, [content]), readings: [content] }
    },
    boat.signal,
  )
  return sortInSlices(parts, (a, b) => tankRank(a) - tankRank(b), boat.signal)
}

export function engineParts(boat: Boat): Promise<ItemOf<'engines'>[]> {
  return mapInSlices(
    boat.childrenOf('propulsion'),
    (id) => {
      const { revolutions, state, temperature, oilPressure, isRunning } = engineAt(boat, id)
      const running = firstOf(boat, revolutions.path, state.path)
      // A cold engine has no oil pressure, and saying so would sound like a fault.
      const health = [temperature, oilPressure].filter(
        ({ status }) => isRunning !== false && (status === 'ok' || running.status !== 'stale'),
      )
      const at = `propulsion.${id}`
      const name = nameOf(id, nameAt(boat, at))
      const figures = {
        engine: plain(id, 40),
        name,
        rpm: scaled(revolutions, (hertz) => hertz * 60, 0) ?? null,
        state: typeof running.value === 'string' ? plain(running.value, 20) : undefined,
        temperature_c:
          isRunning === false
            ? undefined
            : scaled(temperature, (kelvin) => fromSi(UNITS.celsius, kelvin), 0),
        oil_bar:
          isRunning === false
            ? undefined
            : scaled(oilPressure, (pascals) => fromSi(UNITS.bar, pascals), 1),
      }
      const called = name ? quoted(name) : figures.engine
      const isMarked = boat.particulars.devices.get(at)?.isGenerator === true
      const title = isMarked ? `generator ${called}` : called
      const text = [
        figures.state
          ? `${title} ${quoted(figures.state)}`
          : isFitted(running)
            ? itemText(boat, title, [running])
            : `${title} (no rpm)`,
        ...health.filter(isFitted).map((reading) => {
          const label =
            reading === oilPressure ? 'oil ' : reading.status === 'ok' ? '' : 'temperature '
          return label + briefs(boat, reading)
        }),
      ].join(' ')
      return { figures, text, readings: [running, temperature, oilPressure] }
    },
    boat.signal,
  )
}

/** The measurements that have gone quiet, with those of `first` ahead of the rest. */
export async function quietParts(
  boat: Boat,
  first: readonly Reading[],
  limit: number,
): Promise<Shortlist<Part<string>>> {
  const spoken = first.filter(({ status }) => status === 'stale')
  const known = new Set(spoken.map(({ path }) => path))
  let total = spoken.length
  const rest = await boat.mapReadings('', (reading) => {
    const { status, path } = reading
    // A setting that is only remembered is no dead sensor, and the Course API stops whenever no destination is set.
    const isMeasured = status === 'stale' && (!reading.remembered || paceByName(path) !== 'never')
    const isNews =
      isMeasured && !known.has(path) && !/^(navigation\.(course|anchor)|notifications)\./.test(path)
    return isNews && ++total <= limit ? reading : undefined
  })
  const parts = [...spoken, ...rest].map((reading) => ({
    figures: plain(reading.path, 80),
    text: plain(boat.labelOf(reading.path), 50),
    readings: [reading],
  }))
  return new Shortlist(parts, limit, total)
}
