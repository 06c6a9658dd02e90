import * as z from 'zod'
import { localTime } from '../../src/base/time.ts'
import { logbookText } from '../../src/past/events/logbook-text.ts'
import type { StoryQuery } from '../../src/features/review/story/from-receipts.ts'
import { withHistory } from '../../src/features/review/story/from-history.ts'
import type { ReportedStory } from '../../src/features/review/story/html.ts'
import { readingsAt, type Sources } from '../../src/features/review/story/instruments.ts'
import type { Readings, Story } from '../../src/features/review/story/types.ts'
import type { Reader } from '../../src/features/review/reader.ts'
import type { BoatEvent } from '../../src/history/event.ts'
import { mask } from '../../src/receipts/mask.ts'
import { boatNameOf } from '../../src/readings/boat-name.ts'
import { callerOf } from '../access.ts'
import { filter, zone } from './filter.ts'
import { defineRoute, type Route, type RouteContext } from './route.ts'
import { boatFor } from './sensors.ts'

export interface StorySources extends Sources {
  reader: Reader
}

interface StoryOrder {
  filter: StoryQuery['filter']
  tz?: string | undefined
  withTrack: boolean
}

export async function storySources(context: RouteContext): Promise<StorySources> {
  const { app, history, reader } = context.runtime
  const boat = await boatFor(context)
  const caller = callerOf(app, context.request)
  return {
    boat,
    reader,
    history: history.viewFor(caller, { signal: boat.signal, isAsStamped: true }),
  }
}

export async function tellStory(
  sources: StorySources,
  { filter, tz, withTrack }: StoryOrder,
): Promise<Story> {
  const { boat, reader } = sources
  const time = localTime(tz)
  const told = await reader.run(
    'story',
    { filter, now: boat.clock.wall(), withTrack },
    { signal: boat.signal },
  )
  // An alarm's own message can hold a position.
  const eventText = (event: BoatEvent): string =>
    (withTrack ? String : mask)(logbookText(event, boat, time))
  return withHistory({ ...told, boat: boatNameOf(boat) }, { ...sources, eventText, withTrack })
}

/** A report cannot ask for anything later, so each question's readings go with it. */
export async function reportStory(
  sources: StorySources,
  order: StoryOrder,
): Promise<ReportedStory> {
  const story = await tellStory(sources, order)
  const readings: Record<string, Readings> = {}
  for (const { id, at, answer } of story.moments)
    if (answer) readings[id] = await readingsAt(sources, at)
  return { ...story, readings }
}

export const storyRoutes: readonly Route[] = [
  defineRoute({
    method: 'get',
    path: '/story',
    summary:
      'The story of a passage or any other time: track, instruments, alarms, writes and questions',
    input: filter
      .pick({ passage: true, since: true, from: true, to: true, during: true })
      .extend({ tz: zone }),
    handle: async ({ tz, ...filter }, context) =>
      tellStory(await storySources(context), { filter, tz, withTrack: true }),
  }),
  defineRoute({
    method: 'get',
    path: '/story/readings',
    summary: 'What the instruments read at one minute',
    input: z.strictObject({ at: z.iso.datetime({ offset: true }) }),
    handle: async ({ at }, context) => readingsAt(await storySources(context), Date.parse(at)),
  }),
]
