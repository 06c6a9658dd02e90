import * as z from 'zod'
import { spokenArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { Unanswerable, verdictOf, verdictOutput } from '../../gate/verdict.ts'
import { readFigure } from '../../language/figures/index.ts'
import { about } from '../../readings/fact.ts'
import { pastFacts, WANTS } from './past.ts'
import { presentFacts } from './present.ts'
import { TESTS } from './telling.ts'

const input = z.object({
  subject: spokenArgument,
  test: z.enum(TESTS),
  to: spokenArgument.optional().describe('A figure as said, or another reading'),
  period: spokenArgument.optional(),
  other_period: spokenArgument.optional(),
  want: z.enum(WANTS).optional(),
})

/** Why these arguments make no one comparison. */
function flawIn({
  test,
  to,
  period,
  other_period: other,
  want,
}: z.output<typeof input>): string | false {
  const isLevel = to !== undefined && readFigure(to) !== undefined
  const isRanked = test === 'highest' || test === 'lowest'
  if (isLevel && other !== undefined) return 'A figure can be compared with one period, not two.'
  if (isLevel && isRanked) return 'A figure can be compared only as above, below or difference.'
  if (want && period === undefined && other === undefined) return `The ${want} needs a period.`
  const needsOther = period === undefined ? !isRanked && test !== 'difference' : !isRanked
  return (
    needsOther && to === undefined && other === undefined && 'There is nothing to compare it with.'
  )
}

export const compare = defineTool({
  name: 'compare',
  description:
    'Compare a reading with a figure or another reading, find the highest or lowest of a group, ' +
    'or compare one period with another.',
  effect: 'read',
  input,
  output: verdictOutput,
  subject: 'subject',
  run: (given, context) =>
    verdictOf(() => {
      const { subject, test, to, want, other_period: otherPeriod } = given
      const flaw = flawIn(given)
      if (flaw)
        throw new Unanswerable(about({ kind: 'comparison', standing: 'unrecognised' }).answer(flaw))
      const period = given.period ?? (otherPeriod === undefined ? undefined : 'today')
      return period === undefined
        ? presentFacts(context.boat, subject, test, to)
        : pastFacts(context, { subject, test, to, want, period, otherPeriod })
    }),
})
