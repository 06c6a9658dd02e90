// How long one call keeps the server's event loop from the instruments.

/** Runs in the server: notes the longest gap between turns of the event loop. */
function watchLoop() {
  const watch = (globalThis.loopWatch = { longestMs: 0, isOn: true })
  let last = performance.now()
  const turn = () => {
    const now = performance.now()
    watch.longestMs = Math.max(watch.longestMs, now - last)
    last = now
    if (watch.isOn) setImmediate(turn)
  }
  setImmediate(turn)
}

function stopWatching() {
  globalThis.loopWatch.isOn = false
  return globalThis.loopWatch.longestMs
}

/** The longest hold, in ms, while `call` runs. */
export async function longestHold(boat, call) {
  await boat.inServer(watchLoop)
  await call()
  return boat.inServer(stopWatching)
}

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
