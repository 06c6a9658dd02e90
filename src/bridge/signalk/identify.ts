import { Fault } from '../../base/fault.ts'
import { dig, isRecord, parseJson } from '../../base/json.ts'
import type { SignalKClient } from './client.ts'

export const API = 'signalk/v1/api'
export const OWN_VESSEL = `${API}/vessels/self`

const VESSEL_KEY = /^(uuid|mmsi|navigation|environment|electrical|propulsion|tanks|design)$/

/** Any one of these will do: gateways and old servers have only some of them. */
const SIGNS: readonly (readonly [path: string, isSign: (body: unknown) => boolean])[] = [
  [`${API}/self`, (body) => contextOf(body) !== undefined],
  ['signalk', (body) => isRecord(dig(body, 'endpoints'))],
  [OWN_VESSEL, looksLikeVessel],
]

export function looksLikeVessel(body: unknown): boolean {
  return isRecord(body) && Object.keys(body).some((key) => VESSEL_KEY.test(key))
}

/** A server's name for its own boat, as `vessels.…`. Old servers leave that prefix out. */
export function contextOf(self: unknown): string | undefined {
  if (typeof self !== 'string' || !/^(vessels\.|urn:)/.test(self)) return undefined
  return self.startsWith('urn:') ? `vessels.${self}` : self
}

/**
 * Throws unless the address is a Signal K server that lets us read. Any web server says 404, so a
 * 404 means "no such sensor" or "no such plugin" only after this. Gives the own context, if told.
 */
export async function identify(
  signalK: SignalKClient,
  signal: AbortSignal,
): Promise<string | undefined> {
  for (const [path, isSign] of SIGNS) {
    const reply = await signalK.send({ path, signal })
    const { status } = reply
    const isTelling =
      status >= 500 || status === 401 || status === 403 || (status >= 300 && status < 400)
    if (isTelling) throw signalK.faultFor(reply)
    const body = status === 200 ? parseJson(reply.text) : undefined
    if (isSign(body)) {
      signalK.wasSignalK = true
      return contextOf(body)
    }
    if (status !== 404 && signalK.wasSignalK && path === OWN_VESSEL) throw signalK.faultFor(reply)
  }
  const display = `${signalK.url.href} is not a Signal K server, so nothing is known about the boat.`
  throw new Fault(
    'not_signalk',
    `${display} The owner needs to correct --url; the usual port is 3000.`,
  )
}

/** The version that signalk-server gives for itself. Undefined from any other server. */
export async function serverVersion(
  signalK: SignalKClient,
  signal: AbortSignal,
): Promise<string | undefined> {
  const reply = await signalK.send({ path: 'signalk', signal })
  const server = dig(parseJson(reply.text), 'server')
  const version = dig(server, 'version')
  const isKnown = dig(server, 'id') === 'signalk-server-node' && typeof version === 'string'
  return isKnown ? /^\d{1,4}\.\d{1,4}\.\d{1,4}/.exec(version)?.[0] : undefined
}
