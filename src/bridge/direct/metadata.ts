import { isDeepStrictEqual } from 'node:util'
import { getMetadata } from '@signalk/path-metadata'
import { dig, isRecord } from '../../base/json.ts'
import { textOrNull, type PathMeta } from '../../signalk/model.ts'
import type { Converter } from '../../signalk/converter.ts'
import { applyFormula } from './formula.ts'

/** The paths whose preferred units also serve fields and derived figures, on any boat. */
export const REFERENCE_PATHS = [
  'navigation.speedOverGround',
  'environment.depth.belowKeel',
  'design.beam',
  'navigation.log',
  'environment.water.temperature',
  'environment.outside.pressure',
  'navigation.headingTrue',
  'navigation.rateOfTurn',
  'tanks.fuel.0.currentVolume',
  'propulsion.main.fuel.rate',
  'tanks.fuel.0.currentLevel',
  'propulsion.main.revolutions',
]

const specified = (path: string): PathMeta | undefined => getMetadata(`vessels.self.${path}`)

/** What the server has said about each path, and else what the Signal K specification says. */
export class Metadata {
  /** Set when a path's units change, which is how a new preset shows. Whoever acts on it clears it. */
  unitsChanged = false
  /** The `displayUnits` of each reference path, from the server's registry. */
  readonly references = new Map<string, unknown>()
  readonly #byPath = new Map<string, PathMeta>()

  readonly of = (path: string): PathMeta | undefined => this.#byPath.get(path) ?? specified(path)

  /** The server resolves `displayUnits` for the bridge's token, whoever the bridge's caller is. */
  readonly convert: Converter = (path, value) => {
    const units = this.references.get(path) ?? this.#byPath.get(path)?.displayUnits
    if (!isRecord(units)) return undefined
    const { formula, symbol, displayFormat } = units
    const converted = typeof formula === 'string' ? applyFormula(formula, value) : undefined
    if (converted === undefined || typeof symbol !== 'string') return undefined
    return {
      value: converted,
      symbol,
      displayFormat: textOrNull(displayFormat) ?? undefined,
      isOverride: this.#isOwnersChoice(units),
    }
  }

  /**
   * Any other client's GET writes the preset's unit into the server's model, where it then passes
   * for the owner's choice. Believing that would turn shore power's 50 Hz into 3000 rpm.
   */
  #isOwnersChoice({ category, override }: Record<string, unknown>): boolean {
    if (category === 'custom' || category === 'base') return true
    const chosen = dig(override, 'targetUnit')
    const isPreset = (units: unknown): boolean =>
      dig(units, 'category') === category && dig(units, 'targetUnit') === chosen
    return chosen !== undefined && ![...this.references.values()].some(isPreset)
  }

  /** Takes all that the server has on a path. */
  learn(path: string, meta: PathMeta): void {
    const whole = meta.units === undefined ? { ...specified(path), ...meta } : meta
    if (isDeepStrictEqual(this.#byPath.get(path), whole)) return
    const before = this.#byPath.get(path)?.displayUnits ?? this.references.get(path)
    const after = dig(whole.displayUnits, 'targetUnit')
    if (before !== undefined && dig(before, 'targetUnit') !== after) this.unitsChanged = true
    this.#byPath.set(path, whole)
  }

  /** Takes the few fields that a delta changes. */
  amend(path: string, fields: PathMeta): void {
    this.learn(path, { ...this.of(path), ...fields })
  }
}
