import * as z from 'zod'
import type { OpeningReply } from '../../src/features/opening/api-types.ts'
import { questionsFor } from '../../src/features/opening/questions.ts'
import { roundFacts } from '../../src/seamanship/round/round-facts.ts'
import { makeRound } from '../../src/seamanship/round/round.ts'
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
    const facts = roundFacts(await makeRound(boat, { past: history }))
    return {
      facts: facts.filter(({ role }) => role !== 'hint'),
      questions: questionsFor(boat, { hasPast: history.isKept }),
    }
  },
})
