// Ask in this process: the real gate, tools and chain, with a scripted model server if one is wanted.
import { afterAll, beforeAll } from 'vitest'
import { startStateInProcess } from '../../bench/eval/states.ts'
import { createLog } from '../../src/base/log.ts'
import { ask } from '../../src/features/ask/ask.ts'
import { ChainConversations } from '../../src/features/ask/chain-conversations.ts'
import { Model } from '../../src/features/ask/model.ts'
import { Actions } from '../../src/features/writes/actions.ts'
import { writes } from '../../src/features/writes/index.ts'
import { readWriteRules } from '../../src/features/writes/rules.ts'
import { Gate } from '../../src/gate/gate.ts'
import { listingsFor, settableIn } from '../../src/mcp/listing.ts'
import { startScriptedModel } from './scripted-model.ts'

export const CREW = { name: 'ask via crew', account: 'crew', mayWrite: true }
export const LIGHT = 'electrical.switches.anchorLight.state'

/** Gives the last event, with `events` for all of them and `calls` for the calls among them. */
export async function askAboard(boat, question, { caller = CREW, after, login, ...options } = {}) {
  const conversations = new ChainConversations(boat, caller.name, login)
  const listings = await listingsFor(boat.gate, caller)
  const events = []
  const last = await ask({
    question,
    caller,
    conversations,
    conversation: after && (await conversations.find(after.events[0].conversation_id)),
    service: boat.gate,
    listings,
    settable: settableIn(listings),
    ...options,
    onEvent(event) {
      events.push(event)
      options.onEvent?.(event)
    },
  })
  return { ...last, events, calls: events.filter(({ type }) => type === 'call') }
}

/** Lists the anchor light for writes. It obeys, and `boat.puts` holds the values that it was sent. */
export function withLight(boat) {
  const log = createLog({ write() {} })
  const actuator = {
    isSecured: false,
    callerNow: (caller) => caller,
    meta: () => undefined,
    put({ path, value }, onReply) {
      boat.puts.push(value)
      setImmediate(() => {
        onReply({ kind: 'accepted', code: 200, message: null })
        boat.send({ [path]: value })
      })
      return { query: async () => {} }
    },
  }
  const { rules } = readWriteRules([
    { path: LIGHT, values: [0, 1], approval: false, perMinute: 1000 },
  ])
  const actions = new Actions({ ...boat, log, rules, actuator, timeoutMs: 30_000 })
  const tools = [...boat.gate.tools, ...writes(actions).tools]
  const { stop } = boat
  boat.send({ [LIGHT]: 0 })
  return Object.assign(boat, {
    puts: [],
    gate: new Gate({
      ...boat,
      log,
      tools,
      history: boat.purser.history,
      policy: { timeoutMs: 60_000 },
    }),
    stop: () => actions.stop().then(stop),
  })
}

/** One of the eval's boats, or one that `start` makes, and a model for the enclosing `describe`. */
export function asking(start) {
  const ship = {
    boat: undefined,
    server: undefined,
    /** With no model. */
    ask: (question, options) => askAboard(ship.boat, question, options),
    /** With a model that plays these lines in turn. A string is its whole reply. */
    hear(question, lines, options) {
      ship.server.play(
        ...[lines].flat().map((line) => (typeof line === 'string' ? { text: line } : line)),
      )
      return ship.ask(question, { model: new Model({ url: ship.server.url }), ...options })
    },
    /** The text of each prompt since the last `hear`. */
    prompts: () =>
      ship.server.requests.map(({ messages }) => messages.map(({ content }) => content).join('\n')),
  }
  beforeAll(async () => {
    ship.server = await startScriptedModel()
    ship.boat = await (typeof start === 'string' ? startStateInProcess(start) : start())
  })
  afterAll(() => Promise.all([ship.boat.stop(), ship.server.stop()]))
  return ship
}
