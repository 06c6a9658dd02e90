// Logins, approvals, MCP Tasks and the settings, on the real server.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { planning, startScriptedModel } from '../agent/scripted-model.ts'
import { freeSwitch, startRig, switchPath } from './rig.ts'
import { PASSWORD } from '../boat/config.ts'
import { Sqlite } from '../../src/db/sqlite.ts'

const PUMP = switchPath('deckWash')
const SLOW = switchPath('slow')
const QUICK = switchPath('quick')
let rig, model, scripted

beforeAll(async () => {
  scripted = await startScriptedModel()
  rig = await startRig({
    devices: [
      { path: PUMP, behaviour: 'obeys', initial: 0 },
      { path: QUICK, behaviour: 'obeys', initial: 0 },
      { path: SLOW, behaviour: 'obeysLate', initial: 0 },
    ],
    settings: {
      modelUrl: scripted.url,
      modelName: scripted.name,
      writeTimeoutSeconds: 60,
      writes: [
        { path: PUMP, values: [0, 1], perMinute: 100 },
        freeSwitch('slow'),
        freeSwitch('quick'),
      ],
    },
  })
  model = await rig.model()
})
afterAll(() => Promise.all([rig?.boat.stop(), scripted?.stop()]))

const notice = async () => (await model.read('notifications.purser.approval')).value
const statusOf = async (action) => (await model.check(action)).status

/** Checks that the pump's handler is sent just these values while `story` runs. */
async function sending(values, story) {
  const before = (await rig.puts(PUMP)).length
  await story()
  expect((await rig.puts(PUMP)).slice(before)).toEqual(values)
}

async function deviceToken(clientId, permissions) {
  const body = { clientId, description: 'a model' }
  const asked = await rig.boat.fetch('/signalk/v1/access/requests', {
    user: null,
    method: 'POST',
    body,
  })
  const { href } = await asked.json()
  await rig.boat.fetch(`/skServer/security/access/requests/${clientId}/approved`, {
    method: 'PUT',
    body: { permissions, expiration: 'NEVER' },
  })
  return (await (await rig.boat.fetch(href, { user: null })).json()).accessRequest.token
}

const descriptionOf = ({ tools }) => tools.find(({ name }) => name === 'set_value').description

describe('logins', () => {
  test('a client is offered set_value as a write, whose value is text', () => {
    expect(model.tools.find(({ name }) => name === 'set_value')).toMatchObject({
      inputSchema: { properties: { value: { type: 'string' } }, required: ['path', 'value'] },
      annotations: { readOnlyHint: false },
    })
  })

  test('no token is turned away, and a read-only one only reads', async () => {
    const anonymous = { user: null, method: 'POST', body: {} }
    expect((await rig.boat.fetch('/plugins/signalk-purser/mcp', anonymous)).status).toBe(401)
    const reader = await rig.model({ user: 'reader' })
    expect(descriptionOf(reader)).toMatch(/This login may set nothing\.$/)
    expect(await reader.callRaw('set_value', { path: QUICK, value: 1 })).toMatchObject({
      isError: false,
      structuredContent: { status: 'refused', reason: 'not_permitted' },
    })
    expect((await reader.read(QUICK)).status).toBe('ok')
  })
})

