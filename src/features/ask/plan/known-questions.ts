// A dozen model-labelled questions with a known right plan, to test a skipper's own model.
import type { ToolCall } from '../../../language/grammar/understanding.ts'
import type { Plan } from './plan.ts'

interface KnownQuestion {
  readonly question: string
  readonly isRight: (plan: Plan) => boolean
}

export const KNOWN_GEAR = [
  'house battery',
  'start battery',
  'port fuel tank',
  'starboard fuel tank',
  'fresh water tank',
  'engine',
  'solar',
  'fridge',
]

const textOf = ({ tool, arguments: given }: ToolCall): string =>
  [tool, ...Object.values(given)].join(' ')

/** A plan in which one call's name and arguments fit all of the patterns. */
const calling =
  (...patterns: RegExp[]) =>
  ({ calls }: Plan): boolean =>
    calls.map(textOf).some((call) => patterns.every((pattern) => pattern.test(call)))

const known = (question: string, ...tests: KnownQuestion['isRight'][]): KnownQuestion => ({
  question,
  isRight: (plan) => tests.every((test) => test(plan)),
})

export const KNOWN_QUESTIONS: readonly KnownQuestion[] = [
  known('Wie warm ist das Meer?', calling(/^read_sensor/, /sea|water/i, /temp/i)),
  known('Combien de gazole reste-t-il ?', calling(/^read_sensor/, /fuel|diesel/i)),
  known(
    'gimme the house bank and whats under the keel',
    calling(/^battery_state|^read_sensor.*house/i),
    calling(/^depth_state|^read_sensor.*(depth|keel)/i),
  ),
  known('has it got up past 25 knots out there', calling(/^compare/, /wind/i, /above/, /25/)),
  known(
    'which diesel tank is running lower',
    calling(/^compare/, /fuel|diesel/i, /lowest|below|difference/),
  ),
  known(
    'what did the panels bring in yesterday',
    calling(/^get_history/, /solar|panel/i, /yesterday/i),
  ),
  known(
    'say we throttle back to 5 knots, when are we in',
    calling(/^work_out/, /passage_time/, /5/),
  ),
  known('¿Viene el ferry hacia nosotros?', calling(/^get_nearby_vessels/, /ferry|passenger/i)),
  known('anything I ought to lose sleep over', calling(/^(get_active_alarms|get_briefing)/)),
  known('when does the sun go down on us tomorrow', calling(/^get_outlook/, /tomorrow/i)),
  known('why would a diesel blow white smoke', ({ wants_comment }) => wants_comment),
  known(
    'book us a table at the yacht club',
    ({ calls, unanswered, wants_comment }) =>
      calls.length === 0 && (unanswered.length > 0 || wants_comment),
  ),
]
