import type { Caller } from '../../base/caller.ts'
import { RequestError } from '../../base/request-error.ts'
import type { Store } from '../../db/store.ts'
import type { ReceiptNotes } from '../../gate/result.ts'
import { actionOperations } from '../../receipts/actions/action-table.ts'
import { evidenceOf, isOpen, type Action } from '../../receipts/actions/action.ts'
import type { ActionRecord } from '../../receipts/actions/record.ts'
import type { Ledger } from '../../receipts/ledger.ts'
import type { Vessel } from '../../signalk/vessel.ts'
import { ActionRepository } from './action-repository.ts'
import { decide, type Decision } from './decisions.ts'
import type { LiveAction } from './live-action.ts'
import { PathWriteQueue } from './path-write-queue.ts'
import { notListed, vet } from './policy.ts'
import { notesOn } from './receipt.ts'
import { outputOf, type ActionOutput } from './result.ts'
import type { WriteRule } from './rules.ts'
import type { SendOptions } from './send.ts'
import { allowedValue, meansOff } from './value.ts'
import { WritablePath } from './writable-path.ts'
import { WriteIntake, type WriteCall } from './write-intake.ts'

/** How long a call waits for an outcome if its client can poll a task instead. */
const TASK_AFTER_MS = 1000
/** MCP clients give up on a call after 30 or 60 s, and the model then sees only an error. */
const LONGEST_CALL_MS = 25_000
const STOP_GRACE_MS = 1000

export interface ActionsOptions extends SendOptions {
  rules: readonly WriteRule[]
  vessel: Vessel
  store: Store
  ledger: Ledger
}

export interface WriteRequest {
  path: string
  /** As the model wrote it. */
  value: string
  key?: string | undefined
}

/** An action as one caller is told of it, and what that call's receipt needs. */
export interface ActionReport {
  action: Action
  output: ActionOutput
  receipt: ReceiptNotes
}

/** The life of every write, from a model's request to its outcome. */
export class Actions {
  readonly #options: ActionsOptions
  readonly #repository: ActionRepository
  readonly #queues: ReadonlyMap<string, PathWriteQueue>
  readonly #intake: WriteIntake
  #resuming: Promise<void> | undefined

