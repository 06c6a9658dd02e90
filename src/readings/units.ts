import { plain } from '../base/text.ts'
import { BoatTime } from './boat-time.ts'
import type { Converted, Converter } from '../signalk/converter.ts'

interface Unit {
  symbol: string
  decimals: number
  factor?: number
  offset?: number
  /** A path in the Signal K category of this kind. Its preference serves fields and derived figures. */
  like?: string
}

/** Each kind of quantity with the unit to use when the user's preferences don't say. */
const KINDS = {
  speed: { symbol: 'kn', decimals: 1, factor: 3600 / 1852, like: 'navigation.speedOverGround' },
  depth: { symbol: 'm', decimals: 1, like: 'environment.depth.belowKeel' },
  length: { symbol: 'm', decimals: 1, like: 'design.beam' },
  distance: { symbol: 'nmi', decimals: 1, factor: 1 / 1852, like: 'navigation.log' },
  rainfall: { symbol: 'mm', decimals: 1, factor: 1000 },
  temperature: {
    symbol: '°C',
    decimals: 1,
    offset: -273.15,
    like: 'environment.water.temperature',
  },
  pressure: { symbol: 'mbar', decimals: 0, factor: 0.01, like: 'environment.outside.pressure' },
  fluidPressure: { symbol: 'bar', decimals: 1, factor: 1e-5 },
  economy: { symbol: 'nmi/L', decimals: 2, factor: 1 / 1_852_000 },
  angle: { symbol: '°', decimals: 0, factor: 180 / Math.PI, like: 'navigation.headingTrue' },
  degrees: { symbol: '°', decimals: 1 },
  turnRate: { symbol: '°/s', decimals: 1, factor: 180 / Math.PI, like: 'navigation.rateOfTurn' },
  volume: { symbol: 'L', decimals: 1, factor: 1000, like: 'tanks.fuel.0.currentVolume' },
  flow: { symbol: 'L/h', decimals: 1, factor: 3.6e6, like: 'propulsion.main.fuel.rate' },
  percentage: { symbol: '%', decimals: 0, factor: 100, like: 'tanks.fuel.0.currentLevel' },
  revolutions: { symbol: 'rpm', decimals: 0, factor: 60, like: 'propulsion.main.revolutions' },
  frequency: { symbol: 'Hz', decimals: 1 },
  factor: { symbol: '', decimals: 2 },
  voltage: { symbol: 'V', decimals: 2 },
  current: { symbol: 'A', decimals: 1 },
  power: { symbol: 'W', decimals: 0 },
  charge: { symbol: 'Ah', decimals: 1, factor: 1 / 3600 },
  energy: { symbol: 'Wh', decimals: 0, factor: 1 / 3600 },
  hours: { symbol: 'h', decimals: 1, factor: 1 / 3600 },
  mass: { symbol: 'kg', decimals: 0 },
  area: { symbol: 'm²', decimals: 1 },
} satisfies Record<string, Unit>

export type Kind = keyof typeof KINDS

const KIND_BY_UNIT = new Map<string, Kind>([
  ['m/s', 'speed'],
  ['m', 'length'],
  ['K', 'temperature'],
  ['Pa', 'pressure'],
  ['rad', 'angle'],
  ['deg', 'degrees'],
  ['rad/s', 'turnRate'],
  ['m3', 'volume'],
  ['m3/s', 'flow'],
  ['m/m3', 'economy'],
  ['ratio', 'percentage'],
  ['Hz', 'frequency'],
  ['V', 'voltage'],
  ['A', 'current'],
  ['W', 'power'],
  ['C', 'charge'],
  ['J', 'energy'],
  ['s', 'hours'],
  ['kg', 'mass'],
  ['m2', 'area'],
])

/** One SI unit can measure several things: mains frequency is not engine speed. */
const KIND_BY_PATH: readonly (readonly [unit: string, path: RegExp, kind: Kind])[] = [
  ['m', /depth|draft|\.tide\.|water\.(level|waves|swell)/i, 'depth'],
  ['m', /precipitation/, 'rainfall'],
  ['m', /\.(log|trip)$|distance(?!FromBow)|crossTrackError|visibility|range$/i, 'distance'],
  ['Pa', /^(?!environment\.|altimeter)(?!.*(baro|atmos))/i, 'fluidPressure'],
  ['Hz', /revolutions|rpm|engineSpeed/i, 'revolutions'],
  ['ratio', /(gear|pulley)Ratio|powerFactor/, 'factor'],
]

