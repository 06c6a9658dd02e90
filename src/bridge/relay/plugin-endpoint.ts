import { Fault } from '../../base/fault.ts'
import { parseJson } from '../../base/json.ts'
import { objectionIn, replyTextOf, type RpcRequest } from '../../mcp/client.ts'
import { plain } from '../../base/text.ts'
import { isTooOldForPlugin, OLDEST_SERVER } from '../../base/version.ts'
import { identify, serverVersion } from '../signalk/identify.ts'
import type { SignalKClient, HttpReply } from '../signalk/client.ts'

const ENDPOINT = 'plugins/signalk-purser/mcp'

export interface PluginRequest<Wanted> {
  request: RpcRequest
  /** Undefined if the JSON-RPC reply is not what was asked for. */
  read: (reply: unknown) => Wanted | undefined
  signal: AbortSignal
  /** Called with true once the request may have reached the plugin, and with false if it was then refused unrun. */
  onDoubt?: ((mayHaveRun: boolean) => void) | undefined
}

/** One request to the plugin. If the plugin itself does not answer it, the `Fault` says why. */
export async function postToPlugin<Wanted>(
  signalK: SignalKClient,
  options: PluginRequest<Wanted>,
): Promise<Wanted> {
  const { request, read, signal, onDoubt } = options
  const onConnect = onDoubt && ((): void => onDoubt(true))
  const reply = await signalK.send({ ...request, path: ENDPOINT, signal, onConnect })
  const message = parseJson(replyTextOf(reply.text))
  const wanted = read(message)
  if (wanted !== undefined) {
    signalK.wasSignalK = true
    return wanted
  }

  const { status } = reply
  const objection = objectionIn(message)
  const isStopped = status === 503 && objection !== undefined
  if (isStopped || (status >= 300 && status < 500)) onDoubt?.(false)
  if (objection === undefined) throw await diagnose(signalK, reply, signal)

  const display = `${signalK.name} turned the call away. ${plain(objection, 400)}`
  if (status === 403) throw new Fault('forbidden', display)
  if (status >= 400 && status < 500) throw new Fault('request_rejected', display)
  throw new Fault('server_error', display)
}

async function diagnose(
  signalK: SignalKClient,
  reply: HttpReply,
  signal: AbortSignal,
): Promise<Fault> {
  const { status } = reply
  if (status === 413) {
    const display = 'The call was not run: its arguments are past the limit of 16 KB.'
    return new Fault('arguments_too_large', display, { hint: 'Send shorter ones.' })
  }
  if (status >= 500 && status !== 501) return signalK.faultFor(reply)
  await identify(signalK, signal)
  // The token can read, so a 401 here only means that no plugin has opened this route.
  if (![401, 404, 405, 501].includes(status)) return signalK.faultFor(reply)
  const version = await serverVersion(signalK, signal)
  const problem =
    version !== undefined && isTooOldForPlugin(version)
      ? `is version ${version}, which is too old for the Purser plugin. The owner needs to update it to ${OLDEST_SERVER} or later`
      : 'is up, but the Purser plugin is not installed there. The owner needs to install signalk-purser and restart the server'
  return new Fault(
    'plugin_missing',
    `${signalK.name} ${problem}, or to run \`purser bridge\` with --direct, which needs no plugin.`,
  )
}
