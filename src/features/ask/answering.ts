// From a question's words to the boat's answer: as far as the grammar understands them.
import type { Settable } from '../../base/settable.ts'
import { quoted } from '../../base/text.ts'
import { understand } from '../../language/grammar/index.ts'
import { isEffect } from '../../language/grammar/rule.ts'
import type { Clause, Setting, ToolCall } from '../../language/grammar/understanding.ts'
import { AskError } from './ask-error.ts'
import {
  distinctCalls,
  isAmong,
  isLost,
  isRead,
  isUnderstood,
  lookForDangers,
  type BoatCalls,
} from './boat-calls.ts'
import { callOf, type Conversations, type EarlierTurn, type Place } from './conversation.ts'
import { Draft } from './draft.ts'
import { readsToKeep } from './follow-up.ts'
import { leftOut, withGuessesTried } from './guesses.ts'
import { howToOrder, propose, type Proposal } from './proposal.ts'
import { refusalOf } from './refusal.ts'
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
  help: 'Ask me about the boat in plain words: readings, dangers, traffic, the past, sums or a briefing.',
  courtesy: 'At your service.',
  nothingWaits: 'Nothing is waiting for a yes or a no.',
  declined: 'Very well, I will not.',
  notDone: 'That was not done.',
  judgement: 'I give the reading, and leave you to judge it.',
  age: 'Read afresh; I give a reading’s age only when it is not current.',
}

export const callsIn = (clauses: readonly Clause[]): ToolCall[] =>
  clauses.flatMap(({ meaning }) => (meaning?.kind === 'calls' ? meaning.calls : []))

export const isSmallTalk = (clauses: readonly Clause[]): boolean =>
  clauses.every(({ meaning }) => meaning?.kind === 'courtesy')

export class Answering {
  readonly draft = new Draft()
  readonly #options: AnsweringOptions
  readonly setting: Setting
  /** A clause loses its meaning when a tool does not recognise its words. */
  #clauses: readonly Clause[]
  /** The asker must not be left thinking that an order stands. */
  #hasLostOrder = false

  constructor(options: AnsweringOptions) {
    const { question, earlier, settable } = options
    this.#options = options
    this.setting = { settable, earlier: earlier.at(-1)?.lookups.map(callOf) }
    const { clauses, isCryForHelp } = understand(question, this.setting)
    this.#clauses = clauses
    this.draft.isCryForHelp = isCryForHelp
  }

  /** The parts of the question that were not understood, in the asker's words. */
  get unclear(): string[] {
    return this.#clauses.flatMap(({ words, meaning }) => (meaning ? [] : words))
  }

