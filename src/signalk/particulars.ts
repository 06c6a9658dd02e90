/** What the owner has said about one tank, bank, engine or other device. */
export interface DeviceParticulars {
  readonly name?: string | undefined
  /** For an engine: it makes electricity, and does not drive the boat. */
  readonly isGenerator?: boolean | undefined
  /** For a tank: it is another's gauge under a second path. False says that it is a tank of its own. */
  readonly isDuplicate?: boolean | undefined
  /** When full: m³ for a tank, and coulombs for a battery bank. */
  readonly capacity?: number | undefined
  /** In joules, for a bank whose capacity was given as energy. */
  readonly energy?: number | undefined
}

/** What the owner has told Purser about the boat. Each item overrides what Signal K publishes. */
export interface Particulars {
  /** By the device's path, such as `tanks.fuel.0`. */
  readonly devices: ReadonlyMap<string, DeviceParticulars>
  /** In metres, from the water to the bow roller. */
  readonly bowHeight?: number | undefined
  /** In metres: all the chain and rope that is aboard for the main anchor. */
  readonly chainLength?: number | undefined
}

export const NO_PARTICULARS: Particulars = { devices: new Map() }
