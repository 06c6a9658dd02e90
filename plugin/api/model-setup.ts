import { messageOf } from '../../src/base/text.ts'
import { AskError } from '../../src/features/ask/ask-error.ts'
import { modelBaseUrl } from '../../src/features/ask/model-url.ts'
import type { Model } from '../../src/features/ask/model.ts'
import type { Settings } from '../settings.ts'

/** What an admin has typed, and not yet saved. */
export interface TypedModel {
  url?: string | undefined
  name?: string | undefined
  key?: string | undefined
}

export function savedKey({ modelKey }: Settings): string | undefined {
  return modelKey || process.env.PURSER_MODEL_KEY || undefined
}

function isSameServer(url: string, savedUrl: string): boolean {
  try {
    return modelBaseUrl(url) === modelBaseUrl(savedUrl)
  } catch {
    return false
  }
}

/**
 * Undefined if none is set. The saved name and key go only to the saved address. The client is large,
 * and most boats never load it.
 */
export async function modelOf(
  settings: Settings,
  { url = settings.modelUrl, name, key }: TypedModel = {},
): Promise<Model | AskError | undefined> {
  if (url === '') return undefined
  const isSaved = isSameServer(url, settings.modelUrl)
  const { Model } = await import('../../src/features/ask/model.ts')
  try {
    return new Model({
      url,
      name: name ?? (isSaved ? settings.modelName : ''),
      key: key || (isSaved ? savedKey(settings) : undefined),
      temperature: settings.modelTemperature,
      reasoning: settings.modelReasoningEffort,
    })
  } catch (error) {
    return new AskError('model_unreachable', messageOf(error), 'Check it on Purser’s Connect tab.')
  }
}
