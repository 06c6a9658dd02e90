import type { Route } from './route.ts'

export const actionRoutes: readonly Route[] = []
