/** Moves the wall clock of the server's process, and no other. It is for `boat.inServer`. */
export function stepClock(_app, years) {
  const TrueDate = (globalThis.TrueDate ??= Date)
  const now = () => TrueDate.now() + years * 365 * 86_400_000
  globalThis.Date = new Proxy(TrueDate, {
    construct: (_, given) => (given.length > 0 ? new TrueDate(...given) : new TrueDate(now())),
    get: (target, key) => (key === 'now' ? now : target[key]),
  })
}
