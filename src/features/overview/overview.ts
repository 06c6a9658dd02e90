import { jsonBytes } from '../../base/json.ts'
import { counted } from '../../base/text.ts'
import { factsWithinResult } from '../../gate/facts-within.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'
import { alarmSentence, isGrave, type Alarm } from '../../seamanship/danger/alarms.ts'
import type { Danger } from '../../seamanship/danger/danger.ts'
import { dangersToSpeak, factsOfDangers } from '../../seamanship/danger/danger-text.ts'
import type { Concern } from '../../seamanship/round/check.ts'
import { coverageFacts, factOf } from '../../seamanship/round/round-facts.ts'
import type { Round } from '../../seamanship/round/round.ts'
import type { NavigationPart } from './navigation-part.ts'
import type { Overview } from './overview-fields.ts'
import type { Part } from './part.ts'
import { listSentence, shorten, Shortlist } from './shortlist.ts'

/** Models call this first and often, so it has a tighter budget than other results. */
const OVERVIEW_BYTES = 1500
const DANGER_BYTES = 400
const SPOKEN_ALARMS = 8

/** All that the overview could say, before it is cut to size. */
export interface Material {
  status: Overview['status']
  round: Round
  /** Said in place of the instruments, if the boat has none. */
  noInstruments: string | false
  navigation: NavigationPart
  batteries: Shortlist<Part<Overview['batteries'][number]>>
  tanks: Shortlist<Part<Overview['tanks'][number]>>
  engines: Shortlist<Part<Overview['engines'][number]>>
  /** Sentences on what the lists add up to, the most useful first. */
  totals: string[]
  quiet: Shortlist<Part<string>>
}

/** What can be left out, short of an item of a list. */
type Saving = 'words' | 'gauges' | 'names' | 'reasons' | 'navigation'

interface Cuts {
  savings: Set<Saving>
  dangers: Danger[]
  alarms: Shortlist<Alarm>
  concerns: Shortlist<Concern>
  totals: Shortlist<string>
}

type Composed = Omit<Overview, 'display'> & { facts: Fact[] }

function troubleFacts({ round }: Material, { savings, dangers, alarms, concerns }: Cuts): Fact[] {
  const unsaid = alarms.shown.filter((alarm) => !dangers.some((danger) => danger.alarm === alarm))
  const more = about({ kind: 'alarm' })
  return [
    ...factsOfDangers(round.judgement, dangers),
    ...unsaid.flatMap((alarm) =>
      about({ kind: 'alarm', subject: alarm.key, verdict: false })[
        isGrave(alarm) ? 'danger' : 'answer'
      ](alarmSentence(alarm)),
    ),
    ...more.answer(alarms.omitted > 0 && `Also ${counted(alarms.omitted, 'more alarm')}.`),
    ...concerns.shown.map((concern) =>
      factOf(
        savings.has('reasons') ? { ...concern, sentence: concern.headline } : concern,
        concern.isGrave ? 'danger' : 'answer',
      ),
    ),
    ...more.answer(concerns.omitted > 0 && `Also ${counted(concerns.omitted, 'more concern')}.`),
    ...more.hint(alarms.omitted + concerns.omitted > 0 && 'See get_active_alarms.'),
  ]
}

function instrumentFacts(material: Material, { savings, totals }: Cuts): Fact[] {
  const { round, navigation, batteries, tanks, engines, quiet } = material
  const { anchor } = round.judgement
  const isTerse = savings.has('words')
  const of = (label: string): ReturnType<typeof about> => about({ kind: 'reading', label })
  if (savings.has('navigation')) return of('instruments').caveat('No room for the instruments.')
  return [
    ...of('navigation').answer(isTerse ? navigation.terse : navigation.text),
    ...of('anchor').answer(!isTerse && anchor.verdict === 'inside' && anchor.display),
    // The round says whether these are well, so their figures are only detail.
    ...of('batteries').detail(listSentence('Batteries', batteries, isTerse)),
    ...of('tanks').detail(listSentence('Tanks', tanks, isTerse)),
    ...of('engines').detail(listSentence('Engines', engines, isTerse)),
    ...about({ kind: 'sum' }).detail(...totals.shown),
    ...about({ kind: 'listing', standing: 'stale' }).detail(
      listSentence('Gone quiet', quiet, isTerse),
    ),
  ]
}

