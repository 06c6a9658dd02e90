/** A tool that changes what Purser keeps for the crew: it is checked, then proposed or done. */
import * as z from 'zod'
import { StoreError } from '../db/store-error.ts'
import { about, type Fact, type FactKind } from '../readings/fact.ts'
import type { Tool, ToolContext, ToolOutput } from './tool.ts'

/** Thrown by a plan that cannot be carried out. `message` follows "No watch is set:". */
export class Declined extends Error {
  readonly reason: string
  readonly about: Partial<Pick<Fact, 'standing' | 'choices'>>
  /** Said after the refusal. */
  readonly facts: readonly Fact[]

  constructor(
    reason: string,
    message: string,
    { facts = [], ...rest }: Declined['about'] & { facts?: readonly Fact[] } = {},
  ) {
    super(message)
    this.reason = reason
    this.about = rest
    this.facts = facts
  }
}

/** A request that has been checked, and of which nothing is done yet. */
export interface Plan {
  /** What would be done, in Purser's own words. */
  readonly proposal: readonly Fact[]
  /** Words that order it outright, for a chat that cannot take a yes. */
  readonly order: string
  /** The arguments that must change for a later call to mean the same. */
  readonly pinned?: Record<string, string>
  carryOut(): Promise<{ ids: string[]; facts: readonly Fact[] }>
}

interface Effect<Input extends z.ZodObject> extends Pick<
  Tool,
  'name' | 'description' | 'subject' | 'isAdditive'
> {
  readonly kind: FactKind
  readonly input: Input
  /** The status of a call that was carried out. */
  readonly done: string
  /** Opens each refusal: "No watch is set". */
  readonly notDone: string
  plan(input: z.output<Input>, context: ToolContext): Promise<Plan>
}

const dryRun = z.boolean().optional().describe('Only check it, and say what would be done')

function declinedBy(error: unknown): Declined {
  if (error instanceof Declined) return error
  if (!(error instanceof StoreError)) throw error
  const message = `it could not be saved, because ${error.message}.`
  return new Declined('storage_unavailable', message, { standing: 'failed' })
}

export function defineEffect<Input extends z.ZodObject>(effect: Effect<Input>): Tool {
  const { name, description, subject, isAdditive, kind, done, notDone } = effect
  const output = z.object({
    status: z.enum([done, 'proposed', 'refused']),
    display: z.string(),
    ids: z.array(z.string()),
    reason: z.string().nullable(),
    confirm: z.record(z.string(), z.string()).nullable(),
    order: z.string().nullable(),
  })
  const blank = { ids: [], reason: null, confirm: null, order: null }

  async function run(
    { dry_run, ...input }: Record<string, unknown>,
    context: ToolContext,
  ): Promise<ToolOutput<z.input<typeof output>>> {
    try {
      if (!context.caller.mayWrite) {
        throw new Declined('read_only', 'that needs a Signal K login with read/write access.')
      }
      const plan = await effect.plan(input as z.output<Input>, context)
      if (dry_run !== true) return { ...blank, status: done, ...(await plan.carryOut()) }
      const given = Object.entries(input).filter(([, value]) => value !== undefined)
      const confirm = { ...(Object.fromEntries(given) as Record<string, string>), ...plan.pinned }
      const hint = about({ kind }).hint('This was a dry run: nothing has been done yet.')
      const facts = [...plan.proposal, ...hint]
      return { ...blank, status: 'proposed', confirm, order: plan.order, facts }
    } catch (error) {
      const { reason, message, about: thing, facts } = declinedBy(error)
      const refusal = about({ kind, verdict: false, ...thing }).answer(`${notDone}: ${message}`)
      const receipt = { status: 'terminal_error' as const, errorClass: reason }
      return { ...blank, status: 'refused', reason, facts: [...refusal, ...facts], receipt }
    }
  }

  return {
    name,
    description,
    subject,
    isAdditive,
    effect: 'write',
    upstream: 'none',
    isListedFor: ({ mayWrite }) => mayWrite,
    input: effect.input.extend({ dry_run: dryRun }),
    output,
    run,
  }
}
