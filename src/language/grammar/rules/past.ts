// How a reading has been, what it adds up to, and what happened.
import { call, type Rule } from '../rule.ts'

const history = (path: string, want?: string) =>
  call('get_history', { path, want, period: '{period}', at: '{at}', unit: '{unit}' })
const events = (about?: string) => call('get_events', { period: '{period}', about })

export const PAST: readonly Rule[] = [
  {
    examples: ['What was the wind an hour ago?', 'What has the wind been doing overnight?'],
    names: ['<readings> ({moment:at}|[history] {over:period})'],
    says: [
      `(what|how) (was|were) <readings> [like|doing|at|reading] ({moment:at}|{over:period})
        [in {unit}]`,
      '({moment:at}|{over:period}) what (was|were) {reading}',
      '(what|how) (has|have|is) {reading} been [like|doing] [{over:period}|lately|recently]',
      'has {reading} been (that|like that|there) {over:period}',
      'what (has|have|did|is) {reading} (do|done) {over:period}',
      '[show me|give me] [a] (history|graph|chart|plot) of {reading} [{over:period}]',
      '(plot|graph|chart) {reading} [{over:period}]',
      '[show me] {reading} history',
      'how {measured:reading} (was it|were we [going]) ({moment:at}|{over:period})',
    ],
    gives: [history('{reading}')],
  },
  {
    examples: ['Has the fridge stayed cold overnight?'],
    says: [
      '(has|did) {subject} (stay|stayed|keep|kept|been) {quality} [enough] {over:period}',
      'how {quality} was [it in] {subject} ({moment:at}|{over:period})',
    ],
    gives: [history('{subject} {quality}')],
  },
  {
    examples: ['Where were we an hour ago?'],
    says: ['where (were we|was i|was boat) {moment:at}'],
    gives: [history('position')],
  },
  {
    examples: ['Is the wind building?'],
    names: [
      '{reading} (trend|tendency) [{over:period}]',
      'trend (in|of|on|for) {reading} [{over:period}]',
    ],
    says: [
      '(is|are) {reading} <changing> [or <changing>] [much|at all] [{over:period}]',
      `(has|have|did) {reading} (been <changing> [or <changing>]|<changed> [or <changed>])
        [much|at all] [{over:period}|lately|recently]`,
      'how (much|far|fast|quickly) (has|have|did) {reading} <changed> [by] [{over:period}]',
      'how (fast|quickly) (is|are) {reading} <changing>',
      '(how|which way) (is|are) {reading} trending [{over:period}]',
      'how (has|have|did) {reading} (change|changed) [{over:period}]',
      '{reading} (rising or falling|falling or rising|going up or down)',
      '(is it|are we) {trending:reading} [{over:period}]',
    ],
    gives: [history('{reading}', 'trend')],
  },
  {
    examples: ['Is the engine getting hotter?'],
    says: [
      `(is|are) {subject} (getting (hotter|warmer|colder|cooler)|warming [up]|heating up
        |cooling [down])`,
    ],
    gives: [history('{subject} temperature', 'trend')],
  },
  {
    examples: ['Has the wind shifted?'],
    says: [
      'is (wind|breeze) (backing|veering|shifting|clocking) [or (backing|veering)]',
      `[how much] (has|did) (wind|breeze) [been] <shifted> [or <shifted>] [much|at all]
        [{over:period}]`,
    ],
    gives: [history('wind direction', 'trend')],
  },
  {
    examples: ['What was the biggest gust overnight?', 'What was our top speed today?'],
    names: [
      '({over:period} <extremes> <readings>|<extremes> <readings> {over:period}) [in {unit}]',
      '<extremes> {gust:reading}',
    ],
    says: [
      `what (was|were|is been|has been) [{over:period}] <extremes> <readings> [<we saw>|been]
        [{over:period}] [in {unit}]`,
      'what is <extremes> <readings> (<we saw>|been) [{over:period}]',
      'what has {extreme} {reading} been [{over:period}]',
      `what (was|is) {extreme} {reading} (got [to]|went|reached|has been|dropped to)
        [{over:period}]`,
      `how {how far:extreme} (did|has|have) {reading} (get|go|got|gone|been|drop|fall|reach) [to]
        [{over:period}]`,
      'what (did|has|have) {reading} {peaked:extreme} [{over:period}]',
      'when was {reading} [at its] {extreme} [{over:period}]',
      '<what time> did {reading} {peak:extreme} [{over:period}]',
      'when was {extreme} {reading} [{over:period}]',
    ],
    gives: [history('{reading}', '{extreme}')],
  },
  {
    examples: ['What have we averaged today?'],
    says: [
      'what (have we|did we) (averaged|average|been averaging) [{over:period}]',
      'what speed (have we|did we) (averaged|average) [{over:period}]',
    ],
    gives: [history('speed', 'average')],
  },
  {
    examples: ['What was the shallowest it got today?'],
    says: [
      '[what (was|is)] {deepest:want} [depth|water|spot|bit|point] [<it got>] [{over:period}]',
      'how {how deep:want} (did|has) (it|water) (get|got) [{over:period}]',
    ],
    gives: [history('depth', '{want}')],
  },
  {
    examples: ['What is the fastest we have gone today?'],
    says: ['[what (was|is)] (fastest [speed]|best speed) [<it got>] [{over:period}]'],
    gives: [history('speed', 'highest')],
  },
  {
    examples: ['How hard did it blow last night?'],
    says: [
      'has it been gusty [{over:period}]',
      '[what (was|is)] windiest [<it got>] [{over:period}]',
      `how (windy (did it get|has it been)|hard did it blow|much did it gust|high did it gust)
        [{over:period}]`,
      'what did it gust [up] to [{over:period}]',
    ],
    gives: [history('wind speed', 'highest')],
  },
  {
    examples: ['How cold did it get last night?'],
    says: [
      'how {how warm:extreme} (did|has) {warm place:subject} (get|got|been|run) [{over:period}]',
      'how {how warm:extreme} did it get [in] {subject} [{over:period}]',
      '[what (was|is)] {warmest:extreme} {warm place:subject} (got|has been|was) [{over:period}]',
    ],
    gives: [history('{subject} temperature', '{extreme}')],
  },
  {
    examples: ['How far have we sailed today?'],
    names: [
      '(distance|miles|mileage) [run|sailed|covered|travelled|logged|made] {over:period}',
      '{over:period} (run|distance|mileage)',
    ],
    says: [
      `(how (far|many [nautical] miles)|what distance) <did we>
        (sail|sailed|come|go|gone|run|do|done|cover|covered|travel|travelled|make|made|log
        |logged) [so far] {over:period}`,
    ],
    gives: [history('distance run', 'total')],
  },
  {
    examples: ['How far have we come?'],
    says: [
      'how (far|many miles) have we (sailed|come|gone|run|done|covered|travelled) [so far]',
      '<what time> did we (leave|set (off|out|sail)|depart)',
    ],
    gives: [call('get_history', { path: 'distance run', want: 'total', period: 'since we left' })],
  },
  {
    examples: ['How much solar did we make yesterday?'],
    names: [
      '<solar> [yield|production|harvest|output|total|energy] {over:period}',
      '{over:period} <solar> [yield|production|harvest|output|total]',
    ],
    says: [
      'how (much|many {unit} of) solar [power|energy] <did we> <made> [in] [so far] {over:period}',
      `(how much [power|energy]|how many {unit}|what)
        ((did|has|have) <solar> <made> [us|in|out]|<did we> <made> from <solar>) [so far]
        {over:period}`,
      '(how (much|was|did)|what did) <solar> [do] {over:period}',
      'how much <did we> (harvest|harvested|generate|generated) {over:period}',
      'what was <solar> [yield|production|harvest|output|total] {over:period}',
    ],
    gives: [history('solar', 'total')],
  },
  {
    examples: ['How much fuel have we used today?', 'How much power did we use overnight?'],
    names: ['{consumed} (used|burned|burnt|consumed|use|usage|consumption) {over:period}'],
    says: [
      `how (much|many {unit} of) {consumed} [and {consumed:consumed2}]
        (<did we>|(did|has|have) <engines>|was|has been) <used> [so far] [{over:period}]`,
      'what was {consumed} (use|usage|consumption|burn) {over:period}',
    ],
    gives: [history('{consumed}', 'total')],
  },
  {
    examples: ['How many amp hours did we use overnight?'],
    says: ['how many {energy unit:unit} <did we> <used> [so far] {over:period}'],
    gives: [history('energy used', 'total')],
  },
  {
    examples: ['How long did the engine run today?'],
    names: ['{thing} (hours|run time|runtime) {over:period}'],
    says: [
      `how (long|many hours|much) (did|has|have|was|were) {thing}
        (run|ran|been running|running|[been] on) [for] {over:period}`,
      'how (long|many hours|much) <did we> (run|use|used) {thing} [for] {over:period}',
      `how many ({thing} hours <did we> (do|done|put on|run|log|logged)
        |hours <did we> put on {thing}) {over:period}`,
    ],
    gives: [history('{thing} hours', 'total')],
  },
  {
    examples: ['How long did we motor yesterday?'],
    says: ['how (long|many hours|much) <did we> (motor|motored|been motoring) [for] {over:period}'],
    gives: [history('engine hours', 'total')],
  },
  {
    examples: ['How often did the bilge pump run today?'],
    names: ['{thing} (starts|cycles|runs|count) {over:period}'],
    says: [
      'how (many times|often) (did|has|have|is) {thing} <ran> [{over:period}]',
      'how many times <did we> (start|started|run) {thing} [{over:period}]',
    ],
    gives: [history('{thing}', 'count')],
  },
  {
    examples: ['What happened overnight?'],
    names: ['(events|summary|recap) [of|for|from] {over:period}'],
    says: [
      'what [has|is] (happened|been (happening|going on)|went on) [{over:period}]',
      '[did|has] anything (happen|happened) [{over:period}]',
      `(what did i miss|did i miss anything|have i missed anything|what have i missed)
        [{over:period}]`,
      '(catch me up|fill me in) [on] [{over:period}]',
      '(summarise|summarize|recap) {over:period}',
      `(was everything <ok>|[were there|was there] any <trouble>|did anything go wrong)
        {over:period}`,
    ],
    gives: [events()],
  },
  {
    examples: ['How was the night?'],
    says: ['how (was|did) (night|last night) [go]'],
    gives: [call('get_events', { period: 'last night' })],
  },
  {
    examples: ['Did any alarms go off in the night?'],
    says: [
      `(did|have|has) (any|an) <alarms> (go off|gone off|sound|sounded|trigger|triggered
        |been raised) [{over:period}]`,
      `((were|was) there|(have|has) there been|<did we> (have|had|get)) (any|an) <alarms>
        [{over:period}]`,
      '[any] <alarms> {over:period}',
      `(what|which|how many) <alarms> (went off|have gone off|were there|<did we> (have|had|get))
        [{over:period}]`,
      'when did <alarms> go off',
    ],
    gives: [events('alarms')],
  },
  {
    examples: ['Did any ships come close in the night?'],
    says: [
      `(did|have|has) (any <ships>|anyone|anything) (come|pass|passed|get|got)
        [us|close|near|by|close by] [to us|us] [{over:period}]`,
      '((were|was) there any|any) (<ships>|close (passes|calls|encounters)) {over:period}',
    ],
    gives: [events('traffic')],
  },
  {
    examples: ['Did we run the engine during the night?'],
    says: [
      `[when] <did we> ((run|use|used|start|started|stop|stopped) <engines>|motor|motored)
        [at all] [{over:period}]`,
      '[when] (did|has|have) <engines> (<ran>|stop) [at all] [{over:period}]',
      '[when] (was|were) <engines> (on|running|run|started) [{over:period}]',
      'how long (has|have) (<engines> been (running|on)|we been motoring) [for]',
    ],
    gives: [events('engine')],
  },
  {
    examples: ['Has the bilge pump run today?'],
    says: ['[when] (did|has|have) [bilge] pump[s] (<ran>|(go|gone) off) [at all] [{over:period}]'],
    gives: [events('pump')],
  },
  {
    examples: ['Did we drag last night?'],
    says: [
      '(<did we>|(did|has) <anchor>) (drag|dragged|hold|held) [anchor] [at all] {over:period}',
      'did (we|<anchor>) drag [anchor] [at all]',
      '(did|has) <anchor> alarm (go off|gone off|sound) [{over:period}]',
      'when did we (anchor|drop <anchor>) | how long have we been (anchored|at anchor|on <anchor>)',
    ],
    gives: [events('anchor')],
  },
  {
    examples: ['How much water do we use a day?'],
    says: [
      `how much {consumed} (do we (use|burn|go through)|<are we> (using|going through))
        (a|per|each) day`,
      '[what is] (daily {consumed}|{consumed} daily) (use|usage|consumption)',
    ],
    gives: [
      call('get_history', { path: '{consumed}', want: 'total', period: 'the last 24 hours' }),
    ],
  },
  {
    examples: ['When did we last run the engine?'],
    says: ['{last time:about}'],
    gives: [call('get_events', { period: 'the last 7 days', about: '{about}' })],
  },
]
