import { NEVER } from '../../base/clock.ts'
import { MINUTE_MS } from '../../base/time.ts'

/** A cause must be well clear for this long to be over. So even a gust sounds for this long. */
export const CLEAR_MS = 30_000
/** A value that rests just short of its level must not keep the watch from ever arming again. */
const NEARLY_CLEAR_MS = 5 * MINUTE_MS
/** While a watch can be heard, a further cause of the same kind sounds it anew this often at most. */
const ANEW_MS = MINUTE_MS

/** One cause for a watch to sound, as a look has found it. A cause that is well clear gives none. */
export interface Sign {
  /** The same for as long as the cause lasts: a path, a vessel, a danger. */
  readonly key: string
  /** `near` is just short of the level, and `blind` means that the condition cannot be judged. */
  readonly kind: 'met' | 'near' | 'blind'
  /** It counts only once it has lasted this long. */
  readonly afterMs?: number
  /** It must last this long instead, if it has stood since a restart: instruments take time to start. */
  readonly startUpMs?: number
  /** It is news each time that it is seen, as a change is. */
  readonly isEvent?: boolean
  /** The end of the alarm's message. It is worded only if it sounds. */
  readonly words: () => string
}

interface Cause {
  metAt: number
  nearAt: number
  /** Until the crew has been told of it. */
  untold: Sign | undefined
}

/** Decides when one watch sounds and when it arms again. All times are monotonic. */
export class Alarm {
  readonly #causes = new Map<string, Cause>()
  /** When each sign that must last for a while was first seen. */
  #waitingSince = new Map<string, number>()
  /** The time of the first look after a restart. */
  #resumedAt: number | undefined
  readonly #soundedAt = new Map<Sign['kind'], number>()

  /** `keys` are the causes for which it was sounding before a restart. */
  constructor(keys: readonly string[], now: number, isResumed: boolean) {
    this.#resumedAt = isResumed ? undefined : NEVER
    for (const key of keys) this.#causes.set(key, { metAt: now, nearAt: now, untold: undefined })
  }

  /** Empty while the watch is armed. */
  get keys(): string[] {
    return [...this.#causes.keys()]
  }

  /** When this cause was last seen to be true, if it is not over yet. */
  metAt(key: string): number | undefined {
    return this.#causes.get(key)?.metAt
  }

  /** Takes all that a whole look has found, and forgets the causes that are over. */
  look(signs: readonly Sign[], now: number): void {
    const earlier = this.#waitingSince
    this.#waitingSince = new Map()
    this.#resumedAt ??= now
    let isInDoubt = false
    for (const sign of signs) {
      const since = earlier.get(sign.key) ?? now
      if (sign.afterMs !== undefined) this.#waitingSince.set(sign.key, since)
      const waitMs = (since === this.#resumedAt ? sign.startUpMs : undefined) ?? sign.afterMs ?? 0
      if (now - since >= waitMs) this.glimpse(sign, now)
      else isInDoubt = true
    }
    if (isInDoubt) return
    for (const [key, { metAt, nearAt, untold }] of this.#causes) {
      const isOver = now - nearAt >= CLEAR_MS || now - metAt >= NEARLY_CLEAR_MS
      if (isOver && !untold) this.#causes.delete(key)
    }
    if (this.#causes.size === 0) this.#soundedAt.clear()
  }

  /** Takes one sign, which may have been seen between two looks. */
  glimpse(sign: Sign, now: number): void {
    const cause = this.#causes.get(sign.key)
    if (sign.kind === 'near') {
      if (cause) cause.nearAt = now
    } else if (cause && !sign.isEvent) {
      Object.assign(cause, { metAt: now, nearAt: now, untold: cause.untold && sign })
    } else {
      this.#causes.set(sign.key, { metAt: now, nearAt: now, untold: sign })
    }
  }

  /** The sign to sound for now, if there is one. Others that are due count as told with it. */
  takeNews(now: number, isSilenced: boolean): Sign | undefined {
    const untold = [...this.#causes.values()].flatMap(({ untold: sign }) => sign ?? [])
    const due = untold.filter(
      ({ kind }) => isSilenced || now - (this.#soundedAt.get(kind) ?? NEVER) >= ANEW_MS,
    )
    const news = due.find(({ kind }) => kind === 'met') ?? due[0]
    if (!news) return undefined
    this.#soundedAt.set(news.kind, now)
    for (const cause of this.#causes.values()) {
      if (!cause.untold || !due.includes(cause.untold)) continue
      Object.assign(cause, { metAt: now, nearAt: now, untold: undefined })
    }
    return news
  }
}
