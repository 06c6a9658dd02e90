// Other vessels.
import { call, type Rule } from '../rule.ts'

const about = (want?: string) => call('get_nearby_vessels', { vessel: '{vessel}', want })

export const TRAFFIC: readonly Rule[] = [
  {
    examples: ['Any ships nearby?'],
    names: [
      '[nearby] (ships|boats|vessels|shipping|traffic|targets) [<nearby>]',
      'ais [targets|traffic|contacts|picture]',
    ],
    says: [
      '(<any>|how many) [other] <ships> [are|is|<is there>|can (you|we) see] [<nearby>] [<nearby>]',
      '(what|which) [other] <ships> (are|is|<is there>|can (you|we) see) [<nearby>]',
      '[is|is there] (anyone|anything|someone) [else] <nearby>',
      '(who|what) [else] is (<nearby>)',
      `is coast clear | is it [all] clear [out there|around us]
        | is there (a|another) <ships> <nearby> | <have we> any company`,
      '(list|show [me]) [all] [nearby] <ships> [<nearby>]',
    ],
    gives: [call('get_nearby_vessels')],
  },
  {
    examples: ['Which ships are within 5 miles?'],
    says: [
      `(<any>|how many|what|which|(list|show [me]|give me) [all]|all|who
        |[is there|is] (anyone|anything)|[show me|list] everything) [<ships>]
        [are|is|<is there>] [on ais] (within|inside|closer than) {miles} [of us]`,
      '<ships> within {miles} [of us]',
    ],
    gives: [call('get_nearby_vessels', { range_nm: '{miles}' })],
  },
  {
    examples: ['Is anything going to hit us?'],
    names: [
      'collision (risk[s]|check)',
      '(cpa|cpas|tcpa) [and tcpa]',
      '(closest|smallest) (cpa|approach|point of approach)',
    ],
    says: [
      `([is|is there] (anything|anyone|something|someone) [big|large]|is that [big]
        (ship|boat|vessel)|<any> <ships>|(is|are) any [of] [those|these] (<ships>|them))
        [out there|on ais] <a threat>`,
      `(<any> <ships>|[is there] (anyone|anything)) (<nearby> <to worry about>)
        | [is there] anyone <to worry about> | <any> <ships> <to worry about>`,
      '[<is there>] [any|a] ((risk|danger|chance) of [a] collision|collision (risk[s]|danger))',
      `<are we> (on a collision course [with (anyone|anything)]|going to hit (anyone|anything)
        |clear of [all] (traffic|shipping|ships))`,
      `[is there] (anything|anyone|any <ships>) (i|we) (need to|have to|should)
        (avoid|dodge|give way to|keep clear of)`,
      `(<do we> (need|have) to|should (i|we)) ((alter [course]|change course|give way) (for|to)
        (anyone|anything|any <ships>)|get out of (anyone way|way)|take avoiding action)`,
      `(which|what) (<ships>|one) (is (most dangerous|biggest (risk|threat))
        |(will|is going to) (pass|come|get) (closest|nearest) [to us]|(passes|comes) closest
        |has (closest|smallest|lowest) cpa|should i (worry about|watch|keep an eye on))`,
      'what is closest (any <ships>|anything|anyone) (will|is going to) (get|come|pass)',
      '(who|what) is (crossing [ahead [of us]|us|bow]|closing [on us])',
      'how (long|many minutes) (to|until) (cpa|closest approach)',
      `(will (anything|anyone|any <ships>)|is (anything|anyone|any <ships>) going to)
        (come|pass|get) (within|closer than|inside) {length} [of us]`,
    ],
    gives: [call('get_nearby_vessels', { want: 'risk' })],
  },
  {
    examples: ['Where is the nearest ship?'],
    says: [
      'where is {vessel}',
      'how (far [away|off]|close|near) (is|are) {vessel} [away|off|from us|to us]',
      'how far <are we> from {vessel}',
      '[what is] (range|distance|bearing) [and (bearing|range|distance)] (to|of) {vessel}',
      '[what is] {vessel} (range|distance|bearing|position) [and (bearing|range|distance)]',
    ],
    gives: [about('where')],
  },
  {
    examples: ['How close will the nearest ship pass?'],
    says: [
      `is {vessel} (<a threat>|going to (miss|clear) us
        |(going to (pass|cross|go)|passing|crossing) (ahead|astern|clear|behind|in front|bow
        |stern) [of us|us] [or (ahead|astern|behind|in front)] [of us|us])`,
      `will {vessel} (hit us|miss us|clear us|(pass|cross)
        (ahead|astern|behind|in front|clear|close) [of us] [or (ahead|astern|behind)] [of us])`,
      `(how (close|near|far off)|when|how soon) (will|does|is) {vessel} [going to]
        (pass|passing|come|get|cross|be closest) [us|to us] [and when]`,
      'how close <will we> (pass|come|get) [to] {vessel}',
      `[what is|when is] (cpa|tcpa|closest [point of] approach) [and tcpa] (of|with|for|on|to)
        {vessel}`,
      '[what is|when is] {vessel} (cpa|tcpa|closest [point of] approach) [and tcpa]',
      `(<will we> (hit|clear|miss)|<are we> on a collision course with
        |(should i|do i need to) (worry|be worried) about) {vessel}`,
      `(will {vessel}|is {vessel} going to) (stay|keep|pass|come|get)
        ({test} {length}|within {length}|[well] clear) [off|away|of us|from us]`,
      'how long [<have we>] (until|before) {vessel} (gets to|reaches|passes|crosses|is on) us',
      `(<do we> (need|have) to|should (i|we))
        (alter [course]|change course|give way|slow down|turn) (for|to avoid|to) {vessel}`,
      `is {vessel} ((getting|coming) [any] (closer|nearer)|(moving|going) away|opening)
        [or can (i|we) (forget about|ignore) (it|her)]`,
      `(is {vessel} going to|will {vessel}) (pass clear|miss us|clear us) or
        (<do we> (need|have) to|should (i|we)) (alter [course]|change course|turn)`,
      'is {vessel} (following us|catching [us] [up]|gaining [on us]|overtaking [us])',
      'is (bearing (on|of|to) {vessel}|{vessel} bearing) (changing|steady|constant)',
    ],
    gives: [about('risk')],
  },
  {
    examples: ['What is the nearest boat called?'],
    says: [
      'what is {vessel} called',
      '[what is|give me] {vessel} <identity> [and <identity>]',
      '[what is|give me] <identity> [and <identity>] (of|for) {vessel}',
      'who is {vessel}',
      'what (kind|type|sort) of (ship|boat|vessel) is {vessel}',
      'how (big|long) is {vessel}',
    ],
    gives: [about('identity')],
  },
  {
    examples: ['How fast is the nearest ship going?'],
    says: [
      'how fast (is|are) {vessel} [going|moving|travelling]',
      '(where|(which|what) (way|direction)) (is|are) {vessel} (going|heading|headed|bound)',
      'what (speed|course) is {vessel} (doing|making|on|steering)',
      '[what is] {vessel} (speed|course|heading|destination) [and (speed|course|heading)]',
      '[what is] (speed|course|heading) [and (speed|course|heading)] of {vessel}',
      'is {vessel} (moving|dragging|anchored|at anchor|under way|stopped)',
    ],
    gives: [about('motion')],
  },
  {
    examples: ['Tell me about the ferry'],
    says: [
      `(what is {vessel} (doing|up to)|tell me [more] about {vessel}
        |what do (you|we) know about {vessel}|[more] (details|info) on {vessel})`,
      '(what|who) (is|are) {described:vessel}',
      '(what|which) <ships> is (that|this) [{bearing:vessel}]',
      '(<any>|is there a) {described:vessel} [<nearby>]',
      `([is there|is] (anything|anyone|any <ships>)|(what|who) is [that]) [coming [up]]
        {bearing:vessel}`,
      '[is|can you see] {vessel} (on ais|nearby)',
      '{described:vessel}',
    ],
    gives: [about()],
  },
  {
    examples: ['Which ship is closest?'],
    says: ['((which|what) (<ships>|one)|who|what) is (nearest|closest) [to us]'],
    gives: [call('get_nearby_vessels', { vessel: 'nearest' })],
  },
]