  /** Starts recovery at once, also with no rules: the last run may have had some. */
  constructor(options: ActionsOptions) {
    const repository = new ActionRepository(options)
    this.#options = options
    this.#repository = repository
    this.#queues = new Map(
      options.rules.map((rule) => [
        rule.path,
        new PathWriteQueue(new WritablePath(rule, options), options),
      ]),
    )
    this.#intake = new WriteIntake({ ...options, repository, resumed: () => this.#resume() })
    this.#resume().catch((error: unknown) => {
      options.log.debug({ err: error }, 'recovery waits for the next write')
    })
  }

  /** The listed paths, less those that the ACLs keep from this caller. */
  writablePaths(caller?: Caller): WritablePath[] {
    return [...this.#queues.values()]
      .map(({ target }) => target)
      .filter((target) => !caller || target.allows('put', caller))
  }

  /** Whether the request switches off something that this caller may write. */
  switchesOff({ path, value: text }: WriteRequest, caller: Caller): boolean {
    const target = this.#queues.get(path)?.target
    if (!target || !caller.mayWrite || !target.allows('put', caller)) return false
    const value = allowedValue(target.rule, text)
    return value !== undefined && meansOff(target.rule, value)
  }

  /** Waits a while for the outcome. Rejects with a `Refusal` or a `Fault` only if nothing was sent. */
  async request(
    { path, value: text, key }: WriteRequest,
    call: WriteCall & { takesTasks: boolean },
  ): Promise<ActionReport> {
    const { caller } = call
    const queue = this.#queues.get(path)
    if (!queue) throw notListed(path, this.writablePaths(caller))
    const value = vet({ target: queue.target, text, caller }, this.#options.actuator)
    const { live, isNew } = await this.#intake.accept({ queue, value, key, call })

    const isAnswerable = ({ state }: Action): boolean => state.name === 'waiting' || !isOpen(state)
    await live.until(isAnswerable, call.takesTasks ? TASK_AFTER_MS : this.#callMs)
    if (isNew) {
      const receipt = live.notesForOpener()
      return { action: live.action, output: outputOf(live.action), receipt }
    }
    await live.saved
    const isOvertaken =
      evidenceOf(live.action.state) !== undefined && queue.latest?.action.id !== live.action.id
    return this.#report(live, caller, {
      before: 'This repeats an earlier request, so nothing new was sent.',
      after: isOvertaken
        ? 'Another write has followed it, so read the value as it is now.'
        : undefined,
    })
  }

  /** An action that this caller opened or joined. */
  async find(id: string, caller: Caller): Promise<ActionReport | undefined> {
    const live = await this.#repository.byId(id, caller)
    return live && this.#report(live, caller)
  }

  /** Withdraws an action that has not been sent, if this caller opened it. A PUT has no way back. */
  async cancel(id: string, caller: Caller): Promise<ActionReport | undefined> {
    const live = await this.#repository.byId(id, caller)
    if (live?.action.caller === caller.name) live.apply({ type: 'withdraw', reason: 'cancelled' })
    await live?.saved
    return live && this.#report(live, caller)
  }

  /** Unresolved actions first, then the latest of the rest. */
  list(): Promise<ActionRecord[]> {
    return this.#repository.list()
  }

  /** An admin's approval, rejection or note. Rejects with a `RequestError` if it does not apply. */
  async decide(id: string, decision: Decision, admin: Caller): Promise<ActionRecord> {
    const live = await this.#repository.byId(id)
    if (!live) throw new RequestError(404, 'There is no such action.')
    if (decision.type === 'approve') this.#queues.get(live.action.path)?.withdrawIfForbidden(live)
    return decide(live, { decision, admin, clock: this.#options.clock })
  }

  /** Calls back with the actions that wait for approval, oldest first, whenever they change. */
  onWaiting(listener: (waiting: Action[]) => void): void {
    this.#repository.on('waiting', () => {
      const actions = this.#repository.live.map(({ action }) => action)
      listener(actions.filter(({ state }) => state.name === 'waiting'))
    })
  }

  /** Refuses what is unsent, gives the rest a moment to finish, and then calls it unknown. */
  async stop(): Promise<void> {
    this.#intake.close()
    await Promise.all(
      this.#repository.live.map(async (live) => {
        if (live.action.state.name === 'sent') {
          await live.until(({ state }) => !isOpen(state), STOP_GRACE_MS)
        }
        live.apply({ type: 'stop' })
      }),
    )
  }

  /** Time for one write ahead in the queue, and then for its own. */
  get #callMs(): number {
    return Math.min(2 * this.#options.timeoutMs + 1000, LONGEST_CALL_MS)
  }

  #report(
    live: LiveAction,
    caller: Caller,
    repeat?: { before: string; after: string | undefined },
  ): ActionReport {
    const target = this.#queues.get(live.action.path)?.target
    const action = {
      ...live.action,
      hidesReadings: !(target?.allows('read', caller) ?? !caller.acl),
    }
    const before = [repeat?.before, target?.changeSince(action, caller)]
    return {
      action,
      output: outputOf(action, { before, after: repeat?.after }),
      receipt: notesOn(action),
    }
  }

  /** Closes what the last run left open, so that a retry finds it. If the disk fails, it is tried again. */
  #resume(): Promise<void> {
    const { store, ledger } = this.#options
    const resume = async (): Promise<void> => {
      // After a settings save, the ledger may still hold how those actions ended.
      await ledger.isFlushed()
      const paths = [...this.#queues.keys()]
      for (const stored of await store.run(actionOperations.actionsToResume, paths)) {
        const live = this.#repository.adopt(stored)
        this.#queues.get(stored.path)?.remember(live)
      }
    }
    return (this.#resuming ??= resume().catch((error: unknown) => {
      this.#resuming = undefined
      throw error
    }))
  }
}
