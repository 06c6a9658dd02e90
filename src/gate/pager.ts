import { randomBytes } from 'node:crypto'
import { BOOT_ID } from '../base/boot-id.ts'
import type { Caller } from '../base/caller.ts'
import { isoTime, type Clock } from '../base/clock.ts'
import { Fault } from '../base/fault.ts'
import { jsonBytes } from '../base/json.ts'
import { JsonList } from '../base/json-list.ts'
import { eachInSlices } from '../base/slices.ts'
import { within } from '../base/timeout.ts'
import { sha256 } from '../receipts/receipt.ts'
import { searchOperations, type HandleClaim, type SearchHeading } from './saved-searches.ts'
import type { Store } from '../db/store.ts'
import { messageOf } from '../base/text.ts'
import { MAX_TOOL_BYTES } from './result.ts'

export const MAX_PAGE_SIZE = 100
export const MAX_SET_ITEMS = 10_000
const MAX_SET_BYTES = 2 * 1024 * 1024
/** The least that a page leaves for its `display` and other fields. */
const ENVELOPE_BYTES = 600
/** For the names of a result's fields, its handle and the sentence on how to continue. */
const FRAME_BYTES = 300
const STORE_WAIT_MS = 2000
const HANDLE = /^[0-9a-f]{24}$/

export interface Page<Item> {
  items: Item[]
  matchCount: number
  searchId: string | null
  /** Where the next page starts, or null after the last. */
  cursor: number | null
  /** Says how to get the rest, or why it cannot be had. Empty when nothing is left. */
  more: string
}

/** A list of any length, or what `gather` kept of one. */
export type Items<Item> = readonly Item[] | JsonList<Item>

export interface PageOptions {
  /** What the items are, in the plural: "paths". */
  noun: string
  pageSize?: number | undefined
  /** The text that the result holds besides the items. The page leaves room for it. */
  beside: string | readonly string[]
  /** Keeps the set even if it fits on one page. */
  alwaysKeep?: boolean
  /** How many there are in all, where only those that `gather` kept are given. */
  matchCount?: number
}

/** Gives up on a stuck disk before the call's deadline does, which would blame Signal K. */
export async function fromStore<Result>(
  reading: Promise<Result>,
  explain: (cause: string) => string,
  hint = 'Tell the skipper.',
): Promise<Result> {
  const unavailable = (cause: string): never => {
    throw new Fault('storage_unavailable', explain(cause), { hint })
  }
  const result = await within(STORE_WAIT_MS, reading, undefined).catch((error: unknown) =>
    unavailable(messageOf(error)),
  )
  return result === undefined ? unavailable('the disk is not answering') : result
}

/** As many items as fit, and always one: tools keep each item far smaller than a page. */
function fit<Item>(items: Iterable<Item>, pageSize: number, reserve: number): Item[] {
  const page: Item[] = []
  let bytes = reserve
  for (const item of items) {
    bytes += jsonBytes(item) + 1
    if (page.length === pageSize || (page.length > 0 && bytes > MAX_TOOL_BYTES)) break
    page.push(item)
  }
  return page
}

function continuation(page: {
  searchId: string
  end: number
  storedCount: number
  matchCount: number
}): Pick<Page<never>, 'cursor' | 'more'> {
  const { searchId, end, storedCount, matchCount } = page
  const left = matchCount - end
  if (end < storedCount) {
    const call = `get_next_page with search_id ${searchId} and cursor ${end}`
    return { cursor: end, more: `For the other ${left}, call ${call}.` }
  }
  const isCut = storedCount < matchCount
  return { cursor: null, more: isCut ? `Only ${storedCount} were kept; narrow the request.` : '' }
}

/** Cuts long results into pages. The set is a snapshot in SQLite, so any process can continue it. */
export class Pager {
  readonly #store: Store
  readonly #clock: Clock
  readonly #caller: Caller
  readonly #signal: AbortSignal

  constructor(options: { store: Store; clock: Clock; caller: Caller; signal: AbortSignal }) {
    this.#store = options.store
    this.#clock = options.clock
    this.#caller = options.caller
    this.#signal = options.signal
  }

  /** Takes items in slices, and stops as soon as there are as many as a saved set can hold. */
  async gather<Source, Item extends object>(
    sources: Iterable<Source>,
    toItem: (source: Source) => Item,
  ): Promise<{ items: JsonList<Item>; isCut: boolean }> {
    const items = new JsonList<Item>()
    let isCut = false
    const keep = (source: Source): 'stop' | undefined => {
      isCut = items.length === MAX_SET_ITEMS || !items.add(toItem(source), MAX_SET_BYTES)
      return isCut ? 'stop' : undefined
    }
    await eachInSlices(sources, keep, this.#signal)
    return { items, isCut }
  }

  /**
   * Without a working database this still gives the first page, and says that the rest is lost.
   * A list from `gather` is used up by it.
   */
  async first<Item extends object>(all: Items<Item>, options: PageOptions): Promise<Page<Item>> {
    const { noun, pageSize = MAX_PAGE_SIZE, beside, alwaysKeep, matchCount = all.length } = options
    // With the envelope of later pages, so that cursor 0 gives this page again.
    const items = fit(all, pageSize, Math.max(jsonBytes(beside) + FRAME_BYTES, ENVELOPE_BYTES))
    const page = { items, matchCount, searchId: null, cursor: null, more: '' }
    const isWhole = items.length === matchCount
    if (isWhole && !alwaysKeep) return page

    const kept = all instanceof JsonList ? all : (await this.gather(all, (item) => item)).items
    const [storedCount, itemsJson] = [kept.length, kept.toBytes()]
    kept.clear()
    const searchId = randomBytes(12).toString('hex')
    const heading = { noun, matchCount, pageSize, takenAt: isoTime(this.#clock) }
    const search = { ...this.#claim(searchId), heading, itemsJson }
    const saving = this.#store
      .run(searchOperations.saveSearch, search, [itemsJson.buffer])
      .then(() => true)
    if (!(await within(STORE_WAIT_MS, saving, false).catch(() => false))) {
      const lost = `The other ${matchCount - items.length} could not be saved; narrow the request.`
      return { ...page, more: isWhole ? '' : lost }
    }
    const end = items.length
    return {
      ...page,
      searchId,
      ...continuation({ searchId, end, storedCount, matchCount }),
    }
  }

  /** Undefined for a handle that is malformed, unknown, expired or someone else's. */
  async next(
    searchId: string,
    cursor: number,
  ): Promise<(Page<Record<string, unknown>> & SearchHeading) | undefined> {
    if (!HANDLE.test(searchId)) return undefined
    const slice = await fromStore(
      this.#store.run(searchOperations.readSearch, { ...this.#claim(searchId), cursor }),
      (cause) => `The saved results cannot be read because ${cause}.`,
      'Make a narrower request instead.',
    )
    if (!slice) return undefined
    const { heading, storedCount } = slice
    const items = fit(slice.items, heading.pageSize, ENVELOPE_BYTES)
    const end = cursor + items.length
    return {
      ...heading,
      items,
      searchId,
      ...continuation({ ...heading, searchId, end, storedCount }),
    }
  }

  /** Only a hash of the handle is stored, so a copy of the database holds no usable one. */
  #claim(searchId: string): HandleClaim {
    const uptime = this.#clock.uptime()
    return { idHash: sha256(searchId), caller: this.#caller.name, bootId: BOOT_ID, uptime }
  }
}
