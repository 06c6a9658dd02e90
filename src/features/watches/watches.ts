import { mayReadAll, type Caller } from '../../base/caller.ts'
import { Boat } from '../../readings/boat.ts'
import { chainWrite } from '../../receipts/backlog.ts'
import { saveNow } from '../../receipts/save-now.ts'
import { messageOf } from '../../base/text.ts'
import { withDiskTimeout } from '../../db/disk-timeout.ts'
import type { Notification } from '../../signalk/notify.ts'
import { KeptWatch, type KeeperOptions, type WatchServices } from './kept-watch.ts'
import { Lookout } from './lookout.ts'
import { MAX_WATCHES, TEST_ID, type Watch } from './watch.ts'
import { watchOperations } from './watch-table.ts'

const LOOK_MS = 500
/** Between two looks, the inputs of derived figures may bring on this many more. */
const EXTRA_LOOKS = 10
/** The crew is told once the disk has kept the watches from Purser for this long. */
const UNREAD_MS = 60_000

/** The notification that is about all of the watches, below `notifications.purser.` */
export const ALL_WATCHES = 'watches'
export const KEPT_AGAIN: Notification = {
  state: 'normal',
  method: [],
  message: 'Purser is keeping its watches again.',
}

export interface WatchesOptions extends WatchServices {
  /** A login with the rights that it has now. Undefined if it has been deleted. */
  loginOf(principal: string | null): Caller | undefined
}

/** The watches that are set. They are looked at from memory, and the disk is told only of a change. */
export class Watches {
  readonly #options: KeeperOptions & WatchesOptions
  readonly #kept = new Map<string, KeptWatch>()
  readonly #due = new Set<KeptWatch>()
  readonly #startedAt: number
  #extraLooks = 0
  #isUnreadRaised = false
  #loading: Promise<void> | undefined
  #isLoaded = false
  #timer: NodeJS.Timeout | undefined
  readonly #stopping = new AbortController()

  constructor(options: WatchesOptions) {
    this.#startedAt = options.clock.now()
    this.#options = {
      ...options,
      lookoutFor: (watch) => this.lookoutFor(watch),
      lookSoon: (kept) => this.#lookSoon(kept),
      onEnd: (id) => this.#kept.delete(id),
    }
  }

  start(): void {
    this.#options.store.on('setAside', () => this.#afterCorruption())
    this.#timer = setInterval(() => void this.look(), LOOK_MS).unref()
    void this.look()
  }

  /** What is sounding stays raised, since the next start takes it up again. */
  stop(): void {
    this.#stopping.abort()
    clearInterval(this.#timer)
    for (const kept of this.#kept.values()) kept.stop()
  }

  /** As far as they have been read from the disk. Oldest first. */
  get known(): KeptWatch[] {
    return [...this.#kept.values()]
  }

  /** Rejects with a `StoreError` for as long as they cannot be read from the disk. */
  async all(): Promise<KeptWatch[]> {
    await withDiskTimeout(this.#load())
    return this.known
  }

  /** One's own watches, and those on what one may read. */
  async shownTo(caller: Caller): Promise<KeptWatch[]> {
    return (await this.all()).filter(
      ({ watch }) => watch.principal === caller.principal || mayReadAll(caller, watch.origins),
    )
  }

  async isFull(): Promise<boolean> {
    return (await this.all()).filter(({ watch }) => watch.id !== TEST_ID).length >= MAX_WATCHES
  }

  /** Resolves once the watch is on the disk and has had its first look. Undefined if there is no room. */
  async add(draft: Omit<Watch, 'id'>): Promise<KeptWatch | undefined> {
    const id = draft.condition.when === 'test' ? TEST_ID : await this.#save(draft)
    if (id === null) return undefined
    void this.#kept.get(id)?.end()
    const kept = this.#keep({ ...draft, id }, false)
    await this.#lookAt([kept])
    return kept
  }

  /** One look at every watch. It never rejects, and a slow watch holds up no other. */
  async look(): Promise<void> {
    this.#extraLooks = 0
    if (!this.#isLoaded) await this.#tryToLoad()
    await this.#lookAt(this.known)
  }

  /** Undefined if the owner may no longer keep a watch. */
  lookoutFor({ principal }: Pick<Watch, 'principal'>): Lookout | undefined {
    const { vessel, clock } = this.#options
    const caller = this.#options.loginOf(principal)
    if (!caller?.mayWrite) return undefined
    return new Lookout(new Boat({ vessel, caller, clock, signal: this.#stopping.signal }), caller)
  }

  async #lookAt(some: readonly KeptWatch[]): Promise<void> {
    const lookouts = new Map<string | null, Lookout | undefined>()
    const shared = (watch: Watch): Lookout | undefined => {
      if (!lookouts.has(watch.principal)) lookouts.set(watch.principal, this.lookoutFor(watch))
      return lookouts.get(watch.principal)
    }
    await Promise.all(some.map((kept) => kept.look(shared)))
  }

  #lookSoon(kept: KeptWatch): void {
    if (this.#extraLooks >= EXTRA_LOOKS) return
    if (this.#due.size === 0) {
      queueMicrotask(() => {
        const due = [...this.#due]
        this.#due.clear()
        this.#extraLooks++
        void this.#lookAt(due)
      })
    }
    this.#due.add(kept)
  }

  async #tryToLoad(): Promise<void> {
    const { clock, notify } = this.#options
    const error: unknown = await this.all().then(
      () => undefined,
      (cause: unknown) => cause,
    )
    if (error === undefined) {
      if (this.#isUnreadRaised) notify(ALL_WATCHES, KEPT_AGAIN)
      this.#isUnreadRaised = false
    } else if (!this.#isUnreadRaised && clock.now() - this.#startedAt >= UNREAD_MS) {
      this.#isUnreadRaised = true
      const message = `Purser cannot read its watches, so any that are set are not being kept: ${messageOf(error)}.`
      notify(ALL_WATCHES, { state: 'alert', method: ['visual', 'sound'], message })
    }
  }

  async #save(draft: Omit<Watch, 'id'>): Promise<string | null> {
    await this.all()
    return saveNow(this.#options, {
      operation: watchOperations.addWatch,
      input: draft,
      takeBack: (id) =>
        id !== null && this.#options.ledger.commit(chainWrite(watchOperations.removeWatch, id)),
    })
  }

  #load(): Promise<void> {
    const { store, ledger } = this.#options
    // After a settings save, the ledger may still hold a cancellation.
    return (this.#loading ??= ledger
      .isFlushed()
      .then(() => store.run(watchOperations.allWatches, null))
      .then(
        (watches) => {
          this.#isLoaded = true
          for (const watch of watches) this.#keep(watch, true)
        },
        (error: unknown) => {
          this.#loading = undefined
          throw error
        },
      ))
  }

  #keep(watch: Watch, isResumed: boolean): KeptWatch {
    const kept = new KeptWatch(watch, isResumed, this.#options)
    this.#kept.set(watch.id, kept)
    if (!this.#stopping.signal.aborted) kept.start()
    return kept
  }

  /** A corrupt database has been replaced by an empty one. */
  #afterCorruption(): void {
    for (const kept of this.#kept.values()) void kept.save()
    if (this.#isLoaded) return
    const message = 'Purser’s database was corrupt, so any watches are lost. Set them again.'
    this.#options.notify(ALL_WATCHES, { state: 'alert', method: ['visual', 'sound'], message })
  }
}
