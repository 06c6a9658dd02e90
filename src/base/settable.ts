/** A path that one caller may set with `set_value`. It has either `values` or a `range`. */
export interface Settable {
  readonly path: string
  /** In a sailor's words: "anchor light". */
  readonly label: string
  readonly values: readonly {
    /** What to send as `set_value`'s `value`. */
    readonly value: string
    /** As the caller reads it: "on". */
    readonly text: string
    /** True for on and false for off, however the device spells them. Only on a two-way switch. */
    readonly isOn?: boolean | undefined
  }[]
  /** In Signal K's SI unit. */
  readonly range: {
    readonly min: number
    readonly max: number
    readonly unit: string | null
  } | null
  readonly needsApproval: boolean
}
