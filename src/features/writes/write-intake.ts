import { randomUUID } from 'node:crypto'
import PQueue from 'p-queue'
import type { Caller } from '../../base/caller.ts'
import { isoTime, type Clock } from '../../base/clock.ts'
import { cancelled } from '../../base/deadline.ts'
import { actionOperations, type ActionKey } from '../../receipts/actions/action-table.ts'
import { sha256 } from '../../receipts/receipt.ts'
import type { Store } from '../../db/store.ts'
import { StoreError } from '../../db/store-error.ts'
import type { Action } from '../../receipts/actions/action.ts'
import { DISK_TIMEOUT_MS, withDiskTimeout } from '../../db/disk-timeout.ts'
import { chainWrite } from '../../receipts/backlog.ts'
import type { Ledger } from '../../receipts/ledger.ts'
import type { PathWriteQueue } from './path-write-queue.ts'
import type { LiveAction } from './live-action.ts'
import type { Scalar } from '../../receipts/actions/record.ts'
import { Refusal } from './refusal.ts'
import type { ActionRepository } from './action-repository.ts'
import { needsApproval } from './rules.ts'

const LEAST_DISK_WAIT_MS = 250

/** The call that asks for a write. */
export interface WriteCall {
  readonly caller: Caller
  readonly runId: string
  readonly toolCallId: string
  readonly inputHash: string
  readonly signal: AbortSignal
}

/** A request that the policy allows. */
export interface ValidatedWrite {
  queue: PathWriteQueue
  value: Scalar
  key: string | undefined
  call: WriteCall
}

export interface Accepted {
  live: LiveAction
  /** False if the request turned out to be a repeat of an action that was there already. */
  isNew: boolean
}

export interface WriteIntakeOptions {
  repository: ActionRepository
  ledger: Ledger
  store: Store
  clock: Clock
  /** Resolves once what the last run left open has been dealt with. */
  resumed: () => Promise<void>
}

/** One request's wait for its turn and for the disk. */
interface Turn {
  /** When it arrived, on the monotonic clock. */
  since: number
  /** Waits for the store, for what is left of the request's time. */
  disk: <Result>(work: Promise<Result>) => Promise<Result>
}

function keyOf({ key, call: { caller, runId, toolCallId } }: ValidatedWrite): ActionKey {
  const parts = key === undefined ? [runId, toolCallId] : [key]
  return { caller: caller.name, key: sha256(JSON.stringify(parts)) }
}

/** Decides whether a request is a new action or an old one, and commits the intent of a new one. */
export class WriteIntake {
  readonly #options: WriteIntakeOptions
  readonly #line = new PQueue({ concurrency: 1 })
  #isClosed = false

  constructor(options: WriteIntakeOptions) {
    this.#options = options
  }

  close(): void {
    this.#isClosed = true
  }

  /** One at a time, so that parallel retries cannot both find nothing. Rejects with a `Refusal`. */
  accept(write: ValidatedWrite): Promise<Accepted> {
    const { clock } = this.#options
    const since = clock.now()
    // The time spent in line counts, or a stuck disk would keep the tenth caller ten times as long.
    const disk: Turn['disk'] = (work) =>
      withDiskTimeout(work, Math.max(LEAST_DISK_WAIT_MS, since + DISK_TIMEOUT_MS - clock.now()))
    return this.#line
      .add(() => this.#accept(write, { disk, since }))
      .catch((error: unknown) => {
        if (!(error instanceof StoreError)) throw error
        const why = `a write must be on record first, and ${error.message}.`
        const doubt = 'This says nothing of any earlier request.'
        throw new Refusal('storage_unavailable', `${why} ${doubt}`, 'Tell the skipper.')
      })
  }

  async #accept(write: ValidatedWrite, turn: Turn): Promise<Accepted> {
    const { resumed } = this.#options
    const { queue, value, call } = write
    await turn.disk(resumed())

    const keyed = await this.#byKey(write, turn)
    if (keyed && (keyed.action.path !== queue.target.path || keyed.action.value !== value)) {
      const { label, valueText } = keyed.action
      const why = `this request’s key was used to set ${label} to ${valueText}.`
      throw new Refusal('key_reused', why, 'A different write needs a new key.')
    }
    const known = keyed ?? queue.joinable(value, turn.since)
    if (!known) return { live: await this.#open(write, turn), isNew: true }
    if (!keyed) known.addKey(keyOf(write))
    known.askedBy(call.caller)
    return { live: known, isNew: false }
  }

  /** A retry joins even if the disk cannot look up its key: a refusal would pass for "not done". */
  async #byKey(write: ValidatedWrite, turn: Turn): Promise<LiveAction | undefined> {
    const { queue, value, key } = write
    if (key === undefined) return undefined
    try {
      return await turn.disk(this.#options.repository.byKey(keyOf(write)))
    } catch (error) {
      if (queue.joinable(value, turn.since)) return undefined
      throw error
    }
  }

  async #open(write: ValidatedWrite, turn: Turn): Promise<LiveAction> {
    const { repository, ledger, store } = this.#options
    const { queue, value, call } = write
    // Earlier outcomes go first. While they cannot be saved, this one's could not be either.
    await turn.disk(ledger.flush())
    if (call.signal.aborted) throw cancelled()
    if (this.#isClosed) throw new Refusal('stopping', 'Purser is stopping. Ask again shortly.')

    const action = this.#intentOf(write)
    const permit = queue.limits.permit(value)
    const key = keyOf(write)
    try {
      const intent = chainWrite(actionOperations.saveActions, [
        { action },
        { actionId: action.id, key },
      ])
      await turn.disk(ledger.commitOrFail(intent))
    } catch (error) {
      permit.giveBack()
      // A slow disk may commit it yet. Should this fail too, the intent ends as unknown.
      store.run(actionOperations.forgetAction, action.id).catch(() => undefined)
      throw error
    }
    const live = repository.open(action, {
      key,
      caller: call.caller,
      onOutcome: (outcome) => permit.report(outcome),
    })
    this.#start(live, write)
    return live
  }

  #start(live: LiveAction, { queue, call }: ValidatedWrite): void {
    if (this.#isClosed) live.apply({ type: 'stop' })
    else queue.take(live, call.caller)
  }

  #intentOf({ queue: { target }, value, call }: ValidatedWrite): Action {
    const { clock } = this.#options
    const { caller, runId, toolCallId, inputHash } = call
    const now = isoTime(clock)
    return {
      id: randomUUID(),
      path: target.path,
      value,
      label: target.label,
      valueText: target.textOf(value, caller),
      caller: caller.name,
      runId,
      toolCallId,
      inputHash,
      createdAt: now,
      hidesReadings: !target.allows('read', caller),
      state: { name: needsApproval(target.rule) ? 'waiting' : 'queued' },
      approver: null,
      note: null,
      receipts: 0,
      updatedAt: now,
      changedUptime: clock.uptime(),
    }
  }
}