  get understoodCalls(): ToolCall[] {
    return callsIn(this.#clauses)
  }

  get needsModel(): boolean {
    // A model may see which listed switch an order means, where its words are not the list's.
    const maySwitch = this.#has('cannot') && this.#options.settable.length > 0
    return (this.unclear.length > 0 || maySwitch) && !this.draft.isCryForHelp
  }

  /** What a follow-up will lean on. "Thanks" changes nothing of that. */
  get reads(): readonly ToolCall[] {
    if (isSmallTalk(this.#clauses)) return this.setting.earlier ?? []
    return readsToKeep(this.draft.outcomes)
  }

  /** Answers all that the grammar understands. Its orders are carried out only if that is everything. */
  async byGrammar(): Promise<void> {
    // Nothing that can stall or fail comes before the position.
    if (this.draft.isCryForHelp) await this.#run([POSITION])
    const accepted = await this.#settle()
    await this.#look({ mustReach: !this.understoodCalls.some(isEffect) && accepted.length === 0 })
    this.#hasLostOrder = (await this.#run(accepted)).length > 0
    this.#clauses = await withGuessesTried(this.#clauses, this.#options.boat)
    await this.#read()
    if (!this.#mustAskFirst) await this.#carryOutOrders()
  }

  /**
   * For when time has passed: looks for dangers again, makes these reads, and then the grammar's own.
   * Gives those of `first` that a tool did not recognise.
   */
  async readAfresh(first: readonly ToolCall[] = []): Promise<ToolCall[]> {
    this.#options.boat.forgetReads()
    this.draft.outcomes = this.draft.outcomes.filter(({ call }) => isEffect(call))
    await this.#look({ mustReach: true })
    return this.#read(first)
  }

  /** Finds what these effects would do, and does none. A tool's refusal becomes part of the answer. */
  async propose(
    effects: readonly ToolCall[],
  ): Promise<{ proposals: Proposal[]; areUnderstood: boolean }> {
    const proposals: Proposal[] = []
    let areUnderstood = true
    for (const call of distinctCalls(effects)) {
      const tried = await propose(call, this.#options)
      if (tried && 'sentence' in tried) proposals.push(tried)
      else if (tried && isUnderstood(tried)) this.draft.keep(tried)
      else areUnderstood = false
    }
    this.#hasLostOrder ||= !areUnderstood
    return { proposals, areUnderstood }
  }

  /** Ends an answer in which no model had a part. */
  async endByGrammar(): Promise<void> {
    const held = this.#mustAskFirst ? this.understoodCalls.filter(isEffect) : []
    const { proposals } = await this.propose(held)
    this.draft.unanswered = this.unclear
    await this.end(proposals)
  }

  async end(proposals: readonly Proposal[]): Promise<void> {
    const { draft } = this
    const wantsHelp = this.#has('help')
    if ((draft.unanswered.length > 0 && !draft.isCryForHelp) || wantsHelp) {
      draft.suggestions = await suggestionsFor(draft.unanswered.join(' '), this.#options.boat)
    }
    if (wantsHelp) {
      const examples = draft.suggestions.map((question) => quoted(question)).join(' or ')
      draft.closing.push(SAY.help, ...(examples ? [`Try ${examples}`] : []))
    }
    draft.opening.push(...leftOut(this.#clauses, draft.outcomes).map((what) => SAY[what]))
    if (isSmallTalk(this.#clauses)) draft.closing.push(SAY.courtesy)
    if (proposals.length > 0) await this.#offer(proposals)
    else if (this.#has('cannot')) draft.closing.push(refusalOf(this.#clauses, this.setting))
    else if (this.#hasLostOrder) draft.closing.push(SAY.notDone)
  }

  get #mustAskFirst(): boolean {
    return this.#clauses.some(
      ({ meaning }) => !meaning || ('needsYes' in meaning && meaning.needsYes),
    )
  }

  #has(kind: 'yes' | 'no' | 'help' | 'cannot'): boolean {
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
    const call = lookForDangers(this.understoodCalls)
    const look = await this.#options.boat.run(call, (seen) => (this.draft.look = seen))
    if (mustReach && isLost(look)) {
      throw new AskError(
        'boat_unreachable',
        look.result.display,
        '`purser doctor` checks each link.',
      )
    }
  }

  /** Adds these calls' answers to the draft. Gives the calls that a tool did not recognise. */
  async #run(calls: readonly ToolCall[]): Promise<ToolCall[]> {
    const missed: ToolCall[] = []
    for (const call of calls) {
      if (!isUnderstood(await this.#options.boat.run(call, this.draft.keep))) missed.push(call)
    }
    return missed
  }

  async #read(first: readonly ToolCall[] = []): Promise<ToolCall[]> {
    if (this.draft.isCryForHelp) await this.#run([POSITION])
    const missed = await this.#run(first)
    for (const call of await this.#run(this.understoodCalls.filter(isRead))) this.#giveUp(call)
    return missed
  }

  #giveUp(call: ToolCall): void {
    this.#hasLostOrder ||= isEffect(call)
    this.#clauses = this.#clauses.map((clause) =>
      isAmong(call, callsIn([clause])) ? { ...clause, meaning: undefined } : clause,
    )
  }

  async #carryOutOrders(): Promise<void> {
    const { boat } = this.#options
    const orders = distinctCalls(this.understoodCalls.filter(isEffect))
    if (orders.length === 0) return
    // Of several orders, none is carried out until all are known to be understood.
    for (const order of orders.length > 1 ? orders : []) {
      const tried = await propose(order, this.#options)
      if (tried && 'facts' in tried && !isUnderstood(tried)) this.#giveUp(order)
    }
    if (this.unclear.length > 0) return
    this.draft.outcomes = []
    for (const order of await this.#run(orders)) this.#giveUp(order)
    boat.forgetReads()
    await this.#read()
  }

  async #offer(proposals: readonly Proposal[]): Promise<void> {
    const { offers, place } = this.#options
    const { draft } = this
    if (await offers?.offer(place, distinctCalls(proposals.map(({ call }) => call)))) {
      draft.pending = proposals.map(({ sentence }) => sentence).join(' ')
      draft.closing.push(`Not done yet. Say yes for this: ${draft.pending}`)
    } else draft.closing.push(...proposals.map((proposal) => howToOrder(proposal, this.setting)))
  }
}
