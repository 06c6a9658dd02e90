import { EventEmitter } from 'node:events'
import type { Caller } from '../../base/caller.ts'
import { actionOperations, type ActionKey } from '../../receipts/actions/action-table.ts'
import type { Store } from '../../db/store.ts'
import { isOpen, takesNotes, type Action } from '../../receipts/actions/action.ts'
import { withDiskTimeout } from '../../db/disk-timeout.ts'
import { LiveAction, type LiveOptions, type Opener } from './live-action.ts'
import type { ActionRecord } from '../../receipts/actions/record.ts'
import { recordOf } from '../../receipts/actions/action-text.ts'

/** Signal K has forgotten a request by now, so no reply can come later. */
const KEEP_UNKNOWN_MS = 80 * 60_000
/** Long enough that no read which began before its last change can still be on its way. */
const KEEP_SETTLED_MS = 30_000
const RECENT = 50

/** Finds actions, in memory or on the disk, and sees that each has only one `LiveAction`. */
export class ActionRepository extends EventEmitter<{ waiting: [] }> {
  readonly #live = new Map<string, LiveAction>()
  readonly #options: LiveOptions & { store: Store }

  constructor(options: LiveOptions & { store: Store }) {
    super()
    this.#options = options
  }

  /** Those in memory, which include every open one. Oldest first. */
  get live(): LiveAction[] {
    return [...this.#live.values()]
  }

  /** Takes an action whose intent has just been committed. */
  open(action: Action, opener: Opener): LiveAction {
    const live = this.#hold(new LiveAction(action, this.#options, opener))
    if (action.state.name === 'waiting') {
      this.emit('waiting')
      void live.until(({ state }) => state.name !== 'waiting').then(() => this.emit('waiting'))
    }
    return live
  }

  /** Takes an action from the disk. If it is open there and not here, its process has died. */
  adopt(stored: Action): LiveAction {
    const known = this.#live.get(stored.id)
    if (known) return known
    const live = this.#hold(new LiveAction(stored, this.#options))
    live.apply({ type: 'recover' })
    return live
  }

  async byKey(wanted: ActionKey): Promise<LiveAction | undefined> {
    const live = this.live.find((one) => one.hasKey(wanted))
    if (live) return live
    const stored = await this.#options.store.run(actionOperations.actionByKey, wanted)
    return stored && this.adopt(stored)
  }

  /** Given a caller, it finds only an action which that caller opened or joined. */
  async byId(id: string, caller?: Caller): Promise<LiveAction | undefined> {
    const live = this.#live.get(id)
    if (live && (!caller || live.hasKey({ caller: caller.name }))) return live
    const query = { id, caller: caller?.name }
    const stored = await withDiskTimeout(
      this.#options.store.run(actionOperations.actionById, query),
    )
    return stored && this.adopt(stored)
  }

  /** Unresolved actions first, then the latest of the rest. Memory may be ahead of the disk. */
  async list(): Promise<ActionRecord[]> {
    const stored = await withDiskTimeout(
      this.#options.store.run(actionOperations.listActions, RECENT),
    )
    const records = stored.map((action) => {
      const live = this.#live.get(action.id)
      return recordOf(live?.action ?? action, live?.secondsToApprove)
    })
    const isResolved = ({ status }: ActionRecord): number =>
      Number(status === 'done' || status === 'failed' || status === 'refused')
    return records.sort((a, b) => isResolved(a) - isResolved(b))
  }

  #hold(live: LiveAction): LiveAction {
    const { id } = live.action
    this.#live.set(id, live)
    let timer: NodeJS.Timeout | undefined
    const releaseLater = (): void => {
      const { state } = live.action
      clearTimeout(timer)
      if (isOpen(state)) return
      const release = (): void => {
        if (this.#options.ledger.trouble === undefined) this.#live.delete(id)
        else releaseLater()
      }
      timer = setTimeout(release, takesNotes(live.action) ? KEEP_UNKNOWN_MS : KEEP_SETTLED_MS)
      timer.unref()
    }
    live.on('change', releaseLater)
    releaseLater()
    return live
  }
}
