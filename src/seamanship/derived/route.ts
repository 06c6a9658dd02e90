import type { Boat } from '../../readings/boat.ts'
import { currentNumber } from '../../readings/reading.ts'
import { progressOf, PUBLISHED_ROUTE, type Destination } from '../route/progress.ts'
import { arrivalMs, progressSentences } from '../route/progress-text.ts'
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
  const sentence = progressSentences(boat, progress)
  if ('why' in progress.end) return withheld(NO_FIGURE, sentence)
  const position = boat.read('navigation.position')
  const value = valueOf(progress.end)
  if (value !== null) return worked(value, [position], sentence)
  return withheld(position.status === 'stale' ? position : NO_FIGURE, sentence)
}

/** Without a route whose end is known, the plotter's or a battery's own time to go may answer. */
async function timeToGo(boat: Boat): Promise<Figure<unknown>> {
  const figure = await toTheEnd(boat, 'timeToGo', ({ seconds }) => seconds)
  return figure.status === 'ok' ? figure : withheld(NOT_FITTED, figure.sentence)
}

const END = 'destination|end|finish|arrival'
const WHOLE = 'total|whole|final|route|trip|passage'

export const ROUTE = [
  derive({
    path: 'route.distance',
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
    unit: 's',
    inputs: [],
    asked: ['time|long|hours go much|left?', 'ttg', 'much longer go?'],
    work: timeToGo,
  }),
]
