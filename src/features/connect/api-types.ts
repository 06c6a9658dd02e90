export interface ModelChoice {
  url: string
  name: string
}

/** `GET /api/model`. */
export interface ChosenModel extends ModelChoice {
  /** A key is saved for that address. This route never gives the key itself. */
  has_key: boolean
}

/** `POST /api/models`. */
export interface FoundModels {
  /** The address in the form that belongs in the settings. */
  url: string
  /** A very long list is cut, and is then shorter than `count`. */
  names: string[]
  count: number
}
