// Where we are, how we are moving, and where we are bound.
import { call, read, type Rule } from '../rule.ts'

const route = (want?: string) => call('get_route', { want, to: '{place}' })

export const NAVIGATION: readonly Rule[] = [
  {
    examples: ['Where are we?'],
    names: [
      `[gps|exact] (position [fix]|location|coordinates|co ordinates|coords|fix)
        [for (log|log book|logbook|chart)]`,
      '(lat|latitude) [and] (long|lon|longitude) [for (log|log book|logbook)]',
    ],
    says: [
      '(where|whereabouts) (are we|am i|is boat) [at|located] | where we at',
      '(tell me|know) where (we are|i am)',
    ],
    gives: [read('position')],
  },
  {
    examples: ['How fast are we going?'],
    says: [
      `how (fast|quick|quickly) <are we> [going|moving|sailing|travelling|motoring|doing]
        [{which}] [in {unit}]`,
      '(what speed|how many knots) <are we> (doing|making|going|at) [{which}]',
      'what <are we> (doing|making) {which}',
      'what <are we> making',
      `<are we> (moving|making way|stopped|stationary|going anywhere) [at all|yet]
        | how many knots | what <are we> doing speed wise`,
    ],
    gives: [read('speed {which}')],
  },
  {
    examples: ['What speed are we making good?'],
    says: [
      `what speed (does|is) gps (give|say|show|giving|showing|reading)
        | [what is] speed (by|on|from|according to) gps`,
      'what speed <are we> making good',
    ],
    gives: [read('speed over ground')],
  },
  {
    examples: ['What course are we making good?'],
    says: [
      'what course <are we> (making [good]|on|doing|sailing)',
      '(which|what) (way|direction) <are we> (going|moving|travelling|tracking|sailing) [in]',
      '<are we> (going|heading|headed|sailing) (north|south|east|west)',
    ],
    gives: [read('course')],
  },
  {
    examples: ['Which way are we heading?'],
    says: [
      '(which|what) (way|direction) (<are we>|is bow) (heading|headed|pointing|facing)',
      `what [course|heading] <are we> steering | where (<are we>|is bow) pointing
        | what does compass (say|read|show)`,
    ],
    gives: [read('heading')],
  },
  {
    examples: ['How much are we heeling?'],
    says: [
      `(how (much|far [over])|how many degrees|what angle) <are we>
        (heeling|heeled|leaning|listing|tipping|tilting|tipped) [over|at]`,
      `<are we> (heeling|heeled|listing|leaning) [over] [much|a lot|too (much|far)]
        | <are we> (level|upright)`,
    ],
    gives: [read('heel')],
  },
  {
    examples: ['How much helm is she carrying?'],
    says: [
      'how much [weather] (helm|rudder) (<are we> (carrying|using)|(is|<is there>) on)',
      'where is rudder',
    ],
    gives: [read('rudder angle')],
  },
  {
    examples: ['What is the autopilot set to?'],
    says: [
      `what (heading|course) is <autopilot>
        (set to|set on|steering [to]|holding|on|locked on [to])`,
      'what is <autopilot> (set (to|on|at)|steering [to]|holding) | what is it steering',
    ],
    gives: [read('autopilot target heading')],
  },
  {
    examples: ['Are we sailing or motoring?'],
    says: ['<are we> (sailing or motoring|motoring or sailing|under way|motoring|sailing)'],
    gives: [read('navigation.state')],
  },
  {
    examples: ['How much current is there?'],
    names: ['set and drift', '(tidal|tide) (stream|current)'],
    says: [
      `how (much [is]|strong is|fast is|hard is) (current|stream|tidal stream)
        [<is there>|running|(setting|pushing) us]`,
      `(which (way|direction)|where|what) is (current|[tidal] stream) (setting|running|going
        |doing|pushing|taking|flowing|carrying) [us|to us] [and how (hard|fast|strong|much)]`,
      '(is|<any>) (current|stream|tide) [running] <for or against> [or <for or against>]',
      '<any> current',
      '<are we> (fighting|punching|bucking|stemming|being set by) [a|any] (current|tide)',
      '<have we> [a] ((fair|foul) (tide|current)|(tide|current) <for or against>)',
      'how much (tide|current) (is|<is there>) <for or against>',
      'which way is tide (setting|pushing|taking) us',
    ],
    gives: [read('tidal stream')],
  },
  {
    examples: ['How deep is it?'],
    names: ['[water] depth [under (us|boat)]', '[depth|echo] sounder'],
    says: [
      `how deep
        | how (deep|shallow) (is (it|water|sea)|are we|it is) [under (us|boat|keel)|<hereabouts>]`,
      `how much [water|depth|room|clearance] [<is there>|is] (under|below|beneath|underneath)
        (us|me|keel|keels|boat|hull)`,
      'how much (depth|clearance) [<is there>]',
      'what (is|<have we>) (under|below|beneath) (us|keel|boat)',
      'what depth (<are we> in|<have we>|is it)',
      'how much water <are we> in',
      '<is there> enough (depth|(water|clearance|depth) (under|below|beneath) (us|me|keel))',
      '<are we> in (shallow|deep) water',
      '(what [depth]|how deep) <are we> anchored [in]',
      'is it ([<somewhat>] (shallow|deep)|deep enough)',
      'how far [down] (is it to|is|to) (bottom|seabed|sea bed)',
      '(<is there>|got) (much|plenty [of]) [water|depth|room] (under|below|beneath) (us|keel)',
      'how (close|near) (<are we> to|is) (bottom|seabed)',
    ],
    gives: [call('depth_state')],
  },
  {
    examples: ['How deep is it in feet?'],
    says: [
      'how deep is (it|water) in {unit}',
      `how many {unit} [of water] ([<is there>|are] (under|below|beneath) (us|keel|boat)
        |<are we> in) | how many {unit} deep is it`,
    ],
    gives: [read('depth')],
  },
  {
    examples: ['When do we arrive?'],
    names: [
      `(eta|estimated time of arrival|arrival time|time of arrival)
        [[at|to|for|in|into] <destination>] [<like this>]`,
      'time [left|remaining] to (<destination>|go|run) | ttg',
    ],
    says: [
      '[<like this>] <what time> (<will we>|do you think we will) <arrive> [<like this>]',
      `<what time> <are we> (arriving|getting (in|there)|due [in]
        |(likely|expected|due|looking) to <arrive>) [(at|in|into|to) <destination>]`,
      `how (long|many [more] hours|much (longer|time)) [is it|<is there>|is] [left]
        (to go|(to|until) <destination>|(until|before) we (<arrive>|are (there|in))|to <arrive>)
        [<like this>]`,
      'how long (will|does|would) {passage} take',
      `how much longer [is it|<have we>] [to go] | how long (<have we>|is) (left|to go)
        | how long will it take [us] to <arrive> [<like this>]`,
      '(<have we>|got|have you [got]) an eta',
    ],
    gives: [route('eta')],
  },
  {
    examples: ['How far is there to go?'],
    names: [
      '(distance|miles) [left|remaining] to (<destination>|go|run)',
      '(distance|miles) (left|remaining) | dtg',
    ],
    says: [
      `how (far|many [more] miles|much further) [is it|<is there>|is|are] [left]
        ((to go|to run) [to <destination>]|[all way] (to|until) <destination>|until we <arrive>)`,
      'how (far|many miles) [is|are|<have we>] left | how much further [is it]',
      'how (far is|far are we from) {town:place}',
      'how (far [away|off] is|far are we from) destination',
    ],
    gives: [route('distance')],
  },
  {
    examples: ['How far to the next waypoint?'],
    names: [
      `(distance|time|miles|bearing|course|range|eta|heading) [and (bearing|distance|time|eta)]
        [left|remaining] (to|at|for|of) <waypoint>`,
      '<waypoint> [distance|bearing|eta] | course to steer | dtw | btw',
    ],
    says: [
      `how (far|long|many miles|much (further|longer)) [is it|<is there>] [to go] (to|until)
        <waypoint>`,
      `(<what time> <will we>|how long (until|before) we) (get to|reach|be at|arrive at|hit)
        <waypoint>`,
      '(how far [away|off] is|how far are we from|where is) <waypoint>',
      'what is next on route',
      `what (is|will be) (course|heading|leg) (after <waypoint>|(for|on|of) (next|following) leg)
        | how long is (leg after <waypoint>|following leg)`,
      'what [course|heading] (should|do) (i|we) [need to] steer [(for|to) <waypoint>]',
      `what is <waypoint> called
        | (which|what) <waypoint> (is next|<are we> (heading|going|steering) (to|for))`,
      `(when|how long (until|before)) (do we|we) [have to|need to]
        (turn|alter course|change course)`,
      '<are we> (nearly|almost) (at|up to) <waypoint>',
      'how far and (what|which) (bearing|way|course|direction) (to|is) <waypoint>',
    ],
    gives: [route('next')],
  },
  {
    examples: ['Are we on track?'],
    names: ['cross track [error] | xte'],
    says: [
      '<are we> (on|off) (track|course|rhumb line|route) [(for|to) (<waypoint>|<destination>)]',
      `how far (off (track|course|rhumb line) (<are we>|have we (drifted|wandered))
        |(<are we>|have we (drifted|wandered)) off (track|course|rhumb line))`,
    ],
    gives: [route('cross_track')],
  },
  {
    examples: ['Where are we going?'],
    names: ['[active] route | destination'],
    says: [
      `<are we> (nearly|almost) (there|home|in) [yet] | <is there> (far|long|much further) to go
        | is it (far|much further) | are we there yet`,
      'where (are we|am i) (going|headed|heading|bound)',
      '<is there> (a|an active) route [set|active]',
    ],
    gives: [route()],
  },
  {
    examples: ['Will it be dark when we arrive?'],
    says: [
      'will it be (dark|light|daylight) (when|by time) we <arrive>',
      '<will we> <arrive> (in|after) dark',
    ],
    gives: [
      call('get_route', { want: 'eta', to: '{place}' }),
      call('get_outlook', { about: 'sun' }),
    ],
  },
  {
    examples: ['Are we making good time?'],
    says: [
      `<are we> making (good|decent|any|much|reasonable) (time|progress|speed|headway)
        | how is progress | <are we> (moving|going|getting) along [nicely|<ok>]`,
    ],
    gives: [read('speed'), call('get_route')],
  },
  {
    examples: ['What waypoints are saved?'],
    names: [
      '(saved|stored) (waypoints|routes|places|marks|anchorages)',
      '(nearest|closest) saved (waypoint|place|mark|anchorage)',
    ],
    says: [
      'list [saved] (waypoints|routes|places|marks)',
      '(what|which) (waypoints|routes|places|marks) (are|<have we>) (saved|stored)',
    ],
    gives: [call('start_search', { scope: 'places', keyword: '*' })],
  },
  {
    examples: ['Is the autopilot steering?'],
    says: [
      `is <autopilot> (steering|driving|in (charge|control)|following (route|track|wind)
        |(in|on) (wind|track|route|nav) mode) | who is (steering|driving) [us or <autopilot>]
        | (is (boat|she|it)|are we) (steering (itself|herself|ourselves)|on auto)
        | <are we> hand steering`,
    ],
    gives: [read('autopilot state')],
  },
  {
    examples: ['Do we have a GPS fix?'],
    says: [
      '<have we> (a [good|decent] [gps] (fix|lock)|[lost] gps [fix|signal])',
      'is gps [fix|signal] (<working>|<ok>|<broken>|any good)',
    ],
    gives: [call('get_active_alarms', { topic: 'position' })],
  },
  {
    examples: ['How many satellites can we see?'],
    says: [
      `how many (satellites|sats)
        (can (we|gps|you) see|(is|are) (gps|we) (seeing|tracking|using|getting)|are in view)`,
    ],
    gives: [read('satellites')],
  },
  {
    examples: ['Where is the man overboard?'],
    says: [
      `(where is|how far [away|back] is|which way [back] (to|is)|[what] (course|heading|bearing)
        [do i steer] [back] (to|for)|how far [back] to) <casualty>`,
      `(which way|what (course|heading)) do (i|we) (steer|turn|go)
        (to get back to|[back] (to|for)) <casualty>`,
      'is <casualty> (transmitting|showing|sending)',
      'where is he | how far back is (he|she) [and which way do i (turn|go|steer)]',
    ],
    names: [
      '<casualty> (position|bearing|range)',
      '(range|distance|bearing) [and (range|distance|bearing)] (to|of) <casualty>',
    ],
    gives: [read('man overboard position')],
  },
]