describe('approval', () => {
  test('the crew is told, the owner approves once, and the pump runs once', () =>
    sending([1], async () => {
      const asked = await model.set(PUMP, 'on')
      expect(asked).toMatchObject({ status: 'awaiting_approval', observed: null })
      expect(await notice()).toMatchObject({
        state: 'alert',
        message: expect.stringContaining('writer asks to set deck wash switch to on'),
      })
      expect((await model.set(PUMP, 1, 'a fresh key')).action_id).toBe(asked.action_id)
      const [waiting] = await rig.actions()
      expect(waiting).toMatchObject({
        action_id: asked.action_id,
        caller: 'writer',
        value: 1,
        value_text: 'on',
      })
      expect(waiting.expires_in_s).toBeGreaterThan(0)
      expect(await rig.puts(PUMP)).toEqual([])

      // The body cannot change what was asked.
      const clicks = [1, 2, 3].map(() =>
        rig.decide(asked.action_id, 'approve', { body: { value: 0 } }),
      )
      expect((await Promise.all(clicks)).map(({ http }) => http).sort()).toEqual([200, 409, 409])
      await expect
        .poll(() => rig.receiptsOf(asked.action_id).at(-1).output_summary.status)
        .toBe('done')
      expect((await notice()).state).toBe('normal')

      const [{ tool_call_id: id }] = rig.receiptsOf(asked.action_id)
      const own = rig.boat.receipts().filter(({ tool_call_id }) => tool_call_id === id)
      expect(own.map((r) => [r.attempt, r.output_summary.status, r.action.approver])).toEqual([
        [1, 'awaiting_approval', null],
        [2, 'pending', 'admin'],
        [3, 'done', 'admin'],
      ])
    }))

  test('a rejection is final', () =>
    sending([], async () => {
      const asked = await model.set(PUMP, 0)
      expect(await rig.decide(asked.action_id, 'reject')).toMatchObject({
        http: 200,
        status: 'refused',
      })
      expect((await rig.decide(asked.action_id, 'approve')).http).toBe(409)
      expect((await model.check(asked)).display).toContain('admin rejected it')
      expect(rig.receiptsOf(asked.action_id).at(-1)).toMatchObject({
        status: 'terminal_error',
        error_class: 'rejected',
        action: { approver: null, rejected_by: 'admin' },
      })
    }))

  test('no token that a model may hold can approve', () =>
    sending([], async () => {
      const asked = await model.set(PUMP, 0)
      for (const user of [null, 'reader', 'writer']) {
        expect((await rig.decide(asked.action_id, 'approve', { user })).http).toBe(401)
      }
      const headers = { authorization: `Bearer ${await deviceToken('chart-table', 'admin')}` }
      for (const verb of ['approve', 'reject']) {
        expect((await rig.decide(asked.action_id, verb, { user: null, headers })).http).toBe(403)
      }
      expect(await statusOf(asked)).toBe('awaiting_approval')
      await rig.decide(asked.action_id, 'reject')
    }))

  test('a model that was given the admin’s login cannot approve itself, even as "ask"', () =>
    sending([], async () => {
      const admin = await rig.model({ user: 'admin' })
      const { structuredContent: asked } = await admin.callRaw(
        'set_value',
        { path: PUMP, value: 0 },
        { _meta: { 'purser/caller': 'ask' } },
      )
      const { http, error } = await rig.decide(asked.action_id, 'approve')
      expect([http, error.message]).toEqual([403, expect.stringContaining('token of its own')])
      expect((await rig.decide(asked.action_id, 'reject')).http).toBe(200)
    }))

  test('a long claimed name does not hide from the crew who is asking', async () => {
    const _meta = { 'purser/caller': `${'the skipper '.repeat(5)}said` }
    const { structuredContent: asked } = await model.callRaw(
      'set_value',
      { path: PUMP, value: 0 },
      { _meta },
    )
    expect((await notice()).message).toContain('via writer asks')
    await rig.decide(asked.action_id, 'reject')
  })

  test('the owner who asked on the review page approves by hand', () =>
    sending([1], async () => {
      scripted.play(planning([['set_value', { path: PUMP, value: '1' }]]))
      const ask = async (body) =>
        (await rig.boat.fetch('/plugins/signalk-purser/api/ask', { method: 'POST', body })).text()
      const [run] = (await ask({ question: 'Deckwäsche an' })).split('\n')
      await ask({ question: 'yes', conversation_id: JSON.parse(run).conversation_id })
      const [asked] = await rig.actions()
      expect(asked).toMatchObject({ caller: 'ask via admin', status: 'awaiting_approval' })
      expect((await rig.decide(asked.action_id, 'approve')).http).toBe(200)
      await expect.poll(async () => (await rig.actions())[0].status).toBe('done')
    }))

  test('an older request cannot be approved after a newer one', () =>
    sending([0], async () => {
      const on = await model.set(PUMP, 1)
      const off = await model.set(PUMP, 0)
      expect((await notice()).message).toContain('and 1 more waiting')
      await rig.decide(off.action_id, 'approve')
      expect((await rig.decide(on.action_id, 'approve')).http).toBe(409)
      expect(await model.check(on)).toMatchObject({ status: 'refused', reason: 'superseded' })
      await expect.poll(() => statusOf(off)).toBe('done')
    }))

  test('saving the settings lapses what was waiting', () =>
    sending([], async () => {
      const asked = await model.set(PUMP, 1)
      const { configuration } = await (
        await rig.boat.fetch('/plugins/signalk-purser/config')
      ).json()
      await rig.boat.configure(configuration)
      expect((await rig.decide(asked.action_id, 'approve')).http).toBe(409)
      expect(await model.check(asked)).toMatchObject({ status: 'refused', reason: 'restarted' })
      expect((await notice())?.state).not.toBe('alert')
    }))

  test('a device is shown by its description, and once deleted its write is not sent', () =>
    sending([], async () => {
      const device = await rig.model({ token: await deviceToken('8f2c-41d7', 'readwrite') })
      const asked = await device.set(PUMP, 1)
      expect((await rig.actions())[0]).toMatchObject({
        caller: '8f2c-41d7',
        caller_name: 'a model (device)',
      })
      expect((await notice()).message).toContain('a model (device) asks')

      await rig.boat.fetch('/skServer/security/devices/8f2c-41d7', { method: 'DELETE' })
      expect((await rig.decide(asked.action_id, 'approve')).http).toBe(409)
      expect(rig.receiptsOf(asked.action_id).at(-1).error_class).toBe('not_permitted')
    }))

  test('a deleted user’s write is not sent', () =>
    sending([], async () => {
      const deckhand = '/skServer/security/users/deckhand'
      const body = { type: 'readwrite', password: PASSWORD }
      await rig.boat.fetch(deckhand, { method: 'POST', body })
      const asked = await (await rig.model({ user: 'deckhand' })).set(PUMP, 1)
      expect(asked.status).toBe('awaiting_approval')
      await rig.boat.fetch(deckhand, { method: 'DELETE' })
      const { http, error } = await rig.decide(asked.action_id, 'approve')
      expect([http, error.message]).toEqual([409, expect.stringContaining('has been deleted')])
    }))

  test('a note that makes no sense, or is too long, is refused in plain words', async () => {
    const note = (body) => rig.decide('any', 'note', { body })
    expect((await note({ found: 'maybe' })).http).toBe(400)
    const { error } = await note({ found: 'done', note: 'x'.repeat(501) })
    expect(error.message).toContain('the limit is 500')
  })

  test('an id that nobody has is not found', async () => {
    expect((await rig.decide('nothing', 'approve')).http).toBe(404)
  })
})

