// A service whose health is set through stdin, since the real bridge will not sicken on demand.
import { createInterface } from 'node:readline'
import { runAsService } from '../../src/bridge/service-manager.ts'
import { createLog } from '../../src/log.ts'

const forever = () => new Promise(() => undefined)
const CHECKS = {
  well: () => true,
  ill: () => false,
  broken: () => Promise.reject(new Error('the store is gone')),
}
const STOPS = { clean: () => Promise.resolve(), failing: CHECKS.broken, endless: forever }

let state = 'well'
createInterface(process.stdin).on('line', (line) => (state = line))

runAsService({
  status: () => `${state}\nMAINPID=1`,
  isHealthy: () => CHECKS[state](),
  stop: STOPS[process.argv[2]],
  log: createLog(process.stderr),
})
console.log('running')
