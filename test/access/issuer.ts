// A real OAuth server on loopback: oidc-provider, which issues JWT access tokens to two clients.
import { generateKeyPairSync, randomUUID } from 'node:crypto'
import Provider from 'oidc-provider'
import { serve } from './bridge.ts'

export const SECRET = 'test-issuer-only'

export function newKey(kid = randomUUID()) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  return { ...privateKey.export({ format: 'jwk' }), kid, alg: 'RS256' }
}

export async function startIssuer() {
  let handle
  const issuer = { isUp: true, requests: 0, lifetimeS: 600 }
  const { url } = await serve((request, response) => {
    issuer.requests++
    if (issuer.isUp) handle(request, response)
    else response.destroy()
  })

  /** The first key signs, and all of them are published. */
  function useKeys(...keys) {
    issuer.key = keys[0]
    handle = new Provider(url, {
      jwks: { keys },
      clients: ['navigator', 'cook', 'token-holder'].map((client_id) => ({
        client_id,
        client_secret: SECRET,
        grant_types: ['client_credentials'],
        redirect_uris: [],
        response_types: [],
      })),
      ttl: { ClientCredentials: () => issuer.lifetimeS },
      features: {
        devInteractions: { enabled: false },
        clientCredentials: { enabled: true },
        resourceIndicators: {
          getResourceServerInfo: (_, audience) => ({
            audience,
            scope: '',
            accessTokenFormat: 'jwt',
          }),
        },
      },
    }).callback()
  }

  async function tokenFor(resource, client = 'navigator') {
    const reply = await fetch(`${url}/token`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${client}:${SECRET}`)}` },
      body: new URLSearchParams({
        grant_type: 'client_credentials',
        ...(resource && { resource }),
      }),
    })
    if (!reply.ok) throw new Error(await reply.text())
    return (await reply.json()).access_token
  }

  useKeys(newKey())
  return Object.assign(issuer, { url, useKeys, tokenFor })
}
