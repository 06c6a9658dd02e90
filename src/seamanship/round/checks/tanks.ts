import { mapInSlices } from '../../../base/slices.ts'
import { capitalise } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import { brief } from '../../../readings/brief.ts'
import { currentNumber } from '../../../readings/reading.ts'
import { tankKinds, type Tank } from '../../derived/tanks.ts'
import { concern, fine, silent, unread, type Check, type MaybeFinding } from '../check.ts'

const LITTLE_TO_SPARE = 0.1
const FILLS_UP = /^(black|waste)Water$/
/** An empty bait well or ballast tank is no trouble. */
const RUNS_OUT = /^(fuel|freshWater|lubrication|gas)$/

function shareOf({ level, amount, capacity }: Tank): number | null {
  return currentNumber(level) ?? (amount !== null && capacity ? amount / capacity : null)
}

function lookAt(boat: Boat, tank: Tank, hasAnother: boolean): MaybeFinding {
  const { path, label, kind, level } = tank
  // A plugin may go on working the volume out after the level's gauge has died.
  const gauge = level.status === 'absent' ? boat.read(`${path}.currentVolume`) : level
  if (currentNumber(gauge) === null) return gauge.status !== 'absent' && silent(label, gauge)
  const share = shareOf(tank)
  const say = (how: string): string => `${capitalise(label)} is ${how} ${brief(boat, gauge)}.`
  if (share !== null && FILLS_UP.test(kind) && share > 1 - LITTLE_TO_SPARE)
    return concern(path, say('nearly full, at'))
  // Water is drawn from one tank after the other, but an engine stops when its own runs dry.
  const matters = RUNS_OUT.test(kind) && (kind === 'fuel' || !hasAnother)
  if (share !== null && matters && share < LITTLE_TO_SPARE) return concern(path, say('down to'))
  return fine('tanks', say('at'))
}

export const tanks: Check = {
  topic: 'tanks',
  label: 'the tanks',
  alarms: /tank|fuel/i,
  whenFine: 'No tank needs attention.',
  async look(scene) {
    const { boat } = scene
    const findings: MaybeFinding[][] = []
    for (const { tanks } of await tankKinds(boat)) {
      const hasAnother = tanks.some((tank) => (shareOf(tank) ?? 0) >= LITTLE_TO_SPARE)
      findings.push(await mapInSlices(tanks, (tank) => lookAt(boat, tank, hasAnother), boat.signal))
    }
    const all = findings.flat()
    return all.some(Boolean)
      ? all
      : [unread(scene, { name: 'tanks', what: 'a tank', alarm: /\btank/ }, 'No tank has a gauge.')]
  },
}
