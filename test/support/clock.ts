/** A clock that moves only when told to. `step` moves the wall clock alone, as a GPS fix does. */
export function handClock() {
  let elapsed = 0
  let slept = 0
  let wall = Date.parse('2026-06-01T12:00:00Z')
  return {
    now: () => 1000 + elapsed,
    uptime: () => 500 + (elapsed + slept) / 1000,
    wall: () => wall + elapsed + slept,
    pass: (seconds) => void (elapsed += seconds * 1000),
    sleep: (seconds) => void (slept += seconds * 1000),
    step: (years) => void (wall += years * 365 * 86_400_000),
  }
}
