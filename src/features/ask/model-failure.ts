import { APIConnectionError, APIError } from 'openai'
import { dig } from '../../base/json.ts'
import { messageOf, quoted } from '../../base/text.ts'
import { AskError, SLOW_FIX } from './ask-error.ts'

export const ADDRESS_FIX =
  'Check the address and its port: Ollama uses 11434, LM Studio 1234 and llama-server 8080.'
export const CONTEXT_FIX =
  'Give the model a context of 8,192 tokens or more: OLLAMA_CONTEXT_LENGTH=8192 for Ollama, ' +
  '-c 8192 for llama-server, "Context Length" in LM Studio.'
export const SILENCE_FIX =
  'Check the address, and that its computer is on and has no firewall in the way.'
const START_FIX =
  `${ADDRESS_FIX} If it is right, start the server and let it listen on the network: ` +
  'OLLAMA_HOST=0.0.0.0, --host 0.0.0.0, or "Serve on Local Network".'

/** What the system's word for a failure to connect says about the address. */
const CONNECTION_FIXES: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED/, START_FIX],
  [
    /^(ENOTFOUND|ENODATA|EAI_)/,
    'Check the address: that name is not known here. Its IP address may work.',
  ],
  [
    /CERT|SIGNATURE/,
    'Check the address. If it is right, name its certificate in NODE_EXTRA_CA_CERTS.',
  ],
  [
    /^(EPROTO|ERR_SSL)/,
    'Check the address: that port does not speak TLS, so try http:// in place of https://.',
  ],
  [/^(EHOST|ENET|ETIMEDOUT|UND_ERR_CONNECT)|timed out/, SILENCE_FIX],
]

const NO_SCHEMA = /response_format|json.schema|structured output|grammar/i
const NO_MODEL = /model.{0,200}(not found|not exist|not loaded)|(no|invalid|unknown) model/i
export const NO_ROOM = /context (size|length|window)/i

/** `fetch` wraps the system's own word for a failure, such as ECONNREFUSED, several times over. */
function rootOf(error: unknown): string {
  const cause = dig(error, 'cause')
  if (cause instanceof Error) return rootOf(cause)
  const code = dig(error, 'code')
  return typeof code === 'string' ? code : messageOf(error)
}

function refusal(status: number | undefined, message: string, server: string): AskError {
  const said = `It said ${quoted(message, 240)}.`
  if (status !== undefined && status >= 300 && status < 400) {
    const fix = 'Check the address, and give the one that it leads to. Redirects are not followed.'
    return new AskError('model_unreachable', `${server} redirects elsewhere.`, fix)
  }
  if (status === 401 || status === 403) {
    const fix = 'Enter its key in Purser’s settings. The command takes it in PURSER_MODEL_KEY.'
    return new AskError('model_unauthorized', `${server} wants a key. ${said}`, fix)
  }
  if (NO_SCHEMA.test(message)) {
    const fix = 'Update it: Ollama, llama-server and LM Studio all take a JSON schema.'
    return new AskError('model_no_tools', `${server} refuses the plan’s schema. ${said}`, fix)
  }
  if (NO_MODEL.test(message)) {
    return new AskError('model_missing', `${server} lacks the model. ${said}`, 'Load it there.')
  }
  if (status === 404 || status === 405) {
    return new AskError('model_failed', `${server} has no OpenAI-style API.`, ADDRESS_FIX)
  }
  if (status === 429 || status === 503) {
    const finding = `${server} is busy, or still loading the model. ${said}`
    return new AskError('model_slow', finding, 'Try again in a minute.')
  }
  const fix = NO_ROOM.test(message) ? CONTEXT_FIX : 'Its own log should say why.'
  return new AskError('model_failed', `${server} failed. ${said}`, fix)
}

/** Says which of the things that go wrong with a model server this is. */
export function modelFailure(error: unknown, url: string): AskError {
  if (error instanceof AskError) return error
  const server = `The model server at ${url}`
  const cause = rootOf(error)
  // Whatever our own deadline, `fetch` gives up on a server that is silent for five minutes.
  if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(cause)) {
    return new AskError('model_slow', `${server} sent nothing for five minutes.`, SLOW_FIX)
  }
  if (error instanceof APIConnectionError) {
    const fix = CONNECTION_FIXES.find(([codes]) => codes.test(cause))?.[1] ?? ADDRESS_FIX
    return new AskError('model_unreachable', `${server} cannot be reached (${cause}).`, fix)
  }
  if (error instanceof APIError) {
    return refusal(error.status as number | undefined, error.message, server)
  }
  const finding = `${server} broke off or garbled its reply: ${quoted(cause)}.`
  return new AskError('model_failed', finding, 'See its log: it may have run out of memory.')
}
