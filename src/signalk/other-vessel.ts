import type { Acl } from '../base/caller.ts'
import { dig } from '../base/json.ts'
import { leavesOf, textOrNull, type Report } from './model.ts'
import type { PathIndex } from './path-index.ts'
import type { Sample } from './sample.ts'

/** Another vessel's model, as far as one caller may see it. Its values are unchecked. */
export class OtherVessel {
  readonly context: string
  readonly #model: unknown
  readonly #acl: Acl | undefined
  readonly #index: PathIndex

  constructor([context, model]: [string, unknown], acl: Acl | undefined, index: PathIndex) {
    this.context = context
    this.#model = model
    this.#acl = acl
    this.#index = index
  }

  /** The leaf `{value, $source, timestamp}` at a path, or a bare value such as her name. */
  leafAt(...keys: string[]): unknown {
    const leaf = dig(this.#model, ...keys)
    if (leaf === undefined || !this.#acl) return leaf
    return this.#mayRead(keys.join('.'), textOrNull(dig(leaf, '$source'))) ? leaf : undefined
  }

  /** What each source last said at and below a top-level branch, such as `notifications`. */
  reportsUnder(branch: string): Report[] {
    const node = dig(this.#model, branch)
    // Nearly every target has none, and is asked at each survey.
    if (node === undefined) return []
    return [...leavesOf(node, branch)]
      .flatMap(({ reports }) => reports)
      .filter(({ path, source }) => this.#mayRead(path, source))
  }

  /** When her position last arrived, if it was heard live. */
  get positionArrival(): Pick<Sample, 'ageMs'> | undefined {
    return this.#index.targetPosition(this.context)
  }

  #mayRead(path: string, source: string | null): boolean {
    return this.#acl?.allows('read', this.context, path, source ?? '') ?? true
  }
}
