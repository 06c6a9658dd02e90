// Watches, reminders, notes and switches.
import { call, type Rule } from '../rule.ts'

const watch = (when: string, args: Record<string, string> = {}) =>
  call('set_watch', { when, ...args, via: '{via}' })
const LEVEL = { level: '{level}' }

/** The order may come before its condition or after it, or be that of the clause before. */
const either = (condition: string): string[] => [
  `<wake me> <if> (${condition})`,
  `<if> (${condition}) [then] <wake me>`,
  `{or:via} (${condition})`,
]

export const ORDERS: readonly Rule[] = [
  {
    examples: ['Wake me if the wind goes over 25 knots'],
    says: [
      ...either('[either|any|one of] {reading} [ever] {crosses:test} {figure:level}'),
      ...either('we (have|get|see) {test} {figure:level} [of] {reading} [left]'),
      '(wake|alert|warn) (me|us) [up] <if> {reading} (is|are) {test} {figure:level}',
      '<set alarm> (for|on|if|when) {reading} ({test}|{crosses:test}) {figure:level}',
      `(watch|keep an eye on|monitor) {reading} and <wake me> <if> (it|they) {crosses:test}
        {figure:level}`,
    ],
    gives: [watch('{test}', { subject: '{reading}', ...LEVEL })],
  },
  {
    examples: ['Wake me if it blows over 30 knots'],
    says: either(`it ((blows|gusts|starts (blowing|gusting)) {test} {figure:level}
      |{crosses:test} {speed:level} of wind)`),
    gives: [watch('{test}', { subject: 'wind speed', ...LEVEL })],
  },
  {
    examples: ['Warn me if the engine gets hotter than 90'],
    says: [
      ...either(
        '[either|any] {subject} (get[s]|goes|run[s]|is) [any] {warmer:test} than {figure:level}',
      ),
    ],
    gives: [watch('{test}', { subject: '{subject} temperature', ...LEVEL })],
  },
  {
    examples: ['Set a wind alarm for 30 knots'],
    says: [
      ...either('(wind [speed]|gusts) (hit|hits|reach|reaches|gets [up] to) {figure:level}'),
      'set [a] [high] wind (alarm|alert|watch) (for|at|to) {figure:level}',
    ],
    gives: [watch('above', { subject: 'wind speed', ...LEVEL })],
  },
  {
    examples: ['Set a depth alarm for 3 metres'],
    says: [
      ...either(
        `it (gets shallower than|shoals to|shallows to) {length:level}
          | we (get into|are in) less than {length:level} [of water]`,
      ),
      'set [a] (depth|shallow [water]) (alarm|alert|watch) (for|at|to) {figure:level}',
    ],
    gives: [watch('below', { subject: 'depth', ...LEVEL })],
  },
  {
    examples: ['Tell me if we get under 2 metres below the keel'],
    says: [
      ...either(`(we (have|get|go|drop|have got|are)|there is|it (gets|drops|goes)) (less than
        |under|below|[down] to) {length:level} [of water] (under|below|beneath) (keel|us)`),
    ],
    gives: [watch('below', { subject: 'depth below keel', ...LEVEL })],
  },
  {
    examples: ['Tell me if we slow below 4 knots'],
    says: either('we (slow [down]|drop|go|get) {test} {speed:level}'),
    gives: [watch('{test}', { subject: 'speed', ...LEVEL })],
  },
  {
    examples: ['Alert me if the bilge pump runs'],
    says: either('[an|either|any] {thing} {switches:when}'),
    gives: [watch('{when}', { subject: '{thing}' })],
  },
  {
    examples: ['Tell me if we lose shore power'],
    says: [
      ...either(`we lose [shore|dock] power | (shore|dock) power (drops [out]|fails|dies)
        | power (goes|cuts) (out|off)`),
    ],
    gives: [watch('off', { subject: 'shore power' })],
  },
  {
    examples: ['Tell me if the barometer drops by 3 mbar'],
    says: either(
      `{thing} changes | {reading:thing} (changes|drops|falls|rises)
        (by [more than|another]|more than|another) {figure:level}`,
    ),
    gives: [watch('changes', { subject: '{thing}', ...LEVEL })],
  },
  {
    examples: ['Wake me if the wind shifts by 30 degrees'],
    says: either('wind (shifts|changes direction) [[by] [more than] {figure:level}]'),
    gives: [watch('changes', { subject: 'wind direction', ...LEVEL })],
  },
  {
    examples: ['Warn me if a ship comes within 2 miles'],
    says: [
      ...either(
        `([a|any|another] <ships>|anything|anyone|something|someone) (come[s]
          |get[s]|is|pass|passes) (within|closer than|nearer than|inside) {length:level} [of us]`,
      ),
      `<wake me> (about|of) (any <ships>|anything) [that (comes|gets)|coming]
        (within|inside|closer than) {length:level} [of us]`,
      `set [a|an] (ais|traffic|guard [zone]|proximity) (alarm|alert|watch) (for|at|to)
        {length:level}`,
    ],
    gives: [watch('vessel_within', LEVEL)],
  },
  {
    // The tool declines it, and says what it can watch.
    examples: ['Warn me if a ship is going to come within a mile'],
    says: [
      ...either(
        `([a|any|another] <ships>|anything|anyone|something|someone)
          ([is|are] (going|likely|about|set|due) to|will|might|would) (come|get|be|pass)
          (within|closer than|nearer than|inside) {length:level} [of us]`,
      ),
      ...either(
        `[a|any] [<ships> [has a]] (cpa|closest [point of] approach) [is|drops|falls|gets|goes|of]
          (under|below|less than|within|inside) {length:level}`,
      ),
      'set [a] cpa (alarm|alert|watch) (for|at|to) {length:level}',
    ],
    gives: [watch('cpa_within', LEVEL)],
  },
  {
    examples: ['Wake me if we drag'],
    says: either(`(we|boat|<anchor>)
      (drag[s]|(start[s]|begin[s]) (dragging|to drag)|(are|is) dragging|slips
      |(go|goes|swing|swings|drift|drifts|move|moves) (outside|out of) <anchor circle>) [anchor]`),
    gives: [watch('danger', { subject: 'anchor' })],
  },
  {
    examples: ['Wake me if there is a risk of collision'],
    says: [
      ...either(
        `there is [a|any] (collision risk|risk of collision)
        |(anything|anyone|a <ships>) is on a collision course`,
      ),
      ...either(`([a|any] <ships>|anything|anyone) (gets|comes) (too|dangerously) close [to us]
        | (anything|a <ships>) (is going to|might) hit us`),
    ],
    gives: [watch('danger', { subject: 'collision' })],
  },
  {
    examples: ['Wake me if anything goes wrong'],
    says: either(
      '(anything|something) (goes wrong|is wrong|happens)|there is (a|an|any) (<trouble>|alarm)',
    ),
    gives: [watch('danger')],
  },
  {
    examples: ['Wake me if there is water in the bilge'],
    says: either(
      'there is water in bilge|bilge floods|we (flood|take on water|start taking on water)',
    ),
    gives: [watch('danger', { subject: 'flooding' })],
  },
  {
    examples: ['Wake me if the smoke alarm goes off'],
    says: either('there is (smoke|a fire)|(smoke|fire) (alarm|detector) (goes off|sounds|trips)'),
    gives: [watch('danger', { subject: 'fire' })],
  },
  {
    examples: ['Tell me if there is a distress call'],
    says: either('there is a {emergency:subject}'),
    gives: [watch('danger', { subject: '{subject}' })],
  },
  {
    examples: ['Tell me when the battery is full'],
    says: [
      ...either('{reading} (reaches|hits|gets to) (100 %|full)'),
      '<wake me> when {reading} (is|are) (full|[fully] charged)',
    ],
    gives: [watch('above', { subject: '{reading}', level: '100%' })],
  },
  {
    examples: ['Tell me when the water tank is empty'],
    says: [
      ...either('{reading} (reaches|hits|gets to) (0 %|empty)'),
      '<wake me> when {reading} (is|are) empty',
    ],
    gives: [watch('below', { subject: '{reading}', level: '0%' })],
  },
  {
    examples: ['Remind me in 20 minutes to check the oil', 'Wake me at 06:00'],
    says: [
      `(remind (me|us)|<wake me>|set (a|an) (reminder|alarm)) {due:time}
        [(to|about|that|for) ({message}|{short message:message})]`,
      '(remind (me|us)|set a reminder) (to|about|that) {short message:message} {due:time}',
      '{due:time} remind (me|us) (to|about|that) {message}',
      `(set|start|put) [me] [a|an] (reminder|alarm|timer) [on] for {alarm time:time}
        [(to|for) {message}]`,
      '(set|start) (a|an) {span:time} timer [(to|for) {message}]',
      '{due:time} <wake me>',
    ],
    gives: [watch('time', { time: '{time}', message: '{message}' })],
  },
  {
    examples: ['Test the alarm'],
    says: ['test (alarm|watch|watches|watch alarm) [sound]'],
    gives: [watch('test')],
  },
  {
    examples: ['What are you watching?'],
    names: ['[active] (watches|reminders) [and (watches|reminders)]'],
    says: [
      'what are you (watching|monitoring|keeping an eye on) [for]',
      `(what|which|<any>) (watches|reminders|timers|alerts) [or reminders|and reminders]
        ([are|<have we>|have you [got]|did i] (set [up]|running)|<have we>|are (there|active))`,
      '<any> (watches|reminders) | list [all] (watches|reminders)',
      '(what|which) alarms (<have we>|have you [got]|did i) set [up]',
    ],
    gives: [call('list_watches')],
  },
  {
    examples: ['Cancel the wind watch'],
    says: ['<cancel> {watch}', 'stop watching {subject:watch}'],
    gives: [call('cancel_watch', { watch: '{watch}' })],
  },
  {
    examples: ['Note that we changed the oil'],
    says: [
      `(note|(note|jot|write|put) down|log|record|remember|(put|write|note) in (log|logbook))
        that {note:text}`,
      `((make|add|take|write|leave) a (note|log entry)|add to (log|logbook)
        |(put|write) in (log|logbook)|log entry|new note|write this down|note to self
        |(note|jot) [this] down|log this|note) [that|saying] {note:text}`,
      'log {entry:text}',
      'make a note to {note:text}',
    ],
    gives: [call('add_note', { text: '{text}' })],
  },
  {
    examples: ['Correct note 12: it was the port engine'],
    says: ['correct note {number} [to] {note:text}'],
    gives: [call('add_note', { text: '{text}', corrects: '{number}' })],
  },
  {
    examples: ['When did we last change the oil?'],
    says: [
      'when (did|have) (we|i) last {keywords:words}',
      'when was last time (we|i) {keywords:words}',
      'when (was|were) {keywords:words} last {keywords:done}',
      'when was last {keywords:words}',
      'when did (we|i) {chore:words}',
      `how (long|many [engine] hours) [is it|has it been] since
        ((we|i) [last] {chore:words}|last {keywords:words})`,
      `(<any>|find|show [me]|read [me]|search|list|what are) notes (about|on|for|mentioning)
        {keywords:words} [{period}]`,
      'what did (i|we) (note|log|write [down]) about {keywords:words}',
    ],
    gives: [call('find_notes', { words: '{words} {done}', period: '{period}' })],
  },
  {
    examples: ['Show me the notes'],
    names: ['[recent|last|all] (notes|log entries) [[from|for] {period}]', '{period} notes'],
    says: [
      `(<any>|list|what) notes [<is there>|<did we> (make|made|leave|left|write|written)]
        [[from] {period}]`,
      'what (did|have) (i|we) (note|noted|write down|written down) [{period}]',
    ],
    gives: [call('find_notes', { period: '{period}' })],
  },
  {
    examples: ['Turn on the anchor light'],
    says: [
      '(turn|switch|put|set|pop|flick|flip|stick|get|shut) {setting}',
      '{setting} please | please {setting}',
      '(can|could) (i|we) have {setting} please',
    ],
    gives: [call('set_value', { path: '{path}', value: '{value}' })],
  },
]
