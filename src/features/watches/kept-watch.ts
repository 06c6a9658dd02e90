import { mayReadAll } from '../../base/caller.ts'
import { NEVER } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { quoted, sentences } from '../../base/text.ts'
import { HOUR_MS } from '../../base/time.ts'
import { within } from '../../base/timeout.ts'
import type { Services } from '../../gate/feature.ts'
import { chainWrite } from '../../receipts/backlog.ts'
import { OWN_NOTIFICATIONS } from '../../signalk/notify.ts'
import { Alarm, type Sign } from './alarm.ts'
import type { SoundingView } from './api-types.ts'
import { signsOf, type Lookout } from './lookout.ts'
import { momentOf, msLeft, onThisClock, overdueText } from './reminder.ts'
import { readPublished } from './sensor.ts'
import { isWorthALook, signOf } from './sensor-signs.ts'
import {
  notificationOf,
  TEST_ID,
  type Condition,
  type SensorCondition,
  type Watch,
} from './watch.ts'
import { watchOperations } from './watch-table.ts'

/** How long a last sounding goes on, if nobody silences or cancels it. */
const LAST_SOUNDING_MS = HOUR_MS
export const TEST_SOUNDING_MS = 10_000
/** A survey of the traffic costs far more than a reading. */
const SURVEY_MS = 2000
/** A look that fails once is tried again before the crew is woken. */
const FAILING_MS = 10_000
/** A cause that is known to be true is confirmed by a delta this often at most. */
const CONFIRM_MS = 1000

const OWNER_LOST =
  'This watch has ended, because its owner’s login no longer has the right to it. Set it again.'
const LOOK_FAILED: Sign = {
  key: 'failed',
  kind: 'blind',
  afterMs: FAILING_MS,
  words: () => 'Purser is failing to check this watch. Keep a lookout yourself.',
}

export type WatchServices = Pick<
  Services,
  'vessel' | 'store' | 'ledger' | 'notify' | 'clock' | 'log'
>

export interface KeeperOptions extends WatchServices {
  /** Undefined if the watch's owner may no longer keep any. */
  readonly lookoutFor: (watch: Watch) => Lookout | undefined
  /** Asks for a look as soon as the server has dealt with the present delta. */
  readonly lookSoon: (kept: KeptWatch) => void
  readonly onEnd: (id: string) => void
}

/** One watch while Purser runs: it looks, sounds, and arms again. */
export class KeptWatch {
  watch: Watch
  readonly #options: KeeperOptions
  readonly #alarm: Alarm
  #stops: (() => void)[] = []
  #isRunning = false
  #isLooking = false
  #lastSurvey = NEVER
  #raisedAt = NEVER

  constructor(watch: Watch, isResumed: boolean, options: KeeperOptions) {
    this.watch = watch
    this.#options = options
    this.#alarm = new Alarm(watch.sounding?.keys ?? [], options.clock.now(), isResumed)
  }

  start(): void {
    const { condition, sounding } = this.watch
    this.#isRunning = true
    if ('sensors' in condition) this.#listen(condition)
    if (sounding) this.#raise(sounding.message, 'resumed')
  }

