/** What the page's routes for watches and notes reply with. */

export interface SoundingView {
  /** The watch's id. */
  id: string
  message: string
  /** ISO 8601. It changes when the watch sounds anew. */
  since: string
  /** Someone has silenced or acknowledged it in Signal K. */
  is_silenced: boolean
  /** For Signal K's Notifications API. Null where that is turned off. */
  notification_id: string | null
}

export interface WatchView {
  id: string
  /** Such as "True wind over 25 kn". */
  description: string
  /** What is watched, as it stands for this login: "True wind is 18 kn." */
  now: string | null
  owner: string
  /** ISO 8601. */
  set_at: string
  sounding: SoundingView | null
}

export interface WatchesReply {
  watches: WatchView[]
  /** Whether this login may set and cancel watches, and add notes. */
  may_change: boolean
  limit: number
}

export interface SoundingReply {
  sounding: SoundingView[]
}

export interface EffectReply {
  /** `set`, `cancelled` or `saved` if it was done, and otherwise `refused` or `error`. */
  status: string
  /** To be shown as it is. */
  text: string
}