describe('tasks', () => {
  let tasks
  async function taskClient(user) {
    const extension = new TasksClientExtension()
    const options = { extensions: [extension], versionNegotiation: { mode: 'auto' } }
    const client = new Client({ name: 'test-client', version: '1' }, options)
    const headers = { authorization: `Bearer ${await rig.boat.token(user)}` }
    await client.connect(
      new StreamableHTTPClientTransport(new URL(rig.boat.mcpUrl), { requestInit: { headers } }),
    )
    await client.listTools()
    return extension
  }
  const set = (path, value) => tasks.callTool({ name: 'set_value', arguments: { path, value } })
  const ending = ({ taskId }) => tasks.waitFor(taskId, { pollIntervalMs: 50 })
  beforeAll(async () => void (tasks = await taskClient('writer')))

  test('a refusal needs no task', async () => {
    expect(await set(QUICK, 7)).toMatchObject({
      kind: 'result',
      result: { structuredContent: { status: 'refused' } },
    })
  })

  test('a waiting action is a task, which ends with the action’s result', () =>
    sending([1], async () => {
      const { task } = await set(PUMP, 1)
      expect(await tasks.get(task.taskId)).toMatchObject({
        status: 'working',
        statusMessage: expect.stringContaining('approval'),
      })
      await tasks.update(task.taskId, { approve: { action: 'accept', content: {} } })
      expect(await statusOf({ action_id: task.taskId })).toBe('awaiting_approval')

      await rig.decide(task.taskId, 'approve')
      const { status, result } = await ending(task)
      expect(status).toBe('completed')
      expect(result.structuredContent).toEqual(await model.check({ action_id: task.taskId }))
      expect(JSON.parse(result.content[0].text).status).toBe('done')
    }))

  test('cancelling withdraws a waiting action, but only for its caller', () =>
    sending([], async () => {
      const { task } = await set(PUMP, 0)
      const stranger = await taskClient('reader')
      await expect(stranger.get(task.taskId)).rejects.toThrow('No such task')
      await expect(stranger.cancel(task.taskId)).rejects.toThrow('No such task')

      await tasks.cancel(task.taskId)
      expect((await tasks.get(task.taskId)).status).toBe('cancelled')
      expect((await rig.decide(task.taskId, 'approve')).http).toBe(409)
      expect(rig.receiptsOf(task.taskId).at(-1).error_class).toBe('cancelled')
    }))

  test('a slow action is a task too; what is sent cannot be cancelled, what is queued can', async () => {
    const { task: on } = await set(SLOW, 1)
    const { task: off } = await set(SLOW, 0)
    await tasks.cancel(on.taskId)
    await tasks.cancel(off.taskId)
    expect((await tasks.get(on.taskId)).status).toBe('working')
    expect((await set(SLOW, 1)).task.taskId).toBe(on.taskId)

    await rig.release(SLOW)
    expect((await ending(on)).result.structuredContent.status).toBe('done')
    expect((await ending(off)).status).toBe('cancelled')
    expect(await rig.puts(SLOW)).toEqual([1])
  })

  test('a task outlives a power cut', async () => {
    const { task } = await set(PUMP, 0)
    await rig.boat.restart('SIGKILL')
    const { result } = await ending(task)
    expect(result.structuredContent).toMatchObject({ status: 'refused', reason: 'restarted' })
  })
})

