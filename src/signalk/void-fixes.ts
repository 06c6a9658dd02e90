import { LRUCache } from 'lru-cache'
import { dig } from '../base/json.ts'

/** Captures the talker, the status and the four fields of the position. */
const RMC = /\$(\w\w)RMC,[^,]*,([AV]?),([^,]*),([NS]?),([^,]*),([EW]?),/

/** From `ddmm.mmm`, as NMEA 0183 writes it. */
function degreesIn(field: string, hemisphere: string): number | undefined {
  const [, whole, minutes] = /^(\d*)(\d\d(?:\.\d*)?)$/.exec(field) ?? []
  if (minutes === undefined) return undefined
  const degrees = Number(whole) + Number(minutes) / 60
  return hemisphere === 'S' || hemisphere === 'W' ? -degrees : degrees
}

const keyOf = (talker: string, ...coordinates: unknown[]): string =>
  [talker, ...coordinates.map((each) => (typeof each === 'number' ? each.toFixed(7) : ''))].join()

/**
 * The positions that a receiver has flagged as void. Signal K's parser drops that flag from an RMC
 * sentence, so it is read from the raw sentence, and matched to the delta by talker and position.
 */
export class VoidFixes {
  readonly #positions = new LRUCache<string, true>({ max: 64 })

  /** Takes any NMEA 0183 sentence. */
  hear(sentence: unknown): void {
    const match = typeof sentence === 'string' && RMC.exec(sentence)
    if (!match) return
    const [, talker = '', status, north = '', ns = '', east = '', ew = ''] = match
    const key = keyOf(talker, degreesIn(north, ns), degreesIn(east, ew))
    if (status === 'V') this.#positions.set(key, true)
    else this.#positions.delete(key)
  }

  /** Whether the last position of this source, which may be null, came in a void sentence. */
  has(source: string | null, position: unknown): boolean {
    if (this.#positions.size === 0 || position === undefined) return false
    const talker = source?.slice(source.lastIndexOf('.') + 1) ?? ''
    const key = keyOf(talker, dig(position, 'latitude'), dig(position, 'longitude'))
    return this.#positions.get(key) ?? false
  }
}
