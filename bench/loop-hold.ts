// How long one call keeps the server's event loop from the instruments.

/** Runs in the server: notes the longest gap between turns of the event loop, and the garbage collections. */
function watchLoop() {
  const watch = (globalThis.loopWatch = { ms: 0, pauseMs: 0, isOn: true })
  watch.note = (pauses) => {
    for (const { duration } of pauses) watch.pauseMs = Math.max(watch.pauseMs, duration)
  }
  watch.observer = new PerformanceObserver((list) => watch.note(list.getEntries()))
  watch.observer.observe({ entryTypes: ['gc'] })
  let last = performance.now()
  const turn = () => {
    const now = performance.now()
    watch.ms = Math.max(watch.ms, now - last)
    last = now
    if (watch.isOn) setImmediate(turn)
  }
  setImmediate(turn)
}

function stopWatching() {
  const watch = globalThis.loopWatch
  watch.isOn = false
  watch.note(watch.observer.takeRecords())
  watch.observer.disconnect()
  return { ms: watch.ms, pauseMs: watch.pauseMs }
}

/** The longest hold while `call` runs, garbage collections included, and the longest collection. */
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
