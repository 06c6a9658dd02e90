// The round in words: the dangers, the concerns, and then what was and was not looked at.
import { fitting } from '../../base/fitting.ts'
import { counted, listed, sentences } from '../../base/text.ts'
import { about, type Fact, type Role } from '../../readings/fact.ts'
import { dangersToSpeak, factsOfDangers, headlined } from '../danger/danger-text.ts'
import { isConcern, type Concern, type Finding, type Outcome } from './check.ts'
import type { Checked, Round } from './round.ts'

/** In bytes. A result must also hold the dangers and the longest alarm as fields. */
const ROOM = { dangers: 750, graveConcerns: 400, concerns: 700, figures: 500 }
/** More things than this that can't be seen are only listed, without their reasons. */
const EXPLAINED_UNSEEN = 2
const NAMED_UNSEEN = 6
const ANSWERED_FIGURES = 3

export function factOf({ kind, key, sentence }: Concern, role: Role): Fact {
  return { kind, role, standing: 'current', sentence, subject: key, verdict: false }
}

/** As many as fit in `bytes`, and always one, with a count of the rest. */
function someOf(all: readonly Concern[], role: Role, bytes: number, beyond = 0): Fact[] {
  const spoken = all.slice(0, fitting(all, bytes, ({ sentence }) => sentence).length)
  const rest = all.slice(spoken.length)
  // A concern has no other place in the result, so a flood of alarms must not crowd it out.
  const headlines = rest.filter(({ kind }) => kind !== 'alarm').slice(0, 3)
  const left = rest.length - headlines.length + beyond
  const noun = role === 'danger' ? 'more grave alarm' : 'lesser alarm or concern'
  const nouns = role === 'danger' ? undefined : 'lesser alarms and concerns'
  return [
    ...spoken.map((each) => factOf(each, role)),
    ...headlines.map((each) => factOf({ ...each, sentence: each.headline }, role)),
    ...about({ kind: 'alarm', subject: `more ${role}s` })[role](
      left > 0 && `Also ${counted(left, noun, nouns)}.`,
    ),
  ]
}

/** What must be said before any answer. Each has the role `danger`, and its key as its subject. */
export function dangerFacts({ judgement, dangers }: Round): Fact[] {
  const spoken = headlined(dangersToSpeak(judgement, ROOM.dangers), ROOM.dangers)
  return [
    ...factsOfDangers(judgement, spoken),
    ...someOf(
      dangers.filter(({ kind }) => kind !== 'danger'),
      'danger',
      ROOM.graveConcerns,
    ),
  ]
}

/** The alarms and concerns that are no danger, as answers. */
export function concernFacts({ concerns, unwordedAlarms, isWhole }: Round): Fact[] {
  return someOf(concerns, 'answer', ROOM.concerns, isWhole ? unwordedAlarms : 0)
}

const having = (findings: readonly Finding[], outcome: Outcome): Finding[] =>
  findings.filter((finding) => finding.outcome === outcome)

const namesOf = (findings: readonly Finding[]): string =>
  listed([...new Set(findings.map(({ name }) => name).filter(Boolean))], 10)

function unseenText(findings: readonly Finding[], explained = EXPLAINED_UNSEEN): string {
  const unseen = having(findings, 'not_seen')
  const reasons = [...new Set(unseen.map(({ sentence }) => sentence))]
  return reasons.length > explained ? `Not seen: ${namesOf(unseen)}.` : reasons.join(' ')
}

/** In a long list, a check that can see nothing at all goes by its topic: "tanks". */
function abridged({ findings, checks }: Round): readonly Finding[] {
  if (having(findings, 'not_seen').length <= NAMED_UNSEEN) return findings
  const blind = checks.filter(
    (check) =>
      having(check.findings, 'fine').length === 0 && having(check.findings, 'not_seen').length > 1,
  )
  return findings.map((finding) => {
    const check =
      finding.outcome === 'not_seen' && blind.find((each) => each.findings.includes(finding))
    return check ? { ...finding, name: check.topic } : finding
  })
}

const hiddenText = ({ mayHideSome }: Round): string | false =>
  mayHideSome && 'Access rules may hide more from this login.'

/**
 * What could not be seen, what was looked at, and what the boat has no sensor for. The fact whose
 * subject is `round` has the verdict: true if all is well, false if not, and none if that is unknown.
 */
export function coverageFacts(round: Round, { isTerse = false } = {}): Fact[] {
  const { dangers, concerns, findings, isSilent, mayHideSome } = round
  const unseen = sentences(
    isSilent && 'No instrument data is arriving.',
    unseenText(abridged(round), isTerse ? 0 : EXPLAINED_UNSEEN),
  )
  const [seen, lacking] = [having(findings, 'fine'), having(findings, 'not_fitted')].map(namesOf)
  const isTroubled = dangers.length + concerns.length > 0
  const isClear = !isTroubled && !unseen && !!seen && !mayHideSome && round.isWhole
  const verdict = isClear || (isTroubled ? false : undefined)
  const summary = isTroubled
    ? !isTerse && seen && `Otherwise checked: ${seen}.`
    : isClear
      ? `No alarms are active. Checked and fine: ${seen}.`
      : seen
        ? `No alarm or concern in what was checked: ${seen}.`
        : 'No alarm is raised, but that is not an all-clear.'
  return [
    ...about({ kind: 'check', subject: 'not seen', standing: 'stale' }).answer(unseen),
    ...about({ kind: 'check', subject: 'round', label: 'alarms and checks', verdict }).answer(
      summary,
    ),
    ...about({ kind: 'check', subject: 'not fitted', standing: 'missing' }).caveat(
      !isTerse && !isTroubled && !isSilent && lacking && `No data on: ${lacking}.`,
    ),
    ...about({ kind: 'check', subject: 'hidden' }).caveat(hiddenText(round)),
  ]
}

/** One check without its concerns: the verdict if it is fine, the figures, and what it can't see. */
export function checkFacts({ topic, label, whenFine, outcome, findings }: Checked): Fact[] {
  const thing = { kind: 'check', subject: topic, label } as const
  const told = (kind: Outcome): string[] =>
    fitting(having(findings, kind), ROOM.figures, ({ sentence }) => sentence)
  const figures = told('fine')
  const untold = having(findings, 'fine').length - figures.length
  return [
    ...about({ ...thing, verdict: true }).answer(outcome === 'fine' && whenFine),
    ...about({ ...thing, verdict: false }).answer(
      findings.some((each) => isConcern(each) && each.isGrave) && `All is not well with ${label}.`,
    ),
    ...about({ ...thing, standing: 'stale' }).answer(unseenText(findings)),
    ...about(thing).answer(...figures.slice(0, ANSWERED_FIGURES)),
    ...about(thing).detail(
      ...figures.slice(ANSWERED_FIGURES),
      untold > 0 && `${untold} more are fine.`,
    ),
    ...about({ ...thing, standing: 'missing' })[outcome === 'not_fitted' ? 'answer' : 'caveat'](
      ...told('not_fitted'),
    ),
  ]
}

/** The answer to "is all well?", or for a round of one topic, to "is the engine ok?". */
export function roundFacts(round: Round): Fact[] {
  const troubles = [...dangerFacts(round), ...concernFacts(round)]
  const [only, ...others] = round.checks
  if (!only || others.length > 0) return [...troubles, ...coverageFacts(round)]
  const hidden = about({ kind: 'check', subject: 'hidden' }).caveat(hiddenText(round))
  return [...troubles, ...checkFacts(only), ...hidden]
}
