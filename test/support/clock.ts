/** A clock that moves only when told to. `step` moves the wall clock alone, as a GPS fix does. */
export function handClock() {
  let elapsed = 0
  let slept = 0
  let bootedAt = -500_000
  let wall = Date.parse('2026-06-01T12:00:00Z')
  return {
    now: () => 1000 + elapsed,
    uptime: () => (elapsed + slept - bootedAt) / 1000,
    wall: () => wall + elapsed + slept,
    pass: (seconds) => void (elapsed += seconds * 1000),
    sleep: (seconds) => void (slept += seconds * 1000),
    /** The computer has just booted again, with the wall clock where it stood. */
    reboot: () => void (bootedAt = elapsed + slept - 20_000),
    step: (years) => void (wall += years * 365 * 86_400_000),
  }
}
