/**
 * A frame holds every series for one minute or one hour, as bytes. Each cell is a series id, a byte
 * of flags and a mean, and then only the parts that the flags name. Stored frames must stay readable.
 */
import { MINUTE_MS } from '../base/time.ts'
import type { Point } from './point.ts'

const HAS_SPREAD = 1
const HAS_AMOUNT = 2
const HAS_TIMES = 4
/** It covers only a part of its minute, whose ends are given in milliseconds. */
const IS_PART = 8
const HAS_LONE_SAMPLE = 16
const HEAD_BYTES = 7
const LONGEST_CELL_BYTES = 32

/** The times of `point` count from the start of its frame. */
export interface Cell {
  id: number
  point: Point
}

export function encodeFrame(cells: readonly Cell[]): Uint8Array {
  const bytes = Buffer.alloc(cells.length * LONGEST_CELL_BYTES)
  let at = 0
  for (const { id, point } of cells) {
    const { mean, min, max, amount, from, to, seenMs, minAt, maxAt, usualMin, usualMax } = point
    const isPart = to <= MINUTE_MS && to - from < MINUTE_MS
    const down = (ms: number): number => Math.floor(ms / MINUTE_MS)
    const up = (ms: number): number => Math.min(255, Math.ceil(ms / MINUTE_MS))
    const minutes = [down(from), up(to), up(seenMs), down(minAt), down(maxAt)]
    const flags =
      (min === mean && max === mean ? 0 : HAS_SPREAD) |
      (amount === 0 ? 0 : HAS_AMOUNT) |
      (isPart ? IS_PART : minutes.join() === '0,1,1,0,0' ? 0 : HAS_TIMES) |
      ((usualMin ?? usualMax) === undefined ? 0 : HAS_LONE_SAMPLE)
    at = bytes.writeFloatLE(mean, bytes.writeUInt8(flags, bytes.writeUInt16LE(id, at)))
    if (flags & HAS_SPREAD) at = bytes.writeFloatLE(max, bytes.writeFloatLE(min, at))
    if (flags & HAS_AMOUNT) at = bytes.writeFloatLE(amount, at)
    if (flags & HAS_TIMES) for (const count of minutes) at = bytes.writeUInt8(count, at)
    if (isPart) at = bytes.writeUInt16LE(to, bytes.writeUInt16LE(from, at))
    if (flags & HAS_LONE_SAMPLE)
      at = bytes.writeFloatLE(usualMax ?? NaN, bytes.writeFloatLE(usualMin ?? NaN, at))
  }
  return new Uint8Array(bytes.subarray(0, at))
}

/** The cells of the series that `wants` picks. Throws a RangeError on a frame that is cut short. */
export function decodeFrame(frame: Uint8Array, wants: (id: number) => boolean): Cell[] {
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength)
  const cells: Cell[] = []
  let end: number
  for (let at = 0; at < frame.length; at = end) {
    const id = view.getUint16(at, true)
    const flags = view.getUint8(at + 2)
    const spreadAt = at + HEAD_BYTES
    const amountAt = spreadAt + (flags & HAS_SPREAD ? 8 : 0)
    const timesAt = amountAt + (flags & HAS_AMOUNT ? 4 : 0)
    const usualAt = timesAt + (flags & HAS_TIMES ? 5 : flags & IS_PART ? 4 : 0)
    end = usualAt + (flags & HAS_LONE_SAMPLE ? 8 : 0)
    if (!wants(id)) continue

    const mean = view.getFloat32(at + 3, true)
    const time = (place: number, usual: number): number =>
      (flags & HAS_TIMES ? view.getUint8(timesAt + place) : usual) * MINUTE_MS
    const point: Point = {
      from: time(0, 0),
      to: time(1, 1),
      seenMs: time(2, 1),
      mean,
      first: mean,
      last: mean,
      min: flags & HAS_SPREAD ? view.getFloat32(spreadAt, true) : mean,
      max: flags & HAS_SPREAD ? view.getFloat32(spreadAt + 4, true) : mean,
      minAt: time(3, 0),
      maxAt: time(4, 0),
      amount: flags & HAS_AMOUNT ? view.getFloat32(amountAt, true) : 0,
    }
    if (flags & IS_PART) {
      const [from, to] = [view.getUint16(timesAt, true), view.getUint16(timesAt + 2, true)]
      Object.assign(point, { from, to, seenMs: Math.max(1, to - from), minAt: from, maxAt: from })
    }
    if (flags & HAS_LONE_SAMPLE) {
      const [min, max] = [view.getFloat32(usualAt, true), view.getFloat32(usualAt + 4, true)]
      if (!Number.isNaN(min)) point.usualMin = min
      if (!Number.isNaN(max)) point.usualMax = max
    }
    cells.push({ id, point })
  }
  return cells
}
