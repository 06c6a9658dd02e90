import { jsonBytes } from '../../base/json.ts'
import { counted, sentences } from '../../base/text.ts'
import { alarmSentence, type Alarm } from '../../seamanship/danger/alarms.ts'
import type { Concern } from '../../seamanship/danger/all-clear.ts'
import type { Danger } from '../../seamanship/danger/danger.ts'
import type { Judgement } from '../../seamanship/danger/judgement.ts'
import { dangersToSpeak, unspokenDangers } from '../../seamanship/danger/danger-text.ts'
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
  judgement: Judgement
  concerns: Concern[]
  /** Said in place of the instruments, if the boat has none. */
  noInstruments: string | false
  navigation: NavigationPart
  batteries: Shortlist<Part<Overview['batteries'][number]>>
  tanks: Shortlist<Part<Overview['tanks'][number]>>
  engines: Shortlist<Part<Overview['engines'][number]>>
  /** Sentences on what the lists add up to, the most useful first. */
  totals: string[]
  quiet: Shortlist<Part<string>>
  /** The all-clear, or why there is none. Empty while there is an alarm or a danger. */
  closing: string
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

function compose(
  material: Material,
  { savings, alarms, concerns, totals, ...cuts }: Cuts,
): Overview {
  const { judgement, navigation, batteries, tanks, engines, quiet } = material
  const isTerse = savings.has('words')
  const { dangers } = cuts
  const named = <Figures extends { name?: string | undefined }>({
    figures,
  }: Part<Figures>): Figures => (savings.has('names') ? { ...figures, name: undefined } : figures)
  const noGauges = savings.has('gauges') && { temperature_c: undefined, oil_bar: undefined }
  const cautions = [
    ...concerns.shown.map(({ headline }) => headline),
    ...(savings.has('navigation') ? [] : navigation.cautions),
  ]
  const unsaid = alarms.shown.filter(({ path }) => !dangers.some(({ key }) => key === path))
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
    display: sentences(
      ...dangers.map(({ display }) => display),
      unspokenDangers(judgement, dangers),
      ...unsaid.map(alarmSentence),
      alarms.omitted > 0 && `${counted(alarms.omitted, 'more alarm')} in get_active_alarms.`,
      ...concerns.shown.map(({ display, headline }) =>
        savings.has('reasons') ? headline : display,
      ),
      concerns.omitted > 0 && `${counted(concerns.omitted, 'more caution')} in get_active_alarms.`,
      material.noInstruments,
      ...(savings.has('navigation')
        ? ['No room for the instruments.']
        : [
            isTerse ? navigation.terse : navigation.text,
            !isTerse && judgement.anchor.verdict === 'inside' && judgement.anchor.display,
            listSentence('Batteries', batteries, isTerse),
            listSentence('Tanks', tanks, isTerse),
            listSentence('Engines', engines, isTerse),
            ...totals.shown,
            listSentence('Gone quiet', quiet, isTerse),
          ]),
      material.closing,
    ),
  }
}

/** The overview within its budget. The worst danger of each kind and the worst alarm always stay. */
export function fitOverview(material: Material): Overview {
  const { judgement, batteries, tanks, engines, quiet } = material
  const dangers = dangersToSpeak(judgement, DANGER_BYTES)
  // An alarm that is spoken as a danger must not take the place of the worst of the others.
  const isSpoken = ({ path }: Alarm): boolean => dangers.some(({ key }) => key === path)
  const fewestAlarms = Math.max(
    1,
    judgement.alarms.slice(0, 3).findIndex((alarm) => !isSpoken(alarm)) + 1,
  )
  const cuts: Cuts = {
    savings: new Set(),
    dangers,
    alarms: new Shortlist(judgement.alarms, SPOKEN_ALARMS),
    concerns: new Shortlist(material.concerns, Infinity),
    totals: new Shortlist(material.totals, Infinity),
  }
  const save = (saving: Saving): boolean => !cuts.savings.has(saving) && !!cuts.savings.add(saving)
  const lists = [quiet, tanks, batteries, engines]
  const dropLesserDanger = (): boolean => {
    const lesser = dangers.findLastIndex(({ kind }, n) => kind === dangers[n - 1]?.kind)
    return lesser > 0 && dangers.splice(lesser, 1).length > 0
  }
  const headlineOneDanger = (): boolean => {
    const last = dangers.findLastIndex(({ display, headline }) => display !== headline)
    const danger = dangers[last]
    if (last < 1 || !danger) return false
    dangers[last] = { ...danger, display: danger.headline }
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
    shorten([cuts.concerns], 0)

  let result = compose(material, cuts)
  while (jsonBytes(result) > OVERVIEW_BYTES && cutOne()) result = compose(material, cuts)
  return result
}