  stop(): void {
    this.#isRunning = false
    for (const stop of this.#stops.splice(0)) stop()
  }

  /** Ends the watch at once. Resolves false if the disk does not know of that yet. */
  end(): Promise<boolean> {
    const { ledger, onEnd } = this.#options
    const { id, sounding } = this.watch
    this.stop()
    onEnd(id)
    if (sounding) this.hush()
    if (id === TEST_ID) return Promise.resolve(true)
    return ledger.commit(chainWrite(watchOperations.removeWatch, id))
  }

  /** Ends the notification. The next sounding then counts as new, even if this one was acknowledged. */
  hush(): void {
    const message = `Watch ${this.watch.id} has stopped sounding.`
    this.#options.notify(notificationOf(this.watch), { state: 'normal', method: [], message })
  }

  async save(): Promise<void> {
    if (this.watch.id === TEST_ID) return
    await this.#options.ledger.commit(chainWrite(watchOperations.saveWatch, this.watch))
  }

  /** The sounding, with what Signal K says of it. */
  get sounding(): SoundingView | null {
    const { id, sounding } = this.watch
    if (!sounding) return null
    const path = OWN_NOTIFICATIONS + notificationOf(this.watch)
    const value = this.#options.vessel.index.branch(path)?.entry?.samples.at(-1)?.value
    const serverId = dig(value, 'id')
    return {
      id,
      message: sounding.message,
      since: new Date(sounding.sinceMs).toISOString(),
      is_silenced: ['silenced', 'acknowledged'].some((flag) => dig(value, 'status', flag) === true),
      notification_id: typeof serverId === 'string' ? serverId : null,
    }
  }

  /** Never rejects. */
  async look(lookoutFor: KeeperOptions['lookoutFor']): Promise<void> {
    if (!this.#isRunning || this.#isLooking) return
    this.#isLooking = true
    try {
      await this.#look(lookoutFor(this.watch))
    } catch (error) {
      this.#options.log.debug({ err: error, watch: this.watch.id }, 'a watch could not be checked')
      this.#take([LOOK_FAILED], undefined)
    } finally {
      this.#isLooking = false
    }
  }

  async #look(lookout: Lookout | undefined): Promise<void> {
    const { condition, sounding } = this.watch
    const now = this.#options.clock.now()
    if (sounding?.isLast) {
      const longestMs = condition.when === 'test' ? TEST_SOUNDING_MS : LAST_SOUNDING_MS
      if (this.sounding?.is_silenced || now - this.#raisedAt >= longestMs) void this.end()
    } else if (!lookout || !mayReadAll(lookout.caller, this.watch.origins)) {
      this.#sound(OWNER_LOST, { lookout, isLast: true })
    } else if (condition.when === 'test') {
      this.#sound('This is only a test.', { lookout, isLast: true })
    } else if (condition.when === 'time') {
      const moment = momentOf(lookout.boat)
      const reminder = onThisClock(condition.reminder, moment)
      this.watch = { ...this.watch, condition: { ...condition, reminder } }
      const leftMs = msLeft(reminder, moment)
      if (leftMs <= 0) this.#sound(overdueText(lookout.boat, -leftMs), { lookout, isLast: true })
      else if (reminder !== condition.reminder) void this.save()
    } else {
      // Surveys fall due together, so that one serves all of an owner's watches.
      const survey = Math.floor(now / SURVEY_MS)
      if (!('sensors' in condition) && survey === this.#lastSurvey) return
      this.#lastSurvey = survey
      this.#take(await within(FAILING_MS, signsOf(lookout, condition), [LOOK_FAILED]), lookout)
      if (!('sensors' in condition)) this.#amend(await lookout.restingOn(condition))
    }
  }

  #amend(condition: Condition): void {
    if (!this.#isRunning || condition === this.watch.condition) return
    this.watch = { ...this.watch, condition }
    void this.save()
  }

  /** A gust or a pump's run can be over before the next look, so each report is tested as it arrives. */
  #listen(condition: SensorCondition): void {
    const { vessel, lookoutFor, lookSoon } = this.#options
    this.#stops = condition.sensors.flatMap((sensor) => {
      if (sensor.leaf === null) {
        const inputs = new Set(this.watch.origins.map(({ path }) => path))
        return [...inputs].map((path) => vessel.index.onReport(path, () => lookSoon(this)))
      }
      const isWorth = isWorthALook(condition, sensor)
      return vessel.index.onReport(sensor.leaf, (value, _source, now) => {
        if (!isWorth(value)) return
        if (now - (this.#alarm.metAt(sensor.path) ?? NEVER) < CONFIRM_MS) return
        const boat = lookoutFor(this.watch)?.boat
        const sign = boat && signOf(boat, condition, sensor, readPublished(boat, sensor))
        // It sounds at the next look, as the server is still in the middle of this delta.
        if (sign?.kind === 'met') this.#alarm.glimpse(sign, now)
      })
    })
  }

  #take(signs: readonly Sign[], lookout: Lookout | undefined): void {
    if (!this.#isRunning) return
    const now = this.#options.clock.now()
    const isSilenced = this.sounding?.is_silenced ?? false
    this.#alarm.look(signs, now)
    const news = this.#alarm.takeNews(now, isSilenced)
    if (news) this.#sound(news.words(), { lookout, isLast: false })
    else if (this.watch.sounding && this.#alarm.keys.length === 0) {
      this.watch = { ...this.watch, sounding: null }
      this.hush()
      void this.save()
    }
  }

  /** The alarm goes out first, whatever the state of the disk. */
  #sound(
    words: string,
    { lookout, isLast }: { lookout: Lookout | undefined; isLast: boolean },
  ): void {
    const { id, message: own, sounding: before } = this.watch
    const message = sentences(`Watch ${id}:`, words, own !== null && quoted(own, own.length))
    const sinceMs = lookout?.boat.time.now() ?? this.#options.clock.wall()
    if (before) this.hush()
    this.watch = { ...this.watch, sounding: { message, sinceMs, keys: this.#alarm.keys, isLast } }
    this.#raise(message, 'sounded')
    void this.save()
  }

  #raise(message: string, status: 'sounded' | 'resumed'): void {
    const { notify, ledger, clock } = this.#options
    this.#raisedAt = clock.now()
    notify(notificationOf(this.watch), { state: 'alarm', method: ['visual', 'sound'], message })
    void ledger.recordOwn({
      name: 'watch',
      status: 'ok',
      caller: this.watch.owner,
      display: ledger.mask.display(message) ?? `Watch ${this.watch.id} sounded.`,
      facts: { status, watch_id: this.watch.id },
    })
  }
}
