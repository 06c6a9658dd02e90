// From a question's words to the boat's answer: by the grammar where it can, or else by a plan.
import type { Settable } from '../../base/settable.ts'
import { quoted } from '../../base/text.ts'
import { understand } from '../../language/grammar/index.ts'
import type { Clause, Setting, ToolCall } from '../../language/grammar/understanding.ts'
import { AskError } from './ask-error.ts'
import {
  distinctCalls,
  isAmong,
  isEffect,
  isLost,
  isRead,
  isUnderstood,
  lookForDangers,
  type BoatCalls,
} from './boat-calls.ts'
import { callOf, type Conversations, type EarlierTurn, type Place } from './conversation.ts'
import { Draft } from './draft.ts'
import { readsToKeep } from './follow-up.ts'
import { inOwnWords, quotationOf, unsaidFigures } from './own-words.ts'
import type { Plan } from './plan/plan.ts'
import { propose, proposeSum, type Proposal } from './proposal.ts'
import { suggestionsFor } from './suggestions.ts'

export interface AnsweringOptions {
  question: string
  earlier: readonly EarlierTurn[]
  settable: readonly Settable[]
  boat: BoatCalls
  place: Place
  /** It opens its conversation, so nothing can be waiting. */
  isFirst: boolean
  /** Left out where nothing can wait for a yes, as in a chat. */
  offers: Pick<Conversations, 'offer' | 'settle'> | undefined
}

const POSITION: ToolCall = { tool: 'read_sensor', arguments: { path: 'navigation.position' } }

const SAY = {
  callForHelp: 'Purser has called nobody. For help, use DSC or VHF channel 16.',
  help: 'Ask me about the boat in plain words: readings, dangers, traffic, the past, sums or a briefing.',
  courtesy: 'At your service.',
  nothingWaits: 'Nothing is waiting for a yes or a no.',
  declined: 'Very well, I will not.',
  nothingChanged: 'Nothing was changed.',
  onlyReadings: 'Purser itself has only these readings for that.',
  noReadings: 'The boat’s instruments do not answer that.',
}

export const callsIn = (clauses: readonly Clause[]): ToolCall[] =>
  clauses.flatMap(({ meaning }) => (meaning?.kind === 'calls' ? meaning.calls : []))

export const isSmallTalk = (clauses: readonly Clause[]): boolean =>
  clauses.every(({ meaning }) => meaning?.kind === 'courtesy')

export class Answering {
  readonly draft = new Draft()
  readonly #options: AnsweringOptions
  readonly #setting: Setting
  /** A clause loses its meaning when a tool does not recognise its words. */
  #clauses: readonly Clause[]
  #proposals: Proposal[] = []

