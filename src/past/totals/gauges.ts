// The ways to count something over a period, and how several of them make one total.
import { HOUR_MS } from '../../base/time.ts'
import { INSTRUMENTS, LATITUDE, LONGITUDE, natureOf, POSITION } from '../../history/kept.ts'
import { gapsIn, total, type Point } from '../../history/point.ts'
import type { MaybeSentence } from '../../readings/fact.ts'
import { currentNumber } from '../../readings/reading.ts'
import type { Tank } from '../../seamanship/derived/tanks.ts'
import type { PastContext } from '../period.ts'
import { recordOf, type SeriesRecord } from '../record.ts'
import { isWhole, times, type Span } from '../voice.ts'
import {
  amountIn,
  BRIDGED_MS,
  fixesOf,
  ofCounter,
  ofRate,
  ofTrack,
  pieceOf,
  seenMsIn,
} from './pieces.ts'
import type { Piece } from './pieces.ts'
import { tankUse } from './tank-use.ts'

/** Up to this long, a period is read minute by minute, and beyond it hour by hour. */
const LONGEST_BY_MINUTES_MS = 50 * HOUR_MS
const MOST_POINTS = 3000
/** Below this share of its highest value, a rate has come to rest. */
const AT_REST = 0.02
/** An engine's gauges come alive a moment apart. */
const LONGEST_UNSEEN_RUN_S = 120

export interface Count {
  readonly pieces: readonly Piece[]
  /** How much of the period it speaks for. */
  readonly seenMs: number
  /** "by the log" */
  readonly by: string
  /** How many devices the pieces are of, if more than one. */
  readonly devices?: number
  /** The devices that should be in it, and have no record. */
  readonly lacking?: readonly string[]
  readonly caveats?: readonly MaybeSentence[]
  readonly details?: readonly MaybeSentence[]
}

/** Gives undefined if it has nothing to count from. */
export type Gauge = (reader: Reader) => Promise<Count | undefined>

type Read = Pick<SeriesRecord, 'points' | 'provided'>

/** Reads the series of one total, and keeps what went wrong on the way. */
export class Reader {
  readonly context: PastContext
  readonly period: Span
  readonly caveats = new Set<string>()
  /** A provider's failure, which matters only if nothing else gives the total. */
  fault: Error | undefined
  readonly #read = new Map<string, Promise<Read>>()

  constructor(context: PastContext, period: Span) {
    this.context = context
    this.period = period
  }

  /** `leaf` is the published path that holds the series. Several gauges may ask for one, and it is read once. */
  record(path: string, leaf = path): Promise<Read> {
    const read = this.#read.get(path) ?? this.#load(path, leaf)
    this.#read.set(path, read)
    return read
  }

  /** It starts a little early, since a counter or a level is read against the value before. */
  async #load(path: string, leaf: string): Promise<Read> {
    const { unit, meta, status } = this.context.boat.read(leaf)
    const none = { points: [], provided: new Set<Point>() }
    // An engine's state is recorded from its revolutions, whether or not the boat publishes one.
    if (status === 'absent' && natureOf(path, unit) !== 'switch') return none
    const subject = {
      path,
      leaf,
      unit: leaf === path ? unit : 'deg',
      meta,
      nature: natureOf(path, unit),
    }
    const range = { from: this.period.from - BRIDGED_MS, to: this.period.to }
    const length = range.to - range.from
    const maxPoints = length > LONGEST_BY_MINUTES_MS ? Math.ceil(length / HOUR_MS) : MOST_POINTS
    try {
      const record = await recordOf(this.context, subject, range, maxPoints)
      for (const caveat of record.caveats) this.caveats.add(caveat)
      return record.points.some(({ to }) => to > this.period.from) ? record : none
    } catch (error) {
      this.fault = error as Error
      return none
    }
  }

  async points(path: string): Promise<Point[]> {
    return (await this.record(path)).points
  }

  count(pieces: readonly Piece[], by: string, more?: Partial<Count>): Count | undefined {
    const seenMs = seenMsIn(pieces, this.period)
    return pieces.length > 0 ? { pieces, seenMs, by, ...more } : undefined
  }
}

