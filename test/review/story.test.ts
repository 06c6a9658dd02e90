import { expect, onTestFinished, test } from 'vitest'
import { tellStory } from '../../plugin/api/story.ts'
import { callsHeading, verdictText } from '../../src/features/review/story/answer-wording.ts'
import { drawTrack } from '../../src/features/review/story/track-drawing.ts'
import { Boat } from '../../src/readings/boat.ts'
import { restrictedCaller } from '../boat/in-process.ts'
import { POSITION } from '../history/passage.ts'
import { inProcessBoat } from '../tools/aboard.ts'
import { append, draft, withDb } from './logbook.ts'
import { sailFor } from './long-passage.ts'

function storyOf({ vessel, clock, reader, purser }, filter, caller = { name: 'crew' }) {
  const boat = new Boat({ vessel, caller, clock, signal: new AbortController().signal })
  const sources = { boat, reader, history: purser.history.viewFor(caller) }
  return tellStory(sources, { filter, withTrack: true })
}

test('a silent sounder leaves a gap, an ACL hides the track, and unseen time claims nothing', async () => {
  const boat = await sailFor(12)
  onTestFinished(() => boat.stop())
  const { charts, span } = await storyOf(boat, { passage: 1 })
  expect(charts.map(({ stretches }) => stretches.length)).toEqual([1, 2, 1, 1])

  const hidden = await storyOf(
    boat,
    { passage: 1 },
    restrictedCaller((path) => path === POSITION),
  )
  expect(hidden.track).toBeNull()
  expect(hidden.figures[0]).toEqual({ label: 'Distance', text: 'not known' })

  // The engine was running, and a minute of the history is longer than this.
  const [from, to] = [10_000, 30_000].map((ms) => new Date(span.from + 600_000 + ms).toISOString())
  expect((await storyOf(boat, { from, to })).figures.at(-1)).toEqual({
    label: 'Engine',
    text: '20 s',
  })
  const toCome = await storyOf(boat, { from: new Date(span.to + 3_600_000).toISOString() })
  expect(toCome).toMatchObject({ charts: [], track: null, moments: [] })

  const before = await storyOf(boat, { to: new Date(span.from - 3_600_000).toISOString() })
  expect(before).toMatchObject({
    charts: [],
    notes: [expect.stringContaining('no record of this time')],
  })
})

test('with the history off, the story says so and gives no miles', async () => {
  const { notes, figures } = await storyOf(await inProcessBoat(), {})
  expect(notes).toEqual([expect.stringContaining('turned off')])
  expect(figures.map(({ label }) => label)).toEqual(['Time'])
})

test('a question claims no more than its receipt shows', async () => {
  const boat = await inProcessBoat()
  const asked = (result, summary) =>
    draft({ tool: 'purser.answer', result, summary: { fields: [], ...summary } })
  withDb(boat.dbFile, (db) =>
    append(db, [asked('checked', { model_text: '**4.2 m**', reported: true }), asked('boat_only')]),
  )
  const [checked, alone] = (await storyOf(boat, {})).moments
  expect(checked.answer.model_text).toBeNull()
  expect(verdictText(checked.status, checked.answer)).toContain('the boat did not see it said')
  expect(callsHeading(alone.status)).toBe('What was read')
})

test('a track runs on eastward across the date line', () => {
  const fixes = [
    [0, -17, 179.5],
    [1, -17, -179.5],
  ]
  const { start, end } = drawTrack({ stretches: [fixes], unit: { symbol: 'nmi', metres: 1852 } })
  expect(end.x).toBeGreaterThan(start.x)
})
