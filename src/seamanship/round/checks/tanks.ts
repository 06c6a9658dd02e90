import { mapInSlices } from '../../../base/slices.ts'
import { capitalise } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import { brief, firstOf } from '../../../readings/brief.ts'
import { currentNumber } from '../../../readings/reading.ts'
import { concern, fine, notFitted, silent, type Check, type MaybeFinding } from '../check.ts'

const LITTLE_TO_SPARE = 0.1
const FILLS_UP = /^(black|waste)Water$/
/** An empty bait well or ballast tank is no trouble. */
const RUNS_OUT = /^(fuel|freshWater|lubrication|gas)$/

async function lookAt(boat: Boat, kind: string): Promise<MaybeFinding[]> {
  const ids = boat.childrenOf(`tanks.${kind}`)
  const gauged = (id: string) => {
    const at = `tanks.${kind}.${id}`
    const gauge = firstOf(boat, `${at}.currentLevel`, `${at}.currentVolume`)
    const full = gauge.path.endsWith('Level') ? 1 : currentNumber(boat.read(`${at}.capacity`))
    const amount = currentNumber(gauge)
    const name = boat.labelOf(at)
    return { at, name, gauge, amount, share: amount === null || !full ? null : amount / full }
  }
  const tanks = await mapInSlices(ids, gauged, boat.signal)
  // Water is drawn from one tank after the other, but an engine stops when its own runs dry.
  const hasAnother = kind !== 'fuel' && tanks.some(({ share }) => (share ?? 0) >= LITTLE_TO_SPARE)
  return tanks.map(({ at, name, gauge, amount, share }) => {
    if (amount === null) return gauge.status !== 'absent' && silent(name, gauge)
    const say = (how: string): string => `${capitalise(name)} is ${how} ${brief(boat, gauge)}.`
    if (share !== null && FILLS_UP.test(kind) && share > 1 - LITTLE_TO_SPARE)
      return concern(at, say('nearly full, at'))
    if (share !== null && RUNS_OUT.test(kind) && share < LITTLE_TO_SPARE && !hasAnother)
      return concern(at, say('down to'))
    return fine('tanks', say('at'))
  })
}

export const tanks: Check = {
  topic: 'tanks',
  label: 'the tanks',
  alarms: /tank|fuel/i,
  whenFine: 'No tank needs attention.',
  async look({ boat }) {
    const findings: MaybeFinding[][] = []
    for (const kind of boat.childrenOf('tanks')) findings.push(await lookAt(boat, kind))
    const all = findings.flat()
    return all.some(Boolean) ? all : [notFitted('tanks', 'No tank has a gauge.')]
  },
}
