// The wind and the weather now, and the tide, the sun and the weather to come.
import { call, read, type Rule } from '../rule.ts'

const outlook = (about: string) => call('get_outlook', { about, day: '{day}' })

export const WEATHER: readonly Rule[] = [
  {
    examples: ['What is it blowing?'],
    names: [
      'wind [<as it stands>] (today|this morning)',
      'wind speed and direction',
      'wind direction and speed',
    ],
    says: ['what is (it|wind) blowing [at] [<outdoors>]', '<any> (wind|breeze) [out there]'],
    gives: [read('wind')],
  },
  {
    examples: ['How windy is it?'],
    says: [
      `how ((windy|breezy|blowy) is it|(hard|much|strong) is (it|wind) blowing) [<outdoors>]
        [in {unit}]`,
      'how (strong|hard) [is it [blowing]]',
      '<is there> (much|a lot of) (wind|breeze) [out there]',
      'is it [<somewhat>] (windy|breezy|calm|blowy|blowing [much|hard]) [<outdoors>]',
      `how (much|many knots of) (wind|breeze) [<is there>|<are we> (getting|seeing)]
        [out there|outside]`,
    ],
    gives: [read('wind speed')],
  },
  {
    examples: ['Where is the wind coming from?'],
    says: [
      `(where|(which|what) (way|direction)) is (wind|breeze) [coming|blowing] [from]
        | where is it (coming|blowing) from`,
      '(tell me|know) where wind is [coming] from',
    ],
    gives: [read('wind direction')],
  },
  {
    examples: ['Which side is the wind on?'],
    says: [
      '(what|which) (angle|side) is (wind|breeze) [coming] [at|on|over|from]',
      'is wind <wind from> [or <wind from>]',
      '(what|which) point of sail <are we> on',
      'how close to wind <are we> [sailing]',
      'where is (wind|breeze) [coming] from (left or right|port or starboard)',
    ],
    gives: [read('wind angle')],
  },
  {
    examples: ['Which tack are we on?'],
    says: [
      '(which|what) (tack|gybe) <are we> on',
      '<are we> on (port|starboard) [or (port|starboard)] [tack|gybe]',
    ],
    gives: [read('tack')],
  },
  {
    examples: ['What force is it blowing?'],
    says: ['what [beaufort] force is (it|wind) [blowing]', 'what is wind on beaufort [scale]'],
    gives: [read('beaufort')],
  },
  {
    examples: ['What is the barometer doing?'],
    says: [
      'what is (barometer|baro|glass|[air|barometric] pressure) doing',
      'how is (barometer|baro|glass|[air|barometric] pressure) (doing|looking)',
    ],
    names: ['(barometer|baro|[barometric] pressure) (trend|tendency)'],
    gives: [call('get_history', { path: 'barometer', want: 'trend' })],
  },
  {
    examples: ['How cold is it?'],
    says: [
      'how (hot|warm|cold|chilly) is it [<outdoors>] [today|tonight] [in {unit}]',
      'is it [<somewhat>] (hot|warm|cold|chilly|freezing|nippy) <outdoors>',
    ],
    gives: [read('outside temperature')],
  },
  {
    examples: ['Is the sea warm enough for a swim?'],
    says: [
      `is (it|sea|water) (warm enough|too cold|ok)
        (for a (swim|dip)|to (swim|jump) [in]|for swimming|to go (swimming|for a swim))`,
      '(what|how) is (water|sea) [temp|temperature] [like|looking] for (a (swim|dip)|swimming)',
    ],
    gives: [read('sea temperature')],
  },
  {
    examples: ['Is it raining?'],
    says: ['is it raining [<outdoors>]'],
    gives: [read('rain')],
  },
  {
    examples: ['How big are the waves?'],
    says: [
      `how (big|high|rough) (is|are) (waves|sea|seas|swell) [<outdoors>]
        | (how|is it) (rough|choppy|lumpy) [is it] [<outdoors>]`,
    ],
    gives: [read('wave height')],
  },
  {
    examples: ['What is the weather like?'],
    names: [
      'weather [outside] [[<as it stands>] (today|this morning)]',
      '[weather] conditions [outside]',
    ],
    says: ['what is it (like|doing) <outdoors>', 'how is it [looking] <outdoors>'],
    gives: [read('wind'), read('barometer'), outlook('weather')],
  },
  {
    examples: ['Is the weather getting worse?'],
    says: [
      `(is weather|are conditions)
        (getting (worse|better)|changing|turning|deteriorating|improving)`,
    ],
    gives: [
      call('get_history', { path: 'wind speed', want: 'trend' }),
      call('get_history', { path: 'barometer', want: 'trend' }),
    ],
  },
  {
    examples: ['What is the forecast?'],
    names: [
      '[{day}] [weather|wind|marine] (forecast|outlook) [<as it stands>] [[for] {day}|for later]',
      '{day} (weather|wind)',
      'weather [<as it stands>] ([for] {day}|later)',
      'wind [<as it stands>] ([for] {day}|later)',
    ],
    says: [
      'what (will (weather|wind) (be|do)|is (weather|wind) going to (be|do)) [like] [{day}|later]',
      `(will it|is it (going|likely|supposed|meant|forecast) to) (rain|snow|freeze|storm
        |blow [up|hard]|(be|stay) (windy|rough|sunny|calm|nice|dry|fine|foggy|wet)
        |get (windy|windier|rough|worse)|calm down|clear up) [{day}|later]`,
      `(will wind|is wind going to) (pick up|build|drop|ease|die [down]|increase|change|shift
        |hold|stay like this) [{day}|later]`,
      `(<any>|is) (rain|bad weather|weather|wind) (coming|forecast|expected|on way|due)
        [[for] {day}|later]`,
      'how (windy will it be|much wind (will there be|is forecast)) [{day}|later]',
      'what is (weather|wind) (supposed|meant|forecast) to (be|do) [like] [{day}|later]',
      'what is {day} (looking like|going to be like) [weather wise]',
      `(<any>|is there) [a] (front|squall[s]|fog|thunderstorm[s]|blow|change)
        (coming [through]|forecast|expected|on way|due) [{day}|later]`,
      '(<do we>|will (i|we)) (expect|get) (any|more) (rain|wind) [{day}|later]',
      '(<is there>|have you [got]) (a|any) [weather] forecast [[for] {day}]',
    ],
    gives: [outlook('weather')],
  },
  {
    examples: ['Any weather warnings?'],
    says: [
      `[<any>] [a] (weather|gale|storm|wind|small craft)
        (warning[s]|alert[s]|advisory|advisories) [in force|out|in effect] [[for] {day}]`,
      '(<any>|is) [a] (gale[s]|storm[s]) (coming|forecast|expected|on way|due) [{day}]',
    ],
    gives: [outlook('warnings')],
  },
  {
    examples: ['What is the tide doing?'],
    names: [
      '[{day}] (tide|tides|tide times) [<as it stands>] [[for] {day}]',
      'state of tide | range of tide [{day}]',
      '(tidal|tide) range [{day}]',
      'next tide',
    ],
    says: [
      `[is] tide <tide runs> [or <tide runs>] | has tide turned [yet] | which way is tide going
        | (are we|is tide) on (ebb|flood) [or [on] (ebb|flood)]`,
      `how (much [more|further]|far) (is (tide|water) going to|will (tide|water)
        |(has|does|is) tide (got|have) [left] to) (drop|fall|rise|go [down|out]|come (in|up))`,
      '<what time> (does|will) (ebb|flood) (start|begin)',
      `is it (ebbing|flooding) [or (ebbing|flooding)]
        | is it (high|low) [tide|water] or (high|low) (tide|water) | is it {tide} [yet]`,
      'how (long|much longer) (is tide <tide runs> [for]|(until|before) tide turns)',
      '<what time> (does|will) tide (turn|change) [{day}]',
      `<what time> (is|are) [next] (tide|tides|(high and low|low and high) (water|tide|tides))
        [{day}]`,
      'how (low|high|far (out|in)) (does|will) tide (go|get|come|drop|fall|rise) [{day}]',
      `<what time> (does|will|is) tide [going to] (start (coming (in|back)|going out|rising
        |falling|to (rise|fall|flood|ebb))|come [back] in|go out|turn|turning)`,
    ],
    gives: [outlook('tide')],
  },
  {
    // It may be the tide, or the water in the bilge.
    examples: ['Is the water rising?'],
    says: ['is water <changing> [or <changing>]'],
    gives: [outlook('tide'), call('get_active_alarms', { topic: 'bilge' })],
  },
  {
    examples: ['When is high water?', 'When is sunset?'],
    names: [
      '[{day}] [next] {event} [time] [[for] {day}]',
      '(time|height) of [next] {event} [{day}]',
    ],
    says: [
      '<what time> (is|are|will be) [{day}] [next] {event} [and {event:event2}] [{day}]',
      '<what time> is next {bare tide:event} [{day}]',
      'how (long|much time) [is it|<is there>] (until|to|before) [next] {event}',
      '(how (high|low|big)|what height) (is|will) [next] {event} [be] [{day}]',
      '<what time> (does|do|will|is) {happening:event} [<hereabouts>] [{day}]',
      'how (long|much longer) [<have we>] (until|before) {happening:event}',
    ],
    gives: [outlook('{event}')],
  },
  {
    examples: ['How much daylight is left?'],
    says: [
      'how (much [more]|many [more] hours of) (daylight|light) [is|<is there>] [left] [today]',
    ],
    gives: [outlook('sunset')],
  },
  {
    examples: ['What is it gusting to?'],
    says: [
      'what (is it|is wind|are we) gusting [to|at|up to]',
      '<any> gusts',
      'is it (gusty|gusting)',
      'how (strong|big|high) are gusts',
    ],
    names: ['[wind] gust[s]'],
    gives: [call('get_history', { path: 'wind speed', want: 'highest', minutes: 10 })],
  },
  { examples: ['How high is the tide?'], says: ['how high is tide'], gives: [read('tide height')] },
  {
    examples: ['Is it dark yet?'],
    says: ['is it [getting] (dark|light) [yet|soon|<outdoors>] | is sun (up|down) [yet]'],
    gives: [call('get_outlook', { about: 'sun' })],
  },
]
