/** One of the boat's particulars. A change to null brings the default back. */
export interface Particular<Value> {
  /** What an admin gave, or null. */
  given: Value | null
  /** What Signal K says, or what Purser assumes, while nothing is given. */
  default: Value | null
}

/** A device has only the particulars that suit its kind. Sizes are text, such as "200 L". */
export interface DeviceView {
  path: string
  kind: 'tank' | 'battery' | 'engine' | 'other'
  /** What Purser calls it now. */
  label: string
  name: Particular<string>
  is_generator?: Particular<boolean>
  /** The default is true while it reads the same as another tank, and so is not counted. */
  is_duplicate?: Particular<boolean>
  capacity?: Particular<string>
}

/** `GET /sensors/particulars` */
export interface ParticularsReply {
  devices: DeviceView[]
  bow_height: Particular<string>
  chain_length: Particular<string>
}

/**
 * `POST /sensors/particulars` takes a device's `path` with any of its particulars, or else the boat's
 * own two. What is left out stays as it is. It gives `ParticularsReply` and a `display`.
 */
export interface ParticularsChange {
  path?: string | undefined
  name?: string | null | undefined
  is_generator?: boolean | null | undefined
  is_duplicate?: boolean | null | undefined
  /** "200 L", "45 imperial gallons", "400 Ah" or "10 kWh". A bare number is in the display unit. */
  capacity?: string | null | undefined
  bow_height?: string | null | undefined
  chain_length?: string | null | undefined
}
