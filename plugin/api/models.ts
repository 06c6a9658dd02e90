import * as z from 'zod'
import { failed, type Check } from '../../src/base/check.ts'
import { AskError } from '../../src/features/ask/ask-error.ts'
import { DEFAULT_DEADLINE_S } from '../../src/features/ask/limits.ts'
import type { FoundModels, ChosenModel } from '../../src/features/connect/api-types.ts'
import { listingOf } from '../../src/mcp/listing.ts'
import type { AskDesk } from './asker.ts'
import { modelOf, savedKey } from './model-setup.ts'
import { ApiError, defineRoute, whileWanted, type Route } from './route.ts'

const LISTING_S = 8
const MAX_MODELS = 200
const NO_MODEL = 'No model is set. Enter the model server on Purser’s Connect tab.'

const url = z.string().trim().min(1, 'is empty').max(300)
const key = z.string().trim().max(1000).optional()

const chosenModel = defineRoute({
  method: 'get',
  path: '/model',
  summary: 'The model server and model that Ask is using. Both are empty if none is set.',
  input: z.object({}),
  handle: (_input, { runtime: { settings } }): ChosenModel => ({
    url: settings.modelUrl,
    name: settings.modelName,
    has_key: savedKey(settings) !== undefined,
  }),
})

/** The boat asks, not the browser, because it is the boat that must be able to reach the model. */
const findModels = defineRoute({
  method: 'post',
  path: '/models',
  summary: 'List the models on a model server. Nothing is saved.',
  input: z.object({ url, key }),
  async handle(typed, context): Promise<FoundModels> {
    const model = await modelOf(context.runtime.settings, { ...typed, name: '' })
    if (!model || model instanceof AskError) throw new ApiError(400, model?.message ?? NO_MODEL)
    const deadline = AbortSignal.timeout(LISTING_S * 1000)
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

function modelTest(desk: AskDesk): Route {
  let latest = new AbortController()
  return defineRoute({
    method: 'post',
    path: '/model-test',
    summary: 'Check that a model is there, plans well, and has room. The default is the saved one.',
    input: z.object({ url: url.optional(), name: z.string().trim().max(200).optional(), key }),
    async handle(typed, context): Promise<{ checks: Check[] }> {
      // One test at a time, and the latest is the one that somebody is waiting for.
      latest.abort()
      latest = new AbortController()
      const signal = AbortSignal.any([latest.signal, desk.signalFor(context)])
      const model = await modelOf(context.runtime.settings, typed)
      if (!model) throw new ApiError(409, NO_MODEL)
      if (model instanceof AskError) {
        return { checks: [{ name: 'Model server', ...failed(model.message, model.fix) }] }
      }
      const { checkModel } = await import('../../src/features/ask/model-checks.ts')
      const listings = context.runtime.gate.tools.map(listingOf)
      const test = { model, listings, signal, deadlineS: DEFAULT_DEADLINE_S }
      const checks: Check[] = []
      for await (const check of checkModel(test)) checks.push(check)
      if (signal.aborted) {
        throw new ApiError(409, 'This test was ended, by a later one or by a restart.')
      }
      return { checks }
    },
  })
}

export const modelRoutes = (desk: AskDesk): Route[] => [chosenModel, findModels, modelTest(desk)]
