// A boat in this process whose instruments keep talking while a test lets time pass.
import { inProcessBoat } from '../tools/aboard.ts'

export const KNOT = 1852 / 3600
export const WIND = 'environment.wind.speedTrue'
export const DEPTH = 'environment.depth.belowKeel'
export const PUMP = 'electrical.switches.bilgePump.state'
export const POSITION = 'navigation.position'
export const SKIPPER = { name: 'crew', account: 'crew', mayWrite: true }

export async function watchedBoat(readings = {}, options = {}) {
  const boat = await inProcessBoat({ withWatches: true, ...options })
  const live = { ...readings }
  boat.send(live)
  const as =
    (tool) =>
    (args, caller = SKIPPER) =>
      boat.call(tool, args, { caller })
  return Object.assign(boat, {
    /** What is sent each second. Delete a path to kill its sensor. */
    live,
    set: as('set_watch'),
    cancel: as('cancel_watch'),
    list: (caller) => as('list_watches')({}, caller),
    note: as('add_note'),
    find: as('find_notes'),
    /** Lets seconds pass, with a report and a look in each. `values` then stay as they are given. */
    async run(seconds, values = {}) {
      Object.assign(live, values)
      for (let second = 0; second < seconds; second++) {
        boat.clock.pass(1)
        boat.send(live)
        await boat.watches.look()
      }
    },
    /** The message of each sounding so far. */
    soundings: () =>
      boat.notified.filter(({ state }) => state === 'alarm').map(({ message }) => message),
    state: () => boat.notified.at(-1)?.state ?? 'never raised',
    /** As after a power cut: the server's model is empty, and nothing is raised. */
    async reboot() {
      await boat.restart({ empty: true })
      await boat.watches.all()
    },
    /** What the server sends when someone acknowledges a watch's alarm. */
    acknowledge(id) {
      const { name, ...value } = boat.notified.findLast((one) => one.name === `watch.${id}`)
      const acknowledged = { ...value, method: [], status: { acknowledged: true } }
      boat.send({ [`notifications.purser.${name}`]: acknowledged }, { source: 'signalk-purser' })
    },
  })
}
