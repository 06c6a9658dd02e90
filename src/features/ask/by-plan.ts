// The model's turn: it chooses the calls, and is trusted with nothing else.
import { plain } from '../../base/text.ts'
import { understand } from '../../language/grammar/index.ts'
import { isEffect } from '../../language/grammar/rule.ts'
import type { ToolCall } from '../../language/grammar/understanding.ts'
import { callsIn, type Answering } from './answering.ts'
import { distinctCalls, hasVerdict, isAmong, isRead, type BoatCalls } from './boat-calls.ts'
import { callOf } from './conversation.ts'
import type { ModelSession } from './model-session.ts'
import {
  inOwnWords,
  inputsOf,
  quotationOf,
  unsaidFigures,
  unusedFigures,
  wordsOf,
} from './own-words.ts'
import type { Plan } from './plan/plan.ts'
import { askForPlan } from './plan/planner.ts'
import type { PlanSetting } from './plan/prompt.ts'
import { proposeSum, type Proposal } from './proposal.ts'
import { needlessReads } from './rival-reads.ts'

export interface Planning extends Omit<PlanSetting, 'gear' | 'now'> {
  answering: Answering
  boat: BoatCalls
  session: ModelSession
  /** Hears each plan as it is made, so that a receipt keeps it whatever happens next. */
  onPlan: (plan: Plan) => void
}

interface Readout {
  /** False if neither the model's own calls nor those of its English were all recognised. */
  isRecognised: boolean
  /** The sums that were not run, as their figures are the model's own. */
  sums: Proposal[]
}

const ONLY_READINGS = 'The instruments alone do not answer that.'
const NO_READINGS = 'The boat’s instruments do not answer that.'

/** The names of the boat's gear, as far as the asker may see it. */
async function gearOf(boat: BoatCalls): Promise<string[]> {
  const { facts } = await boat.run({ tool: 'list_paths', arguments: { prefix: 'gear' } })
  return facts.flatMap(({ choices = [] }) => choices)
}

/**
 * An earlier sum's figures were the asker's or had their yes, and with `keepAnswers` off they are all
 * that is left. Those of any other call may be a model's.
 */
function saidSoFar({ question, earlier }: Planning): string[] {
  const inputs = earlier.flatMap(({ lookups }) => lookups.map(callOf).flatMap(inputsOf))
  const questions = earlier.flatMap((turn) => turn.question ?? [])
  return [question, ...questions, ...inputs.map(([, value]) => value)]
}

/** A weak model rewrites better than it picks, so the grammar reads its English too. */
async function read(plan: Plan, planning: Planning): Promise<Readout> {
  const { answering, boat } = planning
  const { draft } = answering
  const { clauses, isCryForHelp } = understand(plan.english, answering.setting)
  const rewritten = clauses.every(({ meaning }) => meaning) ? callsIn(clauses).filter(isRead) : []
  draft.isCryForHelp ||= isCryForHelp

  const planned = plan.calls.filter(isRead)
  const said = saidSoFar(planning)
  const sums: Proposal[] = []
  const reads: ToolCall[] = []
  for (const call of distinctCalls([...rewritten, ...planned])) {
    const figures = unsaidFigures(call, said)
    if (figures.length === 0) reads.push(call)
    // A sum that comes only from the model's English is offered only if the plan has no reads.
    else if (planned.length === 0 || isAmong(call, planned)) sums.push(proposeSum(call, figures))
  }
  const missed = await answering.readAfresh(reads)
  const needless = needlessReads({ planned, rewritten }, boat)
  draft.outcomes = draft.outcomes.filter(
    ({ call }) => !isAmong(call, needless) || isAmong(call, answering.understoodCalls),
  )
  const isWhole = (calls: readonly ToolCall[]): boolean =>
    calls.length > 0 && !calls.some((call) => isAmong(call, missed))
  return { sums, isRecognised: missed.length === 0 || isWhole(planned) || isWhole(rewritten) }
}

