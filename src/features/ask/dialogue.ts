// The model's part in a question: it may call tools, it words an answer, and the answer is checked.
import { boatSentences } from './answer.ts'
import { AskError } from './ask-error.ts'
import { check, checkGeneral, type Findings } from './check/index.ts'
import { choiceIn, choicePrompt, NOT_ABOUT_THE_BOAT, NOT_LISTED, optionsOf } from './choice.ts'
import type { Turn } from './conversation.ts'
import type { StoredVerdict } from './events.ts'
import type { Fact } from './facts.ts'
import { isUnderstood, lookUp } from './ground/index.ts'
import { isEnglish } from './ground/phrase.ts'
import { planFor } from './ground/plan.ts'
import { MAX_ANSWER_LENGTH, MAX_CALLS_PER_STEP } from './limits.ts'
import type { Message, Model, Prompt, ToolOffer } from './model.ts'
import {
  correctionMessages,
  fits,
  offersFor,
  openingMessages,
  stepMessages,
  withoutPrompt,
} from './prompt.ts'
import { withoutMarkup } from './reply-text.ts'
import type { Reply, Tokens } from './reply.ts'
import type { ModelCall, Toolbox } from './toolbox.ts'

/** Steps that bring nothing new, after which the model must answer. */
const MAX_IDLE_STEPS = 2

/** It tells of the boat, unlike a slip in a call of the model's. */
const isTelling = (fact: Fact): boolean =>
  isUnderstood(fact) && (fact.role === 'asked' || fact.isWrite || fact.standing !== 'failed')

export interface DialogueOptions {
  question: string
  /** The question is known not to be about how this boat is now. */
  isGeneral: boolean
  isOrder: boolean
  earlier: readonly Turn[]
  model: Model
  toolbox: Toolbox
  /** The tools as MCP lists them for this caller. */
  listings: readonly object[]
  maxSteps: number
  signal: AbortSignal
}

export interface Judged extends Findings {
  verdict: Exclude<StoredVerdict, 'boat_only'>
  /** The model's words as plain text. */
  text: string
}

export class Dialogue {
  /** The model's last words, as it wrote them. */
  modelText: string | null = null
  /** The question as the model put it into English, where Purser needed that. */
  english: string | undefined
  /** It asks for a change, as it was put or in English. */
  isOrder: boolean
  hasDroppedCalls = false
  readonly #options: DialogueOptions
  readonly #replies: Reply[] = []
  #messages: Message[] = []
  #tools: ToolOffer[] | undefined
  #isGeneral: boolean

  constructor(options: DialogueOptions) {
    this.#options = options
    this.#tools = offersFor(options.listings, this.#isAnswered)
    this.#isGeneral = options.isGeneral
    this.isOrder = options.isOrder
  }

  get tokens(): Tokens | null {
    const counts = this.#replies.flatMap(({ tokens }) => tokens ?? [])
    const sum = (key: keyof Tokens): number => counts.reduce((all, one) => all + one[key], 0)
    return counts.length === 0 ? null : { prompt: sum('prompt'), completion: sum('completion') }
  }

  async run(): Promise<Judged> {
    this.#restart()
    let reply = await this.#answerWithTools()
    if (!this.#hasSubject && !this.#isGeneral && this.#stepsLeft > 0 && (await this.#choose())) {
      this.#tools &&= offersFor(this.#options.listings, true)
      this.#restart()
      reply = this.#stepsLeft > 0 ? await this.#answerWithTools() : undefined
    }
    if (!reply && this.#stepsLeft > 0) reply = await this.#answerWithoutTools()
    const first = this.#judge(reply)
    const isWorthAnotherTry = first.verdict === 'replaced' && !first.isOnlyWording
    if (!isWorthAnotherTry || !this.#isGrounded || this.#stepsLeft === 0) return first

    if (first.text !== '') this.#messages.push(...correctionMessages(first.text, first.problems))
    const isAsBefore = first.text !== '' && fits(this.#messages, this.#tools)
    const second = await (isAsBefore
      ? this.#ask({ messages: this.#messages, tools: this.#tools })
      : this.#answerWithoutTools())
    return second.calls.length > 0 || second.text === '' ? first : this.#judge(second)
  }

  get #isGrounded(): boolean {
    return this.#options.toolbox.facts.some(isTelling)
  }

  /** A small model that is lost asks for the alarms or the overview, so those alone prove nothing. */
  get #hasSubject(): boolean {
    const isFallback = ({ role, tool }: Fact): boolean =>
      role === 'chosen' && /^(get_active_alarms|vessel_status)$/.test(tool)
    return this.#options.toolbox.facts.some((fact) => isTelling(fact) && !isFallback(fact))
  }

  /** All of the question was understood, and nothing failed. */
  get #isAnswered(): boolean {
    const { facts } = this.#options.toolbox
    return (
      this.#isGrounded &&
      facts.every(({ standing }) => standing !== 'unrecognised' && standing !== 'failed')
    )
  }

  get #stepsLeft(): number {
    return this.#options.maxSteps - this.#replies.length
  }

