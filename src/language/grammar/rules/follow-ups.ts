// Words that are no question by themselves, and change one thing in the question before.
import { call, read, type Rule } from '../rule.ts'

export const FOLLOW_UPS: readonly Rule[] = [
  {
    after: 'How deep is it?',
    examples: ['And in feet?'],
    says: [
      `[<and for>|what is (that|it)|give me (that|it)|(can i have|convert) (that|it)]
        (in|to|as a) {unit}`,
      'how (many|much is that in) {unit} [is that]',
    ],
    gives: { amends: { unit: '{unit}' } },
  },
  {
    after: 'How full is the port fuel tank?',
    examples: ['And in total?'],
    says: ['[<and for>|what is (that|it)|how much [is that]] <in all>'],
    gives: { amends: { which: 'total' } },
  },
  {
    after: 'How hot is the port engine?',
    examples: ['What about the starboard one?'],
    says: ['[<and for>] [on|for] {which} [one|side|tank|engine|battery|bank]'],
    gives: { amends: { which: '{which}' } },
  },
  {
    after: 'How hot is the port engine?',
    examples: ['And the other one?'],
    says: ['[<and for>] other (one|side|engine|tank)'],
    gives: { amends: { which: 'other' } },
  },
  {
    after: 'When is low water?',
    examples: ['And high?'],
    says: ['[<and for>] {bare tide:tide}'],
    gives: { amends: { tide: '{tide}' } },
  },
  {
    after: 'When is low water?',
    examples: ['Is it rising?'],
    says: ['is it <tide runs> [or <tide runs>]'],
    gives: { amends: { tide: 'tide' } },
  },
  {
    after: 'How much solar are we getting?',
    examples: ['And yesterday?'],
    says: ['[<and for>|what (was|were) (it|that|they)] [for] {over:period}'],
    gives: { amends: { period: '{period}' } },
  },
  {
    after: 'How windy is it?',
    examples: ['And an hour ago?'],
    says: ['[<and for>|what was (it|that)] {moment:at}'],
    gives: { amends: { at: '{at}' } },
  },
  {
    after: 'When is sunset?',
    examples: ['And tomorrow?'],
    says: ['[<and for>] [for] {day}'],
    gives: { amends: { day: '{day}' } },
  },
  {
    after: 'How windy is it?',
    examples: ['What was the maximum overnight?'],
    says: ['[<and for>|what (was|is)] [on] {extreme} [it (got|has been)] [{over:period}]'],
    gives: { amends: { want: '{extreme}', period: '{period}' } },
  },
  {
    after: 'When do we arrive?',
    examples: ['And at 7 knots?'],
    says: [
      `[<and for>|what] (<at speed>|with [a] <reserve>|(at|using) {rate}|{speed}
        |[for] {length:distance}|[for|at] {ratio:scope}|[to|at] {share:level})`,
    ],
    gives: {
      amends: {
        distance: '{distance}',
        scope: '{scope}',
        level: '{level}',
        speed: '{speed}',
        reserve: '{reserve}',
        rate: '{rate}',
      },
    },
  },
  {
    after: 'Where is the ferry?',
    examples: ['And the tanker?'],
    says: ['(<and for>|and) {described:vessel}'],
    gives: { amends: { vessel: '{vessel}' } },
  },
  {
    after: 'How cold is the fridge?',
    examples: ['What about the freezer?'],
    says: ['(<and for>|and|[and|what is|what about|and what is] (its|their)) {reading:subject}'],
    gives: { amends: { subject: '{subject}' } },
  },
  {
    after: 'How deep is it?',
    examples: ['And now?'],
    says: ['[<and for>|what is it] now'],
    gives: { amends: { now: 'now' } },
  },
  {
    after: 'How deep is it?',
    examples: ['Say that again'],
    says: ['[check|say that|say|come] again | repeat [that]'],
    gives: { amends: {} },
  },
  {
    after: 'How windy is it?',
    examples: ['Where from?'],
    says: ['where from | from where | which (way|direction)'],
    gives: { amends: { subject: 'direction' } },
  },
  {
    after: 'What is the fridge doing?',
    examples: ['How cold is it?'],
    says: ['how (hot|warm|cold) [is it [in there|running]|are they [running]]'],
    gives: { amends: { subject: 'temperature' } },
  },
  {
    after: 'What is the wind speed?',
    examples: ['How old is that reading?'],
    says: [
      'how (old|recent|fresh) is (that|it|this) [reading|figure|number|data]',
      'is (that|this) [reading|figure|number] (current|live|up to date|fresh|recent|stale|old)',
    ],
    gives: { amends: { again: 'age' } },
  },
  {
    after: 'Did any alarms go off in the night?',
    examples: ['For how long?'],
    says: [
      '[for] how long [for]',
      'how long (did (it|that) (last|run|go on|sound)|was (it|that) on) [for]',
    ],
    gives: { amends: { again: 'length' } },
  },
  {
    after: 'What was the biggest gust overnight?',
    examples: ['When was that?'],
    says: [
      '<what time> (was|is) that | <what time> (was it|did (that|it) happen) | when | at what time',
    ],
    gives: { amends: { again: 'time' } },
  },
  {
    after: 'Is the barometer falling?',
    examples: ['By how much?'],
    says: ['[by] how much | how (fast|quickly) | since when'],
    gives: { amends: { again: 'change' } },
  },
  {
    after: 'What is our heading?',
    examples: ['Is that true or magnetic?'],
    says: ['is that (true or (magnetic|apparent)|(magnetic|apparent) or true)'],
    gives: { amends: { again: 'kind' } },
  },
  {
    after: 'When is high water?',
    examples: ['How high does it get?'],
    says: [
      'how (high|low|big) [is (it|that)|(will|does) (it|that) (be|get|go)]',
      '[what|what is] height [is (it|that)]',
    ],
    gives: { amends: { again: 'height' } },
  },
  {
    after: 'When is sunset?',
    examples: ['How long until then?'],
    says: ['how long [is that|until then|to go|from now] | how much longer'],
    gives: { amends: { again: 'wait' } },
  },
  {
    after: 'How far is there to go?',
    examples: ['How long?'],
    says: ['how long | when'],
    gives: { amends: { ofRoute: 'eta' } },
  },
  {
    after: 'How deep is it?',
    examples: ['Is that from the keel or the surface?'],
    says: [
      `is that [measured] (from|under|below) (keel|surface|waterline|transducer)
        or [from|under|below] (keel|surface|waterline|transducer)`,
    ],
    gives: { amends: { again: 'reference' } },
  },
  {
    after: 'How far are we from the anchor?',
    examples: ['And what is the alarm set to?'],
    says: ['what is (alarm|limit|radius|it) [radius] set (to|at) | what is (limit|radius)'],
    gives: { amends: { again: 'limit' } },
  },
  {
    after: 'How cold is the fridge?',
    examples: ['Is that a lot?'],
    says: [
      'is {gauged:it} (<ok>|normal|bad|a lot|[too] (high|low|hot|warm|cold)|[warm|cold] enough)',
    ],
    gives: [read('{it}')],
  },
  {
    after: 'How deep is it?',
    examples: ['Is that enough?'],
    says: ['is {judged:check} ([deep] enough|safe|bad|too shallow|a (problem|worry))'],
    gives: [call('get_active_alarms', { topic: '{check}' })],
  },
  {
    after: 'Where is the ferry?',
    examples: ['How fast?'],
    says: [
      'how fast | [what [is]] (speed|course|heading) [and (speed|course|heading)] | which way',
    ],
    gives: { amends: { ofVessel: 'motion' } },
  },
  {
    after: 'Where is the ferry?',
    examples: ['How close, and when?'],
    says: ['how close [and when] | when | how soon | [what is] (cpa|tcpa) [and tcpa]'],
    gives: { amends: { ofVessel: 'risk' } },
  },
  {
    after: 'What is the nearest boat called?',
    examples: ['How far off?'],
    says: ['how far [off|away] | where | [what] (range|bearing) [and (range|bearing)]'],
    gives: { amends: { ofVessel: 'where' } },
  },
  {
    after: 'What revs is the port engine doing?',
    examples: ['Oil pressure?'],
    names: ['{part:subject}'],
    gives: { amends: { subject: '{subject}' } },
  },
]
