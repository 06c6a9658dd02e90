// Who may set what, and how often.
import { expect, test } from 'vitest'
import { receiptsIn } from '../boat/receipts.ts'
import { HEATING, login, quietBoat } from './quiet-boat.ts'

const switchPath = (name) => `electrical.switches.${name}.state`
const LIGHT = switchPath('anchorLight')
const writes = [
  ...['anchorLight', 'horn'].map((name) => ({
    path: switchPath(name),
    values: [0, 1],
    approval: false,
  })),
  { path: HEATING, min: 280, max: 298, unit: 'K', approval: false },
  { path: 'steering.autopilot.state', values: ['standby', 'auto'], approval: false },
  { path: switchPath('windlassUp'), values: [0, 1], approval: false },
]
const launch = () => quietBoat({ writes, obeys: true })
const listedFor = ({ gate }, caller) => gate.tools[0].descriptionFor(caller).split('\n').slice(1)

/** Checks that a call sends nothing, is no error and leaves one receipt. Gives its sentence. */
async function refused(boat, args, reason, more) {
  const sent = boat.sent()
  const { result, errorClass, toolCallId } = await boat.call('set_value', args, more)
  expect(result).toMatchObject({ status: 'refused', reason, action_id: null })
  expect(errorClass).toBeUndefined()
  expect(boat.sent()).toEqual(sent)
  expect(
    receiptsIn(boat.file).filter(({ tool_call_id }) => tool_call_id === toolCallId),
  ).toMatchObject([
    { tool: 'set_value', subject: args.path, status: 'terminal_error', error_class: reason },
  ])
  return result.display
}

test('the model is told what it may set, and in which unit', async () => {
  expect(listedFor(await launch(), login('crew'))).toEqual([
    `- ${LIGHT}: one of 0 (off), 1 (on)`,
    `- ${switchPath('horn')}: one of 0 (off), 1 (on)`,
    `- ${HEATING}: a number from 280 to 298 in K (6.9 °C to 24.9 °C)`,
    '- steering.autopilot.state: one of standby, auto; needs approval',
    `- ${switchPath('windlassUp')}: one of 0 (off), 1 (on); needs approval`,
  ])
})

test('a slip with one meaning is mended, and the device gets the owner’s type', async () => {
  const { ask, sent } = await launch()
  for (const value of ['on', 'False', true, '0', 1, ' OFF ']) {
    expect((await ask(LIGHT, value)).status).toBe('done')
  }
  expect((await ask(HEATING, '293.15')).display).toBe(
    'Done: heating target was set to 20.0 °C. A reading confirmed it.',
  )
  expect(sent()).toEqual([1, 0, 1, 0, 1, 0, 293.15])
})

test('a value that is not allowed is refused, and what is no value is an error', async () => {
  const boat = await launch()
  const tries = { [LIGHT]: [2, 'toggle', ''], [HEATING]: [20, '290 K', 'off'] }
  for (const [path, values] of Object.entries(tries)) {
    for (const value of values) {
      expect(await refused(boat, { path, value }, 'value_not_allowed')).toMatch(
        /The value must be (one of 0|a number from 280)/,
      )
    }
  }
  for (const value of [null, undefined, { on: true }, [1]]) {
    expect(await boat.ask(LIGHT, value)).toMatchObject({ error_class: 'invalid_arguments' })
  }
})

test('a path is on the list only letter for letter', async () => {
  const boat = await launch()
  const paths = [
    switchPath('bilgePump'),
    LIGHT.toLowerCase(),
    LIGHT.replaceAll('.', '/'),
    `vessels.self.${LIGHT}`,
    ` ${LIGHT}`,
    `${LIGHT}.meta.zones`,
    '__proto__',
  ]
  for (const path of paths)
    expect(await refused(boat, { path, value: 1 }, 'not_listed')).toContain(LIGHT)
})

test('ten blasts of the horn may come at once, and the eleventh must wait', async () => {
  const boat = await launch()
  const path = switchPath('horn')
  for (let blast = 1; blast <= 10; blast++) {
    expect((await boat.ask(path, blast % 2, `blast ${blast}`)).status).toBe('done')
  }
  expect(await refused(boat, { path, value: 1 }, 'rate_limited')).toMatch(/Wait \d+ s/)
  expect((await boat.ask(path, 1, 'blast 9')).status).toBe('done')
  expect((await boat.ask(LIGHT, 1)).status).toBe('done')
})

test('steering and the windlass wait for approval, whatever the settings say', async () => {
  const { ask, sent } = await launch()
  expect((await ask('steering.autopilot.state', 'Auto')).status).toBe('awaiting_approval')
  expect((await ask(switchPath('windlassUp'), 1)).status).toBe('awaiting_approval')
  expect(sent()).toEqual([])
})

test('a read-only login is refused', async () => {
  const caller = login('reader', { mayWrite: false })
  await refused(await launch(), { path: LIGHT, value: 1 }, 'not_permitted', { caller })
})
