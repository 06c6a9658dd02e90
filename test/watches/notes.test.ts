import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reportStory, tellStory } from '../../plugin/api/story.ts'
import { Sqlite } from '../../src/db/sqlite.ts'
import { backUp } from '../../src/features/review/backup.ts'
import { Boat } from '../../src/readings/boat.ts'
import { passageOperations } from '../../src/receipts/passages.ts'
import { Retention } from '../../src/receipts/retention.ts'
import { restrictedCaller } from '../boat/in-process.ts'
import { saying } from '../tools/aboard.ts'
import { POSITION, SKIPPER, watchedBoat } from './watch-keeper.ts'

const HOURS = 'propulsion.main.runTime'
const DAY = 86_400
const ABOARD = {
  [POSITION]: { latitude: 50.15, longitude: -5.06 },
  'navigation.log': 1852 * 1200,
  [HOURS]: 800 * 3600,
}
const ANN = { ...SKIPPER, principal: 'ann' }

test('a note keeps the crew’s words, and is found by others like them, with the engine hours since', async () => {
  const boat = await watchedBoat(ABOARD)
  const text = 'Changed the oil & filters ("Racor" 2010),\nnext in 200 h'
  await boat.note({ text: 'Oil change by the yard' }, ANN)
  expect(await boat.note({ text }, ANN)).toMatchObject({ status: 'saved', ids: ['2'] })
  await boat.note({ text: 'Changed the impeller' }, ANN)
  boat.clock.pass(30 * DAY)
  await boat.run(1, { [HOURS]: 834.5 * 3600 })

  const { display, notes, count } = await boat.find({ words: 'change the oil' })
  expect(display).toMatch(
    /^Note 2, at 13:00 local on Monday 2026-06-01, 30 days ago: "Changed the oil/,
  )
  expect(display).toContain('since note 2: 34.5 h (800.0 h then, 834.5 h now)')
  expect(count).toBe(2)
  expect(notes[0]).toEqual({
    id: 2,
    time: '2026-06-01T12:00:00.000Z',
    author: 'ann',
    text,
    correction: null,
    latitude: 50.15,
    longitude: -5.06,
    log_m: 1852 * 1200,
    engine_run_time_s: { main: 800 * 3600 },
  })
})

test('a note on something else is never given as the answer', async () => {
  const boat = await watchedBoat()
  await boat.note({ text: 'Changed the gearbox oil' })
  await boat.note({ text: 'Boiler serviced' })
  expect(await boat.find({ words: 'change the impeller' })).toMatchObject({
    status: 'none',
    notes: [],
    display: expect.stringMatching(
      /^There is no note with those words\. Note 1 has some of the words/,
    ),
  })
  expect((await boat.find({ words: 'oil' })).count).toBe(1)
})

test('the hours of an engine that is off are its last ones, also after a restart', async () => {
  const boat = await watchedBoat(ABOARD, { keepHistory: true })
  await boat.run(130)
  delete boat.live[HOURS]
  await boat.run(1000)
  expect((await boat.note({ text: 'Oil changed' })).display).toContain('800.0 h (as last read)')
  await boat.reboot()
  expect((await boat.note({ text: 'Belt changed' })).display).toContain('800.0 h (as last read)')
  await boat.run(1, { [HOURS]: 3600 })
  expect((await boat.find({ words: 'belt' })).display).toContain('it has been reset')
})

test('notes are found by period', async () => {
  const boat = await watchedBoat()
  await boat.note({ text: 'Dolphins' })
  boat.clock.pass(DAY)
  await boat.note({ text: 'Whale' })
  const textsOf = async (period) => (await boat.find({ period })).notes.map(({ text }) => text)
  expect([await textsOf('yesterday'), await textsOf('today')]).toEqual([['Dolphins'], ['Whale']])
  expect((await boat.find({ words: 'whales', period: 'yesterday' })).display).toBe(
    'There is no note with those words yesterday (UTC).',
  )
  expect((await boat.find({ period: 'in olden days' })).status).toBe('refused')
})

test('a later note corrects one, which keeps its own time and words', async () => {
  const boat = await watchedBoat()
  await boat.note({ text: 'Changed the engine oil' }, ANN)
  await boat.note({ text: 'Fuelled' })
  boat.clock.pass(DAY)
  await boat.note({ text: 'It was the saildrive oil', corrects: 'last' }, ANN)
  await boat.note({ text: 'It was the gearbox oil', corrects: '3' })
  expect(await boat.find({ words: 'changed gearbox oil' })).toMatchObject({
    display: saying(
      '2026-06-01: "Changed the engine oil", later corrected to "It was the gearbox oil".',
    ),
    notes: [{ id: 1, text: 'Changed the engine oil', correction: 'It was the gearbox oil' }],
  })
  expect((await boat.note({ text: 'x', corrects: '99' })).reason).toBe('no_such_note')
})

