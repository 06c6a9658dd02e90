import { randomBytes, randomUUID } from 'node:crypto'
import type { Caller } from '../../base/caller.ts'
import type { Settable } from '../../base/settable.ts'
import { plain } from '../../base/text.ts'
import type { ToolService } from '../../gate/service.ts'
import { Answering } from './answering.ts'
import { AskError } from './ask-error.ts'
import { BoatCalls, type Outcome } from './boat-calls.ts'
import { answerByPlan } from './by-plan.ts'
import { askForComment, askForTranslation, isForeign } from './comment.ts'
import {
  lookupOf,
  type Conversation,
  type Conversations,
  type EarlierTurn,
  type Place,
} from './conversation.ts'
import type { AnswerEvent, AskEvent, ErrorEvent, Told, Verdict } from './events.ts'
import type { ModelSeats } from './model-seats.ts'
import { ModelSession, type SessionLimits } from './model-session.ts'
import type { Model } from './model.ts'
import { menuOf, type MenuTool } from './plan/menu.ts'
import type { Plan } from './plan/plan.ts'

export interface AskOptions extends SessionLimits {
  question: string
  /** The conversation to carry on. A new one is started without it. */
  conversation?: Conversation<EarlierTurn> | undefined
  conversations: Omit<Conversations, 'find'>
  /** Nothing can wait for a yes there, so the asker is given the plain order to say instead. */
  isChat?: boolean | undefined
  /** Undefined if none is set, and an error if the one that is set cannot be used. */
  model?: Model | AskError | undefined
  seats?: ModelSeats | undefined
  service: ToolService
  /** The tools as MCP lists them for this caller, and what those say that the caller may set. */
  listings: readonly object[]
  settable?: readonly Settable[] | undefined
  caller: Caller
  onEvent: (event: AskEvent) => void
  /** The model is about to be asked, which may take a minute. */
  onPlanning?: ((soFar: Told) => void) | undefined
}

const UNRECORDED = 'This answer has no receipt yet, so a follow-up may not find it.'
const FIGURES_DIFFER = 'The model’s translation is left out, as its figures were not the boat’s.'

export const newConversationId = (): string => randomBytes(12).toString('hex')

/** One question, from the first read to its receipt. */
class Question {
  readonly #options: AskOptions
  readonly #place: Place
  readonly #earlier: readonly EarlierTurn[]
  readonly #menu: readonly MenuTool[]
  readonly #boat: BoatCalls
  readonly #answering: Answering
  readonly #warnings: string[] = []
  #session: ModelSession | undefined
  #leaveSeat: (() => void) | undefined
  #plan: Plan | undefined