  /** Starts the prompt afresh, with all that the boat has said so far as its facts. */
  #restart(): void {
    const { question, earlier, toolbox } = this.#options
    const facts = boatSentences(toolbox.facts, this.english ?? question)
    this.#messages = openingMessages({ question, facts, earlier, tools: this.#tools })
    if (this.#tools && !fits(this.#messages, this.#tools) && this.#isGrounded)
      this.#tools = undefined
  }

  async #ask(prompt: Omit<Prompt, 'signal'>): Promise<Reply> {
    const reply = await this.#options.model.reply({ ...prompt, signal: this.#options.signal })
    this.#replies.push(reply)
    return reply
  }

  /** Undefined if the model would not stop calling tools, or its server has none for it. */
  async #answerWithTools(): Promise<Reply | undefined> {
    for (let idleSteps = 0; this.#stepsLeft > 1 && idleSteps < MAX_IDLE_STEPS;) {
      if (!fits(this.#messages, this.#tools)) this.#restart()
      const reply = await this.#ask({ messages: this.#messages, tools: this.#tools }).catch(
        (error: unknown) => {
          if (!(error instanceof AskError) || error.code !== 'model_no_tools' || !this.#tools)
            throw error
          this.#tools = undefined
        },
      )
      if (!reply) return undefined
      if (reply.calls.length === 0) return reply
      this.hasDroppedCalls ||= reply.calls.length > MAX_CALLS_PER_STEP
      const wasAnswered = this.#isAnswered
      const before = new Set(this.#options.toolbox.facts.flatMap(({ sentences }) => sentences))
      const calls = await this.#options.toolbox.run(reply.calls.slice(0, MAX_CALLS_PER_STEP))
      this.#messages.push(...stepMessages(this.#replies.length, reply, calls))
      if (calls.every(({ isRepeat }) => isRepeat)) idleSteps++
      // A model that reads only what it was told already, or makes tools up, would go on doing so.
      const isOld = ({ fact }: ModelCall): boolean =>
        !fact.isWrite &&
        ((wasAnswered && !isTelling(fact)) || fact.sentences.every((one) => before.has(one)))
      if (calls.every(isOld) && !this.isOrder) this.#tools = undefined
    }
    return undefined
  }

  /** Ollama ignores `tool_choice`, and Mistral refuses a user's message after a tool's, so start over. */
  #answerWithoutTools(): Promise<Reply> {
    this.#tools = undefined
    this.#restart()
    return this.#ask({ messages: this.#messages })
  }

  /** The matcher knows what the boat lacks, so the translation goes before the pick. True if either read something. */
  async #choose(): Promise<boolean> {
    const { question, toolbox } = this.#options
    const options = await optionsOf(toolbox)
    const reply = await this.#ask(choicePrompt(question, options)).catch((error: unknown) => {
      // A server that cannot keep to a schema has still given an answer to judge.
      if (!(error instanceof AskError) || !/format|schema|grammar/i.test(error.message)) throw error
    })
    const { english, name = '' } = choiceIn(reply?.text ?? '')
    const plan = english === undefined || english === question ? undefined : planFor(english)
    this.english = plan && english
    this.isOrder ||= plan?.isOrder === true

    for (const lookup of plan?.lookups ?? []) await lookUp(toolbox, lookup, english ?? question)
    const picked = options.get(name)
    const isOfTheBoat = name === NOT_LISTED || picked !== undefined
    this.#isGeneral = !isOfTheBoat && (plan?.isGeneral === true || name === NOT_ABOUT_THE_BOAT)
    if (!this.#hasSubject && picked)
      await lookUp(
        toolbox,
        { ...picked, note: `The model took the question to be about: ${name}.` },
        question,
      )
    return this.#hasSubject
  }

  #judge(reply: Reply | undefined): Judged {
    const failed = (text: string, ...problems: string[]): Judged => ({
      verdict: 'replaced',
      text,
      problems,
    })
    if (!reply || reply.calls.length > 0)
      return failed('', 'The model kept calling tools, and gave no answer.')
    if (reply.text === '')
      return failed(
        '',
        reply.isCut
          ? 'The model ran out of tokens before it answered.'
          : 'The model gave an empty answer.',
      )
    this.modelText = reply.text.slice(0, MAX_ANSWER_LENGTH).toWellFormed()
    const text = withoutPrompt(withoutMarkup(this.modelText))
    if (reply.isCut || reply.text.length > MAX_ANSWER_LENGTH)
      return failed(text, 'The answer was too long.')

    // Unless the question is known to be a general one, the model's own head will not do.
    if (!this.#isGrounded && (!this.#isGeneral || this.isOrder))
      return failed(text, 'Nothing in it comes from the boat.')
    const { question, toolbox } = this.#options
    const findings = (this.#isGrounded ? check : checkGeneral)({
      question: this.english ?? question,
      answer: text,
      facts: toolbox.facts,
      isForeign: !isEnglish(question),
    })
    const passed = this.#isGrounded ? 'checked' : 'unchecked'
    return { verdict: findings.problems.length > 0 ? 'replaced' : passed, text, ...findings }
  }
}
