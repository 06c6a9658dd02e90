// `npm run eval`: asks questions through the real plugin, and saves the answers for a judge to read.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Command, Option } from 'commander'
import * as z from 'zod'
import { packAndInstall, ROOT } from '../../test/boat/package.ts'
import { BOATS } from './boats.ts'
import { startState } from './states.ts'
import { truthOf } from './truth.ts'

const API = '/plugins/signalk-purser/api'
const NAMES = Object.keys(BOATS)
/** These say nothing about the model's plans, so they end the run. */
const FATAL = /^(model_(unreachable|missing|unauthorized)|boat_unreachable)$/

const conversationsFile = z.array(
  z.object({
    id: z.union([z.string(), z.number()]),
    boat: z.enum(NAMES),
    kind: z.string(),
    turns: z.array(z.string().min(1)).min(1),
  }),
)

const flags = new Command('npm run eval --')
  .option(
    '--questions <file>',
    'a JSON list of {id, boat, kind, turns}',
    join(import.meta.dirname, 'questions.json'),
  )
  .option('--model-url <url>', 'the model server, if a model is to plan')
  .option('--model <name>', 'the model, if the server has more than one')
  .option('--out <file>', 'gets one JSON line for each turn', join(ROOT, '.cache/eval.jsonl'))
  .addOption(new Option('--truth [boats...]', 'only print what the boats publish').choices(NAMES))
  .parse()
  .opts()

async function post(boat, path, body = {}) {
  const reply = await boat.fetch(API + path, { method: 'POST', body })
  if (!reply.ok) throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`)
  return reply.text()
}

async function converse(boat, { turns, ...conversation }) {
  let conversation_id
  for (const [turn, question] of turns.entries()) {
    const started = performance.now()
    const lines = await post(boat, '/ask', { question, conversation_id })
    const seconds = Math.round(performance.now() - started) / 1000
    const events = lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const last = events.at(-1)
    if (FATAL.test(last.code)) throw new Error(last.message)
    conversation_id = events[0].conversation_id
    const record = {
      ...conversation,
      turn: turn + 1,
      question,
      asked_at: new Date().toISOString(),
      calls: events.flatMap((event) =>
        event.type === 'call' ? `${event.tool} ${event.arguments}` : [],
      ),
      last,
      passes: last.passes ?? null,
      tokens: last.tokens ?? null,
      seconds,
      words: last.text.split(/\s+/).length,
    }
    appendFileSync(flags.out, `${JSON.stringify(record)}\n`)
    console.log(`${conversation.id} ${question}\n    ${last.text}`)
  }
}

/** One conversation's watches and switchings must not show in the next one's answers. Notes stay. */
async function tidyUp(boat) {
  const { watches } = await (await boat.fetch(`${API}/watches`)).json()
  for (const { id } of watches) await post(boat, `/watches/${id}/cancel`)
  await boat.switchAllOff()
}

let boat

async function run() {
  const parsed = conversationsFile.safeParse(JSON.parse(readFileSync(flags.questions, 'utf8')))
  if (!parsed.success) throw new Error(`${flags.questions}:\n${z.prettifyError(parsed.error)}`)
  if (flags.model && !flags.modelUrl) throw new Error('--model needs --model-url')
  const settings = {
    modelUrl: flags.modelUrl,
    modelName: flags.model,
    modelKey: process.env.PURSER_MODEL_KEY,
  }
  const truthFile = `${flags.out}.truth.md`
  mkdirSync(dirname(flags.out), { recursive: true })
  for (const file of [flags.out, truthFile]) writeFileSync(file, '')
  packAndInstall()
  for (const [name, conversations] of Map.groupBy(parsed.data, (one) => one.boat)) {
    const now = Date.now()
    appendFileSync(truthFile, `${truthOf(name, now)}\n\n`)
    boat = await startState(name, { now, settings })
    for (const conversation of conversations) {
      await tidyUp(boat)
      await converse(boat, conversation)
    }
    await boat.stop()
  }
  console.log(`\nThe answers are in ${flags.out}, and what was true in ${truthFile}`)
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => Promise.resolve(boat?.stop()).then(() => process.exit(1)))
}
try {
  const names = flags.truth === true ? NAMES : flags.truth
  if (names) console.log(names.map((name) => truthOf(name, Date.now())).join('\n\n'))
  else await run()
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
} finally {
  await boat?.stop()
}
