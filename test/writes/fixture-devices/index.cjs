// A Signal K plugin whose PUT handlers misbehave to order, and which logs each PUT and each effect.
// FIXTURE_DEVICES is a JSON list of {path, behaviour, source?, initial?}. Tests reach the rest
// through `globalThis.devices`.
const { appendFileSync, existsSync, readFileSync } = require('node:fs')
const { join } = require('node:path')

const PENDING = { state: 'PENDING' }
const completed = (statusCode, message) => ({ state: 'COMPLETED', statusCode, message })

/** `act()` works the device and publishes its value; `act(false)` works it and tells nobody. */
const BEHAVIOURS = {
  obeys: ({ act }) => (act(), completed(200)),
  obeysUnseen: ({ act }) => (act(false), completed(200)),
  repliesThenPublishes({ act, later }) {
    later(act)
    return completed(200)
  },
  pendsThenObeys({ act, reply, later }) {
    later(() => (act(), reply(completed(200))))
    return PENDING
  },
  callsBackFirst({ act, reply }) {
    act()
    reply(completed(200))
    return PENDING
  },
  repliesTwice({ act, reply, later }) {
    later(() => (act(), reply(completed(200)), reply(completed(502))))
    return PENDING
  },
  actsWithoutCode: ({ act }) => (act(), { state: 'COMPLETED' }),
  givesNoCode: () => ({ state: 'COMPLETED' }),
  actsThen502: ({ act }) => (act(), completed(502, 'gateway trouble')),
  actsUnseenThen502: ({ act }) => (act(false), completed(502)),
  gives502: () => completed(502),
  actsThen400: ({ act }) => (act(), completed(400)),
  actsAndReturnsNothing: ({ act }) => void act(),
  actsThenHangs: ({ act }) => (act(), PENDING),
  hangs: () => PENDING,
  neverResolves: () => new Promise(() => {}),
  throws() {
    throw new Error('no bus')
  },
  actsThenThrows({ act }) {
    act()
    throw new Error('no bus')
  },
  rejects: () => Promise.reject(new Error('no bus')),
  declines: () => completed(400, 'interlock is closed'),
  returnsFailed: () => ({ state: 'FAILED', statusCode: 400 }),
  returnsFailedWithoutCode: () => ({ state: 'FAILED' }),
  claimsSuccess: ({ repeat }) => (repeat(), completed(200)),
  // These wait: for `devices.release(path)`, or for the delay in their plan.
  obeysLate: ({ act, reply, hold }) => hold(() => (act(), reply(completed(200)))),
  repliesLate: ({ act, reply, hold }) => hold(() => (act(false), reply(completed(200)))),
  publishesLate: ({ act, hold }) => hold(act),
  declinesLate: ({ reply, hold }) => hold(() => reply(completed(400))),
  timesOutLate: ({ reply, hold }) => hold(() => reply(completed(504))),
}

module.exports = (app) => ({
  id: 'fixture-devices',
  name: 'Fixture devices',
  schema: {},
  stop() {},
  start() {
    // The log outlives kill -9.
    const file = join(app.getDataDirPath(), 'log.jsonl')
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []
    const log = lines.map((line) => JSON.parse(line))
    const held = new Map()
    const devices = {
      log,
      /** By value: `{behaviour, delayMs}` in place of the device's own behaviour. */
      plan: {},
      /** How many planned delays have yet to run out. */
      delayed: 0,
      release: (path) => held.get(path).shift()(),
    }
    globalThis.devices = devices

    function note(entry) {
      log.push(entry)
      try {
        appendFileSync(file, `${JSON.stringify(entry)}\n`)
      } catch {
        // A test has filled the disk, and reads the log from memory.
      }
    }

    for (const { path, behaviour, source, initial } of JSON.parse(process.env.FIXTURE_DEVICES)) {
      let state = initial
      const repeat = () =>
        app.handleMessage('fixture-devices', {
          updates: [{ $source: source ?? 'fixture-devices', values: [{ path, value: state }] }],
        })
      if (initial !== undefined) repeat()
      held.set(path, [])

      function handler(_context, _path, value, reply) {
        const plan = devices.plan[value] ?? { behaviour }
        note({ event: 'put', path, value, source })
        function act(isPublished = true) {
          note({ event: 'effect', path, value, source })
          state = value
          if (isPublished) repeat()
        }
        function hold(work) {
          if (plan.delayMs === undefined) held.get(path).push(work)
          else {
            devices.delayed++
            setTimeout(() => (work(), devices.delayed--), plan.delayMs)
          }
          return PENDING
        }
        const later = (work) => setTimeout(work, 20)
        return BEHAVIOURS[plan.behaviour]({ act, reply, repeat, hold, later })
      }
      app.registerPutHandler('vessels.self', path, handler, source)
    }
  },
})
