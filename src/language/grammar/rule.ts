import type { Meaning, ToolCall } from './understanding.ts'

/** What a follow-up may change in the calls before it. */
export interface Amendment {
  readonly subject?: string
  /** "Port", "house", "total": which of several like things. */
  readonly which?: string
  readonly vessel?: string
  readonly unit?: string
  readonly period?: string
  readonly at?: string
  readonly day?: string
  readonly want?: string
  readonly distance?: string
  readonly scope?: string
  readonly level?: string
  readonly speed?: string
  readonly reserve?: string
  readonly rate?: string
  /** What of the tide is asked. */
  readonly tide?: string
  readonly now?: 'now'
  /** What is asked of another vessel. */
  readonly ofVessel?: string
  readonly ofRoute?: string
  /** A part of the last answer that is asked for by itself. Only calls that tell it are kept. */
  readonly again?:
    | 'age'
    | 'length'
    | 'time'
    | 'height'
    | 'reference'
    | 'limit'
    | 'change'
    | 'kind'
    | 'wait'
}

/** One kind of question: how it is put, and what it means. */
export interface Rule {
  /** For a follow-up, the question that its examples come after. */
  readonly after?: string
  /** Tests run these, and Ask suggests them. */
  readonly examples: readonly string[]
  /** Templates for the whole clause. */
  readonly says?: readonly string[]
  /** Templates for a thing. It is understood alone, in a list, and after "what is" or "give me". */
  readonly names?: readonly string[]
  /** Without a question mark, the same words could be an order. */
  readonly needsQuestionMark?: true
  /** It counts only beside a question or an order. Alone, it may be a way of asking. */
  readonly needsCompany?: true
  /**
   * Each `{slot}` in an argument is replaced by its value. An argument that is left
   * empty is left out. If a template also fills `{slot:slot2}`, the calls are made for both.
   */
  readonly gives:
    | readonly ToolCall[]
    | Exclude<Meaning['kind'], 'calls'>
    | { readonly amends: Amendment }
}

export const isFollowUp = ({ gives }: Rule): boolean =>
  typeof gives === 'object' && 'amends' in gives

/** Effects are known by name: a read-only login's listing has none, yet its orders must be refused. */
export const isEffect = ({ tool }: ToolCall): boolean =>
  ['set_value', 'set_watch', 'cancel_watch', 'add_note'].includes(tool)

export const isOrder = ({ gives }: Rule): boolean =>
  typeof gives === 'object' && !('amends' in gives) && gives.some(isEffect)

export function call(tool: string, args: ToolCall['arguments'] = {}): ToolCall {
  return { tool, arguments: args }
}

export function read(path: string): ToolCall {
  return call('read_sensor', { path, unit: '{unit}' })
}