/** For these, Signal K's category is a guess from the SI unit alone, and is often wrong. */
const AMBIGUOUS_UNITS = new Set(['m', 'Hz', 'ratio'])

const PASCALS_PER_PSI = 6894.757

const SYMBOLS = new Map([
  ['liter', 'L'],
  ['meter', 'm'],
  ['foot', 'ft'],
  ['gallon', 'US gal'],
  ['gallon-imp', 'imp gal'],
  ['watt', 'W'],
  ['hertz', 'Hz'],
  ['hour', 'h'],
  ['m2', 'm²'],
  ['m3', 'm³'],
  ['kg/m3', 'kg/m³'],
  ['Pa.s', 'Pa·s'],
  ['Lux', 'lux'],
])

/** Writes a number with its unit. What is not zero is never rounded to zero. */
function write(value: number, decimals: number, symbol: string): string {
  const fixed = value.toFixed(decimals)
  const isLost = Number(fixed) === 0 && Math.abs(value) >= 0.0005 && symbol !== '°'
  const number = isLost ? value.toPrecision(1) : fixed.replace(/^-(?=[0.]+$)/, '')
  const unit = SYMBOLS.get(symbol) ?? plain(symbol, 20)
  return /^(°(\/s)?|%|)$/.test(unit) ? number + unit : `${number} ${unit}`
}

function writeConverted({ value, symbol, displayFormat }: Converted): string {
  const decimals = /^0(?:\.(0{1,6}))?$/.exec(displayFormat ?? '0.0')
  return write(value, decimals ? (decimals[1]?.length ?? 0) : 1, symbol)
}

/** Turns SI numbers into text in one user's units, and instants into the boat's time. */
export class Units {
  readonly time: BoatTime
  readonly #convert: Converter

  constructor(convert: Converter, time = new BoatTime(Date.now)) {
    this.time = time
    this.#convert = convert
  }

  /** A figure that has no path of its own, such as the range of a ship. */
  of(kind: Kind, value: number): string {
    if (kind === 'distance' && Math.abs(value) < 185.2) return this.of('length', value)
    if (kind === 'fluidPressure' && this.#prefersPsi())
      return write(value / PASCALS_PER_PSI, 0, 'psi')
    const { symbol, decimals, factor = 1, offset = 0, like }: Unit = KINDS[kind]
    const preferred = like === undefined ? undefined : this.#convert(like, value)
    return preferred ? writeConverted(preferred) : write(value * factor + offset, decimals, symbol)
  }

  /** The value of a path whose SI unit is `unit`. */
  ofPath(path: string, unit: string | null, value: number): string {
    const preferred = this.#convert(path, value)
    if (preferred?.isOverride) return writeConverted(preferred)
    const kind =
      KIND_BY_PATH.find(([si, pattern]) => si === unit && pattern.test(path))?.[2] ??
      KIND_BY_UNIT.get(unit ?? '')
    // Signal K picks a conversion by path alone, even for a path that declares some other unit.
    const isSound = unit === null || (kind !== undefined && !AMBIGUOUS_UNITS.has(unit))
    // The presets give oil pressure in the barometer's unit, and energy in joules or as a charge.
    const isOdd =
      kind === 'fluidPressure' || (kind === 'energy' && !preferred?.symbol.endsWith('Wh'))
    if (preferred && isSound && !isOdd) return writeConverted(preferred)
    if (kind) return this.of(kind, value)
    const number = String(Number.isInteger(value) ? value : Number(value.toPrecision(6)))
    return unit === null ? number : `${number} ${SYMBOLS.get(unit) ?? unit}`
  }

  /** A number and its symbol apart, for a chart. A unit that the owner chose for `path` comes first. */
  plotted(kind: Kind, value: number, path?: string): { value: number; symbol: string } {
    const { symbol, factor = 1, offset = 0, like }: Unit = KINDS[kind]
    const own = path === undefined ? undefined : this.#convert(path, value)
    const preferred = own?.isOverride ? own : like && this.#convert(like, value)
    if (!preferred) return { value: value * factor + offset, symbol }
    return {
      value: preferred.value,
      symbol: SYMBOLS.get(preferred.symbol) ?? plain(preferred.symbol, 20),
    }
  }

  #prefersPsi(): boolean {
    return /^(psi|inHg)$/.test(this.#convert(KINDS.pressure.like, 0)?.symbol ?? '')
  }
}