describe('settings', () => {
  test('a read and a write outlast a lock that is held through a save', async () => {
    const { configuration } = await (await rig.boat.fetch('/plugins/signalk-purser/config')).json()
    await rig.actions()
    const before = rig.boat.receipts().length
    const other = new Sqlite(rig.boat.dbFile)
    other.exec('PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE')
    await model.read(QUICK)
    expect((await model.set(QUICK, 1)).reason).toBe('storage_unavailable')
    await rig.boat.configure(configuration)
    other.close()

    const tools = () =>
      rig.boat
        .receipts()
        .slice(before)
        .map(({ tool }) => tool)
    await expect.poll(tools).toContain('purser.gap')
    expect(tools()).toEqual(['read_sensor', 'set_value', 'purser.gap'])
  })

  test('a bad entry is named in the plugin’s status, and the rest go on', async () => {
    const spaced = { ...freeSwitch('quick'), path: `${QUICK} ` }
    await rig.boat.configure({ writes: [spaced, { path: SLOW, min: 280 }, freeSwitch('deckWash')] })
    expect(await rig.boat.pluginStatus()).toEqual({
      type: 'error',
      message: expect.stringMatching(
        /^Check the settings\. writes\[1\]\.max: a range needs both.*slow\.state.*Serving/,
      ),
    })
    expect((await model.read(QUICK)).status).toBe('ok')
    expect((await model.set(SLOW, 280)).reason).toBe('not_listed')
    expect((await model.set(QUICK, 1)).status).toBe('done')
  })

  test('an access list decides who writes, and what they are told', async () => {
    const grant = (path, ...permissions) => ({
      paths: [path],
      permissions: permissions.map((permission) => ({ subject: 'writer', permission })),
    })
    const resources = [grant(QUICK, 'put'), grant(PUMP, 'read', 'write')]
    await rig.boat.inServer(
      (app, acls) => void (app.securityStrategy.getConfiguration().acls = acls),
      [{ context: 'vessels.self', resources }],
    )
    const limited = await rig.model()
    expect(descriptionOf(limited).split('\n').slice(1)).toEqual([
      `- ${QUICK}: one of 0 (off), 1 (on)`,
    ])
    expect((await limited.set(PUMP, 1)).reason).toBe('not_permitted')
    expect((await limited.set('a.b', 1)).display).not.toContain(PUMP)

    const blind = await limited.set(QUICK, 0)
    expect(blind).toMatchObject({ status: 'done', observed: null })
    expect(rig.receiptsOf(blind.action_id)).toMatchObject([{ action: { observed: null } }])
  })

  test('with nothing listed, the write tools are not either', async () => {
    await rig.boat.configure({})
    const { tools, set } = await rig.model()
    expect(tools.filter(({ name }) => /set_value|check_action/.test(name))).toEqual([])
    await expect(set(QUICK, 1)).rejects.toThrow(/no such tool/)
  })
})
