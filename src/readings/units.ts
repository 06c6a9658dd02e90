import { plain } from '../base/text.ts'
import { BoatTime } from './boat-time.ts'
import type { Converted, Converter } from '../signalk/converter.ts'
import { fromSi, UNITS, write, type Unit } from './unit-table.ts'

interface Display {
  unit: Unit
  /** A path in the Signal K category of this kind. Its preference serves fields and derived figures. */
  like?: string
}

/** Each kind of quantity with the unit to use when the user's preferences don't say. */
const KINDS = {
  speed: { unit: UNITS.knot, like: 'navigation.speedOverGround' },
  depth: { unit: UNITS.metre, like: 'environment.depth.belowKeel' },
  length: { unit: UNITS.metre, like: 'design.beam' },
  distance: { unit: UNITS.nauticalMile, like: 'navigation.log' },
  rainfall: { unit: UNITS.millimetre },
  temperature: { unit: UNITS.celsius, like: 'environment.water.temperature' },
  pressure: { unit: UNITS.millibar, like: 'environment.outside.pressure' },
  fluidPressure: { unit: UNITS.bar },
  economy: { unit: UNITS.milePerLitre },
  angle: { unit: UNITS.degree, like: 'navigation.headingTrue' },
  degrees: { unit: UNITS.degreeOfArc },
  turnRate: { unit: UNITS.degreePerSecond, like: 'navigation.rateOfTurn' },
  volume: { unit: UNITS.litre, like: 'tanks.fuel.0.currentVolume' },
  flow: { unit: UNITS.litrePerHour, like: 'propulsion.main.fuel.rate' },
  percentage: { unit: UNITS.percent, like: 'tanks.fuel.0.currentLevel' },
  revolutions: { unit: UNITS.rpm, like: 'propulsion.main.revolutions' },
  frequency: { unit: UNITS.hertz },
  factor: { unit: UNITS.factor },
  voltage: { unit: UNITS.volt },
  current: { unit: UNITS.amp },
  power: { unit: UNITS.watt },
  charge: { unit: UNITS.ampHour },
  energy: { unit: UNITS.wattHour },
  hours: { unit: UNITS.hour },
  mass: { unit: UNITS.kilogram },
  area: { unit: UNITS.squareMetre },
} satisfies Record<string, Display>

export type Kind = keyof typeof KINDS

/** What a figure measures: a kind of quantity, or a reading with its SI unit. */
export type Measured = Kind | { readonly path: string; readonly unit: string | null }

/** A value as the asker reads it. */
export interface Shown {
  value: number
  symbol: string
  decimals: number
}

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

/** From these figures up, in whatever unit, a decimal would be finer than the instrument. */
const WHOLE_FROM: Partial<Record<Kind, number>> = {
  volume: 10,
  charge: 10,
  voltage: 100,
  current: 100,
  depth: 100,
}
/** A figure with no display unit keeps about as many digits as a boat's sensor is good for. */
const SIGNIFICANT_DIGITS = 4

/** For these, Signal K's category is a guess from the SI unit alone, and is often wrong. */
const AMBIGUOUS_UNITS = new Set(['m', 'Hz', 'ratio'])