function resultsOf({ calls }: Plan, boat: BoatCalls): string[] {
  return boat
    .outcomesOf(calls)
    .flatMap(({ call, facts }) => [
      `${call.tool} ${plain(JSON.stringify(call.arguments), 200)}:`,
      ...facts.flatMap(({ role, sentence }) => (role === 'hint' ? [] : sentence)),
    ])
}

/** The second plan's reads take the place of the first's. Only the first can have effects. */
function combined(first: Plan, { calls, unanswered, wants_comment }: Plan): Plan {
  const reads = calls.length > 0 ? calls : first.calls.filter(isRead)
  return { ...first, calls: [...reads, ...first.calls.filter(isEffect)], unanswered, wants_comment }
}

/** The asker's figures that a sum, or a yes or no, was reached without. */
function figuresLeftOut(plan: Plan, { answering, question }: Planning): string[] {
  const { outcomes, unanswered } = answering.draft
  const isSum = outcomes.some(
    (one) =>
      inputsOf(one.call).length > 0 &&
      (hasVerdict(one) || one.facts.some(({ quantity }) => quantity)),
  )
  if (!isSum && !outcomes.some(hasVerdict)) return []
  const calls = [...outcomes.map(({ call }) => call), ...plan.calls.filter(isEffect)]
  const used = [...calls, ...answering.understoodCalls].flatMap(wordsOf)
  // Figures in words can be read only in English.
  const isEnglish = /^en/i.test(plan.language ?? 'en')
  return unusedFigures(isEnglish ? question : plan.english, [...used, ...unanswered], isSum)
}

async function end(plan: Plan, readout: Readout, planning: Planning): Promise<void> {
  const { answering, question } = planning
  const { draft, understoodCalls } = answering
  const planned = plan.calls.filter(isEffect).map((call) => inOwnWords(call, question))
  // A model may put an order differently, having understood the rest, but may not lose it.
  const ordered = understoodCalls
    .filter(isEffect)
    .filter(({ tool }) => !planned.some((call) => call.tool === tool))
  const { proposals, areUnderstood } = await answering.propose([...ordered, ...planned])

  const quotations = plan.unanswered.map((part) => quotationOf(question, part))
  const hasAdded =
    plan.calls.length + quotations.length > 0 ||
    plan.wants_comment ||
    draft.outcomes.some(({ call }) => !isAmong(call, understoodCalls))
  const isKnown =
    readout.isRecognised && areUnderstood && hasAdded && !quotations.includes(undefined)
  draft.isPlanned = true
  // Where it is not known which words went unanswered, it is all that the grammar did not understand.
  draft.unanswered = isKnown
    ? [...new Set(quotations.flatMap((part) => part ?? []))]
    : answering.unclear

  draft.unusedFigures = figuresLeftOut(plan, planning)

  const waiting = [...readout.sums, ...proposals]
  // A sum or a comparison that says yes or no has answered for itself.
  const isSettled = draft.outcomes.some((one) => inputsOf(one.call).length > 0 && hasVerdict(one))
  if (plan.wants_comment && !draft.isCryForHelp && waiting.length === 0 && !isSettled) {
    draft.opening.push(draft.outcomes.length > 0 ? ONLY_READINGS : NO_READINGS)
  }
  await answering.end(waiting)
}

/** Throws an `AskError` if the model gives no plan. */
export async function answerByPlan(planning: Planning): Promise<void> {
  const { answering, boat, session, onPlan } = planning
  const setting = { ...planning, gear: await gearOf(boat), now: new Date() }
  let plan = await askForPlan(session, setting)
  onPlan(plan)
  let readout = await read(plan, planning)
  // Seeing the results also lets a model mend words that a tool did not recognise.
  if ((plan.needs_results || !readout.isRecognised) && !answering.draft.isCryForHelp) {
    plan = combined(plan, await askForPlan(session, setting, resultsOf(plan, boat)))
    onPlan(plan)
    readout = await read(plan, planning)
  }
  await end(plan, readout, planning)
}
