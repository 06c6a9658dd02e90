import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { freePort, startBoat } from '../boat/boat.ts'
import { purser } from '../boat/command.ts'
import { scratchDir } from '../support/scratch.ts'
import { smallDisk } from '../support/small-disk.ts'
import { goodPlanner } from './good-planner.ts'
import { startScriptedModel } from './scripted-model.ts'

let disk, boat, model
beforeAll(async () => {
  disk = smallDisk()
  model = await startScriptedModel({ models: ['scripted:latest', 'other'] })
  boat = await startBoat({ security: true, parent: disk.dir })
})
afterAll(async () => {
  await Promise.all([boat.stop(), model.stop()])
  disk.remove()
})

/** Gives the exit code, and each check under its name. */
async function doctor({ url = boat.url, user = 'reader', token, flags = [] } = {}) {
  const env = { XDG_CONFIG_HOME: scratchDir(), SIGNALK_TOKEN: token ?? (await boat.token(user)) }
  const { code, stdout } = await purser(['doctor', '--url', url, '--json', ...flags], { env })
  const { checks } = JSON.parse(stdout)
  const lacksFix = ({ status, fix }) => /failed|warning/.test(status) && !fix
  expect(checks.filter(lacksFix)).toEqual([])
  return { code, checks, ...Object.fromEntries(checks.map((check) => [check.name, check])) }
}

const withModel = (name = model.name) => ({ flags: ['--model-url', model.url, '--model', name] })
const found = (status, detail, fix) => ({
  status,
  detail: expect.stringMatching(detail),
  ...(fix && { fix: expect.stringMatching(fix) }),
})

it('a boat with a name and a beam, but no instruments, has no data flowing', async () => {
  await boat.send({ 'design.beam': 3.9 })
  expect(await doctor()).toMatchObject({
    code: 1,
    Data: found('failed', /No instrument data/, /Data Connections/),
    Disk: { status: 'ok' },
  })
})

it('finds every link of a healthy boat sound, with a readonly token', async () => {
  await boat.send({ 'electrical.batteries.house.voltage': 12.84 })
  model.play(goodPlanner)
  const { code, checks, Token, Data, Planning } = await doctor(withModel())
  expect(checks.filter(({ status }) => status !== 'ok')).toEqual([])
  expect([code, checks.length]).toEqual([0, 11])
  expect(Planning.detail).toContain('12 of 12')
  expect(Token.detail).toContain('readonly')
  expect(Data.detail).toContain('12.84 V')
})

it('names a token that is missing, wrong or too strong', async () => {
  expect(await doctor({ user: null })).toMatchObject({
    code: 1,
    Token: found('failed', /there is none/, /purser pair --url http/),
    Data: found('skipped', /Token/),
  })
  expect((await doctor({ token: 'junk' })).Token).toMatchObject(found('failed', /refused/))
  expect(await doctor({ user: 'admin' })).toMatchObject({
    code: 0,
    Token: found('warning', /admin/),
    Database: found('ok', /of 256 MB/),
  })
})

it('tells a server that is down from one that is not Signal K, and still tests the model', async () => {
  expect(await doctor({ url: `127.0.0.1:${await freePort()}`, ...withModel() })).toMatchObject({
    Server: found('failed', /refused the connection/),
    Planning: { status: 'ok' },
  })
  const { Server } = await doctor({ url: model.url })
  expect(Server).toMatchObject(found('failed', /not a Signal K server/))
})

it('names a model that is missing, or that cannot plan', async () => {
  expect(await doctor(withModel('qwen3:30b'))).toMatchObject({
    Model: found('failed', /no model "qwen3:30b"/, /scripted:latest, other/),
    Planning: { status: 'skipped' },
  })
  model.play({ text: 'As a language model, I have no boat.' })
  const chatty = await doctor(withModel())
  expect(chatty.Planning).toMatchObject(found('failed', /planned 0 of 12/, /larger model/))
})

it('notices a clock that the satellites disagree with', async () => {
  const lastYear = new Date(Date.now() - 365 * 86_400_000).toISOString()
  const clock = async () => {
    await boat.send({ 'navigation.datetime': lastYear })
    return (await doctor()).Clock
  }
  await expect.poll(clock).toMatchObject(found('warning', /clock/, /set-system-time/))
})

it('notices a full disk, and the plugin being switched off', async () => {
  disk.fill(boat.pid)
  await expect.poll(async () => (await doctor()).Disk).toMatchObject(found('failed', /full/))
  disk.free(boat.pid)
  await boat.configure({}, { enabled: false })
  expect((await doctor()).Plugin).toMatchObject(found('failed', /stopped/))
})

it('prints the fix for a server without the plugin, and without security', async () => {
  const bare = await startBoat({ purser: false })
  onTestFinished(() => bare.stop())
  const { code, stdout } = await purser(['doctor', '--url', bare.url])
  expect(code).toBe(1)
  expect(stdout).toMatch(/^WARNING +Token +Signal K’s security is off/m)
  expect(stdout).toMatch(/^FAILED +Plugin .*not installed.*\n +Fix: Install signalk-purser/m)
})