/**
 * Engines and solar controllers fall silent when they are off. A silence counts as nothing made or
 * used while Purser was hearing the boat's other instruments, if the series had come to rest. With
 * `machine`, the path of its engine's state, it is enough that the engine was not seen running.
 */
async function restsOf(
  reader: Reader,
  points: readonly Point[],
  machine?: string,
): Promise<Piece[]> {
  const { period, context } = reader
  const least = AT_REST * Math.max(0, ...points.map(({ max }) => max))
  const runs = machine === undefined ? undefined : ofRate(await reader.points(machine))
  const rests = gapsIn(points, period, 1000).filter((gap) => {
    if (runs) return amountIn(runs, gap) < LONGEST_UNSEEN_RUN_S
    const edge = points.findLast(({ to }) => to <= gap.from) ?? points[0]
    return edge !== undefined && edge.min <= least
  })
  if (rests.length === 0) return []
  const { series } = await context.history.series(period, { paths: [INSTRUMENTS], maxPoints: 720 })
  const heard = (series[0]?.points ?? []).map((point) => ({
    ...pieceOf(point, 0),
    seenMs: point.mean * point.seenMs,
  }))
  return rests.map((rest) => ({ ...rest, amount: 0, seenMs: seenMsIn(heard, rest) }))
}

interface RateOptions {
  /** The rate that counts, from a point's mean. The default is all that is above zero. */
  of?: (mean: number) => number
  /** The path of a voltage, which makes watts of amperes. */
  times?: string
  isQuietWhenOff?: boolean
  /** The state of the engine whose ignition powers the sensor. */
  offWith?: string
}

/** Adds up a rate, or the time that a switch was on. */
export function rateGauge(path: string, by: string, options: RateOptions = {}): Gauge {
  const { of = Number, isQuietWhenOff = options.offWith !== undefined } = options
  return async (reader) => {
    const all = await reader.points(path)
    const volts =
      options.times !== undefined && all.length > 0 && (await reader.points(options.times))
    const factors = new Map((volts || []).map(({ from, mean }) => [from, mean]))
    // A voltage moves little, so its mean stands in where it came at other times than the current.
    const usual = volts ? total(volts, ({ mean }) => mean) / volts.length : 1
    const points = Number.isNaN(usual) ? [] : all
    const pieces = ofRate(
      points,
      ({ from, mean }) => Math.max(0, of(mean)) * (factors.get(from) ?? usual),
    )
    const rests =
      isQuietWhenOff && points.length > 0 ? await restsOf(reader, points, options.offWith) : []
    const isAssumed = total(rests, ({ seenMs }) => seenMs) > BRIDGED_MS
    return reader.count([...pieces, ...rests], by, {
      [options.offWith ? 'caveats' : 'details']: [
        isAssumed &&
          `${options.offWith ? 'The engine' : 'It'} is taken as off while it sent nothing.`,
      ],
    })
  }
}

export function counterGauge(path: string, by: string): Gauge {
  return async (reader) => {
    const { unit } = reader.context.boat.read(path)
    const { pieces, resets } = ofCounter(await reader.points(path), unit)
    const isNews = resets > 0 && !path.endsWith('Today')
    return reader.count(pieces, by, {
      details: [isNews && `It was reset or jumped ${times(resets)}, which is not counted.`],
    })
  }
}

/** A solar controller's own figure for today or yesterday, if that is the period and it is current. */
export function publishedYield(array: string): Gauge {
  return ({ context, period }) => {
    const name = ['yieldToday', 'yieldYesterday'][-(period.dayOffset ?? NaN) + 0]
    const amount = name && currentNumber(context.boat.read(`${array}.${name}`))
    const seenMs = period.to - period.from
    const pieces = typeof amount === 'number' ? [{ ...period, seenMs, amount }] : undefined
    return Promise.resolve(pieces && { pieces, seenMs, by: 'by the controller’s own count' })
  }
}

