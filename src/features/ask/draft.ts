// An answer as it is put together. Its sentences are the boat's, or else they are written here.
import { listed, quoted } from '../../base/text.ts'
import { about, type Fact, type Role } from '../../readings/fact.ts'
import { isUnderstood, type Outcome } from './boat-calls.ts'
import { distinctFacts } from './distinct-facts.ts'
import type { Told } from './events.ts'
import type { MenuTool } from './plan/menu.ts'
import { understoodAs } from './understood-as.ts'

const MAX_QUOTATION = 100

const CALL_FOR_HELP = 'Purser has called nobody. For help, use DSC or VHF channel 16.'

const say = about({ kind: 'action' })
const sayUnanswered = about({ kind: 'failure', standing: 'unrecognised' })
const DANGERS_UNKNOWN = about({ kind: 'failure', standing: 'failed' }).caveat(
  'I could not look for dangers.',
)

const sentencesOf = (facts: readonly Fact[]): string[] => facts.map(({ sentence }) => sentence)

export class Draft {
  /** The latest look for dangers. */
  look: Outcome | undefined
  /** The calls that answer the question, in the order in which they are told. */
  outcomes: Outcome[] = []
  /** In the asker's own words. */
  unanswered: string[] = []
  /** Figures of the asker's that no call used, so that no yes or no answers their question. */
  unusedFigures: string[] = []
  /** A model has had its try at what is unanswered, so other words are unlikely to help. */
  isPlanned = false
  /** The position must not wait behind what was not understood. */
  isCryForHelp = false
  /** Purser's own sentences, before and after the boat's. */
  opening: string[] = []
  closing: string[] = []
  suggestions: string[] = []
  pending: string | null = null

  /** Adds a call's answer, if its words were understood. */
  readonly keep = (outcome: Outcome): void => {
    if (isUnderstood(outcome) && !this.outcomes.includes(outcome)) this.outcomes.push(outcome)
  }

  told(menu: readonly MenuTool[]): Told {
    const found = distinctFacts(this.outcomes)
    const inRoles = (...roles: Role[]): Fact[] => found.filter(({ role }) => roles.includes(role))
    const dangers = this.#dangers(inRoles('danger'))
    const isPartial = this.unusedFigures.length > 0
    const answers = inRoles('answer', 'caveat').map((fact) =>
      isPartial ? { ...fact, verdict: undefined } : fact,
    )
    const unused = say.caveat(
      isPartial &&
        `I did not take ${listed(this.unusedFigures, 4)} into account, so what follows does not settle your question.`,
    )
    const unanswered = sayUnanswered.answer(this.#unansweredSentence())
    const body = [
      ...unused,
      ...say.answer(...this.opening),
      ...answers,
      ...say.answer(...this.closing),
    ]
    const shown = [
      ...dangers,
      ...(this.isCryForHelp
        ? [...body, ...say.answer(CALL_FOR_HELP), ...unanswered]
        : [...unanswered, ...body]),
      ...(this.look?.errorClass && !this.outcomes.includes(this.look) ? DANGERS_UNKNOWN : []),
    ]
    const details = sentencesOf(inRoles('detail'))
    return {
      text: sentencesOf(shown).join(' '),
      shown,
      details,
      facts: [...sentencesOf([...dangers, ...answers]), ...details],
      understood_as: [...new Set(this.outcomes.map((outcome) => understoodAs(outcome, menu)))],
      unanswered: this.unanswered,
      suggestions: this.suggestions,
      pending: this.pending,
    }
  }

  /** Gravest first, as the look has them. A call that was asked for tells its own danger best. */
  #dangers(asked: readonly Fact[]): Fact[] {
    const { look } = this
    if (!look || this.outcomes.includes(look)) return [...asked]
    const bySubject = (facts: readonly Fact[]): Map<unknown, Fact[]> =>
      Map.groupBy(facts, (fact) => fact.subject ?? fact)
    const seen = look.facts.filter(({ role }) => role === 'danger')
    return [...new Map([...bySubject(seen), ...bySubject(asked)]).values()].flat()
  }

  #unansweredSentence(): string | undefined {
    if (this.unanswered.length === 0) return undefined
    const parts = this.unanswered
      .map((part) => quoted(part.replace(/\.$/, ''), MAX_QUOTATION))
      .join(' or ')
    return `${this.isPlanned ? 'I have no answer to' : 'I did not understand'} ${parts}.`
  }
}
