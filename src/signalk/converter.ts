/** A value in the unit that the user chose in Signal K. */
export interface Converted {
  value: number
  symbol: string
  /** Signal K's pattern for decimals, such as `0.00`. */
  displayFormat?: string | undefined
  /** True where the owner chose a unit or category for this very path. */
  isOverride?: boolean
}

/** Applies the user's unit preferences to a path's SI value, if they cover that path. */
export type Converter = (path: string, value: number) => Converted | undefined