  constructor(options: AnsweringOptions) {
    const { question, earlier, settable } = options
    this.#options = options
    this.#setting = { settable, earlier: earlier.at(-1)?.lookups.map(callOf) }
    const { clauses, isCryForHelp } = understand(question, this.#setting)
    this.#clauses = clauses
    this.draft.isCryForHelp = isCryForHelp
  }

  get needsModel(): boolean {
    return this.#unclear.length > 0 && !this.draft.isCryForHelp
  }

  /** What a follow-up will lean on. "Thanks" changes nothing of that. */
  get reads(): readonly ToolCall[] {
    if (isSmallTalk(this.#clauses)) return this.#setting.earlier ?? []
    return readsToKeep(this.draft.outcomes)
  }

  /** Answers all that the grammar understands. Its orders are carried out only if that is everything. */
  async byGrammar(): Promise<void> {
    if (this.draft.isCryForHelp) this.draft.closing.push(SAY.callForHelp)
    const accepted = await this.#settle()
    await this.#look({ mustReach: !callsIn(this.#clauses).some(isEffect) && accepted.length === 0 })
    for (const call of accepted) await this.#options.boat.run(call, this.draft.keep)
    await this.#readClauses()
    if (this.#unclear.length === 0) await this.#carryOutOrders()
  }

  /** For when time has passed. What the grammar understood is read again, after a look for dangers. */
  async afresh(first: readonly ToolCall[] = []): Promise<ToolCall[]> {
    const { boat } = this.#options
    boat.forgetReads()
    this.draft.outcomes = this.draft.outcomes.filter(({ call }) => isEffect(call))
    await this.#look({ mustReach: true })
    const unrecognised: ToolCall[] = []
    for (const call of first) {
      if (!isUnderstood(await boat.run(call, this.draft.keep))) unrecognised.push(call)
    }
    await this.#readClauses()
    return unrecognised
  }

  /** Runs a plan's reads. Gives false if a tool did not recognise one, and nothing made up for that. */
  async readByPlan(plan: Plan): Promise<boolean> {
    const { question, earlier } = this.#options
    const rewritten = understand(plan.english, this.#setting)
    const isWhole = rewritten.clauses.every(({ meaning }) => meaning)
    const byRewriting = isWhole ? callsIn(rewritten.clauses).filter(isRead) : []
    if (rewritten.isCryForHelp && !this.draft.isCryForHelp) {
      this.draft.isCryForHelp = true
      this.draft.closing.push(SAY.callForHelp)
    }
    // With `keepAnswers` off, the earlier calls are all that is left of the asker's figures.
    const said = [
      question,
      ...earlier.flatMap((turn) => [
        turn.question ?? '',
        ...turn.lookups.flatMap((lookup) => Object.values(lookup).map(String)),
      ]),
    ]
    const reads = distinctCalls([...byRewriting, ...plan.calls.filter(isRead)])
    const sums = reads.map((call) => ({ call, figures: unsaidFigures(call, said) }))
    this.#proposals = sums.flatMap(({ call, figures }) =>
      figures.length > 0 ? proposeSum(call, figures) : [],
    )
    const sound = sums.flatMap(({ call, figures }) => (figures.length > 0 ? [] : call))
    const missed = await this.afresh([...(this.draft.isCryForHelp ? [POSITION] : []), ...sound])
    const isCovered = byRewriting.length > 0 && byRewriting.every((call) => !isAmong(call, missed))
    return missed.length === 0 || isCovered
  }

  /** Ends an answer that a model planned. `isRecognised` is what `readByPlan` gave. */
  async endByPlan(plan: Plan, isRecognised: boolean): Promise<void> {
    const { question } = this.#options
    const { draft } = this
    draft.isPlanned = true
    const planned = plan.calls.filter(isEffect).map((call) => inOwnWords(call, question))
    const areProposed = await this.#propose(
      planned.length > 0 ? planned : callsIn(this.#clauses).filter(isEffect),
    )
    if (!areProposed && this.#proposals.length === 0) draft.closing.push(SAY.nothingChanged)
    const quotations = plan.unanswered.map((part) => quotationOf(question, part))
    const hasAnswer = draft.outcomes.some(({ call }) => !isAmong(call, callsIn(this.#clauses)))
    const isEmpty = plan.calls.length + quotations.length === 0 && !plan.wants_comment && !hasAnswer
    // Where it is not known which words went unanswered, it is all that the grammar did not understand.
    const isUnsure = !isRecognised || !areProposed || isEmpty || quotations.includes(undefined)
    draft.unanswered = isUnsure
      ? this.#unclear
      : [...new Set(quotations.flatMap((part) => part ?? []))]
    if (plan.wants_comment && !draft.isCryForHelp && this.#proposals.length === 0) {
      draft.opening.push(draft.outcomes.length > 0 ? SAY.onlyReadings : SAY.noReadings)
    }
    await this.#end()
  }

  /** Ends an answer in which no model had a part. */
  async endByGrammar(): Promise<void> {
    this.#proposals = []
    if (this.#unclear.length > 0) await this.#propose(callsIn(this.#clauses).filter(isEffect))
    // The words of the cry itself have had their answer.
    this.draft.unanswered = this.#unclear.filter((words) => !understand(words).isCryForHelp)
    await this.#end()
  }

  get #unclear(): string[] {
    return this.#clauses.flatMap(({ words, meaning }) => (meaning ? [] : words))
  }

  #has(kind: 'yes' | 'no' | 'help'): boolean {
    return this.#clauses.some(({ meaning }) => meaning?.kind === kind)
  }

  /** Any message ends the wait for a yes. Gives the calls that a yes has released. */
  async #settle(): Promise<ToolCall[]> {
    const { offers, place, isFirst } = this.#options
    const isYes = this.#has('yes')
    const waiting = isFirst || !offers ? [] : await offers.settle(place, isYes)
    if (waiting.length === 0 && (isYes || this.#has('no')))
      this.draft.opening.push(SAY.nothingWaits)
    else if (this.#has('no')) this.draft.opening.push(SAY.declined)
    return isYes ? waiting : []
  }

  /** An order is tried even if this read is refused, as it may be switching something off. */
  async #look({ mustReach }: { mustReach: boolean }): Promise<void> {
    const call = lookForDangers(callsIn(this.#clauses))
    const look = await this.#options.boat.run(call, (seen) => (this.draft.look = seen))
    if (mustReach && isLost(look)) {
      throw new AskError(
        'boat_unreachable',
        look.result.display,
        '`purser doctor` checks each link.',
      )
    }
  }

  async #readClauses(): Promise<void> {
    const { boat } = this.#options
    if (this.draft.isCryForHelp) await boat.run(POSITION, this.draft.keep)
    for (const clause of this.#clauses) {
      for (const call of callsIn([clause]).filter(isRead)) {
        if (!isUnderstood(await boat.run(call, this.draft.keep))) this.#giveUp(call)
      }
    }
  }

  #giveUp(call: ToolCall): void {
    this.#clauses = this.#clauses.map((clause) =>
      isAmong(call, callsIn([clause])) ? { ...clause, meaning: undefined } : clause,
    )
  }

  async #carryOutOrders(): Promise<void> {
    const { boat } = this.#options
    const orders = callsIn(this.#clauses).filter(isEffect)
    if (orders.length === 0) return
    // Of several orders, none is carried out until all are known to be understood.
    for (const order of orders.length > 1 ? orders : []) {
      const tried = await propose(order, this.#options)
      if (tried && 'facts' in tried && !isUnderstood(tried)) return this.#giveUp(order)
    }
    this.draft.outcomes = []
    for (const order of orders) {
      if (!isUnderstood(await boat.run(order, this.draft.keep))) this.#giveUp(order)
    }
    boat.forgetReads()
    await this.#readClauses()
  }

  /** Gives false if one of them was not understood. A tool's refusal becomes part of the answer. */
  async #propose(effects: readonly ToolCall[]): Promise<boolean> {
    let areUnderstood = true
    for (const call of distinctCalls(effects)) {
      const tried = await propose(call, this.#options)
      if (tried && 'sentence' in tried) this.#proposals.push(tried)
      else if (tried && isUnderstood(tried)) this.draft.keep(tried)
      else areUnderstood = false
    }
    return areUnderstood
  }

  async #end(): Promise<void> {
    const { draft } = this
    const wantsHelp = this.#has('help')
    if ((draft.unanswered.length > 0 && !draft.isCryForHelp) || wantsHelp) {
      draft.suggestions = await suggestionsFor(draft.unanswered.join(' '), this.#options.boat)
    }
    if (wantsHelp) {
      const examples = draft.suggestions.map((question) => quoted(question)).join(' or ')
      draft.closing.push(SAY.help, ...(examples ? [`Try ${examples}`] : []))
    }
    if (isSmallTalk(this.#clauses)) draft.closing.push(SAY.courtesy)
    if (this.#proposals.length > 0) await this.#offer()
  }

  async #offer(): Promise<void> {
    const { offers, place } = this.#options
    const proposals = this.#proposals
    const action = proposals.map(({ sentence }) => sentence).join(' ')
    if (await offers?.offer(place, distinctCalls(proposals.map(({ call }) => call)))) {
      this.draft.pending = action
      this.draft.closing.push(`Not done yet. Say yes for this: ${action}`)
      return
    }
    this.draft.closing.push(...proposals.map((proposal) => this.#howToOrder(proposal)))
  }

  #howToOrder({ call, sentence, order }: Proposal): string {
    if (isRead(call)) return `Not done: ${sentence} Ask again with your own figures.`
    const isPlain =
      order !== undefined && callsIn(understand(order, this.#setting).clauses).some(isEffect)
    return isPlain
      ? `Not done. To do it, say: ${order}`
      : `Not done: ${sentence} Ask for that on Purser’s page.`
  }
}
