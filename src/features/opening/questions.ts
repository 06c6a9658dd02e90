/** Questions to tap, chosen for this boat and this moment. */
import { HOUR_MS } from '../../base/time.ts'
import type { HistoryView } from '../../history/view.ts'
import type { Boat } from '../../readings/boat.ts'
import { currentNumber } from '../../readings/reading.ts'
import { UNITS } from '../../readings/unit-table.ts'

const MAX_QUESTIONS = 6
const UNDER_WAY = 1.5 * UNITS.knot.size

/** What the boat is doing, and which of her instruments are reporting. */
interface Scene {
  isUnderWay: boolean
  isAnchored: boolean
  /** The record holds enough of the last hour to show a trend. */
  hasPast: boolean
  hasAis: boolean
  /** Whether any of these paths has a current value. A `*` stands for any device. */
  has: (...paths: string[]) => boolean
}

const WIND = ['environment.wind.speedTrue', 'environment.wind.speedApparent']
const DEPTH = ['belowKeel', 'belowTransducer', 'belowSurface'].map((d) => `environment.depth.${d}`)
const ROUTE = [
  'navigation.course.nextPoint',
  'navigation.course.calcValues.distance',
  'navigation.courseGreatCircle.nextPoint.distance',
  'navigation.courseRhumbline.nextPoint.distance',
]
const FIX = 'navigation.position'

/** The most pressing first. The grammar understands each one whole, so none wakes a model. */
const OFFERS: readonly (readonly [question: string, suits: (scene: Scene) => boolean])[] = [
  ['Is anything wrong?', () => true],
  ['Is the anchor holding?', ({ isAnchored, has }) => isAnchored && has(FIX)],
  ['When will we arrive?', ({ isUnderWay, has }) => isUnderWay && has(...ROUTE)],
  ['Any ships nearby?', ({ isUnderWay, hasAis, has }) => isUnderWay && hasAis && has(FIX)],
  ['Can we stay here overnight?', ({ isAnchored, has }) => isAnchored && has(...DEPTH)],
  ['How deep is it?', ({ has }) => has(...DEPTH)],
  ['Is the engine OK?', ({ isUnderWay, has }) => isUnderWay && has('propulsion.*.temperature')],
  ['Is the wind building?', ({ hasPast, has }) => hasPast && has(...WIND)],
  ['What is the wind doing?', ({ hasPast, has }) => !hasPast && has(...WIND)],
  [
    'How much solar did we make today?',
    ({ hasPast, has }) => hasPast && has('electrical.solar.*.panelPower'),
  ],
  ['How are the batteries?', ({ has }) => has('electrical.batteries.*.voltage')],
  ['How much fuel is left?', ({ has }) => has('tanks.fuel.*.currentLevel')],
  ['How much water is left?', ({ has }) => has('tanks.freshWater.*.currentLevel')],
  ['Where are we?', ({ has }) => has(FIX)],
  ['When is sunset?', ({ has }) => has(FIX)],
  ['What can you do?', () => true],
]

export const QUESTIONS = OFFERS.map(([question]) => question)

/** The boat must be refreshed. */
export async function questionsFor(boat: Boat, history: HistoryView): Promise<string[]> {
  function isCurrent(path: string): boolean {
    const [branch = '', leaf] = path.split('.*.')
    if (leaf === undefined) return boat.read(path).status === 'ok'
    return boat.childrenOf(branch).some((device) => isCurrent(`${branch}.${device}.${leaf}`))
  }
  const has = (...paths: string[]): boolean => paths.some(isCurrent)
  const speeds = ['navigation.speedOverGround', 'navigation.speedThroughWater']
  const speed = speeds.map((path) => currentNumber(boat.read(path))).find((one) => one !== null)
  const isUnderWay = (speed ?? 0) >= UNDER_WAY
  const isAnchored = !isUnderWay && has('navigation.anchor.position')
  const now = boat.clock.wall()
  const { heardMs } = await history.coverage({ from: now - HOUR_MS, to: now })
  const hasPast = heardMs >= HOUR_MS / 2
  const scene = { isUnderWay, isAnchored, hasPast, hasAis: boat.ais.isFitted, has }
  return OFFERS.flatMap(([question, suits]) => (suits(scene) ? question : [])).slice(
    0,
    MAX_QUESTIONS,
  )
}
