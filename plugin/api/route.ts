import type { Response } from 'express'
import type * as z from 'zod'
import type { Runtime } from '../runtime.ts'
import type { SignalKRequest } from '../signalk.ts'

/** A request that cannot be met. Its message is shown to the owner as it is. */
export class ApiError extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

export interface RouteContext {
  runtime: Runtime
  request: SignalKRequest
  /** For a route that streams. Such a route resolves with nothing. */
  response: Response
}

/** One route of the page's API. Mounting, validation and OpenAPI all come from this. */
export interface Route<Input extends z.ZodObject = z.ZodObject> {
  readonly method: 'get' | 'post'
  /** Below `/plugins/signalk-purser`. The default is `/api`. */
  readonly base?: '/v1'
  /** Below that, with parameters as in `/actions/:id`. */
  readonly path: string
  readonly summary: string
  /** Opens the route to anyone who may read the boat. Without this it is for admins only. */
  readonly access?: 'readonly'
  /** The path's parameters, together with the query of a GET or the JSON body of a POST. */
  readonly input: Input
  /** The reply's media type, if it is not JSON. */
  readonly produces?: string
  handle(input: z.output<Input>, context: RouteContext): unknown
}

export const pathOf = ({ base, path }: Route): string => (base ?? '/api') + path

export function defineRoute<Input extends z.ZodObject>(route: Route<Input>): Route {
  return route
}

/** Stops the work when whoever asked has gone. */
export function whileWanted({ response }: RouteContext): { signal: AbortSignal } {
  const gone = new AbortController()
  if (response.destroyed) gone.abort()
  response.once('close', () => gone.abort())
  return { signal: gone.signal }
}
