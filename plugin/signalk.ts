import type { EventEmitter } from 'node:events'
import type { ServerAPI } from '@signalk/server-api'
import type { Request, RequestHandler } from 'express'
import type { Converted } from '../src/signalk/converter.ts'

/** The members of the server that Purser uses. Those after the `Pick` are not in its public types. */
export interface App extends Pick<
  ServerAPI,
  | 'selfContext'
  | 'getPath'
  | 'getMetadata'
  | 'getDataDirPath'
  | 'readPluginOptions'
  | 'setPluginStatus'
  | 'setPluginError'
  | 'error'
> {
  readonly debug: ((line: string) => void) & { enabled?: boolean }
  readonly config: { version: string }
  /** Emits each delta after source priorities have been applied. */
  readonly signalk: EventEmitter
  readonly securityStrategy: {
    isDummy(): boolean
    anyACLs(): boolean
    checkACL(id: string, context: string, path: string, source: string, operation: string): boolean
  }
  on(event: 'serverevent', listener: (event: unknown) => void): unknown
  removeListener(event: 'serverevent', listener: (event: unknown) => void): unknown
  /** Newer than the oldest server that Purser supports. */
  convertToDisplayUnits?(path: string, value: number, username?: string): Converted | undefined
}

export type Permission = 'readonly' | 'readwrite' | 'admin'

export interface SignalKRequest extends Request {
  /** Undefined with security off. */
  skPrincipal?: { identifier: string; permissions: Permission }
}

type Routes = Record<'get' | 'post' | 'delete', (path: string, handler: RequestHandler) => unknown>

/** Routes are for admins only, unless they are declared through `access`. */
export interface PluginRouter extends Routes {
  /** Since Signal K 2.31. An older server mounts the routes too, though Purser won't start on it. */
  access?(level: Exclude<Permission, 'admin'>): Routes
}
