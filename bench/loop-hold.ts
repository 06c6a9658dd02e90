// How long one call keeps the server's event loop from the instruments.

/** Runs in the server: notes the longest gap between turns of the event loop. */
function watchLoop() {
  const watch = (globalThis.loopWatch = { ms: 0, isOn: true })
  let last = performance.now()
  const turn = () => {
    const now = performance.now()
    watch.ms = Math.max(watch.ms, now - last)
    last = now
    if (watch.isOn) setImmediate(turn)
  }
  setImmediate(turn)
}

/** The longest hold, in ms, while `call` runs. */
export async function longestHold(boat, call) {
  await boat.inServer(watchLoop)
  await call()
  return boat.inServer(() => Object.assign(globalThis.loopWatch, { isOn: false }).ms)
}

/** Resolves when the server has nothing left to do. */
export function untilIdle(boat) {
  return boat.inServer(async () => {
    for (let isBusy = true; isBusy;) {
      const before = performance.eventLoopUtilization()
      await new Promise((resolve) => setTimeout(resolve, 500))
      isBusy = performance.eventLoopUtilization(before).utilization > 0.5
    }
  })
}
