import type { Caller } from '../../base/caller.ts'
import type { Settable } from '../../base/settable.ts'
import { capitalise, plain } from '../../base/text.ts'
import { labelOf, namingBy } from '../../readings/labels.ts'
import type { PathMeta } from '../../signalk/model.ts'
import { Units } from '../../readings/units.ts'
import { valueText } from '../../readings/value-text.ts'
import type { Vessel } from '../../signalk/vessel.ts'
import type { Actuator } from './actuator.ts'
import type { Scalar } from '../../receipts/actions/record.ts'
import { MAX_VALUE_LENGTH, needsApproval, type WriteRule } from './rules.ts'
import type { Clock } from '../../base/clock.ts'
import { MINUTE_MS } from '../../base/time.ts'
import type { Action } from '../../receipts/actions/action.ts'
import { duration } from '../../readings/notation.ts'
import type { Sample } from '../../signalk/sample.ts'
import { isSameValue, isSwitch, positionOf } from './value.ts'

const MAX_CHOICES = 20

function scalarOf(value: unknown): Scalar | undefined {
  if (typeof value === 'string') return plain(value, MAX_VALUE_LENGTH)
  const isScalar = typeof value === 'boolean' || (typeof value === 'number' && isFinite(value))
  return isScalar ? value : undefined
}

/** A listed path on this boat: who may touch it, what it reads, and how to speak of it. */
export class WritablePath {
  readonly rule: WriteRule
  readonly path: string
  /** The admin form saves an empty text for a source that was cleared. */
  readonly source: string | undefined
  readonly #vessel: Vessel
  readonly #clock: Clock
  readonly #actuator: Actuator

  constructor(rule: WriteRule, options: { vessel: Vessel; actuator: Actuator; clock: Clock }) {
    this.#clock = options.clock
    this.rule = rule
    this.path = rule.path
    this.source = rule.source === '' ? undefined : rule.source
    this.#vessel = options.vessel
    this.#actuator = options.actuator
  }

  get label(): string {
    const { devices } = this.#vessel.index.particulars
    return labelOf(this.path, this.#meta, namingBy(devices))
  }

  allows(operation: 'read' | 'put', { acl }: Caller): boolean {
    const source = this.source ?? (operation === 'read' ? this.#sample?.source : undefined)
    return acl?.allows(operation, 'vessels.self', this.path, source ?? '') ?? true
  }

  /** What it last read, however long ago. This is never proof of anything. */
  get lastReading(): Scalar | undefined {
    return scalarOf(this.#sample?.value)
  }

  /** A sentence if the path no longer reads as an earlier write left it, as after a hand on the switch. */
  changeSince({ value, state }: Action, caller: Caller): string | undefined {
    const reading = this.lastReading
    if (reading === undefined || !this.allows('read', caller)) return undefined
    if (state.name !== 'done' && state.name !== 'failed') return undefined
    const { observed } = state.evidence
    const isRounded = observed?.match === 'rounded' && isSameValue(reading, observed.value)
    if ((isRounded || isSameValue(reading, value)) === (state.name === 'done')) return undefined
    const ageMs = this.#sample?.ageMs(this.#clock.now(), Infinity) ?? null
    const age =
      ageMs === null
        ? ' (age unknown)'
        : ageMs < MINUTE_MS
          ? ''
          : ` (reported ${duration(ageMs / 1000)} ago)`
    return `${capitalise(this.label)} now reads ${this.textOf(reading, caller)}${age}.`
  }

  /** Calls back with each usable reading from now on. Returns the way to stop. */
  watch(watcher: (reading: Scalar) => void): () => void {
    return this.#vessel.index.onReport(this.path, (value, source) => {
      const reading = scalarOf(value)
      if (reading !== undefined && this.#isOwn(source)) watcher(reading)
    })
  }

  /** A value in the caller's units, or in the default ones. */
  textOf(value: Scalar, caller?: Caller): string {
    const units = new Units(caller ? this.#vessel.converter(caller) : () => undefined)
    return valueText({ path: this.path, unit: this.#unit, meta: this.#meta }, value, units)
  }

  /** What a model may send: `0 (off), 1 (on)`, or `280 to 298 in K (6.9 °C to 24.9 °C)`. */
  choices(caller?: Caller): string {
    const { values, min, max } = this.rule
    const unit = this.#unit === null ? '' : ` in ${this.#unit}`
    if (min !== undefined && max !== undefined) {
      const spoken = ` (${this.textOf(min, caller)} to ${this.textOf(max, caller)})`
      return `a number from ${min} to ${max}${unit}${unit && spoken}`
    }
    const choices = values.slice(0, MAX_CHOICES).map((value) => {
      const text = this.textOf(value, caller)
      return typeof value === 'string' || text === String(value) ? value : `${value} (${text})`
    })
    return `one of ${choices.join(', ')}${values.length > MAX_CHOICES ? ', …' : ''}${unit}`
  }

  settableBy(caller: Caller): Settable {
    const { values, min, max } = this.rule
    return {
      path: this.path,
      label: this.label,
      values: values.map((value) => ({
        value: String(value),
        text: typeof value === 'string' ? value : this.textOf(value, caller),
        isOn: isSwitch(values) ? positionOf(value) : undefined,
      })),
      range: min === undefined || max === undefined ? null : { min, max, unit: this.#unit },
      needsApproval: needsApproval(this.rule),
    }
  }

  get #meta(): PathMeta {
    return this.#vessel.index.branch(this.path)?.entry?.meta ?? this.#actuator.meta(this.path) ?? {}
  }

  get #unit(): string | null {
    const { units = this.rule.unit } = this.#meta
    return typeof units === 'string' && units !== '' ? plain(units, 20) : null
  }

  get #sample(): Sample | undefined {
    const samples = this.#vessel.index.branch(this.path)?.entry?.samples
    return samples?.findLast(({ source }) => this.#isOwn(source))
  }

  /** Where several devices share a path, another's reading says nothing about the one written to. */
  #isOwn(source: string | null): boolean {
    return this.source === undefined || `${source ?? ''}.`.startsWith(`${this.source}.`)
  }
}
