// What one instrument reads now.
import { call, read, type Rule } from '../rule.ts'

export const READINGS: readonly Rule[] = [
  {
    examples: ['What is the wind doing?', 'What is the sea temperature?', 'What is our heading?'],
    names: ['[that] {subject} [(in|as a) {unit}]'],
    says: [
      'what is {it} [<as it stands>] [in {unit}]',
      `(what [(kind|sort) of]|which|how (much|many)) {quantity:subject}
        (<are we> <showing>|<have we> [on|in]|is it|is there) [<hereabouts>]`,
      `how (much {subject}|many {quantity:subject}) [<is there> [on|in]|is|are|<are we>
        (carrying|making|getting|seeing|tracking)] [left|remaining] [in {unit}|<hereabouts>]`,
      'how (much|many {unit}) (is|are|<is there>) [left] in [each|both] {thing}',
      'what (<have we>|is left|is) (in|on|for) {subject}',
      '(<have we>|got) (a|an) {subject} [reading]',
      '<is there> (much|anything|a lot|plenty) left in {thing}',
      'what (was last {subject} [reading] [<we saw>]|did {thing} last (say|read|show))',
      '<are we> (getting|seeing|showing|making) (a|an|any|much) {quantity:subject}',
      'how much (is|are) {subject} (doing|giving [us]|generating|bringing in|showing|reading)',
      'how many miles [are|<is there>] on {subject} [<in all>]',
    ],
    gives: [read('{subject} {it} {thing}')],
  },
  {
    examples: ['How cold is the fridge?', 'How full is the holding tank?'],
    says: [
      `how {quality} (is|are) [it] [[down|up|back] in|inside] {subject} [and {subject:subject2}]
        [running|getting|going|blowing] [today] [in {unit}]`,
      'how (close|near) (to {quality} (is|are) {subject}|(is|are) {subject} to [being] {quality})',
      'how {quality} has it got in {subject}',
      `(is|are) [it|both|either] {subject} [running|keeping|staying|getting]
        [<somewhat>|nice and] {quality} [enough|at all] [<purpose>] [yet]`,
      'is it [getting] [<somewhat>] {quality} [enough] [[down] in] {subject}',
      '{subject} (running|keeping|staying|getting) [<somewhat>] {quality} [enough]',
    ],
    gives: [read('{subject} {quality}')],
  },
  {
    examples: ['Is the engine up to temperature?'],
    says: [
      '(is|are) [both] {subject} ((up|down) to (temp|temperature)|warmed up|at temperature) [yet]',
    ],
    gives: [read('{subject} temperature')],
  },
  {
    examples: ['Is the beer cold?'],
    says: [
      `(is|are|will) {chilled} [going to] [be|stay|staying|keeping]
        (cold|cool|frozen|chilled|safe|<ok>) [enough|yet] [in (fridge|freezer)]`,
    ],
    gives: [read('{chilled} temperature')],
  },
  {
    examples: ['How cold is it in here?'],
    names: ['{quantity:measure} (in here|down here)'],
    says: [
      'how {quality} is it (in here|down here|[down] below)',
      'is it [<somewhat>] {quality} (in here|down here|[down] below)',
    ],
    gives: [read('inside {quality} {measure}')],
  },
  {
    examples: ['Is the cabin stuffy?'],
    says: [
      `is (cabin|saloon) (stuffy|comfortable|cosy)
        | is it (stuffy|comfortable|cosy) (inside|in here|[down] below)`,
      'what is it like (inside|[down] below|in (cabin|saloon))',
    ],
    gives: [read('inside temperature'), read('inside humidity')],
  },
  {
    examples: ['What revs is the engine doing?'],
    says: [
      '(what|how many|how much) {counted} (is|are|does) {subject} [<giving>]',
      `(what|how many|how much) {counted} (is|are|<is there>|<are we> (seeing|carrying|showing))
        [left] (in|on|at) {subject}`,
      `(what|how many|how much) {counted} (is|are)
        (going (in|into|in to|to)|coming (from|out of|in from|off)) {subject}`,
      `(what|how many|how much) {counted} <are we> (getting|pulling|drawing|taking|putting)
        (from|out of|into|off) {subject}`,
      '(has|have) {subject} got enough {counted} [in it]',
    ],
    gives: [read('{subject} {counted}')],
  },
  {
    examples: ['What is the oil pressure like on the starboard engine?'],
    says: [
      '<ask for> {quantity:measure} <reads> (on|in|for|at|inside) {subject}',
      `(what [(kind|sort) of]|how much) {quantity:measure} (<are we> <showing>|<is there>|is it)
        (on|in|from|at|inside) {subject}`,
      '(what [(kind|sort) of]|how much) {quantity:measure} (is|are) {subject} <giving>',
      '<ask for> {quantity:measure} (down|up|back) in {subject}',
    ],
    gives: [read('{subject} {measure}')],
  },
  {
    examples: ['What is the thermostat set to?'],
    says: ['what (is|have (we|i)) [got] {subject} set (to|at|on|for)'],
    gives: [read('{subject} target')],
  },
  {
    examples: ['Is the anchor light on?', 'Is the autopilot engaged?'],
    says: [
      `(is|are) [both|all|either] {thing} [switched|turned|left] (on|off|on or off|off or on
        |running|going|engaged|lit|showing|burning|active|open|closed|shut|connected
        |(in|on) (standby|auto)) [or (not|off|did (someone|i|we) (switch|turn) it off)]`,
      '[see|know] (if|whether) {thing} (is|are) (on|off|running|engaged)',
      `(did|have|has) (i|we|someone|anyone) ((leave|left) {subject} (on|running|open)
        |(remember to (turn|switch|put)|turn|turned|switch|switched|put)
        ({subject} (on|off)|(on|off) {subject}))`,
      '<are we> (on|under|running|using) {subject}',
      'what mode is {subject} in',
      '<have we> {subject} (on|running|going|engaged)',
      '<are we> showing [a|an] {subject}',
      'did (i|we) (remember|forget) {light:subject}',
    ],
    gives: [read('{thing} {subject} state')],
  },
  {
    examples: ['Is the fridge OK?'],
    says: [
      `(is|are) [both|all] {subject} [both|all] [looking|doing|running|going] (<ok>|normal|back
        [on|up] [yet]|<working>|<broken>|[getting|running] [<somewhat>] low) [or (not|what)]`,
      'how (is|are) {subject} [doing|looking|holding up] (today|this morning)',
      '(is|are) {subject} (holding|keeping|staying) (temp|temperature|its temperature)',
      '{subject} (ok|all right|working|behaving [itself])',
      'how (low|high) (is|are) {subject}',
      `(<do we> need [to (get|take on|fill up with|top up)] [any|more|some] {tank:subject}
        [soon|yet])|<are we> [getting] (low on|short of|running low on|running out of|ok for
        |good on|good for) {tank:subject}`,
      '(has|have) {subject} <failed> | did {subject} (die|fail|pack up|drop out|stop working)',
      '<are we> (getting|receiving) [a|any] {subject} (reading[s]|data|signal)',
      `when did (we last (hear from {subject}|(get|have) [a|an] {subject} reading)|{subject}
        (drop out|go (quiet|blank|dead)|stop (working|reading|updating)|last (update|report)))`,
      'how (old|fresh|recent|stale) is ({it:thing}|[that] {subject}) [reading|figure|number|data]',
      '(<do we> (need|have)|is it time) to <fill> {tank:subject} [up] [soon|yet|today]',
      'does {tank:subject} need (filling|topping) [up] [soon|yet]',
      '(is|are) {subject} (doing|pulling|drawing|making|giving [us]|putting (in|out)|using) <much>',
      'have we lost {quantity:subject}',
      'how long (has|have) {subject} been (<broken>|out|down|quiet|blank)',
      '(<is there>) (enough|plenty of) {tank:subject} [left] <purpose>',
      '(is|are) {subject} (going|running) (flat|out|dry)',
      'is {thing} (<working>|<broken>|getting low)',
      '(should (i|we)|<do we> need to) <fill> {tank:subject} [soon|today|before we <leave>]',
      `why (is {subject} (<broken>|blank|missing)|is there no {subject} [reading|data]
        |can (i|we) not see {quantity:subject})`,
      'can (i|we) (trust|rely on) {subject}',
      '(is|are) {subject} (drawing|using|getting) [any] power',
      'how (flat|charged) is {subject}',
    ],
    gives: [read('{thing} {subject}')],
  },
  {
    examples: ['What are the true and apparent wind speeds?'],
    names: [
      '[both] {which} (and|versus) {which:which2} {subject}',
      '{subject} {which} (and|versus) {which:which2}',
    ],
    gives: [read('{which} {subject}')],
  },
  {
    examples: ['Give me the oil pressure and hours on both engines'],
    names: [
      '{subject} [and {subject:subject2}] [on|for|of|in|from] (both|each|two) [of] <engines>',
    ],
    says: [
      '(what is|what are|how is|how are) {subject} <reads> (on|for) (both|each|two) [of] <engines>',
    ],
    gives: [read('engine {subject}')],
  },
  {
    examples: ['Give me all the tank levels'],
    names: [
      '(both|all|each|every|the two|our two) [of] {subject}',
      '{subject} [on|for|in|of] (both|each) [side[s]|tank[s]|bank[s]]',
    ],
    gives: [read('{subject}')],
  },
  {
    examples: ['Are we in gear?'],
    says: [
      '(<are we>|(is|are) <engines>) in (gear|neutral|forward|reverse)',
      '(what|which) gear <are we> in',
    ],
    gives: [read('gear')],
  },
  {
    examples: ['What time is it?'],
    names: [
      '[local|ship|ships|boat] time [zone]',
      'timezone',
      '[today] date',
      'utc [time]',
      'time (in utc|utc)',
    ],
    says: [
      'what (time|day|date|day of week) is it [today|locally|in utc|utc]',
      'what time it is',
      '(what|which) (time zone|timezone) <are we> (in|on)',
      '[have you] got time',
      'what is date today',
    ],
    gives: [call('get_local_time')],
  },
  {
    examples: ['How tall is the mast?'],
    says: [
      'how (tall|high) (is (mast|rig|boat)|are we)',
      'how much (bridge|overhead) clearance <do we> need',
    ],
    gives: [read('air draft')],
  },
  {
    examples: ['Will we fit under a 20 metre bridge?'],
    says: [
      `<will we> (<fit under>|clear) [a|an] ({length} [high] (bridge|clearance|span|cable)
        |bridge (with|of|at) [a clearance of] {length} [[of] clearance])`,
      `(there is a bridge [ahead|coming up] (with|of|at)|bridge [ahead] (is|has|clearance is))
        {length} [[of] clearance|high]
        (<will we> (<fit under>|clear|fit|make it) [it]|<are we> <ok>)`,
    ],
    gives: [call('compare', { subject: 'air draft', test: 'below', to: '{length}' })],
  },
  {
    examples: ['What do we draw?'],
    says: [
      `(what|how much [water]) <do we> (draw|need to float) | we draw (what|how much)
        | how deep is keel`,
    ],
    gives: [read('draft')],
  },
  {
    examples: ['How long is the boat?'],
    says: ['how long is (boat|this boat)'],
    gives: [read('length')],
  },
  {
    examples: ['How wide is the boat?'],
    says: ['how wide (is boat|are we)'],
    gives: [read('beam')],
  },
  {
    examples: ['What is this boat called?'],
    names: ['(boat|vessel|ship) name', 'name of [this] (boat|vessel)'],
    says: ['what is [this] boat called'],
    gives: [read('name')],
  },
  {
    examples: ['Which lights are on?'],
    says: [
      `(which|what) lights ((are|is|<have we>) (on|lit|showing)|<are we> showing)
        | any lights [left] on`,
      '(are|<did we> (leave|left)|<are we> leaving|<have we>) any lights [left] on',
    ],
    gives: [read('lights')],
  },
  {
    examples: ['What is switched on?'],
    says: ['what is (switched|turned) on', '(which|what) switches are on'],
    gives: [read('switches')],
  },
  {
    examples: ['What are the air and sea temperatures?'],
    names: ['{warm thing:thing} and {warm thing:thing2} (temperature[s]|temp[s])'],
    says: [
      'how (warm|hot|cold) is it {warm thing:thing} (and|versus|compared to) {warm thing:thing2}',
    ],
    gives: [read('{thing} temperature')],
  },
  {
    examples: ['Anchor light on?'],
    says: ['{subject} (on|off|running|engaged)'],
    needsQuestionMark: true,
    gives: [read('{subject} state')],
  },
]
