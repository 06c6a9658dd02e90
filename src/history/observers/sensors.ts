import { NEVER } from '../../base/clock.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { FROM_A_FIX, trustedReading } from '../../readings/trusted-fix.ts'
import type { PathIndex } from '../../signalk/path-index.ts'
import { INSTRUMENTS, isEssential, isMeasured, POSITION } from '../kept.ts'
import { minutePoint, type Measurement, type Trust } from '../meter.ts'
import { NumberMeter } from '../number-meter.ts'
import { PositionMeter } from '../position-meter.ts'
import { Room } from '../room.ts'
import type { Observer, ObserverContext } from './observer.ts'

/** Besides the essential ones. A fully fitted boat has about fifty. */
const MAX_SERIES = 200
const BLACKOUT = { kind: 'instruments_lost', subject: '' } as const
/** Engines, chargers and panels fall silent when they are off, and a course when the boat is still. */
const MISSED_WHEN_SILENT =
  /^(environment\.(depth|wind\.speedApparent|wind\.speedTrue|outside\.pressure)|navigation\.(heading|speed)|electrical\.batteries\..*\.voltage$)/
/** A shorter silence is a hiccup, or a sensor that reports once a minute. */
const LOST_MS = MINUTE_MS + 4000

/** Judging a receiver's fix costs more than a delta may, so a verdict stands for this long. */
const VERDICT_MS = 900

function trustIn(path: string, index: PathIndex): Trust {
  const verdicts = new Map<string | null, boolean>()
  let expiresAt = 0

  return (source, now) => {
    if (now >= expiresAt) {
      verdicts.clear()
      expiresAt = now + VERDICT_MS
    }
    let verdict = verdicts.get(source)
    if (verdict === undefined) {
      const entry = index.branch(path)?.entry
      const samples = entry?.samples.filter((sample) => sample.source === source) ?? []
      verdict = !!entry && trustedReading(entry, samples, index, now).status === 'ok'
      verdicts.set(source, verdict)
    }
    return verdict
  }
}

/** Meters the measurements and the position, and notes when one is lost and when it is back. */
export function observeSensors({
  index,
  clock,
  events,
  boat,
  addMeter,
  turnAway,
  onReport,
}: ObserverContext): Observer {
  const meters: NumberMeter[] = []
  const position = new PositionMeter(trustIn(POSITION, index))
  const room = new Room(MAX_SERIES)
  const startedAt = clock.now()

  const silentMs = (now: number): number => now - index.instrumentsHeardAt
  const instruments = (now: number): Measurement[] => {
    const info = {
      path: INSTRUMENTS,
      nature: 'level',
      unit: null,
      origin: { path: '', source: null },
    } as const
    return [{ info, point: minutePoint(silentMs(now) < LOST_MS ? 1 : 0) }]
  }
  addMeter({ peek: instruments, close: instruments })
  addMeter(position)

  function judge(
    path: string,
    meter: NumberMeter | PositionMeter,
    isLive: () => boolean,
    now: number,
  ): void {
    if (meter.heardAt === NEVER) return
    const agoMs = now - meter.heardAt
    if (agoMs < LOST_MS) {
      events.end({ kind: 'sensor_lost', subject: path }, { agoMs })
      return
    }
    if (events.ongoing({ kind: 'sensor_lost', subject: path }) || isLive()) return
    events.begin({
      kind: 'sensor_lost',
      subject: path,
      origins: [{ path, source: meter.source ?? null }],
      agoMs,
    })
  }

  return {
    meet(entry, now) {
      const { path } = entry
      if (path === POSITION) {
        const { value, source, ageMs } = boat().read(path)
        if (ageMs !== null && ageMs < MINUTE_MS) position.hear(value, source, now - ageMs)
        onReport(path, (value, source, at) => position.hear(value, source, at))
        return
      }
      if (!isMeasured(path)) return
      if (!isEssential(path) && !room.admits(path)) {
        turnAway(path)
        return
      }
      const meter = new NumberMeter(entry, FROM_A_FIX.has(path) ? trustIn(path, index) : undefined)
      meters.push(meter)
      addMeter(meter)
      entry.recent = meter
      meter.catchUp(now - LOST_MS / 4, now, now)
      onReport(path, (value, source, at) => meter.hear(value, source, at))
    },

    look(now) {
      const agoMs = Math.min(silentMs(now), now - startedAt)
      if (agoMs < LOST_MS) events.end(BLACKOUT, { agoMs })
      else if (!events.ongoing(BLACKOUT)) {
        const wasFound = index.instrumentsHeardAt === NEVER
        events.begin({ ...BLACKOUT, origins: [], agoMs, wasFound })
      }
      judge(POSITION, position, () => false, now)
      for (const meter of meters) {
        const { path } = meter.entry
        if (MISSED_WHEN_SILENT.test(path)) judge(path, meter, () => meter.isLive(now), now)
      }
    },

    beforeClose(end, now) {
      for (const meter of meters) meter.catchUp(end - MINUTE_MS + 1, end - 1, now)
    },
  }
}
