import { dig, isRecord } from '../../base/json.ts'
import { textOrNull } from '../../signalk/model.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import type { SignalKApi } from '../../signalk/signalk-api.ts'

export type ResourceType = 'waypoints' | 'routes' | 'notes'

export const PROVIDER = {
  absence: { message: /No provider|Resource not found|Invalid resource id/i },
  providerFailure: 'The resource provider failed, so the saved places are unknown.',
  ownBreaker: 'The resource provider',
}

/** Everything saved of one type, by id. The ACLs see each as the path `resources.TYPE.ID`. */
export function resourcesApi(type: ResourceType): SignalKApi {
  return {
    ...PROVIDER,
    inProcess: (app) => app.resourcesApi.listResources(type, {}),
    route: () => `signalk/v2/api/resources/${type}`,
    mayAsk: (access) => access.mayRead(`resources.${type}`, null),
    visiblePart(all, access) {
      if (!isRecord(all)) return all
      const maySee = ([id, saved]: [string, unknown]): boolean =>
        access.mayRead(`resources.${type}.${id}`, textOrNull(dig(saved, '$source')))
      return Object.fromEntries(Object.entries(all).filter(maySee))
    },
  }
}

/** One saved route, by its id. */
export const savedRouteApi: SignalKApi<string> = {
  ...PROVIDER,
  inProcess: (app, id) => app.resourcesApi.getResource('routes', id),
  route: (id) => `signalk/v2/api/resources/routes/${encodeURIComponent(id)}`,
  mayAsk: (access, id) => access.mayRead(`resources.routes.${id}`, null),
}

/** GeoJSON puts the longitude first. */
export function positionOf(coordinates: unknown): Position | undefined {
  const [longitude, latitude] = Array.isArray(coordinates) ? (coordinates as unknown[]) : []
  const position = { latitude, longitude }
  return isPosition(position) ? position : undefined
}

/** A route's points, or a waypoint's pair of numbers. */
export function coordinatesOf(resource: unknown): readonly unknown[] {
  const coordinates = dig(resource, 'feature', 'geometry', 'coordinates')
  return Array.isArray(coordinates) ? coordinates : []
}
