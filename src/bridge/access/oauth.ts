// The bridge as an OAuth resource server: RFC 9728 metadata, and checks on JWT access tokens.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { errors, jwtVerify } from 'jose'
import type { Logger } from 'pino'
import type { Clock } from '../../base/clock.ts'
import { Issuer, type IssuerView } from './oauth-issuer.ts'

const WELL_KNOWN = '/.well-known/oauth-protected-resource'
/** A token that was issued this second must not be turned away as not valid yet. */
const NOT_BEFORE_LEEWAY_S = 30

export type Verdict =
  | { kind: 'valid'; subject: string }
  | { kind: 'invalid'; reason: string }
  | { kind: 'issuer_down' }

export interface ProtectedResource {
  metadataUrl: string
  metadataPaths: string[]
  sendMetadata(request: IncomingMessage, response: ServerResponse): void
  verify(token: string): Promise<Verdict>
}

const EXPIRED = 'The token has expired.'
const UNKNOWN_KEY = 'The token was not signed with a key of the issuer.'
const CLAIM_FAULTS: Record<string, string> = {
  aud: 'The token was issued for another audience.',
  iss: 'The token comes from another issuer.',
  exp: 'The token has no expiry.',
  nbf: 'The token is not valid yet.',
}

const invalid = (reason: string): Verdict => ({ kind: 'invalid', reason })

/** In our own words, because they go into a header, and jose's can quote the token. */
function reasonFor(error: unknown): string {
  if (error instanceof errors.JWTExpired) return EXPIRED
  if (error instanceof errors.JWKSNoMatchingKey) return UNKNOWN_KEY
  if (error instanceof errors.JWSSignatureVerificationFailed) return 'The signature is wrong.'
  const claim = error instanceof errors.JWTClaimValidationFailed ? error.claim : ''
  return CLAIM_FAULTS[claim] ?? 'The token is not a signed JWT access token.'
}

async function judge(token: string, issuer: IssuerView, audience: string): Promise<Verdict> {
  const now = issuer.now()
  try {
    const { payload } = await jwtVerify(token, issuer.keys, {
      issuer: issuer.name,
      audience,
      requiredClaims: ['exp'],
      currentDate: new Date(now),
      clockTolerance: NOT_BEFORE_LEEWAY_S,
    })
    const { sub: subject, exp = 0 } = payload
    // jose gives expiry the same leeway.
    if (exp * 1000 <= now) return invalid(EXPIRED)
    const hasSubject = typeof subject === 'string' && subject !== ''
    return hasSubject ? { kind: 'valid', subject } : invalid('The token names no subject.')
  } catch (error) {
    return invalid(reasonFor(error))
  }
}

export function protectResource(options: {
  issuer: string
  resource: string
  clock: Clock
  log: Logger
}): ProtectedResource {
  const { issuer: name, resource, clock, log } = options
  const issuer = new Issuer({ name, clock, log })
  // Early, so that a wrong issuer shows in the log at the start. It never rejects.
  void issuer.refresh()

  const { origin, pathname } = new URL(resource)
  const path = WELL_KNOWN + pathname.replace(/\/$/, '')
  const metadata = JSON.stringify({
    resource,
    resource_name: 'Purser',
    authorization_servers: [name],
    bearer_methods_supported: ['header'],
  })

  return {
    metadataUrl: origin + path,
    metadataPaths: [path, WELL_KNOWN],
    sendMetadata({ method = '' }, response) {
      // The document is public, and a client in a browser reads it before it has a token.
      response.setHeader('access-control-allow-origin', '*')
      response.setHeader('access-control-allow-headers', '*')
      if (method === 'GET' || method === 'HEAD') {
        response.writeHead(200, { 'content-type': 'application/json' }).end(metadata)
      } else {
        response.writeHead(method === 'OPTIONS' ? 204 : 405, { allow: 'GET, HEAD, OPTIONS' }).end()
      }
    },
    async verify(token) {
      const known = issuer.known()
      const first = known && (await judge(token, known, resource))
      if (first?.kind === 'valid') return first
      // The issuer may have a new key, or have had its clock set.
      const fresh = await issuer.refresh()
      if (fresh) return judge(token, fresh, resource)
      return first?.kind === 'invalid' && first.reason !== UNKNOWN_KEY
        ? first
        : { kind: 'issuer_down' }
    },
  }
}