test('the longest notes fit in every result, and a longer or an empty one is refused', async () => {
  const engines = ['a', 'b', 'c', 'd'].map((id) => [`propulsion.${id}.runTime`, 3600])
  const boat = await watchedBoat({ ...ABOARD, ...Object.fromEntries(engines) })
  const text = '帆'.repeat(266)
  for (let n = 0; n < 12; n++) await boat.note({ text })
  expect((await boat.note({ text, corrects: 'last', dry_run: true })).status).toBe('proposed')
  await boat.note({ text, corrects: 'last' })
  expect(await boat.find({})).toMatchObject({ count: 12, notes: [{ text, correction: text }] })
  expect((await boat.note({ text: `${text}帆` })).reason).toBe('too_long')
  expect((await boat.note({ text: ' \n' })).status).not.toBe('saved')
})

test('a login is not shown the readings that its ACLs hide', async () => {
  const boat = await watchedBoat(ABOARD)
  await boat.note({ text: 'Oil changed' })
  const guest = restrictedCaller((path) => path === POSITION || path === HOURS)
  const { display, notes } = await boat.find({ words: 'oil' }, guest)
  expect(notes).toMatchObject([{ latitude: null, log_m: 1852 * 1200 }])
  expect(JSON.stringify([display, notes])).not.toMatch(/50°|800|2880000/)
})

test('pruning by age and by size spares the notes, and a backup has them', async () => {
  const boat = await watchedBoat(ABOARD)
  await boat.note({ text: 'Oil changed' })
  await Promise.all(Array.from({ length: 12 }, () => boat.read('log')))
  const retention = new Retention({
    ...boat,
    log: { info() {} },
    retentionDays: 1,
    maxDatabaseMB: 0.01,
  })
  await retention.check()
  boat.clock.pass(3 * DAY)
  await retention.check()
  expect(boat.receipts().map(({ tool }) => tool)).not.toContain('add_note')

  const copy = join(boat.dir, 'backup.sqlite')
  const db = new Sqlite(boat.dbFile, { readOnly: true })
  backUp(db, copy)
  db.close()
  const restored = await watchedBoat({}, { prepare: (file) => copyFileSync(copy, file) })
  expect((await restored.find({ words: 'oil' })).notes).toMatchObject([{ text: 'Oil changed' }])
})

test('the notes of a passage lie on its story and in its report, though the clock was stepped', async () => {
  const boat = await watchedBoat()
  const { vessel, clock, reader, store, purser } = boat
  const head = () => boat.receipts().at(-1).seq
  const now = () => new Date(clock.wall()).toISOString()
  await boat.note({ text: 'In harbour' })
  await store.run(passageOperations.startPassage, {
    started_at: now(),
    first_seq: head() + 1,
    detected_by: 'state',
  })
  await boat.note({ text: `<b>Whale</b> at 50°09.000'N 005°03.600'W` }, ANN)
  clock.step(-1)
  await boat.note({ text: 'Reefed' }, ANN)
  clock.step(1)
  clock.pass(3600)
  await store.run(passageOperations.endPassage, {
    ended_at: now(),
    last_seq: head(),
    duration_s: 3600,
    interrupted: false,
  })
  await boat.note({ text: 'Second reef', corrects: '3' })
  await boat.note({ text: 'Moored' })

  const view = new Boat({ vessel, caller: ANN, clock, signal: new AbortController().signal })
  const sources = { boat: view, reader, history: purser.history.viewFor(ANN) }
  const filter = { passage: 1 }
  const { moments } = await tellStory(sources, { filter, withTrack: true })
  expect(moments.map(({ lane, title }) => [lane, title])).toEqual([
    ['notes', 'Note by ann: "Reefed", later corrected to "Second reef"'],
    ['notes', `Note by ann: "<b>Whale</b> at 50°09.000'N 005°03.600'W"`],
  ])

  const story = await reportStory(sources, { filter, withTrack: false })
  let html = ''
  await reader.run(
    'export',
    { format: 'html', filter, story },
    { write: (text) => void (html += text) },
  )
  expect(html).toContain('Note by ann: &quot;&lt;b>Whale&lt;/b> at [position]')
})

test('a note of a job that is still to do does not pass for the job', async () => {
  const meter = 'propulsion.main.runTime'
  const boat = await watchedBoat({ [meter]: 800 * 3600 })
  await boat.note({ text: 'Changed the oil' })
  await boat.run(1, { [meter]: 1050 * 3600 })
  await boat.note({ text: 'The oil needs changing' })
  expect((await boat.find({ words: 'change the oil' })).display).toMatch(
    /^Note 2.*needs changing.*Note 1.*Changed the oil.*since note 1: 250\.0 h/,
  )
})
