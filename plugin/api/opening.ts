import * as z from 'zod'
import { nowBriefing } from '../../src/features/briefing/index.ts'
import type { OpeningReply } from '../../src/features/opening/api-types.ts'
import { questionsFor } from '../../src/features/opening/questions.ts'
import { defineRoute } from './route.ts'
import { storySources } from './story.ts'

/** The page asks for this again and again by itself, so it is no tool call and leaves no receipt. */
export const openingRoute = defineRoute({
  method: 'get',
  path: '/opening',
  summary: 'How the boat is now, and questions that suit her',
  access: 'readonly',
  input: z.object({}),
  async handle(_input, context): Promise<OpeningReply> {
    const { boat, history } = await storySources(context)
    const facts = await nowBriefing({ boat, history })
    return {
      facts: facts.filter(({ role }) => role !== 'hint'),
      questions: await questionsFor(boat, history),
    }
  },
})
