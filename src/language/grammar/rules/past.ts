// How a reading has been, what it adds up to, and what happened.
import { call, type Rule } from '../rule.ts'

const history = (path: string, want?: string) =>
  call('get_history', { path, want, period: '{period}', at: '{at}', unit: '{unit}' })
const events = (about?: string) => call('get_events', { period: '{period}', about })

export const PAST: readonly Rule[] = [
  {
    examples: ['What was the wind an hour ago?', 'What has the wind been doing overnight?'],
    names: ['<readings> ({moment:at}|[history] {period})'],
    says: [
      `(what|how) (was|were) <readings> [like|doing|at|reading] ({moment:at}|{period})
        [in {unit}]`,
      '({moment:at}|{period}) what (was|were) {reading}',
      '(what|how) (has|have|is) {reading} been [like|doing] <ever>',
      'has {reading} been (that|like that|there) {period}',
      'what (has|have|did|is) {reading} (do|done) {period}',
      '[show me|give me] [a] (history|graph|chart|plot) of {reading} [{period}]',
      '(plot|graph|chart) {reading} [{period}]',
      '[show me] {reading} history',
      'how {measured:reading} (was it|were we [going]) ({moment:at}|{period})',
      '(has|have|was|were|did) {reading} [been|stay|stayed] <ok> {period}',
      'what did {reading} (say|read|show) {moment:at}',
      'has it been [this|that] {measured:reading} {period}',
    ],
    gives: [history('{reading}')],
  },
  {
    examples: ['Has the fridge stayed cold overnight?'],
    says: [
      '(has|did) {subject} (stay|stayed|keep|kept|been) {quality} [enough] {period}',
      'how {quality} was [it in] {subject} ({moment:at}|{period})',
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
    names: ['{reading} (trend|tendency) [{period}]', 'trend (in|of|on|for) {reading} [{period}]'],
    says: [
      `(is|are) {reading} <changing> [or (<changing>|not|what|is it me)] [much
        |at all|fast|quickly|yet] [{period}]`,
      `(has|have|did) {reading} (been <changing> [or <changing>]|<changed> [or <changed>]) [much
        |a lot|yet|for long] <ever>`,
      'how (much|far|fast|quickly) (has|have|did) {reading} <changed> [by] [{period}]',
      'how (fast|quickly) (is|are) {reading} <changing>',
      '(how|which way) (is|are) {reading} trending [{period}]',
      'how (has|have|did) {reading} (change|changed) [{period}]',
      '{reading} (rising or falling|falling or rising|going up or down)',
      '(is it|are we) {trending:reading} [{period}]',
      'has {gust:reading} died',
      'when did {reading} (start|begin) (<changing>|to <changed>)',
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
      `is (wind|breeze) (backing|veering|shifting|clocking|going (left|right)) [left or right|or
        (backing|veering|left|right)]`,
      `[how much] (has|did) (wind|breeze) [been] <shifted> [or <shifted>] [much|at all]
        [{period}]`,
      '<are we> (being|getting) (lifted|headed|knocked) [or (lifted|headed|knocked)]',
      '<any> [wind] shift[s] <ever>',
      'what (has|is) wind (shifted|gone [round]|backed|veered) to',
    ],
    gives: [history('wind direction', 'trend')],
  },
  {
    examples: ['What was the biggest gust overnight?', 'What was our top speed today?'],
    names: [
      '({period} <extremes> <readings>|<extremes> <readings> {period}) [in {unit}]',
      '<extremes> {gust:reading}',
    ],
    says: [
      `what (was|were|is been|has been) [{period}] <extremes> <readings> [<we saw>|been]
        [{period}] [in {unit}]`,
      'what is <extremes> <readings> (<we saw>|been) [{period}]',
      'what has {extreme} {reading} been [{period}]',
      `what (was|is) {extreme} {reading} (got [to]|went|reached|has been|(dropped|fell|got down
        |got up) to|read|hit) [{period}]`,
      `how {how far:extreme} (did|has|have) {reading} (get|go|got|gone|been|drop|fall|reach) [to]
        [{period}]`,
      'what (did|has|have) {reading} {peaked:extreme} [{period}]',
      'when was {reading} [at its] {extreme} [{period}]',
      '<what time> did {reading} {peak:extreme} [{period}]',
      '<what time> was {extreme} {reading} [{period}]',
    ],
    gives: [history('{reading}', '{extreme}')],
  },
  {
    examples: ['Did the batteries get to full yesterday?'],
    says: [
      `(were|was) <house bank> (full|fully charged) {period} | (did|have|has) <house bank> ((get
        |got|make it) [back] [up] to|reach|reached|hit|get) ([a] full [charge]|100 %|fully
        charged) {period}`,
    ],
    gives: [history('battery charge', 'highest')],
  },
  {
    examples: ['Did the shore power go out overnight?'],
    says: [
      `((did|has) (shore power|power) (go|gone|cut|drop|dropped) (out|off)|(did|has) shore power
        (trip|tripped|fail)|did we lose (shore power|power)) {period}`,
    ],
    gives: [history('shore power')],
  },
  {
    examples: ['What has the fridge been averaging?'],
    says: ['what (has|have|is|did) {reading} (been averaging|averaged|average) [{period}]'],
    gives: [history('{reading}', 'average')],
  },
  {
    examples: ['What is the most the panels put out today?'],
    says: [
      `what (is|was) (most|best|peak) [that] <solar> [have|has] (put (out|in)|gave [us]|did|hit)
        [{period}]`,
    ],
    gives: [history('solar power', 'highest')],
  },
  {
    examples: ['What have we averaged today?'],
    says: [
      'what (have we|did we) (averaged|average|been averaging) [{period}]',
      'what speed (have we|did we) (averaged|average) [{period}]',
      'how fast (have we been going|did we go) on average [{period}]',
    ],
    gives: [history('speed', 'average')],
  },
  {
    examples: ['What was the shallowest it got today?'],
    says: [
      '[what (was|is)] {deepest:want} [depth|water|spot|bit|point] [<it got>] [{period}]',
      'how {how deep:want} (did|has) (it|water) (get|got) [{period}]',
      `<did we> (get|got|go|gone|been) (into|in|over|through) [any] shallow[s] [water|bits
        |patches] [{period}]`,
      'did it get [<somewhat>] shallow <ever>',
      '<what time> was it {deepest:want} [{period}]',
      'what (was|is) least (water|depth|clearance) <we saw> [under (us|keel)] [{period}]',
    ],
    gives: [history('depth', '{want}')],
  },
  {
    examples: ['What is the fastest we have gone today?'],
    says: ['[what (was|is)] (fastest [speed]|best speed) [<it got>] [{period}]'],
    gives: [history('speed', 'highest')],
  },
  {
    examples: ['How hard did it blow last night?'],
    says: [
      'has (it|wind) been (gusty|gusting) [{period}]',
      '[what (was|is)] windiest [<it got>] [{period}]',
      `how (windy (did it get|has it been)|hard did it blow|much did it gust|high did it gust)
        [{period}]`,
      'what did it gust [up] to [{period}]',
      `(when|what time|how (strong|big|bad)) was [that] [big] (gust|squall|blow) [{period}
        |earlier]`,
      'what was worst (gust|wind|of wind) [{period}]',
      'how (hard|much|strong) has (it|wind) been (blowing|gusting) [{period}]',
      '(did it get|was it) [<somewhat>] (windy|breezy|gusty) ({period}|at all) | did it get windy',
    ],
    gives: [history('wind speed', 'highest')],
  },
  {
    examples: ['How cold did it get last night?'],
    says: [
      'how {how warm:extreme} (did|has) {warm place:subject} (get|got|been|run) [{period}]',
      'how {how warm:extreme} did it get [in] {subject} [{period}]',
      '[what (was|is)] {warmest:extreme} {warm place:subject} (got|has been|was) [{period}]',
    ],
    gives: [history('{subject} temperature', '{extreme}')],
  },
  {
    examples: ['How far have we sailed today?'],
    names: [
      '(distance|miles|mileage) [run|sailed|covered|travelled|logged|made] {period}',
      '{period} (run|distance|mileage)',
    ],
    says: [
      `(how (far|many [nautical] miles)|what distance) <did we> (sail|sailed|come|get|got|go
        |gone|run|do|done|cover|covered|travel|travelled|make|made|log|logged|motor|motored
        |(knock|knocked|tick|ticked) off|(clock|clocked) [up]) [so far] {period}`,
      'how (far|many miles) was {period} (hop|run|sail|trip|passage|leg)',
      'how (far|many miles) {period}',
      'what was ({period} (run|distance|mileage)|(run|distance|mileage) {period})',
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
      '<solar> [yield|production|harvest|output|total|energy] {period}',
      '{period} <solar> [yield|production|harvest|output|total] [so far]',
    ],
    says: [
      'how (much|many {unit} of) solar [power|energy] <did we> <made> [in] [so far] {period}',
      `(how much [power|energy]|how many {unit}|what)
        ((did|has|have) <solar> <made> [us|in|out]|<did we> <made> from <solar>) [so far]
        {period}`,
      '(how (much|was|did)|what did) <solar> [do] {period}',
      `how (much|many {energy unit:unit}) <did we> (harvest|harvested|generate|generated)
        {period}`,
      'what was <solar> [yield|production|harvest|output|total] {period}',
      'what was {period} <solar> [yield|production|harvest|output|total]',
    ],
    gives: [history('solar', 'total')],
  },
  {
    examples: ['How much fuel have we used today?', 'How much power did we use overnight?'],
    names: ['{consumed} (used|burned|burnt|consumed|use|usage|consumption) {period}'],
    says: [
      `how (much|many {unit} of) {consumed} [and {consumed:consumed2}]
        (<did we>|(did|has|have) <engines>|was|has been) <used> [so far] [{period}]`,
      'what was {consumed} (use|usage|consumption|burn) {period}',
      'how much {consumed} did {period} (motoring|run|trip|passage|hop) (use|burn|take)',
    ],
    gives: [history('{consumed}', 'total')],
  },
  {
    examples: ['How many amp hours did we use overnight?'],
    says: ['how many {energy unit:unit} <did we> <used> [so far] {period}'],
    gives: [history('energy used', 'total')],
  },
  {
    examples: ['How long did the engine run today?'],
    names: ['{thing} (hours|run time|runtime) {period}'],
    says: [
      `how (long|many hours|much) (did|has|have|was|were) {thing} (run|ran|do|done|been running
        |running|[been] on) [for] {period}`,
      'how (long|many hours|much) <did we> (run|use|used) {thing} [for] {period}',
      `how many ({thing} hours <did we> (do|done|put on|run|log|logged)
        |hours <did we> put on {thing}) {period}`,
    ],
    gives: [history('{thing} hours', 'total')],
  },
  {
    examples: ['How long did we motor yesterday?'],
    says: ['how (long|many hours|much) <did we> (motor|motored|been motoring) [for] {period}'],
    gives: [history('engine hours', 'total')],
  },
  {
    examples: ['How often did the bilge pump run today?'],
    names: ['{thing} (starts|cycles|runs|count) {period}'],
    says: [
      'how (many times|often) (did|has|have|is|does) {thing} <ran> <ever>',
      'how many times <did we> (start|started|run) {thing} [{period}]',
      '(is|has) {thing} <ran> (a lot|much|often) [{period}]',
    ],
    gives: [history('{thing}', 'count')],
  },
  {
    examples: ['What happened overnight?'],
    names: ['(events|summary|recap) [of|for|from] {period}'],
    says: [
      'what [has|is] (happened|been (happening|going on)|went on) [{period}]',
      '[did|has] anything (happen|happened) [{period}]',
      `(what did i miss|did i (miss|sleep through) anything|have i missed anything|what have i
        missed) [{period}]`,
      '(catch me up|fill me in) [on] [{period}]',
      '(summarise|summarize|recap) {period}',
      `(was everything <ok>|[were there|was there] any <trouble>|did anything go wrong)
        {period}`,
      '(give me|can i have) [a] [quick] (rundown|run down|summary|recap) (of|on) {period}',
      'was it (quiet|<ok>|uneventful) {period}',
      '(anything|what) [is] (new|changed|to report) {period}',
      '(did|has) anything (change|changed|come up|go wrong|gone wrong) <ever>',
      `(what [has|is]|[did|has] anything) (happen|happened|changed) (since (i|we) (went (to (bed
        |sleep)|below|down|off watch)|turned in)|(on|during) last watch)`,
      'how (was it|did it go|were things) {period}',
    ],
    gives: [events()],
  },
  {
    examples: ['How was the night?'],
    says: [
      `how (was|did) (night|last night) [go] | was it a (quiet|good|rough) night | [give
      me] [a] [quick] (rundown|run down|summary|recap) of night`,
    ],
    gives: [call('get_events', { period: 'last night' })],
  },
  {
    examples: ['Did any alarms go off in the night?'],
    says: [
      `([did|have|has] (any|an) <alarms>|(did|has) anything) (go off|gone off|went off|sound
        |sounded|trigger|triggered|trip|tripped|been raised) <ever>`,
      `((were|was) there|(have|has) there been|<did we> (have|had|get)) (any|an) <alarms>
        [{period}]`,
      '[any] <alarms> {period}',
      `(what|which|how many) <alarms> (went off|have gone off|were there|<did we> (have|had|get))
        [{period}]`,
      `([<what time>] (did|has) [that] [bilge|battery|engine|depth|high water] <alarms> (go [off]|gone off|sound|sounded
        |trip|trigger)|how long (did|was) [that] [bilge|battery|engine|depth|high water] alarm (on|going|sound|last
        |ring) [for]) <ever>`,
      'what was [that] (<alarms>|beeping) ({period}|earlier)',
    ],
    gives: [events('alarms')],
  },
  {
    examples: ['Did any ships come close in the night?'],
    says: [
      `(did|have|has) (any <ships>|anyone|anything) (come|pass|passed|get|got)
        [us|close|near|by|close by] [to us|us] [{period}]`,
      '((were|was) there any|any) (<ships>|close (passes|calls|encounters)) {period}',
    ],
    gives: [events('traffic')],
  },
  {
    examples: ['Did we run the engine during the night?'],
    says: [
      `[<what time>] (<did we>|(did|has) (someone|anyone)) ((run|use|used|start|started|stop
        |stopped) <engines>|motor|motored) <ever>`,
      '[<what time>] (did|has|have) <engines> (<ran>|stop|(get|been) used) <ever>',
      '[<what time>] (was|were) <engines> (on|running|run|started|used) <ever>',
      `how long (has|have) (<engines> been (running|on)|we been motoring) [for] | how long (did
        <engines> run|was <engines> (on|running)|did (we|they) (motor|run <engines>)) [for]`,
    ],
    gives: [events('engine')],
  },
  {
    examples: ['Has the bilge pump run today?'],
    says: ['[<what time>] (did|has|have) [bilge] pump[s] <ran> <ever>'],
    gives: [events('pump')],
  },
  {
    examples: ['Did we drag last night?'],
    says: [
      '(<did we>|(did|has) <anchor>) (drag|dragged|hold|held) [anchor] [at all] {period}',
      'did (we|<anchor>) drag [anchor] [at all]',
      '(did|has) <anchor> alarm (go off|gone off|sound) [{period}]',
      `<what time> did we (anchor|drop <anchor>|(weigh|raise) anchor) [{period}] |how long have
        we been (anchored|at anchor|on <anchor>)`,
    ],
    gives: [events('anchor')],
  },
  {
    examples: ['How much water do we use a day?'],
    says: [
      `how much {consumed} (do we (use|burn|(go|get) through)|<are we> (using|burning|(going
        |getting) through)) ((a|per|each|in a|every) day|daily)`,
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
