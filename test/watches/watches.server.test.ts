import { once } from 'node:events'
import { copyFileSync, mkdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { stepClock } from '../boat/clock-step.ts'
import { purser } from '../boat/command.ts'
import { withPlugins } from '../boat/plugins.ts'
import { connectBy } from '../boat/routes.ts'
import { smallDisk } from '../support/small-disk.ts'
import { databaseOf } from '../surface/released.ts'
import { saying } from '../tools/aboard.ts'
import { DEPTH, KNOT, POSITION, WIND } from './watch-keeper.ts'

const API = '/plugins/signalk-purser/api'
const SOUNDING = { state: 'alarm', method: ['visual', 'sound'] }

/** The last event of a question to Ask. */
async function say(boat, question, user = 'writer') {
  const reply = await boat.fetch(`${API}/ask`, { user, method: 'POST', body: { question } })
  return JSON.parse(
    (await reply.text())
      .trim()
      .split('\n')
      .at(-1)
      .replace(/^data: /, ''),
  )
}

/** As a display reads it. */
async function notification(boat, name) {
  const reply = await boat.fetch(`/signalk/v1/api/vessels/self/notifications/purser/${name}`)
  return reply.ok ? (await reply.json()).value : undefined
}

describe('on a secured boat with signalk-ntfy, which was upgraded from the last release', () => {
  let boat
  const pushed = []
  const ntfy = createServer(async (request, response) => {
    pushed.push(await text(request))
    response.end('{}')
  })
  const api = async (path, body, user = 'writer') =>
    (await boat.fetch(API + path, { user, body, method: body ? 'POST' : 'GET' })).json()
  const raised = (name) => expect.poll(() => notification(boat, name), { timeout: 20_000 })

  /** Sets a watch in words on a boat that has no other, and gives its notification's name. */
  async function order(words, user = 'writer') {
    await say(boat, 'Cancel all watches')
    expect((await say(boat, words, user)).text).toMatch(/Watch \d+ is set/)
    return `watch/${(await api('/watches')).watches[0].id}`
  }

  async function wind(knots, timeout = 600) {
    await boat.send({ [WIND]: knots * KNOT })
    await boat.sendMeta(WIND, { timeout })
  }

  beforeAll(async () => {
    await once(ntfy.listen(0, '127.0.0.1'), 'listening')
    const servers = [
      { id: 'mock', url: `http://127.0.0.1:${ntfy.address().port}`, isDefault: true },
    ]
    const { prepare, ...plugin } = withPlugins({
      'signalk-ntfy': { enabled: true, servers, topic: 'boat', levels: ['alarm'] },
    })
    boat = await startBoat({
      ...plugin,
      security: true,
      settings: { retentionDays: 36_500 },
      prepare(files) {
        prepare(files)
        mkdirSync(files.dataDir)
        copyFileSync(databaseOf(6), files.dbFile)
      },
    })
  })
  afterAll(async () => {
    await boat.stop()
    ntfy.close()
  })

  test('a read-only token is not offered a watch, and cannot set one by any route', async () => {
    await wind(18)
    const request = { when: 'above', subject: 'wind', level: '25' }
    for (const route of ['plugin', 'relay']) {
      const client = await connectBy(route, boat, { user: 'reader' })
      expect(client.tools.map(({ name }) => name)).not.toContain('set_watch')
      expect(await client.call('set_watch', request)).toMatchObject({ reason: 'read_only' })
    }
    expect(await api('/watches', request, 'reader')).toMatchObject({ status: 'refused' })
    expect((await say(boat, 'Wake me if the wind goes over 25', 'reader')).text).toContain(
      'read/write',
    )
    expect(await api('/watches', undefined, 'reader')).toMatchObject({
      watches: [],
      may_change: false,
    })
  })

  test('a watch set in words outlasts kill -9, sounds once in noise, and reaches ntfy', async () => {
    const name = await order('Wake me if the wind goes over 25 knots')
    await boat.restart('SIGKILL')
    for (const knots of [18, 26, 24]) await wind(knots)
    await raised(name).toMatchObject({ ...SOUNDING, message: saying('went over 25 kn') })
    const first = await notification(boat, name)
    await expect.poll(() => pushed).toEqual([saying('went over 25 kn')])

    // The noise goes on until a reminder shows that many looks have passed.
    await say(boat, 'Remind me in 3 seconds')
    for (let n = 0; pushed.length < 2; n++) await wind(25 + 2 * Math.sin(n))
    expect(pushed[1]).toContain('Reminder')
    expect(await notification(boat, name)).toEqual(first)
    expect(boat.receipts().filter(({ tool }) => tool === 'purser.watch')).toHaveLength(2)
  })

  test('it sounds again after kill -9, and anew when its sensor dies after an acknowledgement', async () => {
    await boat.restart('SIGKILL')
    await wind(30)
    await expect.poll(() => api('/watches/sounding')).toMatchObject({ sounding: [{}, {}] })
    const [{ id, notification_id }] = (await api('/watches/sounding', undefined, 'reader')).sounding
    await raised(`watch/${id}`).toMatchObject(SOUNDING)
    await boat.fetch(`/signalk/v2/api/notifications/${notification_id}/acknowledge`, {
      method: 'POST',
    })
    await raised(`watch/${id}`).toMatchObject({ method: [] })
    expect((await api('/watches/sounding')).sounding[0].is_silenced).toBe(true)

    await wind(30, 0.1)
    await raised(`watch/${id}`).toMatchObject({ ...SOUNDING, message: saying('is stale') })
    expect(await api(`/watches/${id}/cancel`, {})).toMatchObject({ status: 'cancelled' })
    await raised(`watch/${id}`).toMatchObject({ state: 'normal' })
  })

  test.each([12, -20])(
    'a reminder and a level both sound after the clock steps %d years',
    async (years) => {
      onTestFinished(() => boat.inServer(stepClock, 0))
      await wind(18)
      const level = await order('Wake me if the wind goes over 25 knots')
      const { ids } = await (
        await boat.connect({ user: 'writer' })
      ).call('set_watch', { when: 'time', time: 'in 2 seconds' })
      await boat.inServer(stepClock, years)
      await wind(30)
      // The step has put the logins' tokens out of date.
      const valueOf = (name) =>
        boat.inServer(
          (app, path) =>
            path.split('.').reduce((node, key) => node?.[key], app.signalk.self)?.value,
          `notifications.purser.${name.replace('/', '.')}`,
        )
      await expect.poll(() => valueOf(level)).toMatchObject(SOUNDING)
      await expect
        .poll(() => valueOf(`watch/${ids[0]}`))
        .toMatchObject({ ...SOUNDING, message: expect.not.stringContaining('late') })
    },
  )

  test('a watch for any danger sounds when the sounder dies, also after kill -9', async () => {
    await boat.send({ [DEPTH]: 9, [POSITION]: { latitude: 60, longitude: 24 } })
    for (const path of [DEPTH, POSITION]) await boat.sendMeta(path, { timeout: 600 })
    const name = await order('Wake me if anything goes wrong')
    await boat.restart('SIGKILL')
    await boat.send({ [DEPTH]: 9 })
    await boat.sendMeta(DEPTH, { timeout: 0.1 })
    await raised(name).toMatchObject({ ...SOUNDING, message: saying('Depth below keel is stale') })
  })

  test('disabling Purser with a watch set raises an alarm, and saving its settings does not', async () => {
    await wind(18)
    await order('Wake me if the wind goes over 25 knots')
    await boat.configure({ retentionDays: 36_000 })
    expect((await api('/watches')).watches).toHaveLength(1)
    expect(await notification(boat, 'watches')).toBeUndefined()
    expect(pushed.join()).not.toContain('not being kept')
    await boat.configure({ retentionDays: 36_000 }, { enabled: false })
    await raised('watches').toMatchObject({
      ...SOUNDING,
      message: saying('1 watch is not being kept'),
    })
    await boat.configure({ retentionDays: 36_000 })
    await raised('watches').toMatchObject({ state: 'normal' })
  })

  test('a note is taken in words and found again, and the old receipts still verify', async () => {
    await boat.send({ 'propulsion.main.runTime': 800 * 3600 })
    expect((await say(boat, 'Note that we changed the oil')).text).toContain('Note 1 is saved')
    await boat.send({ 'propulsion.main.runTime': 812 * 3600 })
    expect((await say(boat, 'When did we last change the oil?', 'reader')).text).toContain('12.0 h')
    expect((await api('/notes?words=oil')).notes).toMatchObject([{ author: 'writer' }])
    expect(boat.receipts()[0].seq).toBe(1)
    expect(await purser(['receipts', 'verify', '--db', boat.dbFile])).toMatchObject({ code: 0 })
  })

  test('a watch sounds a last time when its owner is deleted', async () => {
    await wind(18)
    const name = await order('Wake me if the wind goes over 25 knots')
    await boat.fetch('/skServer/security/users/writer', { method: 'DELETE' })
    await raised(name).toMatchObject({ ...SOUNDING, message: saying('This watch has ended') })
  })
})

test('with the disk full, a watch, a note or a particular is refused, and a watch that was set still sounds', async () => {
  const disk = smallDisk()
  onTestFinished(() => disk.remove())
  const boat = await startBoat({ parent: disk.dir })
  onTestFinished(() => boat.stop())
  const client = await boat.connect()
  await boat.send({ [DEPTH]: 9 })
  await boat.sendMeta(DEPTH, { timeout: 600 })
  const shallow = { when: 'below', subject: 'depth', level: '3 m' }
  await client.call('set_watch', shallow)
  disk.fill(boat.pid)
  // The WAL's last block may have room for a page or two.
  const isUnrecorded = async () =>
    (await client.callRaw('list_watches', {}))._meta['purser/unrecorded']
  await expect
    .poll(() => isUnrecorded().then(() => boat.pluginStatus()))
    .toMatchObject({ message: saying('full') })

  for (const [tool, args] of [
    ['set_watch', shallow],
    ['add_note', { text: 'Oil changed' }],
  ]) {
    expect(await client.call(tool, args)).toMatchObject({
      status: 'refused',
      display: expect.stringMatching(/^No (watch is set|note is saved): .*full/),
    })
  }
  const particulars = `${API}/sensors/particulars`
  const refused = await boat.fetch(particulars, { method: 'POST', body: { chain_length: '60 m' } })
  expect([refused.status, await refused.text()]).toEqual([503, saying('full')])
  await boat.send({ [DEPTH]: 2 })
  await expect.poll(() => notification(boat, 'watch/1')).toMatchObject(SOUNDING)
  expect((await client.call('cancel_watch', { watch: '1' })).display).toContain('may come back')

  disk.free(boat.pid)
  await expect.poll(isUnrecorded).toBeUndefined()
  await boat.restart('SIGKILL')
  const again = await boat.connect()
  expect([
    (await again.call('list_watches')).count,
    (await again.call('find_notes')).count,
  ]).toEqual([0, 0])
  expect((await (await boat.fetch(particulars)).json()).chain_length.given).toBeNull()
})
