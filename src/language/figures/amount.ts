// What a figure comes to in SI, for the reading or the kind of quantity that it is said of.
import { toSi, UNITS, withSymbol, type Unit } from '../../readings/unit-table.ts'
import { siUnitOf, type Measured, type Units } from '../../readings/units.ts'
import { readFigure, type SaidFigure } from './read.ts'
import { unitsNamed } from './unit-names.ts'

export interface Amount {
  /** In SI. */
  readonly value: number
  /** In Purser's words, and in the unit that it was said in: "20 kn", "force 5", "50%". */
  readonly text: string
  /** The unit that it was said in. Undefined for a count, or a unit that Purser does not know. */
  readonly unit: Unit | undefined
}

/**
 * How a figure is used. A force is a band, so `above` force 5 starts where force 6 does, and any
 * other use takes the start of force 5. A `change` of 2 °C is 2 K.
 */
export type Use = 'above' | 'below' | 'change'

const pathOf = (measured: Measured): string => (typeof measured === 'string' ? '' : measured.path)

/** The unit that the asker reads this in, if it is in the table. */
function displayUnit(measured: Measured, units: Units): Unit | undefined {
  const shown = units.shown(measured, 1)
  if (!shown) return undefined
  const si = siUnitOf(measured)
  // Signal K's "mile" is the statute mile, and its "gallon" has been renamed by now.
  if (shown.symbol === 'mile') return UNITS.statuteMile
  if (shown.symbol === '' && si === 'ratio') return UNITS.factor
  return unitsNamed(shown.symbol).find((unit) => unit.si === si)
}

/** Of the units that one name can mean, the one that fits. The asker's own gallon or degree wins. */
function fitting(named: readonly Unit[], measured: Measured, units: Units): Unit | undefined {
  const isWind = /wind|gust/i.test(pathOf(measured))
  const si = siUnitOf(measured)
  const fit = named.filter((unit) => unit.si === si && (unit !== UNITS.beaufort || isWind))
  if (fit.length < 2) return fit[0]
  const own = [measured, 'volume' as const].flatMap((one) => displayUnit(one, units) ?? [])
  return fit.find(({ symbol }) => own.some((unit) => symbol.startsWith(unit.symbol))) ?? fit[0]
}

/** The unit that these words name, for "in feet". Undefined if they name none that fits. */
export function unitFor(words: string, measured: Measured, units: Units): Unit | undefined {
  return fitting(unitsNamed(words), measured, units)
}

function amount(number: number, unit: Unit, use?: Use): Amount {
  const text = withSymbol(String(Number(number.toFixed(unit.decimals + 2))), unit.symbol)
  if (use === 'change') return { value: number * unit.size, text, unit }
  const isNextBand = use === 'above' && unit === UNITS.beaufort
  return { value: toSi(unit, isNextBand ? number + 1 : number), text, unit }
}

/**
 * What a figure comes to. A bare number is in the asker's display unit. Undefined if the words are
 * no figure, or if its unit does not fit.
 */
export function amountOf(
  said: string | SaidFigure,
  measured: Measured,
  units: Units,
  use?: Use,
): Amount | undefined {
  const figure = typeof said === 'string' ? readFigure(said) : said
  if (!figure) return undefined
  const { value } = figure
  const isBare = figure.units.length === 0
  const isForce = figure.units[0] === UNITS.beaufort && /beaufort/i.test(pathOf(measured))
  if (isForce) return { value, text: `force ${value}`, unit: undefined }
  if (isBare && !units.shown(measured, 1)) {
    return { value, text: units.text(measured, value), unit: undefined }
  }
  const unit = isBare ? displayUnit(measured, units) : fitting(figure.units, measured, units)
  if (!unit) return undefined
  // Nobody means a quarter of one percent by 0.25.
  const isShare = isBare && unit === UNITS.percent && value > 0 && value < 1
  const number = isShare ? value * 100 : value
  const found = amount(unit === UNITS.percent ? Number(number.toFixed(1)) : number, unit, use)
  return Number.isFinite(found.value) ? found : undefined
}
