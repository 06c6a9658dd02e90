// What the tests of the boat's memory share. The hand clock starts at 12:00 UTC on Monday 2026-06-01.
import { join } from 'node:path'
import { Boat } from '../../src/readings/boat.ts'

export const WIND = 'environment.wind.speedTrue'
export const PRESSURE = 'environment.outside.pressure'
export const POSITION = 'navigation.position'
export const KNOT = 1852 / 3600

export const historyFile = (boat) => join(boat.dir, 'history.sqlite')

/** Sends `valuesAt(minutes gone)` every `everyS` seconds, and lets the recorder look after each. */
export async function sail(boat, minutes, valuesAt, { everyS = 30, ...from } = {}) {
  for (let seconds = 0; seconds < minutes * 60; seconds += everyS) {
    boat.send(valuesAt(seconds / 60), from)
    await boat.purser.history.look()
    boat.clock.pass(everyS)
  }
}

export function viewOf(boat, caller = { name: 'crew' }) {
  return boat.purser.history.viewFor(caller)
}

export function lastMinutes(boat, minutes) {
  return { from: boat.clock.wall() - minutes * 60_000, to: boat.clock.wall() }
}

export async function pointsOf(boat, path, minutes, maxPoints = 3000) {
  const { series } = await viewOf(boat).series(lastMinutes(boat, minutes), {
    paths: [path],
    maxPoints,
  })
  return series[0]?.points ?? []
}

export const alarm = (state, message = 'High water') => ({ state, message, method: [] })

/** What the functions of `src/past` are given by a tool. */
export function contextOf(boat, caller = { name: 'crew' }) {
  const { vessel, clock } = boat
  const { signal } = new AbortController()
  return { boat: new Boat({ vessel, caller, clock, signal }), history: viewOf(boat, caller) }
}
