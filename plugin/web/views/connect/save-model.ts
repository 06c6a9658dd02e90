import type { ModelChoice } from '../../../../src/features/connect/api-types.ts'
import { apiUrl, getJson, request, RequestError } from '../../lib/api.ts'

/** `key` is undefined if none was typed. */
export interface TypedModel extends ModelChoice {
  key?: string | undefined
}

const CONFIG_URL = '/plugins/signalk-purser/config'
const RESTART_MS = 20_000

/**
 * Saves through the route that Signal K's own settings page uses, and keeps all other settings.
 * Signal K answers first and restarts Purser afterwards, so this waits until the choice is in use.
 */
export async function saveModel({ url, name, key }: TypedModel): Promise<void> {
  const saved = await getJson<{ configuration?: Record<string, unknown> }>(CONFIG_URL)
  // A key belongs to its server, and must never be sent to another.
  const modelKey =
    key ?? (saved.configuration?.modelUrl === url ? saved.configuration.modelKey : '')
  const configuration = { ...saved.configuration, modelUrl: url, modelName: name, modelKey }
  await request(CONFIG_URL, { body: { ...saved, enabled: true, configuration } })

  for (const end = performance.now() + RESTART_MS; performance.now() < end;) {
    const inUse = await getJson<ModelChoice>(apiUrl('/model')).catch(() => undefined)
    if (inUse?.url === url && inUse.name === name) return
    await new Promise((resolve) => setTimeout(resolve, 300))
  }
  throw new RequestError(503, 'The choice was saved, but Purser has not started with it yet.')
}
