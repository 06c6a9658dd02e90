import { mayRead, type Caller } from '../base/caller.ts'
import { eachInSlices } from '../base/slices.ts'
import type { Entry } from './entry.ts'
import type { Branch, PathIndex } from './path-index.ts'
import type { Sample } from './sample.ts'

/** The server takes microseconds over each ACL, so an answer that is not sliced asks about no more paths. */
export const MOST_CHECKED = 2000

/** Which of the boat's paths the ACLs let one caller know of. */
export class Visibility {
  readonly #index: PathIndex
  readonly #caller: Caller

  constructor(index: PathIndex, caller: Caller) {
    this.#index = index
    this.#caller = caller
  }

  showsEntry({ path, samples, rememberedSource }: Entry): boolean {
    if (samples.length === 0) return mayRead(this.#caller, path, rememberedSource)
    return samples.some(({ source }) => mayRead(this.#caller, path, source))
  }

  samplesOf({ path, samples }: Entry): readonly Sample[] {
    if (!this.#caller.acl) return samples
    return samples.filter(({ source }) => mayRead(this.#caller, path, source))
  }

  async showsBranch(branch: Branch, signal: AbortSignal): Promise<boolean> {
    if (!this.#caller.acl) return true
    let isShown = false
    const check = (entry: Entry): unknown => (isShown = this.showsEntry(entry)) && 'stop'
    await eachInSlices(this.#index.under(branch), check, signal)
    return isShown
  }

  /** Also true of a branch that is too large to check. */
  mayHideAnyOf(branch: Branch | undefined): boolean {
    if (!this.#caller.acl) return false
    let checked = 0
    for (const entry of this.#index.under(branch)) {
      if (++checked > MOST_CHECKED || !this.showsEntry(entry)) return true
    }
    return false
  }

  /** The children are checked by turns, so that a vast hidden one cannot use up the others' share. */
  childrenOf(branch: Branch | undefined): readonly Branch[] {
    const children = branch?.children ?? []
    if (!this.#caller.acl) return children
    const shown = new Set<Branch>()
    const turns = children
      .slice(0, MOST_CHECKED)
      .map((child) => ({ child, entries: this.#index.under(child) }))
    for (const [checked, turn] of turns.entries()) {
      if (checked === MOST_CHECKED) break
      const { value: entry } = turn.entries.next()
      if (entry && this.showsEntry(entry)) shown.add(turn.child)
      else if (entry) turns.push(turn)
    }
    return children.filter((child) => shown.has(child))
  }
}
