import * as z from 'zod'
import { capitalise } from '../../base/text.ts'
import { spokenArgument } from '../../gate/schema.ts'
import type { ToolContext } from '../../gate/tool.ts'
import { notUnderstood, Unanswerable } from '../../gate/verdict.ts'
import { amountOf, unitFor, type Amount } from '../../language/figures/index.ts'
import {
  about,
  standingOf,
  type About,
  type Fact,
  type MaybeSentence,
} from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import type { Kind, Measured } from '../../readings/units.ts'
import { figureFacts, type Cause, type Figure } from '../../seamanship/derived/derivation.ts'

const said = spokenArgument.optional()

/** What the asker may give. Each sum takes a few of these. */
export const INPUTS = z.object({
  subject: said,
  distance: said,
  to: said.describe('A place'),
  speed: said,
  reserve: said,
  rate: said,
  level: said,
  by: said.describe('18:00, dark, dawn, 5 days'),
  unplugged: z.boolean().optional().describe('If shore power fails'),
  scope: said,
  depth: said,
  draft: said,
  bow_height: said,
  tide: z.enum(['high', 'low']).optional(),
  unit: said,
})
export type Inputs = z.output<typeof INPUTS>

/** One sum being worked. */
export interface Job extends Pick<ToolContext, 'boat' | 'history'> {
  readonly inputs: Inputs
  /** The sum's own label. */
  readonly label: string
}

export interface Sum {
  /** What it finds, to open a sentence: "the time of arrival". */
  readonly label: string
  readonly takes: readonly (keyof Inputs)[]
  /** The branches of the boat that it reads. */
  readonly reads: readonly string[]
  /** The verdict and its working. Throws `Unanswerable` if an input is lacking. */
  work(job: Job): Fact[] | Promise<Fact[]>
}

/** One input of a sum, with the readings and the doubts that it brings. */
export interface Input {
  /** In SI. */
  readonly value: number
  readonly text: string
  readonly from: readonly Reading[]
  readonly caveats: readonly MaybeSentence[]
}

/** Names the input that is lacking. The remedies say how the asker can give it. */
export function lacking(
  job: Job,
  cause: Cause,
  why: string,
  ...remedies: MaybeSentence[]
): Unanswerable {
  const standing = cause.status === 'ok' ? 'no_value' : standingOf(cause)
  const say = about({ kind: 'sum', label: job.label, standing })
  const unknown = `${capitalise(job.label)} cannot be worked out: ${why}.`
  return new Unanswerable([...say.answer(unknown), ...say.caveat(...remedies)])
}

/** A figure that the asker gave, which must be more than zero. */
export function given(
  job: Job,
  name: 'distance' | 'speed' | 'rate' | 'depth' | 'draft' | 'bow_height' | 'scope',
  measured: Measured,
): Amount | undefined {
  const words = job.inputs[name]
  if (words === undefined) return undefined
  const amount = amountOf(words, measured, job.boat.units)
  const noun = name.replace('_', ' ')
  if (!amount) throw notUnderstood(words, `a ${noun} for this sum`)
  if (amount.value > 0) return amount
  throw lacking(job, { status: 'no_value' }, `the ${noun} must be more than zero`)
}

/** "How many gallons": from here on, amounts of this kind are written in the asker's unit. */
export function writeInAskedUnit({ boat, inputs }: Job, kind: Kind): void {
  if (inputs.unit === undefined) return
  const unit = unitFor(inputs.unit, kind, boat.units)
  if (!unit) throw notUnderstood(inputs.unit, 'a unit for this sum')
  boat.units.prefer(kind, unit)
}

/** A sum's figure as facts. What a sum finds is an estimate, however sound its inputs are. */
export function sumFacts(job: Job, figure: Figure<unknown>, more: Partial<About> = {}): Fact[] {
  const thing = { kind: 'sum', label: job.label } as const
  const isKnown = figure.status === 'ok'
  return figureFacts(figure, isKnown ? { ...thing, standing: 'predicted', ...more } : thing)
}
