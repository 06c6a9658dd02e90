import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { isRecord } from '../../src/base/json.ts'
import { objectionTo } from '../../src/mcp/host-policy.ts'
import { RequestError } from '../../src/base/request-error.ts'
import { StoreError } from '../../src/db/store-error.ts'
import { plain } from '../../src/base/text.ts'
import { printableJson } from '../../src/features/review/escape.ts'
import type { RuntimeSource } from '../routes.ts'
import type { PluginRouter } from '../signalk.ts'
import { ApiError, pathOf, type Route, type RouteContext } from './route.ts'

/** The owner's browser sends the login cookie whichever site asks it to, so only our page may ask. */
function refuseOtherSites({ request, runtime }: RouteContext): void {
  const policy = { allowedHosts: runtime.settings.allowedHosts, allowedOrigins: [] }
  const objection = objectionTo({ host: request.headers.host }, policy)
  if (objection !== undefined) throw new ApiError(403, objection)
  const site = request.headers['sec-fetch-site'] ?? 'none'
  const isForeign = objectionTo(request.headers, policy) !== undefined
  if (isForeign || (site !== 'same-origin' && site !== 'none')) {
    throw new ApiError(403, 'This API answers only the review page, not other sites.')
  }
  // A form on another site can post anything but JSON.
  if (
    request.method === 'POST' &&
    !request.headers['content-type']?.startsWith('application/json')
  ) {
    throw new ApiError(415, 'Send the body as application/json.')
  }
}

/** The crew types notes and names, so this limit is told in plain words. */
function tooLong(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'too_big' || typeof issue.input !== 'string') return undefined
  return `is ${issue.input.length} characters long, and the limit is ${issue.maximum}. Shorten it.`
}

function problemText({ code, path, message }: z.core.$ZodIssue): string {
  const field = toDotPath(path)
  if (code === 'too_big' && message.startsWith('is ')) return `The ${field} ${message}`
  return [field, message].filter(Boolean).join(': ')
}

function inputOf(route: Route, { request }: RouteContext): Record<string, unknown> {
  const given: unknown = route.method === 'get' ? request.query : request.body
  // A form sends its blank fields too.
  const fields = Object.entries(isRecord(given) ? given : {}).filter(
    ([, value]) => route.method !== 'get' || value !== '',
  )
  const parsed = route.input.safeParse(
    { ...Object.fromEntries(fields), ...request.params },
    { error: tooLong },
  )
  if (parsed.success) return parsed.data
  throw new ApiError(400, plain(parsed.error.issues.map(problemText).join('; '), 400))
}

function toApiError(error: unknown, { runtime }: RouteContext): ApiError {
  if (error instanceof ApiError) return error
  if (error instanceof RequestError) return new ApiError(error.status, error.message)
  if (error instanceof StoreError) return new ApiError(503, `That failed because ${error.message}.`)
  runtime.log.error({ err: error }, 'an API request failed')
  return new ApiError(500, 'Purser failed on this request. The server log has the cause.')
}

async function serve(route: Route, context: RouteContext): Promise<void> {
  const { response } = context
  try {
    refuseOtherSites(context)
    const input = inputOf(route, context)
    // Fields that the route has no use for may be megabytes, and the answer may take minutes.
    context.request.body = undefined
    const reply = await route.handle(input, context)
    if (reply !== undefined) response.type('json').send(printableJson(reply))
  } catch (error) {
    // Whoever asked has gone, which is what stopped the work.
    if (response.destroyed) return
    const { status, message } = toApiError(error, context)
    // A stream that has begun can only be broken off, so that it isn't taken for complete.
    if (response.headersSent) response.destroy()
    else response.status(status).json({ error: { message } })
  }
}

/** Signal K lets only admins reach a plugin's route, unless it is declared with `access`. */
export function mountApi(
  router: PluginRouter,
  current: RuntimeSource,
  routes: readonly Route[],
): void {
  for (const route of routes) {
    const users = (route.access && router.access?.(route.access)) ?? router
    users[route.method](pathOf(route), (request, response, next) => {
      response.setHeader('cache-control', 'no-store')
      response.removeHeader('access-control-allow-origin')
      // Routes are mounted once and outlive `stop`, so each request looks the runtime up afresh.
      current()
        .then(async (runtime) => {
          if (typeof runtime === 'string')
            response.status(503).json({ error: { message: runtime } })
          else await serve(route, { runtime, request, response })
        })
        .catch(next)
    })
  }
}