  constructor(options: AskOptions) {
    const { question, conversation, conversations, settable = [] } = options
    const run_id = randomUUID()
    this.#options = options
    this.#place = { run_id, conversation_id: conversation?.conversation_id ?? newConversationId() }
    this.#earlier = conversation?.turns ?? []
    this.#menu = menuOf(options.listings)
    this.#boat = new BoatCalls({
      ...options,
      runId: run_id,
      conversationId: this.#place.conversation_id,
      onOutcome: (one) => this.#announce(one),
    })
    this.#answering = new Answering({
      question,
      settable,
      earlier: this.#earlier,
      boat: this.#boat,
      place: this.#place,
      offers: options.isChat ? undefined : conversations,
      isFirst: conversation === undefined,
    })
  }

  async run(): Promise<AnswerEvent | ErrorEvent> {
    const { onEvent } = this.#options
    const started = performance.now()
    onEvent({ type: 'run', ...this.#place })
    const last = await this.#answer()
      .catch((error: unknown) => this.#failure(error))
      .finally(() => this.#leaveSeat?.())
    const isRecorded = await this.#record(last, performance.now() - started)
    if (!isRecorded && last.type === 'answer') last.warnings.push(UNRECORDED)
    onEvent(last)
    return last
  }

  get #told(): Told {
    return this.#answering.draft.told(this.#menu)
  }

  #announce({ call, result, toolCallId, recorded }: Outcome): void {
    const { shown } = this.#told
    this.#options.onEvent({
      type: 'call',
      tool_call_id: toolCallId,
      tool: call.tool,
      arguments: plain(JSON.stringify(call.arguments), 200),
      status: result.status,
      display: result.display,
      recorded,
      facts: shown.map(({ sentence }) => sentence),
      shown,
    })
  }

  async #answer(): Promise<AnswerEvent> {
    const { model, onEvent } = this.#options
    const answering = this.#answering
    await answering.byGrammar()
    if (model && answering.needsModel) await this.#askModel(model)
    else await answering.endByGrammar()

    const told = this.#told
    const verdict: Verdict = this.#plan ? 'planned' : 'boat_only'
    onEvent({ type: 'text', verdict, ...told })
    return {
      type: 'answer',
      conversation_id: this.#place.conversation_id,
      verdict,
      ...told,
      ...(await this.#modelsOwnWords(told)),
      warnings: this.#warnings,
      calls: this.#boat.count,
      passes: this.#session?.passes ?? 0,
      tokens: this.#session?.tokens ?? null,
    }
  }

  /** If the model fails, the error still carries what the grammar could answer. */
  async #askModel(model: Model | AskError): Promise<void> {
    const { question, settable = [], onPlanning } = this.#options
    const answering = this.#answering
    try {
      if (model instanceof AskError) throw model
      this.#leaveSeat = this.#options.seats?.take()
      this.#session = new ModelSession(model, this.#options)
      onPlanning?.(this.#told)
      await answerByPlan({
        question,
        settable,
        answering,
        earlier: this.#earlier,
        menu: this.#menu,
        boat: this.#boat,
        session: this.#session,
        onPlan: (plan) => (this.#plan = plan),
      })
    } catch (error) {
      const isModels = error instanceof AskError && error.code !== 'boat_unreachable'
      if (!isModels || this.#options.signal?.aborted) throw error
      if (this.#session) await answering.readAfresh()
      await answering.endByGrammar()
      throw error
    }
  }

  /** The boat has answered by now, so a model that fails here costs only a warning. */
  async #modelsOwnWords(told: Told): Promise<Pick<AnswerEvent, 'comment' | 'translation'>> {
    const { question, onEvent, signal } = this.#options
    const [session, plan] = [this.#session, this.#plan]
    if (!session || !plan) return { comment: null, translation: null }
    const asked = { question, earlier: this.#earlier, told }
    const warn = (what: string) => (error: unknown) => {
      const cause = signal?.aborted ? 'The question was stopped.' : this.#explain(error).message
      this.#warnings.push(`The model’s ${what} failed. ${cause}`)
      return null
    }
    const translation = isForeign(question, plan)
      ? await askForTranslation(session, asked).catch(warn('translation'))
      : null
    if (translation === undefined) this.#warnings.push(FIGURES_DIFFER)
    // What has been streamed has been seen, so the receipt keeps it even if the rest fails.
    let streamed = ''
    const onPiece = (text: string): void => {
      streamed += text
      onEvent({ type: 'comment', text })
    }
    if (plan.wants_comment) await askForComment(session, asked, onPiece).catch(warn('comment'))
    return { comment: streamed || null, translation: translation ?? null }
  }

  #failure(error: unknown): ErrorEvent {
    const { code, message, fix } = this.#explain(error)
    return { type: 'error', code, message: `${message} ${fix}`, ...this.#told }
  }

  #explain(error: unknown): AskError {
    if (this.#options.signal?.aborted) {
      return new AskError('cancelled', 'The question was cancelled.', 'Ask again.')
    }
    if (error instanceof AskError) return error
    const finding = `Purser itself failed (${plain(String(error), 200)}).`
    return new AskError('internal_error', finding, 'Read the instruments, and report this.')
  }

  #record(last: AnswerEvent | ErrorEvent, durationMs: number): Promise<boolean> {
    const { question, model, conversations } = this.#options
    const isAnswer = last.type === 'answer'
    return conversations.record({
      ...this.#place,
      duration_ms: durationMs,
      question,
      text: last.text,
      understood_as: last.understood_as,
      model: this.#session && !(model instanceof AskError) ? (model?.knownName ?? null) : null,
      plan: this.#plan,
      verdict: isAnswer ? last.verdict : null,
      failure: isAnswer ? null : { code: last.code, message: last.message },
      ...(isAnswer && {
        warnings: last.warnings,
        comment: last.comment,
        translation: last.translation,
      }),
      lookups: this.#answering.reads.map(lookupOf),
    })
  }
}

/** Answers one question as one run, and leaves its receipt. Gives the last event. */
export function ask(options: AskOptions): Promise<AnswerEvent | ErrorEvent> {
  return new Question(options).run()
}
