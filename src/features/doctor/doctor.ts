import { failed, runSteps, type Check, type Finding } from '../../base/check.ts'
import { systemClock } from '../../base/clock.ts'
import { Fault, type ErrorClass } from '../../base/fault.ts'
import { checkPlugin, checkServer, checkToken } from './access-checks.ts'
import type { BoatConnection } from './connection.ts'
import { checkClock, checkData, checkDatabase, checkDisk } from './health-checks.ts'

const FIXES: Partial<Record<ErrorClass, string>> = {
  unreachable: 'Start Signal K, or correct --url. The usual port is 3000.',
  timeout: 'Signal K is frozen or overloaded: restart it, and check the network.',
  not_signalk: 'Correct --url. The usual port is 3000.',
  unauthorized: 'Run `purser pair` for a new token.',
  forbidden: 'Use the boat’s IP address, or add this name to Purser’s allowed host names.',
  plugin_missing: 'Install signalk-purser from Signal K’s Appstore, and restart the server.',
  rate_limited: 'Stop the client that is using up this token’s calls.',
  storage_unavailable: 'Free some space on the boat’s computer, or replace its SD card.',
}
const OTHER_FIX = 'See Purser’s status under Plugin Config in Signal K, and the server’s log.'

function explain(error: unknown): Finding {
  if (!(error instanceof Fault)) throw error
  const [, problem, advice] = /^(.*: its certificate .*?\.) (.*)$/.exec(error.message) ?? []
  if (error.errorClass === 'unreachable' && problem && advice) return failed(problem, advice)
  // The doctor gives advice of its own.
  return failed(
    error.finding.replace(/ The owner needs to .*$/, ''),
    FIXES[error.errorClass] ?? OTHER_FIX,
  )
}

/** Checks each link from the server to the disk. A broken link spoils only the checks that need it. */
export function checkBoat(boat: BoatConnection): AsyncGenerator<Check> {
  return runSteps(
    [
      { name: 'Server', run: () => checkServer(boat) },
      { name: 'Token', needs: 'Server', run: () => checkToken(boat) },
      { name: 'Plugin', needs: 'Token', run: () => checkPlugin(boat) },
      { name: 'Data', needs: 'Plugin', run: () => checkData(boat) },
      { name: 'Clock', needs: 'Plugin', run: () => checkClock(boat, systemClock) },
      { name: 'Database', needs: 'Plugin', run: () => checkDatabase(boat) },
      { name: 'Disk', needs: 'Plugin', run: () => checkDisk(boat) },
    ],
    explain,
  )
}
