import type { Boat } from '../../readings/boat.ts'
import { DEVICE_GROUPS, deviceAt } from '../../readings/device.ts'
import { plain } from '../../base/text.ts'

export interface Gear {
  /** In a sailor's words, which also work as a subject. */
  readonly name: string
  readonly path: string
}

/** What an instrument is called, and the paths or branches of which any one shows that she has it. */
const INSTRUMENTS: readonly (readonly [name: string, ...paths: string[]])[] = [
  ['position', 'navigation.position'],
  ['speed', 'navigation.speedOverGround', 'navigation.speedThroughWater'],
  ['course', 'navigation.courseOverGroundTrue', 'navigation.courseOverGroundMagnetic'],
  ['heading', 'navigation.headingTrue', 'navigation.headingMagnetic', 'navigation.headingCompass'],
  ['depth', 'environment.depth'],
  ['wind', 'environment.wind'],
  ['barometer', 'environment.outside.pressure'],
  ['outside temperature', 'environment.outside.temperature'],
  ['sea temperature', 'environment.water.temperature'],
  ['inside temperature', 'environment.inside.temperature'],
  ['log', 'navigation.log'],
  ['autopilot', 'steering.autopilot'],
  ['tide', 'environment.tide'],
  ['shore power', 'electrical.venus.acSource', 'electrical.ac.shore', 'electrical.grid'],
]
const MOST_OF_A_KIND = 8
const MOST = 60
const MAX_LENGTH = 40

/** The boat's instruments and devices, the most asked for first. Refresh the whole boat before. */
export function gearOf(boat: Boat): Gear[] {
  const has = (path: string): boolean => !boat.readingsUnder(path).next().done
  const under = (branch: string, most = MOST_OF_A_KIND): string[] =>
    boat
      .childrenOf(branch)
      .slice(0, most)
      .map((id) => `${branch}.${id}`)
  const instruments = INSTRUMENTS.flatMap(([name, ...paths]) =>
    paths
      .filter(has)
      .slice(0, 1)
      .map((path) => ({ name, path })),
  )
  const devices = [...under('tanks'), ...DEVICE_GROUPS].flatMap((group) => under(group))
  const rooms = under('environment.inside', 2 * MOST_OF_A_KIND).map((room) => `${room}.temperature`)
  const switches = under('electrical.switches', 2 * MOST_OF_A_KIND).map((each) => `${each}.state`)
  const others = [...devices.filter(deviceAt), ...[...rooms, ...switches].filter(has)].map(
    (path) => ({ name: plain(boat.labelOf(path), MAX_LENGTH), path }),
  )
  return [...instruments, ...others].slice(0, MOST)
}
