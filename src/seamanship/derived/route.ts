import type { Boat } from '../../readings/boat.ts'
import type { Role } from '../../readings/fact.ts'
import { currentNumber } from '../../readings/reading.ts'
import { progressOf, PUBLISHED_ROUTE, type Destination } from '../route/progress.ts'
import { arrivalMs, progressFacts } from '../route/progress-facts.ts'
import { derive, NO_FIGURE, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'

async function toTheEnd(
  boat: Boat,
  published: string,
  valueOf: (end: Destination) => unknown,
): Promise<Figure<unknown>> {
  const progress = await progressOf(boat)
  const own = boat.read(`${PUBLISHED_ROUTE}.${published}`)
  const isPublishing =
    own.status === 'ok' && currentNumber(boat.read(`${PUBLISHED_ROUTE}.distance`)) !== null
  const instead = isPublishing ? own : undefined
  const isSteering = boat.read('navigation.course.calcValues.distance').status === 'ok'
  if (typeof progress === 'string')
    return { ...withheld(isSteering ? NO_FIGURE : NOT_FITTED, progress), instead }
  const facts = progressFacts(boat, progress, published === 'distance' ? 'distance' : 'eta')
  const said = (role: Role): string[] =>
    facts.filter((fact) => fact.role === role).map(({ sentence }) => sentence)
  const parts = [...said('answer'), ...said('caveat')]
  const position = boat.read('navigation.position')
  const value = 'why' in progress.end ? null : valueOf(progress.end)
  const figure =
    value === null
      ? withheld(position.status === 'stale' ? position : NO_FIGURE, ...parts)
      : worked(value, [position], ...parts)
  return { ...figure, details: said('detail') }
}

/** Without a route whose end is known, the plotter's or a battery's own time to go may answer. */
async function timeToGo(boat: Boat): Promise<Figure<unknown>> {
  const figure = await toTheEnd(boat, 'timeToGo', ({ seconds }) => seconds)
  return figure.status === 'ok' ? figure : { ...figure, status: 'absent', instead: undefined }
}

const END = 'destination|end|finish|arrival'
const WHOLE = 'total|whole|final|route|trip|passage'

export const ROUTE = [
  derive({
    path: 'route.distance',
    label: 'distance to the destination',
    unit: 'm',
    inputs: [],
    isFinal: true,
    asked: [
      `distance|far|miles|range ${END}|go left|much|away|${WHOLE}?`,
      `distance|far|miles left much|sail|${WHOLE}?`,
      'dtg',
    ],
    work: (boat) => toTheEnd(boat, 'distance', ({ distance }) => distance),
  }),
  derive({
    path: 'route.eta',
    label: 'ETA',
    unit: null,
    inputs: [],
    isFinal: true,
    asked: [
      `eta|arrive|arriving|arrival estimated|expected|time|long|until|${END}|${WHOLE}?`,
      `when|time|long get there until?`,
      `time|long|hours|reach destination|finish go|left|until|much|${WHOLE}?`,
    ],
    work: (boat) =>
      toTheEnd(boat, 'estimatedTimeOfArrival', ({ seconds }) =>
        seconds === null ? null : new Date(arrivalMs(boat, seconds)).toISOString(),
      ),
  }),
  derive({
    path: 'route.timeToGo',
    label: 'time to go',
    unit: 's',
    inputs: [],
    asked: ['time|long|hours go much|left?', 'ttg', 'much longer go?'],
    work: timeToGo,
  }),
]
