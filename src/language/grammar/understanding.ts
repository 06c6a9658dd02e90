import type { Settable } from '../../base/settable.ts'

/** A tool and its arguments, as the grammar, Ask's model and an MCP client all give them. */
export interface ToolCall {
  readonly tool: string
  readonly arguments: Readonly<Record<string, unknown>>
}

/** What a clause means, once every word of it is accounted for. */
export type Meaning =
  /** A question about the boat, or an order. */
  | {
      readonly kind: 'calls'
      readonly calls: readonly ToolCall[]
      /**
       * A name in the calls was taken on trust. If they find nothing, these are tried in their
       * place, and if these find nothing either, the clause was not understood.
       */
      readonly otherwise?: readonly ToolCall[]
      /** What was asked, and the calls do not give. The answer must open by saying so. */
      readonly leavesOut?: 'judgement' | 'age'
      /** An order that was put as a question. */
      readonly needsYes?: boolean
    }
  /** "What can you do?" */
  | { readonly kind: 'help' }
  /** An order that no tool carries out: "Start the engine". */
  | { readonly kind: 'cannot' }
  /** A greeting or thanks. */
  | { readonly kind: 'courtesy' }
  /** A plain yes or no, which settles an action that is pending. */
  | { readonly kind: 'yes' | 'no' }

export interface Clause {
  /** In the asker's own words. */
  readonly words: string
  /** Undefined if the grammar cannot account for every word. */
  readonly meaning: Meaning | undefined
}

export interface Understanding {
  /** In the order in which they were asked. Together they hold all of the question. */
  readonly clauses: readonly Clause[]
  /** A mayday, a man overboard or the like is among the words, whatever else is. */
  readonly isCryForHelp: boolean
}

/** A question that the grammar understands, to offer as a suggestion. */
export interface Example {
  readonly question: string
  readonly calls: readonly ToolCall[]
}

export interface Setting {
  /** Without it, no order to switch something is understood. */
  readonly settable?: readonly Settable[] | undefined
  /**
   * The calls that answered the turn before. A follow-up fills its open slots from them.
   * Empty after a turn that read nothing, and undefined in the first.
   */
  readonly earlier?: readonly ToolCall[] | undefined
}
