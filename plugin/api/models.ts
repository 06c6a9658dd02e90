import * as z from 'zod'
import { messageOf } from '../../src/base/text.ts'
import { AskError } from '../../src/features/ask/ask-error.ts'
import type { FoundModels, ModelChoice } from '../../src/features/connect/api-types.ts'
import { ApiError, defineRoute, whileWanted, type Route } from './route.ts'

const LISTING_S = 8
const MAX_MODELS = 200

const chosenModel = defineRoute({
  method: 'get',
  path: '/model',
  summary: 'The model server and model that Ask is using. Both are empty if none is set.',
  input: z.object({}),
  handle: (_input, { runtime: { settings } }): ModelChoice => ({
    url: settings.modelUrl,
    name: settings.modelName,
  }),
})

/** The boat asks, not the browser, because it is the boat that must be able to reach the model. */
const findModels = defineRoute({
  method: 'post',
  path: '/models',
  summary: 'List the models on a model server. Nothing is saved.',
  input: z.object({ url: z.string().trim().min(1, 'is empty').max(300) }),
  async handle({ url }, context): Promise<FoundModels> {
    const { Model } = await import('../../src/features/ask/model.ts')
    const deadline = AbortSignal.timeout(LISTING_S * 1000)
    let model
    try {
      model = new Model({ url, key: process.env.PURSER_MODEL_KEY })
    } catch (error) {
      throw new ApiError(400, messageOf(error))
    }
    try {
      const names = await model.available(AbortSignal.any([deadline, whileWanted(context).signal]))
      return { url: model.url, names: names.slice(0, MAX_MODELS), count: names.length }
    } catch (error) {
      if (deadline.aborted) {
        const fix = 'Check the address, and that the model server listens on the network.'
        throw new ApiError(504, `${model.url} did not answer within ${LISTING_S} s. ${fix}`)
      }
      throw error instanceof AskError ? new ApiError(502, `${error.message} ${error.fix}`) : error
    }
  },
})

export const modelRoutes: Route[] = [chosenModel, findModels]
