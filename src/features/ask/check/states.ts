// A state in an answer, such as on, charging or closing, needs the boat's word as a figure does.
import { isDenied, LACK, type Case, type Rule } from './case.ts'
import { clausesOf, isAboutSame, type Clause, type FactClause } from './clauses.ts'

const switched = (state: string): RegExp =>
  new RegExp(
    String.raw`(?<=\b(?:is|are|switched|turned|now|still|currently|not|it's|reads?|remains?|to|lights?|pump|switch) )${state}\b(?! (?:the|an?|our|your|board|port|starboard|course|track|AIS|by|\d))`,
    'i',
  )

const TREND = [
  /\b(rising|rises|risen|rose|building|increas\w+|pick\w+ up|freshening|climbing|(going|gone|went) up|flooding tide|coming in)\b/i,
  /\b(falling|falls|fallen|fell|dropping|dropped(?! (the )?anchor)|decreas\w+|easing|dying|(going|gone|went) down|ebbing|going out)\b/i,
  /\b(steady|stable|unchanged|constant)\b/i,
]
const TRENDS = ['rising', 'falling', 'steady']
const CHARGE = [/\bcharging\b|being charged/i, /\b(discharging|draining)\b/i]

/** The members of each exclude one another. */
const AXES: readonly (readonly RegExp[])[] = [
  TREND,
  CHARGE,
  [switched('on'), switched('off')],
  [
    /\b(closing|approaching|converging|bearing down|will pass|towards? (us|you))\b/i,
    /\b(moving away|opening|diverging|receding)\b/i,
  ],
  [
    /\b(dragg(ing|ed)|outside (the|its|her|our))\b/i,
    /\b(holding(?! tank)|inside (the|its|her|our)|within (the|its|her|our) (\w+ )?(circle|radius|limit))\b/i,
  ],
  [
    /\b(running|started)\b(?! (at|hot|warm|cool|low|out|time|lights?))/i,
    /(?<=engines? (\w+ ){0,3})stopped\b/i,
  ],
  [/(?<=(watch|alarm) is (not |n't )?)(set|armed)\b/i],
  [
    /\b(to|on the|on our|from) port\b(?! (engine|tank|diesel|fuel))/i,
    /\b(to|on the|on our|from) starboard\b(?! (engine|tank|diesel|fuel))/i,
  ],
  [/\bahead\b/i, /\b(astern|behind)\b/i],
  [/\bempty\b/i, /(?<=\b(is|are|completely) )full\b|fully charged/i],
  [/\bdry\b/i],
  [
    /(?<=\b(is|are|not|very|too) )high\b(?! (water|tide))|high water(?= in\b)/i,
    /(?<=\b(is|are|not|very|too) )low\b(?! (water|tide))/i,
  ],
  [/(?<=\bis )current\W*$/i],
  [/\b(engaged|auto)\b/i, /\b(standby|disengaged)\b/i],
]

export interface Claim<In extends Clause = Clause> {
  axis: readonly RegExp[]
  member: RegExp
  words: string
  isDenied: boolean
  clause: In
}

const UNSURE = /\b(if|whether|unless|until|should|to empty)\b/i

export function claimsIn<In extends Clause>(clause: In): Claim<In>[] {
  const { text } = clause
  if (UNSURE.test(text) || LACK.test(text)) return []
  return AXES.flatMap((axis) =>
    axis.flatMap((member) => {
      const match = member.exec(text)
      return match
        ? { axis, member, words: match[0], isDenied: isDenied(text, match.index), clause }
        : []
    }),
  )
}

/** A question's clauses. "Is the pump on?" is worded as a statement, in which its state is found. */
export const clausesAsked = (question: string): Clause[] =>
  clausesOf(question.replace(/\b(on|off)\?/, 'is $1?'))

/** The sign of a battery's current says whether it is charging. */
function chargeClaims(clause: FactClause): Claim<FactClause>[] {
  const amps = clause.figures.find(({ units }) => units[0]?.kind === 'current')?.value
  const member = amps && /^battery/i.test(clause.text) && CHARGE[amps > 0 ? 0 : 1]
  return member ? [{ axis: CHARGE, member, words: '', isDenied: false, clause }] : []
}

/** A history tells of rises and falls alike. Only its latest trend is how things stand. */
function claimsOfBoat(clause: FactClause): Claim<FactClause>[] {
  const claims = claimsIn(clause)
  const member = TREND[TRENDS.indexOf(String(clause.fact.result.trend))]
  if (!member) return /last read/.test(clause.sentence) ? [] : [...claims, ...chargeClaims(clause)]
  const latest = { axis: TREND, member, words: '', isDenied: false, clause }
  return [...claims.filter(({ axis }) => axis !== TREND), latest]
}

/** What the boat said of the same thing on the same axis, whichever way. */
export function boatClaimsLike(claim: Claim, given: Case): Claim<FactClause>[] {
  return given.known
    .flatMap(claimsOfBoat)
    .filter(({ axis, clause }) => axis === claim.axis && isAboutSame(claim.clause, clause, given))
}

/** The boat's clause that bears the claim out, unless another that is as much to the point denies it. */
export function supportFor(claim: Claim, given: Case): FactClause | undefined {
  const verdicts = boatClaimsLike(claim, given).flatMap(({ member, isDenied, clause }) => {
    if (member === claim.member) return { clause, agrees: isDenied === claim.isDenied }
    if (!isDenied) return { clause, agrees: claim.isDenied }
    return claim.axis.length === 2 && claim.isDenied ? { clause, agrees: false } : []
  })
  const isRepeated = (clause: FactClause): boolean => claim.clause.sentence === clause.sentence
  const support = verdicts.filter(({ agrees }) => agrees).map(({ clause }) => clause)
  return support.find(isRepeated) ?? (support.length === verdicts.length ? support[0] : undefined)
}

export const unsupportedStates: Rule = (given) =>
  given.said
    .flatMap(claimsIn)
    .filter((claim) => !given.known.some(({ sentence }) => sentence === claim.clause.sentence))
    .filter((claim) => !supportFor(claim, given))
    .map(({ words, isDenied }) => `The boat did not say "${isDenied ? 'not ' : ''}${words}".`)

/** "Rising from 20 kn to 10 kn" has true figures and a true trend, and is still false. */
export const reversedChanges: Rule = ({ said }) =>
  said
    .filter(({ figures, sentence }) => {
      const from = figures.find(({ before }) => /\bfrom $/i.test(before))
      const to = figures.find(
        ({ before, units }) => /\bto $/i.test(before) && units[0] === from?.units[0],
      )
      const [rises, falls] = TREND.map((trend) => trend.test(sentence))
      return from && to && rises !== falls && to.value > from.value !== rises
    })
    .map(() => 'It gives a change the wrong way round.')

const POINTS = 'north northeast east southeast south southwest west northwest'.split(' ')
export const COMPASS_POINT = /\b(north|south)[ -]?(east|west)?|\b(east|west)/gi
/** Half of the way to the next of four points: "west" will do for 279°. */
const MAX_COMPASS_GAP = 45

/** "From the north" must lie near an angle that the boat gave. */
export const unsupportedDirections: Rule = ({ said, known }) => {
  const angles = known
    .flatMap(({ figures }) => figures)
    .filter(
      ({ units, after }) =>
        units.some(({ kind }) => kind === 'angle') && !/^ to (port|starboard)/.test(after),
    )
  const isKnown = (words: string): boolean => {
    const degrees = 45 * POINTS.indexOf(words.toLowerCase().replace(/[ -]/, ''))
    const gap = (value: number): number => Math.abs(((value - degrees + 540) % 360) - 180)
    return (
      angles.some(({ value }) => gap(value) <= MAX_COMPASS_GAP) ||
      known.some(({ text }) => text.toLowerCase().includes(words.toLowerCase()))
    )
  }
  return said
    .flatMap(({ words }) => words.match(COMPASS_POINT) ?? [])
    .map((words) => words.trim())
    .filter((words) => !isKnown(words))
    .map((words) => `The boat did not say "${words}".`)
}
