import { randomBytes, randomUUID } from 'node:crypto'
import type { Caller } from '../../base/caller.ts'
import { plain } from '../../base/text.ts'
import type { CallAnswer, ToolService } from '../../gate/service.ts'
import { boatAnswer, boatSentences, cautionsBeside, lookupsOf } from './answer.ts'
import { AskError, SLOW_FIX } from './ask-error.ts'
import type { Conversation, Conversations } from './conversation.ts'
import { Dialogue } from './dialogue.ts'
import type { AnswerEvent, AskEvent, CallEvent, ErrorEvent, Told } from './events.ts'
import { about } from '../../readings/fact.ts'
import type { Fact } from './facts.ts'
import { ground } from './ground/index.ts'
import { planFor } from './ground/plan.ts'
import { DEFAULT_DEADLINE_S, DEFAULT_MAX_STEPS, MAX_CALLS_PER_STEP } from './limits.ts'
import type { Model } from './model.ts'
import { Toolbox } from './toolbox.ts'

export interface AskOptions {
  question: string
  /** The conversation to carry on. A new one is started without it. */
  conversation?: Conversation | undefined
  conversations: Pick<Conversations, 'record'>
  /** Undefined if none is set, and an error if the one that is set cannot be used. */
  model?: Model | AskError | undefined
  service: ToolService
  /** The tools as MCP lists them for this caller. */
  listings: readonly object[]
  caller: Caller
  onEvent: (event: AskEvent) => void
  signal?: AbortSignal | undefined
  maxSteps?: number | undefined
  deadlineS?: number | undefined
}

const UNCHECKED =
  'This is the model’s own knowledge. Nothing in it comes from the boat, and it was not checked.'
const ONLY_FIGURES = 'In other languages than English, only figures are checked. The boat said:'
const DROPPED_CALLS = `The model made over ${MAX_CALLS_PER_STEP} calls at once, and the rest were not run.`
const UNRECORDED = 'This answer has no receipt yet, so a follow-up may not find it.'

function callEvent(
  { tool, arguments: given }: Fact,
  answer: CallAnswer,
  facts: string[],
): CallEvent {
  return {
    type: 'call',
    tool_call_id: answer.toolCallId,
    tool: plain(tool, 64),
    arguments: plain(typeof given === 'string' ? given : JSON.stringify(given ?? null), 200),
    status: answer.result.status,
    display: answer.result.display,
    recorded: answer.recorded,
    facts,
    shown: [],
  }
}

const toldOf = (text: string, facts: string[]): Told => ({
  text,
  facts,
  shown: about({ kind: 'reading' }).answer(text),
  details: [],
  understood_as: [],
  unanswered: [],
  suggestions: [],
  pending: null,
})

/** One question, from the first read to its receipt. */
class Question {
  readonly #options: AskOptions
  readonly #runId = randomUUID()
  readonly #conversationId: string
  readonly #deadline: AbortSignal
  readonly #signal: AbortSignal
  readonly #toolbox: Toolbox
  #dialogue: Dialogue | undefined

  constructor(options: AskOptions) {
    const { conversation, deadlineS = DEFAULT_DEADLINE_S, signal, onEvent } = options
    this.#options = options
    this.#conversationId = conversation?.conversation_id ?? randomBytes(12).toString('hex')
    this.#deadline = AbortSignal.timeout(Math.ceil(deadlineS * 1000))
    this.#signal = AbortSignal.any([this.#deadline, ...(signal ? [signal] : [])])
    this.#toolbox = new Toolbox({
      ...options,
      runId: this.#runId,
      signal: this.#signal,
      onCall: (fact, answer) => onEvent(callEvent(fact, answer, this.#facts)),
    })
  }

