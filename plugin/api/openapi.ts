import * as z from 'zod'
import { VERSION } from '../../src/base/version.ts'
import { PLUGIN_ID } from '../status.ts'
import { pathOf, type Route } from './route.ts'

function operationOf(route: Route): object {
  const options = { io: 'input', target: 'openapi-3.0', unrepresentable: 'any' } as const
  const { properties = {}, required = [] } = z.toJSONSchema(route.input, options)
  const isInPath = (name: string): boolean => route.path.split('/').includes(`:${name}`)
  const fields = Object.entries(properties)
  const parameters = fields
    .filter(([name]) => isInPath(name) || route.method === 'get')
    .map(([name, schema]) => ({
      name,
      in: isInPath(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }))
  const inBody = required.filter((name) => !isInPath(name))
  const schema = {
    type: 'object',
    properties: Object.fromEntries(fields.filter(([name]) => !isInPath(name))),
    ...(inBody.length > 0 && { required: inBody }),
  }
  return {
    summary: route.summary,
    description: route.access === 'readonly' ? 'For any signed-in user.' : 'For admins only.',
    parameters,
    ...(route.method === 'post' && {
      requestBody: { content: { 'application/json': { schema } } },
    }),
    responses: {
      200: { description: 'Done', content: { [route.produces ?? 'application/json']: {} } },
      default: { description: 'Refused or failed. `error.message` says why.' },
    },
  }
}

export function describeApi(routes: readonly Route[]): object {
  const paths: Record<string, object> = {}
  for (const route of routes) {
    const path = pathOf(route).replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [route.method]: operationOf(route) }
  }
  return {
    openapi: '3.0.3',
    info: {
      title: 'Purser',
      version: VERSION,
      description:
        'The review page’s API. Asking is open to any signed-in user, and the rest is for admins.',
    },
    servers: [{ url: `/plugins/${PLUGIN_ID}` }],
    paths,
  }
}
