// How a reading has been.
import { call, type Rule } from '../rule.ts'

const history = (path: string, want?: string) =>
  call('get_history', { path, want, period: '{period}', at: '{at}', unit: '{unit}' })

export const PAST: readonly Rule[] = [
  {
    examples: ['What was the wind an hour ago?', 'What has the wind been doing overnight?'],
    names: ['<readings> ({moment:at}|[history] {period})'],
    says: [
      '(what|how) (was|were) <readings> [like|doing|at|reading] ({moment:at}|{period}) [in {unit}]',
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
      `(is|are) {reading} <changing> [or (<changing>|not|what|is it me)]
        [much|at all|fast|quickly|yet] [{period}]`,
      `(has|have|did) {reading} (been <changing> [or <changing>]|<changed> [or <changed>])
        [much|a lot|yet|for long] <ever>`,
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
      `is (wind|breeze) (backing|veering|shifting|clocking|going (left|right))
        [left or right|or (backing|veering|left|right)]`,
      '[how much] (has|did) (wind|breeze) [been] <shifted> [or <shifted>] [much|at all] [{period}]',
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
      `what (was|is) {extreme} {reading}
        (got [to]|went|reached|has been|(dropped|fell|got down|got up) to|read|hit) [{period}]`,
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
      `(were|was) <house bank> (full|fully charged) {period}
        | (did|have|has) <house bank> ((get|got|make it) [back] [up] to|reach|reached|hit|get)
        ([a] full [charge]|100 %|fully charged) {period}`,
    ],
    gives: [history('battery charge', 'highest')],
  },
  {
    examples: ['Did the shore power go out overnight?'],
    says: [
      `((did|has) (shore power|power) (go|gone|cut|drop|dropped) (out|off)
        |(did|has) shore power (trip|tripped|fail)|did we lose (shore power|power)) {period}`,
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
      `<did we> (get|got|go|gone|been) (into|in|over|through) [any] shallow[s]
        [water|bits|patches] [{period}]`,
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
      `(when|what time|how (strong|big|bad)) was [that] [big] (gust|squall|blow)
        [{period}|earlier]`,
      'what was worst (gust|wind|of wind) [{period}]',
      'how (hard|much|strong) has (it|wind) been (blowing|gusting) [{period}]',
      '(did it get|was it) [<somewhat>] (windy|breezy|gusty) ({period}|at all) | did it get windy',
      'how windy has it got [{period}]',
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
]
