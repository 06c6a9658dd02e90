// What an owner may list, what a model's value means, and what no order of events can do.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseSettings } from '../../plugin/settings.ts'
import { needsApproval } from '../../src/features/writes/rules.ts'
import { transition } from '../../src/features/writes/transition.ts'
import { allowedValue } from '../../src/features/writes/value.ts'

const path = 'electrical.switches.fan.state'
const values = [0, 1]
const ruleOf = (entry) => parseSettings({ writes: [{ path, ...entry }] }).writes[0]
const sound = { path: 'electrical.switches.horn.state', values }

test.each([
  [{ path: 'notifications.bilge.state', values }, 'path: metadata, notifications and resources'],
  [{ path: 'resources.routes.home', values }, 'path: metadata'],
  [{ path: 'environment.depth.belowKeel.meta', values }, 'path: metadata'],
  [{ path: 'environment.depth.belowKeel.meta.zones', values }, 'path: metadata'],
  [{ path: 'electrical.switches.*', values }, 'path: must be one exact path'],
  [{ path: `vessels.self.${path}`, values }, 'path: must be one exact path'],
  [{ path: path.replaceAll('.', '/'), values }, 'path: must be one exact path'],
  [{}, 'values: list the allowed values'],
  [{ values, min: 0, max: 1 }, 'values: give either'],
  [{ values: [1, '1'] }, 'values: two of them'],
  [{ values: [null] }, 'values[0]: must be a number'],
  [{ max: 1 }, 'min: a range needs both'],
  [{ min: 2, max: 1 }, 'max: must not be below min'],
  [{ values, approval: 'no' }, 'approval: '],
  [{ values, perMinute: 0 }, 'perMinute: '],
])('the entry %j is refused and named, and the next still holds', (entry, complaint) => {
  expect(parseSettings({ writes: [{ path, ...entry }, sound] })).toMatchObject({
    writes: [sound],
    problems: [expect.stringContaining(`writes[0].${complaint}`)],
  })
})

test.each([
  [[sound, { path, values, sorce: 'port' }], /^writes\[1\].*"sorce".*fan\.state/],
  [[sound, { ...sound, approval: false }], /^writes\[1\]\.path: is listed twice/],
  [[sound, null], /^writes\[1\]: /],
])('of %j, only the first entry is taken', (writes, complaint) => {
  expect(parseSettings({ writes })).toMatchObject({
    writes: [{ ...sound, approval: true }],
    problems: [expect.stringMatching(complaint)],
  })
})

test('what is no list allows nothing, and spaces around a path are trimmed', () => {
  expect(parseSettings({ writes: sound })).toMatchObject({
    writes: [],
    problems: ['writes: must be a list'],
  })
  expect(ruleOf({ path: ` ${path} `, values }).path).toBe(path)
})

test.each([
  ['steering.rudderAngleTarget', true],
  ['propulsion.main.transmission.gear', true],
  ['winches.windlass.up', true],
  ['electrical.switches.anchorWindlass.state', true],
  ['electrical.switches.bowThruster.state', true],
  ['electrical.switches.steamingLight.state', false],
])('with approval off, %s still needs it: %s', (listed, isNeeded) => {
  expect(needsApproval(ruleOf({ path: listed, values, approval: false }))).toBe(isNeeded)
  expect(needsApproval(ruleOf({ path: listed, values }))).toBe(true)
})

test.each([
  [{ values }, 'off', 0],
  [{ values }, '1.0', 1],
  [{ values }, 'yes', undefined],
  [{ values: [true, false] }, 'False', false],
  [{ values: [true, false] }, '0', false],
  [{ values: ['on', 'off'] }, 'true', 'on'],
  [{ values: [0] }, 'on', undefined],
  [{ values: [0, 1, 2] }, 'on', undefined],
  [{ values: [1, true] }, 'on', undefined],
  [{ values: ['off', 'auto', 'on'] }, ' AUTO', 'auto'],
  [{ values: ['off', 'auto', 'on'] }, '1', undefined],
  [{ values: ['Eco', 'ECO'] }, 'ECO', 'ECO'],
  [{ values: ['Eco', 'ECO'] }, 'eco', undefined],
  [{ min: 0, max: 20 }, '20', 20],
  [{ min: 0, max: 20 }, '1e-7', 1e-7],
  [{ min: 0, max: 20 }, '-0', 0],
  ...['20.01', '', ' ', '1,5', '0x10', 'Infinity', 'NaN', 'true', '5%'].map((text) => [
    { min: 0, max: 20 },
    text,
    undefined,
  ]),
])('under %j, %j means %j', (entry, text, meant) => {
  expect(allowedValue(ruleOf(entry), text)).toBe(meant)
})

test('no order of events sends twice or unapproved, or claims what nothing has shown', async () => {
  const kinds = ['accepted', 'declined', 'doubtful', 'no_handler']
  const anEvent = fc.constantFrom(
    ...['approve', 'reject', 'lull', 'deadline', 'stop'].map((type) => ({ type })),
    { type: 'withdraw', reason: 'lapsed' },
    ...['same', 'different', 'nothing'].map((before) => ({ type: 'send', before })),
    ...kinds.map((kind) => ({ type: 'reply', reply: { kind } })),
    ...['exact', 'rounded', 'none'].map((match) => ({ type: 'reading', observed: { match } })),
  )
  const reached = new Set()
  const story = fc.property(fc.array(anEvent, { minLength: 40, maxLength: 40 }), (events) => {
    let progress = { state: { name: 'waiting' }, approver: null, note: null }
    const taken = []
    for (const event of events) {
      const next = transition(progress, event)
      if (!next) continue
      expect(['done', 'failed', 'refused']).not.toContain(progress.state.name)
      taken.push(event.reply?.kind ?? event.observed?.match ?? event.type)
      progress = next
    }
    const { name } = progress.state
    const sends = taken.filter((type) => type === 'send').length
    reached.add(name)
    expect(sends).toBe(['waiting', 'queued', 'refused'].includes(name) ? 0 : 1)
    if (sends > 0) expect(taken.slice(0, 2)).toEqual(['approve', 'send'])
    if (name === 'done') expect(taken.join()).toMatch(/accepted|exact/)
    if (name === 'failed') expect(taken.join()).toMatch(/declined|no_handler/)
  })
  await fc.assert(story, { seed: 5, numRuns: 3000 })
  expect([...reached]).toEqual(expect.arrayContaining(['done', 'failed', 'unknown', 'refused']))
})