/** Signal K's names for units, where they are not the symbols that Purser writes. */
const SYMBOLS = new Map([
  ['liter', 'L'],
  ['meter', 'm'],
  ['foot', 'ft'],
  ['fathom', 'fathoms'],
  ['gal/h', 'US gal/h'],
  ['gal-imp/h', 'imp gal/h'],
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

const symbolFor = (name: string): string => SYMBOLS.get(name) ?? plain(name, 20)

function asConverted({ value, symbol, displayFormat }: Converted): Shown {
  const format = /^0(?:\.(0{1,6}))?$/.exec(displayFormat ?? '0.0')
  return { value, symbol: symbolFor(symbol), decimals: format ? (format[1]?.length ?? 0) : 1 }
}

/** Signal K's presets ask for decimals such as "39.0°" and "14.60 A", which no instrument earns. */
function decimalsFor(kind: Kind | undefined, { value, symbol, decimals }: Shown): number {
  if (kind === undefined) return decimals
  if (Math.abs(value) >= (WHOLE_FROM[kind] ?? Infinity)) return 0
  const { unit } = KINDS[kind]
  return symbol === unit.symbol ? Math.min(decimals, unit.decimals) : decimals
}

function bareNumber(value: number): string {
  const size = Math.abs(value)
  if (Number.isInteger(value) || size >= 10 ** SIGNIFICANT_DIGITS) return String(Math.round(value))
  return size < 0.001
    ? value.toExponential(1)
    : String(Number(value.toPrecision(SIGNIFICANT_DIGITS)))
}

function inUnit(unit: Unit, value: number): Shown {
  return { value: fromSi(unit, value), symbol: unit.symbol, decimals: unit.decimals }
}

/** The kind of quantity at a path whose SI unit is `unit`. */
export function kindOf(path: string, unit: string | null): Kind | undefined {
  const byPath = KIND_BY_PATH.find(([si, pattern]) => si === unit && pattern.test(path))
  return byPath?.[2] ?? KIND_BY_UNIT.get(unit ?? '')
}

/** Signal K's unit for what is measured, such as `m/s`. */
export function siUnitOf(measured: Measured): string | null {
  return typeof measured === 'string' ? KINDS[measured].unit.si : measured.unit
}

/** Turns SI numbers into text in one user's units, and instants into the boat's time. */
export class Units {
  readonly time: BoatTime
  readonly #convert: Converter
  readonly #preferred = new Map<Kind, Unit>()

  constructor(convert: Converter, time = new BoatTime(Date.now)) {
    this.time = time
    this.#convert = convert
  }

  /** Writes this kind of quantity in a unit that the asker has named, from now on. */
  prefer(kind: Kind, unit: Unit): void {
    this.#preferred.set(kind, unit)
  }

  /** A figure that has no path of its own, such as the range of a ship. */
  of(kind: Kind, value: number): string {
    return this.text(kind, value)
  }

  /** An estimate of what is left, in whole units and never rounded up. */
  roughly(kind: Kind, value: number): string {
    const named = this.#preferred.get(kind)
    const shown = named ? inUnit(named, value) : this.shown(kind, value)
    const isLarge = shown !== undefined && shown.value >= 10
    return isLarge ? write(Math.floor(shown.value + 1e-6), 0, shown.symbol) : this.of(kind, value)
  }

  /** The value of a path whose SI unit is `unit`. */
  ofPath(path: string, unit: string | null, value: number): string {
    return this.text({ path, unit }, value)
  }

  text(measured: Measured, value: number): string {
    const source = this.#sourceFor(measured)
    const kind = typeof measured === 'string' ? measured : kindOf(measured.path, measured.unit)
    const named = kind && this.#preferred.get(kind)
    const isShort = source === 'distance' && Math.abs(value) < UNITS.cable.size
    const shown = named ? inUnit(named, value) : this.shown(isShort ? 'length' : measured, value)
    if (shown) {
      return write(shown.value, decimalsFor(kind, shown), shown.symbol)
    }
    const number = bareNumber(value)
    const unit = siUnitOf(measured)
    return unit === null ? number : `${number} ${symbolFor(unit)}`
  }

  /** A value in the asker's display unit. Undefined where there is none, so that SI is shown. */
  shown(measured: Measured, value: number): Shown | undefined {
    const source = this.#sourceFor(measured)
    if (source === undefined) return undefined
    if (source === 'fluidPressure' && this.#prefersPsi()) return inUnit(UNITS.psi, value)
    if (typeof source !== 'string') {
      const converted = this.#convert(source.path, value)
      return converted && asConverted(converted)
    }
    const { unit, like }: Display = KINDS[source]
    const preferred = like === undefined ? undefined : this.#convert(like, value)
    return preferred ? asConverted(preferred) : inUnit(unit, value)
  }

  /** A number and its symbol apart, for a chart. A unit that the owner chose for `path` comes first. */
  plotted(kind: Kind, value: number, path?: string): { value: number; symbol: string } {
    const own = path === undefined ? undefined : this.#convert(path, value)
    const shown = own?.isOverride ? asConverted(own) : this.shown(kind, value)
    return { value: shown?.value ?? value, symbol: shown?.symbol ?? '' }
  }

  /** Whose display unit applies: the path's own in Signal K, or that of its kind. */
  #sourceFor(measured: Measured): Measured | undefined {
    if (typeof measured === 'string') return measured
    const { path, unit } = measured
    const preferred = this.#convert(path, 1)
    if (preferred?.isOverride) return measured
    const kind = kindOf(path, unit)
    // Signal K picks a conversion by path alone, even for a path that declares some other unit.
    const isSound = unit === null || (kind !== undefined && !AMBIGUOUS_UNITS.has(unit))
    // The presets give oil pressure in the barometer's unit, and energy in joules or as a charge.
    const isOdd =
      kind === 'fluidPressure' || (kind === 'energy' && !preferred?.symbol.endsWith('Wh'))
    return preferred && isSound && !isOdd ? measured : kind
  }

  #prefersPsi(): boolean {
    return /^(psi|inHg)$/.test(this.#convert(KINDS.pressure.like, 0)?.symbol ?? '')
  }
}
