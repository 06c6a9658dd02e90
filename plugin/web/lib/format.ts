// Times are shown in the device's own zone, on the 24-hour clock of a ship's log.
import { duration } from '../../../src/readings/notation.ts'

type Moment = string | number

function formatter(options: Intl.DateTimeFormatOptions): (at: Moment) => string {
  const intl = new Intl.DateTimeFormat('en-GB', options)
  // An edited record can hold anything, and must still be readable.
  return (at) => (Number.isNaN(new Date(at).getTime()) ? String(at) : intl.format(new Date(at)))
}

export const ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone

export const minute = formatter({ timeStyle: 'short' })
export const second = formatter({ timeStyle: 'medium' })
export const fullDay = formatter({ dateStyle: 'medium' })
const shortDay = formatter({ day: 'numeric', month: 'short' })

/** With the year only if it is not this one, which is how a wrong clock shows. */
export function day(at: Moment): string {
  return new Date(at).getFullYear() === new Date().getFullYear() ? shortDay(at) : fullDay(at)
}

export function dayAndMinute(at: Moment): string {
  return `${day(at)} ${minute(at)}`
}

/** `14 Jul 09:10–18:40` */
export function span(from: Moment, to: Moment): string {
  const [start, end] = [dayAndMinute(from), dayAndMinute(to)]
  if (start === end) return start
  return day(from) === day(to) ? `${start}–${minute(to)}` : `${start} – ${end}`
}

export function elapsed(ms: number): string {
  if (ms >= 999.5) return duration(ms / 1000)
  return `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`
}

/** A value on a chart whose values are `spread` apart, to no more places than tell them apart. */
export function rounded(value: number, spread: number): string {
  return String(Number(value.toFixed(spread < 1 ? 2 : spread < 200 ? 1 : 0)))
}

export function figure(count: number): string {
  return count.toLocaleString('en-GB')
}

/** `many(1200, 'call')` is "1,200 calls". */
export function many(count: number, one: string, more = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : more}`
}
