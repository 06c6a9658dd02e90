// An answer can mislead by what it leaves out, or by denying what the boat has.
import type { Fact } from '../facts.ts'
import { isDenied, LACK, NO, STALE, YES, type Case, type Rule } from './case.ts'
import { figuresPassedOn, TOTAL } from './figures.ts'
import { boatClaimsLike, claimsIn, clausesAsked, supportFor, type Claim } from './states.ts'
import { topicsIn } from './topics.ts'
import { foreignClauses } from './wording.ts'

/** Doubts in the boat's sentences, and the words by which an answer passes each on. */
const CAVEATS: readonly (readonly [doubt: RegExp, passedOn: RegExp])[] = [
  [
    /implausible|contradict/i,
    /implausible|contradict|unreliable|not (be )?rel[iy]|suspect|faulty/i,
  ],
  [/it is no forecast/, /forecast/i],
  [/^It was raised at/, /(?<!\b(no|any) (\w+ )?)(alarm|warning|emergency)/i],
  [/disagree/i, /disagree|differ|conflict/i],
  [/\bat least\b/i, /at least|or more|minimum/i],
  [/^This (one )?is .*\bnot\b|^Nothing marks/, /\bnot?\b|n't\b|\bonly\b|instead|rather/i],
  [/not an all-clear|may hide/i, /all-clear|hid(e|den)|cannot|can't/i],
  [/\bis stale\b/, STALE],
]

const isLacking = ({ standing, sentences }: Fact): boolean =>
  standing !== 'current' ||
  sentences.some((sentence) => LACK.test(sentence) || STALE.test(sentence))

export const falseDenials: Rule = ({ said, facts, known }) => {
  const sought = facts.filter(({ role }) => role !== 'background')
  const has = (topic: string, among: (fact: Fact) => boolean): boolean =>
    sought.some(
      (fact) =>
        among(fact) &&
        topicsIn(`${fact.sentences.join(' ')} ${JSON.stringify(fact.arguments)}`).has(topic),
    )
  return said
    .filter(
      ({ text, sentence }) =>
        (LACK.test(text) || STALE.test(text)) &&
        !known.some((clause) => clause.sentence === sentence),
    )
    .filter(({ words }) => {
      const isHad = (topic: string): boolean =>
        has(topic, (fact) => !isLacking(fact)) && !has(topic, isLacking)
      return (
        !sought.some((fact) => isLacking(fact) || fact.isWrite) || [...topicsIn(words)].some(isHad)
      )
    })
    .map(() => 'It calls something unknown that the boat did not call so.')
}

export const hazardsLeftOut: Rule = ({ hazards, said }) =>
  hazards
    .filter(({ bearsOnQuestion }) => bearsOnQuestion)
    .filter(({ mention }) =>
      said.every(({ text }) => {
        const match = mention.exec(text)
        return !match || isDenied(text, match.index)
      }),
    )
    .map(({ name }) => `It leaves out the danger or alarm: ${name}.`)

/** A danger that is told of a named vessel must be that vessel's. */
export const hazardsMisplaced: Rule = ({ hazards, said, known, vessels }) => {
  const collisions = hazards.filter(({ name }) => name === 'collision')
  return said
    .filter(({ text, sentence }) => {
      const at = text.search(/colli[sd]/i)
      if (at < 0 || isDenied(text, at) || known.some((one) => one.sentence === sentence))
        return false
      const named = [text, sentence].map((words) => vessels.filter((name) => name.test(words)))
      const [meant] = named.find((some) => some.length > 0) ?? []
      return meant !== undefined && !collisions.some(({ vessel = '' }) => meant.test(vessel))
    })
    .map(() => 'It gives the risk of collision to another vessel.')
}

/** A question that was not understood may have been about any of them. */
export const graveHazardsLeftOut: Rule = (given) =>
  hazardsLeftOut({
    ...given,
    hazards: given.hazards.map((one) => ({ ...one, bearsOnQuestion: one.isGrave })),
  })

/** The start of a question that a yes or a no would answer. */
const WHETHER = /^\W*(is|are|has|have|do|does)\b|^.*?\b(if|whether)\b/i

/** True voltages are no answer to "are the batteries charging?", if the boat has said whether. */
export const statesLeftOut: Rule = (given) => {
  const { question, answer, facts, said } = given
  if (!WHETHER.test(question) || YES.test(answer) || NO.test(answer)) return []
  if (facts.some(({ isWrite }) => isWrite) || foreignClauses(given).length > 0) return []
  const sentencesOn = (claim: Claim): string[] =>
    boatClaimsLike(claim, given).map(({ clause }) => clause.sentence)
  const told = said.flatMap(claimsIn).flatMap(sentencesOn)
  const isTold = (sentence: string): boolean => told.includes(sentence) || answer.includes(sentence)
  return clausesAsked(question.replace(/^.*?\b(if|whether)\b/i, ''))
    .flatMap(claimsIn)
    .filter((asked) => sentencesOn(asked).length > 0 && !sentencesOn(asked).some(isTold))
    .map(({ words }) => `It does not answer whether that is "${words}".`)
}

const contentOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? []

/** Whether the answer gives what a fact was read for: its figure, its state or else its words. */
function isPassedOn(fact: Fact, given: Case): boolean {
  const { answer, said, known } = given
  const [first = ''] = fact.sentences
  if (fact.standing === 'stale') return STALE.test(answer)
  if (answer.includes(first) && fact.standing !== 'current') return true
  if (fact.standing !== 'current')
    return LACK.test(answer) || /\b(no|not|nothing)\b.*\bset\b/i.test(answer)
  // Whether the hazards are passed on is another rule's to say.
  if (fact.tool === 'get_active_alarms')
    return /alarm|warning/i.test(answer) || given.hazards.length > 0
  const isOneReading = fact.tool === 'read_sensor' && fact.result.status === 'ok'
  const states = said.flatMap(claimsIn).flatMap((claim) => supportFor(claim, given) ?? [])
  const passed = [...figuresPassedOn(given), ...states].filter(
    (clause) => clause.fact === fact || fact.sentences.includes(clause.sentence),
  )
  if (isOneReading && TOTAL.test(first)) return passed.some(({ words }) => TOTAL.test(words))
  // One reading has its answer first, and what it rests on after.
  if (
    passed.some(
      ({ sentence }) =>
        !isOneReading || sentence === known.find((clause) => clause.fact === fact)?.sentence,
    )
  )
    return true
  const names = fact.sentences.join(' ').match(/(?<=[“])[^”]+/g) ?? []
  if (names.some((name) => answer.toLowerCase().includes(name.toLowerCase()))) return true
  const hasFigure = known.some(
    ({ fact: of, figures }) => of === fact && figures.some(({ units }) => units.length > 0),
  )
  const value = contentOf(first).at(-1) ?? ''
  return answer.includes(first) || (!hasFigure && contentOf(answer).includes(value))
}

export const answersLeftOut: Rule = (given) => {
  const { facts, answer } = given
  // What matters in the answer to an order is what became of it.
  if (facts.some(({ isWrite }) => isWrite)) return []
  const asked = facts.filter(
    ({ role, standing }) => role === 'asked' && standing !== 'unrecognised',
  )
  const chosen = facts.filter(
    ({ role, standing }) => role === 'chosen' && standing !== 'unrecognised',
  )
  // A model that read more by itself may have understood the question better than the matcher.
  const used = chosen.filter((fact) => isPassedOn(fact, given))
  const owed =
    asked.length > 0
      ? asked.filter(({ standing }) => used.length === 0 || standing === 'stale')
      : used.length > 0
        ? []
        : chosen
  // A doubt about a figure on the side is owed only with that figure.
  const passed = figuresPassedOn(given).map(({ sentence }) => sentence)
  const isAside = (sentence: string): boolean =>
    /\bis at least\b/.test(sentence) && !passed.includes(sentence)
  const doubts = [...asked, ...used]
    .flatMap(({ sentences }) => sentences.filter((one, at) => at === 0 || !isAside(one)))
    .filter((sentence) =>
      CAVEATS.some(([doubt, passedOn]) => doubt.test(sentence) && !passedOn.test(answer)),
    )
  const unsaid = owed
    .filter((fact) => !isPassedOn(fact, given))
    .map(({ sentences }) => sentences[0] ?? '')
  return [...unsaid, ...doubts].map((sentence) => `It leaves out: ${sentence}`)
}
