// A briefing that speaks from the round of checks: the troubles, its parts, and what was looked at.
import type { Fact } from '../../readings/fact.ts'
import { concern, type Topic } from '../../seamanship/round/check.ts'
import {
  concernFacts,
  coverageFacts,
  dangerFacts,
  roundFacts,
} from '../../seamanship/round/round-facts.ts'
import { makeRound, type Round } from '../../seamanship/round/round.ts'
import type { Part, Scene } from './parts.ts'

export type Setting = Omit<Scene, 'round'>

const isTrouble = ({ role, verdict }: Fact): boolean => role === 'answer' && verdict === false

/** The round has every danger already. */
async function tell(parts: readonly Part[], scene: Scene): Promise<Fact[][]> {
  const told = await Promise.all(parts.map(async (part) => part(scene)))
  return told.map((facts) => facts.filter(({ role }) => role !== 'danger' && role !== 'hint'))
}

/** A part that tells of a concern more fully takes its place, by having the concern's key as its subject. */
function withoutRetold(round: Round, troubles: readonly Fact[]): Round {
  const concerns = round.concerns.filter(
    ({ key }) => !troubles.some(({ subject }) => subject === key),
  )
  return { ...round, concerns }
}

/** For the whole boat. */
export const wholeRound =
  (parts: readonly Part[], { isTerse = false } = {}) =>
  async (setting: Setting): Promise<Fact[]> => {
    const round = await makeRound(setting.boat, { past: setting.history })
    const told = await tell(parts, { ...setting, round })
    const troubles = told.flat().filter(isTrouble)
    const found = troubles.map(({ subject = '', sentence }) => concern(subject, sentence))
    return [
      ...dangerFacts(round),
      ...told.filter((facts) => facts.some(isTrouble)).flat(),
      ...concernFacts(withoutRetold(round, troubles)),
      ...told.filter((facts) => !facts.some(isTrouble)).flat(),
      ...coverageFacts({ ...round, concerns: [...round.concerns, ...found] }, { isTerse }),
    ]
  }

/** For one topic: its check's own answer, and then the parts. */
export const oneCheck =
  (topic: Topic, parts: readonly Part[]) =>
  async (setting: Setting): Promise<Fact[]> => {
    const round = await makeRound(setting.boat, { topics: [topic], past: setting.history })
    return [...roundFacts(round), ...(await tell(parts, { ...setting, round })).flat()]
  }
