import { expect, test } from 'vitest'
import { listingsFor, settableIn } from '../../src/mcp/listing.ts'
import { HEATING, login, PUMP, quietBoat, WINDLASS } from './quiet-boat.ts'

test('the listing gives what each caller may set, as data', async () => {
  const { gate } = await quietBoat()
  const settableBy = async (caller) =>
    settableIn(JSON.parse(JSON.stringify(await listingsFor(gate, caller))))
  expect(await settableBy(login('crew'))).toMatchObject([
    {
      path: PUMP,
      label: expect.stringMatching(/pump/i),
      values: [
        { value: '0', isOn: false },
        { value: '1', isOn: true },
      ],
      needsApproval: false,
    },
    { path: HEATING, values: [], range: { min: 280, max: 298, unit: 'K' } },
    { path: WINDLASS, needsApproval: true },
  ])
  expect(await settableBy(login('guest', { mayWrite: false }))).toEqual([])
})

test.each([
  [PUMP, 'on', [{ role: 'answer', standing: 'current', subject: PUMP, verdict: true }]],
  [
    WINDLASS,
    'on',
    [{ role: 'answer', sentence: expect.stringMatching(/^Not done yet/) }, { role: 'hint' }],
  ],
  [PUMP, 'purple', [{ role: 'answer', standing: 'unrecognised', verdict: false }]],
  ['the.kettle', 'on', [{ role: 'answer', standing: 'unrecognised' }, { role: 'hint' }]],
])(
  'setting %s to %s answers the crew, and keeps advice for the model',
  async (path, value, facts) => {
    const boat = await quietBoat({ obeys: true })
    const answer = await boat.call('set_value', { path, value })
    expect(answer.facts).toMatchObject(facts)
    expect(answer.facts[0].sentence).not.toMatch(/check_action|Tell the skipper/)
  },
)