  async run(): Promise<AnswerEvent | ErrorEvent> {
    const { onEvent } = this.#options
    const started = performance.now()
    onEvent({ type: 'run', run_id: this.#runId, conversation_id: this.#conversationId })
    const last = await this.#answer().catch((error: unknown) => this.#failure(error))
    const isRecorded = await this.#record(last, performance.now() - started)
    if (last.type === 'answer') {
      if (!isRecorded) last.warnings.push(UNRECORDED)
      onEvent({ type: 'text', verdict: last.verdict, ...toldOf(last.text, last.facts) })
    }
    onEvent(last)
    return last
  }

  /** In English, as far as that is known. */
  get #question(): string {
    return this.#dialogue?.english ?? this.#options.question
  }

  get #facts(): string[] {
    const reached = this.#toolbox.facts.filter(({ result }) => result.error_class !== 'cancelled')
    return boatSentences(reached, this.#question)
  }

  async #answer(): Promise<AnswerEvent> {
    const { question, model, listings, maxSteps = DEFAULT_MAX_STEPS } = this.#options
    const toolbox = this.#toolbox
    const earlier = this.#options.conversation?.turns ?? []
    const { lookups, isOrder, isGeneral } = planFor(
      question,
      earlier.findLast((turn) => turn.lookups.length > 0)?.lookups,
    )
    await ground(toolbox, lookups, question)

    if (model instanceof AskError) throw model
    const dialogue =
      model &&
      new Dialogue({
        question,
        isGeneral,
        isOrder,
        earlier,
        model,
        toolbox,
        listings,
        maxSteps,
        signal: this.#signal,
      })
    this.#dialogue = dialogue
    const judged = await dialogue?.run()
    const isModels = judged !== undefined && judged.verdict !== 'replaced'
    const asked = { question: this.#question, isOrder: isOrder || dialogue?.isOrder === true }
    const text = isModels ? judged.text : boatAnswer(toolbox.facts, asked)
    const english = dialogue?.english
    const warnings = [
      ...cautionsBeside(text, toolbox.facts, asked),
      judged?.verdict === 'unchecked' && UNCHECKED,
      judged?.verdict !== 'unchecked' &&
        english !== undefined &&
        `The question was taken as: ${plain(english, 200)}`,
      isModels && judged.isPartlyChecked === true && `${ONLY_FIGURES} ${this.#facts.join(' ')}`,
      dialogue?.hasDroppedCalls === true && DROPPED_CALLS,
    ]
    return {
      type: 'answer',
      conversation_id: this.#conversationId,
      ...toldOf(text, this.#facts),
      verdict: judged ? 'planned' : 'boat_only',
      comment: null,
      translation: null,
      passes: 0,
      warnings: warnings.filter((warning) => warning !== false),
      calls: toolbox.calls,
      tokens: dialogue?.tokens ?? null,
    }
  }

  #failure(error: unknown): ErrorEvent {
    const { code, message, fix } = this.#explain(error)
    return {
      type: 'error',
      code,
      message: `${message} ${fix}`,
      ...(code === 'boat_unreachable'
        ? toldOf('', [])
        : toldOf(this.#facts.join(' '), this.#facts)),
    }
  }

  #explain(error: unknown): AskError {
    const { model, deadlineS = DEFAULT_DEADLINE_S } = this.#options
    if (this.#deadline.aborted) {
      if (!this.#dialogue || !model || model instanceof AskError) {
        return new AskError(
          'boat_unreachable',
          `The boat had not answered after ${deadlineS} s.`,
          '`purser doctor` checks each link.',
        )
      }
      const finding = `The model is too slow: it had not answered after ${deadlineS} s.`
      return model.silence() ?? new AskError('model_slow', finding, SLOW_FIX)
    }
    if (this.#signal.aborted)
      return new AskError('cancelled', 'The question was cancelled.', 'Ask again.')
    if (error instanceof AskError) return error
    const finding = `Purser itself failed (${plain(String(error), 200)}).`
    return new AskError('internal_error', finding, 'Read the instruments, and report this.')
  }

  #record(last: AnswerEvent | ErrorEvent, durationMs: number): Promise<boolean> {
    const { question, model, conversations } = this.#options
    const isAnswer = last.type === 'answer'
    return conversations.record({
      conversation_id: this.#conversationId,
      run_id: this.#runId,
      duration_ms: durationMs,
      question,
      text: isAnswer ? last.text : last.facts.join(' '),
      model_text: this.#dialogue?.modelText ?? null,
      model: model instanceof AskError ? null : (model?.knownName ?? null),
      verdict: isAnswer ? last.verdict : null,
      warnings: isAnswer ? last.warnings : [],
      failure: isAnswer ? null : { code: last.code, message: last.message },
      lookups: lookupsOf(this.#toolbox.facts),
    })
  }
}

/** Answers one question as one run, and leaves its receipt. Gives the last event. */
export function ask(options: AskOptions): Promise<AnswerEvent | ErrorEvent> {
  return new Question(options).run()
}