function compose(material: Material, cuts: Cuts): Composed {
  const { round, navigation, batteries, tanks, engines, quiet } = material
  const { savings, dangers, alarms, concerns } = cuts
  const named = <Figures extends { name?: string | undefined }>({
    figures,
  }: Part<Figures>): Figures => (savings.has('names') ? { ...figures, name: undefined } : figures)
  const noGauges = savings.has('gauges') && { temperature_c: undefined, oil_bar: undefined }
  const cautions = [
    ...concerns.shown.map(({ headline }) => headline),
    ...(savings.has('navigation') ? [] : navigation.cautions),
  ]
  const facts = [
    ...troubleFacts(material, cuts),
    ...about({ kind: 'reading', standing: 'missing' }).answer(material.noInstruments),
    ...instrumentFacts(material, cuts),
    ...coverageFacts(round, { isTerse: savings.has('words') }),
  ]
  return {
    status: material.status,
    dangers: dangers.map(({ kind, display }) => ({ kind, display })),
    ...navigation.figures,
    batteries: batteries.shown.map(named),
    tanks: tanks.shown.map(named),
    engines: engines.shown.map((engine) => ({ ...named(engine), ...noGauges })),
    alarms: alarms.shown.map(({ path, state, message }) => ({ path, state, message })),
    more_alarms: alarms.omitted || undefined,
    cautions: cautions.length > 0 ? cautions : undefined,
    quiet: quiet.shown.map(({ figures }) => figures),
    omitted: [quiet, alarms, tanks, batteries, engines].reduce(
      (sum, list) => sum + list.omitted,
      0,
    ),
    facts,
  }
}

const sizeOf = ({ facts, ...fields }: Composed): number =>
  jsonBytes({ ...fields, display: displayOf(facts) })

/** The overview within its budget. The worst danger of each kind and the worst alarm always stay. */
export function fitOverview(material: Material): Composed {
  const { round, batteries, tanks, engines, quiet } = material
  const { judgement } = round
  const concerns = [...round.dangers, ...round.concerns].filter(
    ({ kind }) => kind !== 'danger' && kind !== 'alarm',
  )
  const dangers = dangersToSpeak(judgement, DANGER_BYTES)
  // An alarm that is spoken as a danger must not take the place of the worst of the others.
  const isSpoken = (alarm: Alarm): boolean => dangers.some((danger) => danger.alarm === alarm)
  const fewestAlarms = Math.max(
    1,
    judgement.alarms.slice(0, 3).findIndex((alarm) => !isSpoken(alarm)) + 1,
  )
  const cuts: Cuts = {
    savings: new Set(),
    dangers,
    alarms: new Shortlist(judgement.alarms, SPOKEN_ALARMS),
    concerns: new Shortlist(concerns, SPOKEN_ALARMS),
    totals: new Shortlist(material.totals, Infinity),
  }
  const save = (saving: Saving): boolean => !cuts.savings.has(saving) && !!cuts.savings.add(saving)
  const lists = [quiet, tanks, batteries, engines]
  const dropLesserDanger = (): boolean => {
    const lesser = dangers.findLastIndex(({ kind }, n) => kind === dangers[n - 1]?.kind)
    return lesser > 0 && dangers.splice(lesser, 1).length > 0
  }
  let whole = Infinity
  const headlineOneDanger = (): boolean => {
    whole = Math.min(whole, dangers.length) - 1
    const danger = dangers[whole]
    if (whole < 1 || !danger) return false
    dangers[whole] = { ...danger, display: danger.headline }
    return true
  }
  // What matters least goes first.
  const cutOne = (): boolean =>
    save('words') ||
    save('gauges') ||
    shorten([cuts.totals], 1) ||
    save('names') ||
    shorten([cuts.totals], 0) ||
    shorten(lists, 1) ||
    shorten([cuts.alarms], 5) ||
    save('reasons') ||
    shorten(lists, 0) ||
    shorten([cuts.alarms], fewestAlarms) ||
    save('navigation') ||
    dropLesserDanger() ||
    headlineOneDanger() ||
    shorten([cuts.concerns], concerns[0]?.isGrave ? 1 : 0)

  let result = compose(material, cuts)
  while (sizeOf(result) > OVERVIEW_BYTES && cutOne()) result = compose(material, cuts)
  const { facts, ...fields } = result
  return { ...fields, facts: factsWithinResult(facts, jsonBytes(fields)) }
}
