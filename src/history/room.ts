/** However many others there are, this many of each kind are recorded. */
const SURE_OF_A_KIND = 8

/** What a reading is, whichever device it is on: `tanks.fuel currentLevel`, `propulsion revolutions`. */
function kindOf(path: string): string {
  const steps = path.split('.')
  const group = /^(tanks|electrical|environment)$/.test(steps[0] ?? '') ? 2 : 1
  const isPump = /pump|bilge/i.test(path)
  return `${steps.slice(0, group).join('.')} ${steps.at(-1) ?? ''}${isPump ? ' pump' : ''}`
}

/** Shares a limited number of series out, so that a crowd of one kind leaves room for a fuel tank. */
export class Room {
  readonly #open: number
  readonly #byKind = new Map<string, number>()
  #taken = 0

  /** The first `open` are taken as they come, and as many again from kinds that have few. */
  constructor(open: number) {
    this.#open = open
  }

  admits(path: string): boolean {
    const kind = kindOf(path)
    const ofKind = this.#byKind.get(kind) ?? 0
    // A plugin can make up any number of places, but a boat has few kinds of tank or machine.
    const isSure = ofKind < SURE_OF_A_KIND
    const limit = this.#open * (!isSure ? 1 : path.startsWith('environment.') ? 1.25 : 2)
    if (this.#taken >= limit) return false
    this.#byKind.set(kind, ofKind + 1)
    this.#taken++
    return true
  }
}