export const trackGauge: Gauge = async (reader) => {
  const north = await reader.record(LATITUDE, POSITION)
  const east = await reader.record(LONGITUDE, POSITION)
  return reader.count(
    ofTrack(fixesOf(north.points, east.points), north.provided),
    'over the ground',
  )
}

/** A log that counts less than half of the track is fouled or stuck, and is passed over. */
export function unlessStuck(log: Gauge): Gauge {
  return async (reader) => {
    const count = await log(reader)
    const track = count && (await trackGauge(reader))
    const metres = ({ pieces }: Count): number => amountIn(pieces, reader.period)
    return count && track && metres(count) < metres(track) / 2 ? undefined : count
  }
}

/** Whether a tank's contents come from its own volume, which may be calibrated for its shape. */
export const isByVolume = ({ from }: Tank): boolean =>
  from[0]?.path.endsWith('.currentVolume') ?? false

/** In cubic metres, or in shares of the tank if its size is not known. */
export function tankGauge(tank: Tank, fills: boolean): Gauge {
  return async (reader) => {
    const { units } = reader.context.boat
    const recorded = await reader.points(
      `${tank.path}.current${isByVolume(tank) ? 'Volume' : 'Level'}`,
    )
    const fullest = isByVolume(tank) ? Math.max(0.001, ...recorded.map(({ mean }) => mean)) : null
    const size = tank.capacity ?? fullest
    const [capacity, scale] = [size ?? 1, isByVolume(tank) ? (size ?? 1) : 1]
    const points = recorded.map((point) => ({
      ...point,
      mean: point.mean / scale,
    }))
    const { pieces, refills, wander } = tankUse(points, { fills })
    const text = (share: number): string =>
      size === null ? units.of('percentage', share) : units.of('volume', share * size)
    const within = refills.filter(({ extreme }) => extreme.at > reader.period.from)
    const added = text(total(within, ({ turn, extreme }) => extreme.value - turn.value))
    return reader.count(
      pieces.map((piece) => ({ ...piece, amount: piece.amount * capacity })),
      'by the tank gauge',
      {
        caveats: [wander > 0 && `The gauge swung by ${text(wander)}, so that is rough.`],
        details: [
          within.length > 0 &&
            `That leaves out ${added} that ${fills ? 'was pumped out' : 'went in'} (${times(within.length)}).`,
        ],
      },
    )
  }
}

/** The first gauge that saw the whole period, or else the one that saw the most. */
export function bestOf(...gauges: Gauge[]): Gauge {
  return async (reader) => {
    let best: Count | undefined
    for (const gauge of gauges) {
      const count = await gauge(reader)
      const worth = (one: Count): number => one.seenMs / (1 + (one.lacking?.length ?? 0))
      if (count && (!best || worth(count) > 1.1 * worth(best))) best = count
      if (best && !best.lacking?.length && isWhole(best.seenMs, reader.period)) break
    }
    return best
  }
}

/** Adds up devices, each by its name. One with no record is named, and never counts as zero. */
export function sumOf(devices: readonly (readonly [name: string, Gauge])[]): Gauge {
  return async (reader) => {
    const counts: Count[] = []
    const lacking: string[] = []
    for (const [name, gauge] of devices) {
      const count = await gauge(reader)
      if (count) counts.push(count)
      else lacking.push(name)
    }
    const [first] = counts
    return (
      first && {
        pieces: counts.flatMap(({ pieces }) => pieces),
        seenMs: Math.min(...counts.map(({ seenMs }) => seenMs)),
        by: first.by,
        devices: counts.length,
        lacking,
        caveats: counts.flatMap(({ caveats = [] }) => caveats),
        details: counts.flatMap(({ details = [] }) => details),
      }
    )
  }
}
