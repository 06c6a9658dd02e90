import type { Command } from 'commander'
import { systemClock as clock } from '../base/clock.ts'
import { serverUrl } from '../bridge/signalk/server-url.ts'
import { CONVERSATION_ID, UNKNOWN_CONVERSATION } from '../features/ask/conversation.ts'
import { DEFAULT_MAX_STEPS, MAX_QUESTION_LENGTH } from '../features/ask/limits.ts'
import { addModelOptions, modelFrom, type ModelFlags } from './model-options.ts'
import { wholeNumber } from './numbers.ts'
import { serverUrlOption } from './url-option.ts'

interface Flags extends ModelFlags {
  url: string
  conversation?: string
  maxSteps: number
  json?: boolean
}

/** The boat adds the token's own name and decides what it may do. */
const CALLER = { name: 'ask', account: 'ask', mayWrite: true }

function questionFrom(words: string[]): string {
  const question = words.join(' ').trim()
  if (question === '') throw new Error('the question is empty')
  if (question.length > MAX_QUESTION_LENGTH) {
    throw new Error(`the question is longer than the limit of ${MAX_QUESTION_LENGTH} characters`)
  }
  return question
}

/** A question that is given up still leaves its receipt. A second interrupt ends the process. */
function untilInterrupted(): AbortSignal {
  const interrupted = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort())
  return interrupted.signal
}

async function run(words: string[], flags: Flags): Promise<void> {
  const question = questionFrom(words)
  const url = serverUrl(flags.url)
  const id = flags.conversation
  if (id !== undefined && !CONVERSATION_ID.test(id)) throw new Error(UNKNOWN_CONVERSATION)
  const [
    model,
    { ask },
    { createRelay },
    { createLog },
    { RemoteConversations },
    { settableIn },
    print,
  ] = await Promise.all([
    modelFrom(flags),
    import('../features/ask/ask.ts'),
    import('../bridge/relay/relay.ts'),
    import('../base/log.ts'),
    import('./remote-conversations.ts'),
    import('../mcp/listing.ts'),
    import('../features/ask/print.ts'),
  ])
  const service = createRelay({ url, clock, log: createLog(process.stderr, 'error') })
  const conversations = new RemoteConversations(url)
  try {
    const conversation = id === undefined ? undefined : await conversations.find(id)
    if (id !== undefined && !conversation) throw new Error(UNKNOWN_CONVERSATION)
    const listings = (await service.listings?.()) ?? []
    const last = await ask({
      question,
      conversation,
      conversations,
      model,
      service,
      listings,
      settable: settableIn(listings),
      caller: CALLER,
      maxSteps: flags.maxSteps,
      deadlineS: flags.timeout,
      signal: untilInterrupted(),
      onEvent: flags.json
        ? (event) => console.log(JSON.stringify(event))
        : print.eventPrinter(`${url.href}signalk-purser/`),
      onPlanning: flags.json ? undefined : print.printWhilePlanning,
    })
    if (last.type === 'error') process.exitCode = 1
  } finally {
    conversations.close()
    await service.close()
  }
}

export function addAskCommand(program: Command): void {
  const command = program
    .command('ask')
    .description('put a question to the boat, with or without a local model')
    .argument('<question...>', 'such as "How deep is it?"')
    .addOption(serverUrlOption())
    .option('--conversation <id>', 'follow up on an earlier question')
  addModelOptions(command)
    .option(
      '--max-steps <count>',
      'how many replies the model gets',
      wholeNumber(2, 50),
      DEFAULT_MAX_STEPS,
    )
    .option('--json', 'print each event as a line of JSON')
    .action(run)
}
