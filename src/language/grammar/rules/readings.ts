// What one instrument reads now.
import { call, read, type Rule } from '../rule.ts'

export const READINGS: readonly Rule[] = [
  {
    examples: ['What is the wind doing?', 'What is the sea temperature?', 'What is our heading?'],
    names: ['[that] {subject} [(in|as a) {unit}]'],
    says: [
      'what is {it} [<as it stands>] [in {unit}]',
      `(what [(kind|sort) of]|which|how (much|many)) {quantity:subject}
        (<are we> (on|at|doing|making|running [at]|turning|getting|seeing|showing|reading)
        |<have we>|is it|is there)`,
      `how (much {subject}|many {quantity:subject})
        [<is there>|is|are|<are we> (carrying|making|getting)] [left|remaining] [in {unit}]`,
      'how (much|many {unit}) (is|are|<is there>) [left] in {thing}',
      'what (<have we>|is left|is) (in|on|for) {subject}',
      '(<have we>|got) (a|an) {subject} [reading]',
    ],
    gives: [read('{subject} {it} {thing}')],
  },
  {
    examples: ['How cold is the fridge?', 'How full is the holding tank?'],
    says: [
      `how {quality} (is|are) [it] [in|inside] {subject} [and {subject:subject2}]
        [running|getting|going|blowing] [today] [in {unit}]`,
      'how close to {quality} (is|are) {subject}',
      'how {quality} has it got in {subject}',
      `(is|are) [it] {subject} [running|keeping|staying|getting] [too|very|nearly|almost|a bit]
        {quality} [enough|yet]`,
      'is it [too|very] {quality} [in] {subject}',
    ],
    gives: [read('{subject} {quality}')],
  },
  {
    examples: ['What revs is the engine doing?'],
    says: [
      `(what|how many|how much) {counted} (is|are|does) {subject}
        [at|on|doing|running [at]|turning [at]|showing|reading|making|producing|giving
        |putting (out|in)|drawing|pulling|using|taking|have|got]`,
      '(what|how many|how much) {counted} (is|are|<is there>) [left] (in|on|at) {subject}',
      `(what|how many|how much) {counted} (is|are)
        (going (in|into|in to|to)|coming (from|out of|in from|off)) {subject}`,
      `(what|how many|how much) {counted} <are we> (getting|pulling|drawing|taking|putting)
        (from|out of|into|off) {subject}`,
      '(has|have) {subject} got enough {counted} [in it]',
    ],
    gives: [read('{subject} {counted}')],
  },
  {
    examples: ['Is the anchor light on?', 'Is the autopilot engaged?'],
    says: [
      `(is|are) [both|all] {thing} [switched|turned]
        (on|off|on or off|running|engaged|lit|active|open|closed|shut|connected|in standby)`,
      '[see|know] (if|whether) {thing} (is|are) (on|off|running|engaged)',
      '(did|have) (i|we) (leave|left) {subject} (on|running|open)',
      '<are we> (on|under|running|using) {subject}',
      'what mode is {subject} in',
    ],
    gives: [read('{thing} {subject} state')],
  },
  {
    examples: ['Is the fridge OK?'],
    says: [
      '(is|are) {subject} [looking|doing] (<ok>|working|reading|alive|low|getting low|running low)',
      'how (is|are) {subject} [doing|looking|holding up] (today|this morning)',
      '(is|are) {subject} (holding|keeping|staying) (temp|temperature|its temperature)',
      '{subject} (ok|all right)',
      'how (low|high) (is|are) {subject}',
      `(<do we> need [to (get|take on|fill up with|top up)] [any|more|some] {tank:subject}
        [soon|yet])|<are we> [getting] (low on|short of|running low on|running out of|ok for
        |good on|good for) {tank:subject}`,
    ],
    gives: [read('{thing} {subject}')],
  },
  {
    examples: ['What are the true and apparent wind speeds?'],
    names: ['[both] {which} and {which:which2} {subject}', '{subject} {which} and {which:which2}'],
    gives: [read('{which} {subject}')],
  },
  {
    examples: ['Give me all the tank levels'],
    names: [
      '(both|all|each|every) [of] {subject}',
      '{subject} [on|for|in|of] both [sides|engines|tanks|banks]',
    ],
    gives: [read('{subject}')],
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
      'what (time|day|date) is it [today|locally|in utc|utc]',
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
    examples: ['What do we draw?'],
    says: ['(what|how much [water]) <do we> draw'],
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
      '(which|what) lights (are|is) (on|lit)',
      '(are|<did we> (leave|left)) any lights [left] on',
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
    gives: [read('{thing} temperature')],
  },
  {
    examples: ['Anchor light on?'],
    says: ['{subject} (on|off|running|engaged)'],
    needsQuestionMark: true,
    gives: [read('{subject} state')],
  },
]
