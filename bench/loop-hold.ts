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
