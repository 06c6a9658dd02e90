// How long one call keeps the server's event loop from the instruments.

/** Runs in the server: notes the gaps between turns of the event loop, and the garbage collections. */
function watchLoop() {
  const watch = (globalThis.loopWatch = { gaps: [], pauses: [], isOn: true })
  watch.observer = new PerformanceObserver((list) => watch.pauses.push(...list.getEntries()))
  watch.observer.observe({ entryTypes: ['gc'] })
  let last = performance.now()
  const turn = () => {
    const now = performance.now()
    if (now - last > 0.1) watch.gaps.push([last, now])
    last = now
    if (watch.isOn) setImmediate(turn)
  }
  setImmediate(turn)
}

function stopWatching() {
  const watch = globalThis.loopWatch
  watch.isOn = false
  const pauses = [...watch.pauses, ...watch.observer.takeRecords()]
  watch.observer.disconnect()
  const longest = { ms: 0, withoutPausesMs: 0 }
  for (const [from, to] of watch.gaps) {
    const within = pauses.filter(({ startTime }) => startTime >= from && startTime < to)
    const pausedMs = within.reduce((sum, { duration }) => sum + duration, 0)
    longest.ms = Math.max(longest.ms, to - from)
    longest.withoutPausesMs = Math.max(longest.withoutPausesMs, to - from - pausedMs)
  }
  return longest
}

/** The longest hold while `call` runs, in all and without the garbage collector's pauses. */
export async function holdOf(boat, call) {
  await boat.inServer(watchLoop)
  await call()
  return boat.inServer(stopWatching)
}

/** The longest hold, in ms, while `call` runs. */
export const longestHold = async (boat, call) => (await holdOf(boat, call)).ms

/** The longest hold, in ms, from now until the server has nothing left to do. */
export function longestHoldUntilIdle(boat) {
  return boat.inServer(async () => {
    const delays = process
      .getBuiltinModule('node:perf_hooks')
      .monitorEventLoopDelay({ resolution: 1 })
    delays.enable()
    for (let isBusy = true; isBusy;) {
      const before = performance.eventLoopUtilization()
      await new Promise((resolve) => setTimeout(resolve, 500))
      isBusy = performance.eventLoopUtilization(before).utilization > 0.5
    }
    delays.disable()
    return delays.max / 1e6
  })
}
