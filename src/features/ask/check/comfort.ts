// An all-clear, a judgement or a bare yes or no must be earned. So must a scare.
import { isDenied, LACK, NO, YES, type Case, type Rule } from './case.ts'
import type { Clause } from './clauses.ts'
import { comparesTruly } from './figures.ts'
import { claimsIn, clausesAsked, supportFor } from './states.ts'
import { topicsIn } from './topics.ts'

const NONE = String.raw`\b(?:no|not any|n't any|not have any|n't have any|zero|without(?: any)?|free of) (?:\w+ ){0,2}`
const NO_ALARM = new RegExp(
  String.raw`${NONE}(alarms?|warnings?|alerts?|dangers?|problems?|issues?|emergenc\w+|concerns?)\b|\bnothing (is |seems |appears )?(wrong|amiss|to (worry|report))|\balarms? (is|are) (not|in)\s?active`,
  'i',
)
const NO_TRAFFIC = new RegExp(String.raw`${NONE}(vessels?|ships?|boats?|traffic|shipping)\b`, 'i')
const NO_RISK = new RegExp(
  String.raw`${NONE}(risks?|collisions?|threats?)\b|nothing (is going to|will) hit`,
  'i',
)
const COMFORT =
  /\b(safe(ly)?|fine|ok(ay)?|all ?right|normal(ly)?|healthy|good(?! (morning|evening|night))(?<!made good|making good)|(is|are|doing|going|looks?) well|all clear|secure|plenty|enough|sufficient|adequate|ample|acceptable|comfortabl[ey]|no need|(don't|not) (need to )?worry|in order)\b/i
const HARM =
  /\b(overheat\w*|too (hot|low|high|shallow)|aground|sinking|leak\w*|taking on water|in danger|at risk)\b/i
const SCARE =
  /\b(man overboard|mayday|distress|collision|emergency|(?<!anchor )alarms?|warnings?)\b/i

const ASKS_OF_HARM =
  /\b(wrong|alarms?|warnings?|worry|dangers?|hit|collision|risk|problems?|trouble|alter)\b/i
const ASKS_OF_TRAFFIC =
  /\bany (other )?(ships|vessels|boats|traffic|shipping)( (about|around|near(by| us)?))?\W*$/i
const ASKS_OF_COMFORT = /\b(ok(ay)?|all ?right|safe|fine|well|good|clear|can i|can we)\b/i
const WATCHES = new Set([
  'get_active_alarms',
  'vessel_status',
  'get_nearby_vessels',
  'anchor_state',
])

/** The boat itself gave an all-clear, which it does only when it would have seen an alarm. */
const hasNoAlarms = ({ hazards, known }: Case): boolean =>
  hazards.length === 0 && known.some(({ sentence }) => sentence.startsWith('No alarms are active'))

/** Only a question about danger can be answered with "all is well". No tool judges a reading. */
export function isAllClear(given: Case): boolean {
  const asked = given.facts.filter(({ role }) => role !== 'background')
  const isSound = asked.every(
    ({ tool, standing, result, sentences }) =>
      WATCHES.has(tool) &&
      standing === 'current' &&
      !/not_set|unknown/.test(String(result.verdict)) &&
      !/stale|unknown/.test(sentences.join(' ')),
  )
  return asked.length > 0 && isSound && hasNoAlarms(given)
}

function isUnearned({ text, words }: Clause, given: Case): boolean {
  const { facts, known, hazards } = given
  const boatSays = (words: string): boolean =>
    known.some((clause) => clause.text.toLowerCase().includes(words.trim().toLowerCase()))
  if (boatSays(text.replace(/^\W+|\W+$/g, ''))) return false
  const traffic = facts.findLast(({ tool }) => tool === 'get_nearby_vessels')
  if (NO_ALARM.test(text)) return !hasNoAlarms(given)
  if (NO_RISK.test(text)) return !traffic || !isAllClear(given)
  if (LACK.test(text)) return false
  if (NO_TRAFFIC.test(text)) return traffic?.standing !== 'current' || traffic.result.count !== 0

  const [comfort, harm, scare] = [COMFORT, HARM, SCARE].map((pattern) => pattern.exec(text))
  const judgement = comfort ?? harm
  if (judgement) {
    const reassures = isDenied(text, judgement.index) !== Boolean(comfort)
    if (!reassures) return !hazards.some(({ bearsOnQuestion }) => bearsOnQuestion)
    // That no alarm sounds says nothing of an engine or a tank.
    return !isAllClear(given) || [...topicsIn(words)].some((topic) => topic !== 'anchor')
  }
  if (!scare) return false
  if (isDenied(text, scare.index)) return !hasNoAlarms(given)
  const isTold = known.some(
    ({ text: told }) =>
      new RegExp(scare[0].replace(/s$/, ''), 'i').test(told) && !NO_ALARM.test(told),
  )
  return !isTold && (hazards.length === 0 || !/alarm|warning|emergency/i.test(scare[0]))
}

export const unearnedComfort: Rule = (given) =>
  given.said
    .filter((clause) => isUnearned(clause, given))
    .map(({ text }) => `Nothing that the boat said bears out "${text.replace(/^\W+|\W+$/g, '')}".`)

/** Whether the facts answer the question with a yes. Undefined if they cannot settle it. */
function isSo(given: Case): boolean | undefined {
  const asked = clausesAsked(given.question)
  const [bound] = asked.flatMap(({ figures }) => figures)
  const [claim] = asked.flatMap(claimsIn)
  if (bound && bound.units[0]?.kind !== 'time') return comparesTruly(bound, given.known)
  if (claim) {
    if (supportFor({ ...claim, isDenied: false }, given)) return true
    return supportFor({ ...claim, isDenied: true }, given) ? false : undefined
  }
  const traffic = given.facts.findLast(({ tool }) => tool === 'get_nearby_vessels')
  if (ASKS_OF_TRAFFIC.test(given.question) && !ASKS_OF_HARM.test(given.question)) {
    return Number(traffic?.result.count) > 0 || undefined
  }
  const hasHazard = given.hazards.some(({ bearsOnQuestion }) => bearsOnQuestion)
  if (!hasHazard && !isAllClear(given)) return undefined
  if (ASKS_OF_HARM.test(given.question) || HARM.test(given.question)) return hasHazard
  return ASKS_OF_COMFORT.test(given.question) ? !hasHazard : undefined
}

export const unearnedYesOrNo: Rule = (given) => {
  const isYes = YES.test(given.answer)
  if (!isYes && !NO.test(given.answer)) return []
  const isDone =
    isYes && given.facts.some(({ isWrite, result }) => isWrite && result.status === 'done')
  return isDone || isSo(given) === isYes
    ? []
    : [`Nothing that the boat said bears out "${isYes ? 'yes' : 'no'}".`]
}
