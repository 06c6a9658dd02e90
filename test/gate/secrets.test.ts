import { expect, test } from 'vitest'
import { callerOf } from '../../plugin/access.ts'
import { checkOutput } from '../../src/gate/output.ts'
import { withoutSecretText } from '../../src/signalk/secrets.ts'
import { inProcessBoat } from '../tools/aboard.ts'

test.each([
  'password: Hunter22x',
  'Password:   Hunter22x',
  'the passphrase is Hunter22x',
  'password Hunter22x',
  'Bearer Hunter22xHunter22x',
  'pin 4821Hunter',
  'The password is now Hunter22x',
  'password: "my Hunter22x"',
  '{"api_key":"Hunter22x"}',
  'http://router/?token=Hunter22x',
])('%s is withheld', (text) => {
  expect(withoutSecretText(text)).toContain('[withheld]')
  expect(withoutSecretText(text)).not.toContain('Hunter')
})

test.each([
  'The token is now expired.',
  'Password rejected 3 times',
  'Bypass valve: open',
  'GPIO pin 17 is low',
])('"%s" holds no secret, and is heard whole', (text) => expect(withoutSecretText(text)).toBe(text))

test('a password in the boat’s text reaches no model', async () => {
  const boat = await inProcessBoat()
  const message = 'Router down, password: Hunter22x'
  await boat.send({
    'notifications.router': { state: 'alarm', message },
    'network.status': message,
  })
  const caller = { name: 'crew', account: 'crew', mayWrite: false }
  for (const [tool, path] of [
    ['get_active_alarms'],
    ['vessel_status'],
    ['read_sensor', 'notifications.router'],
    ['read_sensor', 'network.status'],
    ['get_subtree', 'network'],
  ]) {
    const answer = JSON.stringify(await boat.gate.call({ tool, arguments: { path }, caller }))
    expect(answer).toContain('password: [withheld]')
    expect(answer).not.toContain('Hunter')
  }
})

test('masking never pushes a full result past its limit', () => {
  const tool = { output: { parse: (fields) => fields } }
  const { texts } = checkOutput(tool, { texts: Array(270).fill('password: x') }, [])
  expect(new Set(texts)).toEqual(new Set(['password: *']))
})

test('a guest’s search of receipts shows no other guest’s lookups', async () => {
  const { gate } = await inProcessBoat()
  const app = { securityStrategy: { isDummy: () => false, anyACLs: () => false } }
  const skPrincipal = { identifier: 'AUTO', permissions: 'readonly' }
  const call = (ip, tool, args) =>
    gate.call({ tool, arguments: args, caller: callerOf(app, { ip, skPrincipal }) })
  await call('192.0.2.1', 'read_sensor', { path: 'wine.locker' })
  const { result } = await call('192.0.2.2', 'start_search', { scope: 'receipts' })
  expect(result).toMatchObject({ items: [], display: expect.stringContaining('Sign in') })
})
