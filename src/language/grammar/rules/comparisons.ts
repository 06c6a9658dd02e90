// A reading against a level, another reading or another period.
import { call, type Rule } from '../rule.ts'

const against = (subject: string) =>
  call('compare', { subject, test: '{test}', to: '{to}', period: '{period}' })
const periods = (subject: string) =>
  call('compare', { subject, test: 'difference', period: '{period}', other_period: '{other}' })

export const COMPARISONS: readonly Rule[] = [
  {
    examples: ['Is the battery above 50%?'],
    says: [
      '(is|are) {reading} [running|reading|blowing|sitting] {test} {figure:to} [yet]',
      `(<is there>|<are we>|<are we> (seeing|getting)) {test} {figure:to} [of|in|on] {reading}
        [left] [yet]`,
      `(did|has|have|was|were) {reading} [ever] {crossed:test} {figure:to} [at all] {period}
        [at all]`,
    ],
    gives: [against('{reading}')],
  },
  {
    examples: ['Is it blowing more than force 5?'],
    says: [
      'is it (blowing|gusting) {test} {figure:to} [out there]',
      'is it {test} {speed:to} [out there]',
      'did it (blow|gust) {test} {figure:to} {period}',
    ],
    gives: [against('wind speed')],
  },
  {
    examples: ['Did we use more than 40 litres of water yesterday?'],
    says: ['<did we> (<made>|<used>) {test} {figure:to} of {tallied} {period}'],
    gives: [against('{tallied}')],
  },
  {
    examples: ['Did we do more than 100 miles yesterday?'],
    says: ['<did we> (do|done|run|sail|sailed|cover|covered) {test} {length:to} {period}'],
    gives: [against('distance run')],
  },
  {
    examples: ['Did it blow over 30 at any point?'],
    says: [
      `(did|has|have) {reading} {crossed:test} {figure:to}
        [at all|at any (point|time)|whole time|all along]`,
      'did {blow:reading} {test} {figure:to} [at all|at any (point|time)]',
    ],
    gives: [
      call('compare', {
        subject: '{reading}',
        test: '{test}',
        to: '{to}',
        period: 'the last 24 hours',
      }),
    ],
  },
  {
    examples: ['Is it blowing a gale?'],
    says: ['is it blowing a gale [out there]'],
    gives: [call('compare', { subject: 'wind speed', test: 'above', to: 'force 7' })],
  },
  {
    examples: ['Are we doing more than 6 knots?'],
    says: ['<are we> (doing|going|making|sailing) {test} {speed:to}'],
    gives: [against('speed')],
  },
  {
    examples: ['Have we got more than 3 metres under the keel?'],
    says: ['<is there> {test} {length:to} [of water] (under|below|beneath) (keel|us)'],
    gives: [against('depth below keel')],
  },
  {
    examples: ['Is it less than 5 metres deep?'],
    says: ['is it {test} {length:to} [deep]', '<are we> in {test} {length:to} [of water]'],
    gives: [against('depth')],
  },
  {
    examples: ['Is it below freezing outside?'],
    says: ['is it ({test}|{warmer:test} than) {figure:to} <outdoors>'],
    gives: [against('outside temperature')],
  },
  {
    examples: ['Is the fridge warmer than 5 degrees?'],
    says: [
      '(is|are) {subject} [running] {warmer:test} than {figure:to}',
      `(did|has|have|was) {subject} [get|got|been|run|stay|stayed] {warmer:test} than {figure:to}
        {period}`,
    ],
    gives: [against('{subject} temperature')],
  },
  {
    examples: ['Is the cabin warmer than outside?'],
    says: [
      '(is|are) {subject} [running] {warmer:test} than {subject:to}',
      `is it {warmer:test} [in] {warm thing:subject} than [in] {warm thing:to}
        | is it {warmer:test} {subject} than {subject:to}`,
    ],
    gives: [
      call('compare', { subject: '{subject} temperature', test: '{test}', to: '{to} temperature' }),
    ],
  },
  {
    examples: ['Which fuel tank has the most?'],
    says: [
      'which [of] [two] {subject} (is|has|has got|have) {most} [left|in it]',
      `which [of] [two] {subject} (has|has got|have|is (using|making|producing|burning)) {most}
        {subject:measure} [left|in it|on it]`,
    ],
    gives: [call('compare', { subject: '{subject} {measure}', test: '{most}' })],
  },
  {
    examples: ['Which engine is running hotter?'],
    says: ['which [of] [two] {subject} (is running|is|runs) {warmest:most}'],
    gives: [call('compare', { subject: '{subject} temperature', test: '{most}' })],
  },
  {
    examples: ['What is the difference between the port and starboard fuel tanks?'],
    says: [
      '<difference> {side} and {side:other} {subject}',
      '[what is] difference in {subject} between {side} and {side:other}',
      '(compare|how do) {side} and {side:other} {subject} [compare]',
      '{side} versus {side:other} {subject}',
    ],
    gives: [
      call('compare', { subject: '{side} {subject}', test: 'difference', to: '{other} {subject}' }),
    ],
  },
  {
    examples: ['What is the difference between our heading and course?'],
    says: [
      '<difference> our {reading:subject} and {reading:to}',
      'compare (the|our|my) {reading:subject} (and|with|to|against) {reading:to}',
    ],
    gives: [call('compare', { subject: '{subject}', test: 'difference', to: '{to}' })],
  },
  {
    examples: ['What is the difference between the two fuel tanks?'],
    says: [
      `(<difference>|[what is] difference in|compare
        |is there (a [big]|much|any) difference between) (two|both) {subject}`,
      '[what is] difference in {subject:measure} between [two|both] {subject}',
      '[what is] difference in {subject}',
      `(are|is) [both|two] {subject} [running at|at|reading|about]
        (same|even|balanced|equal|matched) [{subject:measure}]`,
      '(are|is) (both|two) {subject} level',
    ],
    gives: [call('compare', { subject: '{subject} {measure}', test: 'difference' })],
  },
  {
    examples: ["How does today's solar compare with yesterday's?"],
    says: [
      `how (does|did|is|was) ({period} {tallied}|{tallied} [going|doing|looking] {period})
        [compare] <against> {over:other}`,
      '[compare] ({period} {tallied}|{tallied} {period}) (<against>|and) {over:other}',
      '<did we> (<made>|<used>) <more or less> {tallied} {period} or {over:other}',
      `(is|was) ({period} {tallied}|{tallied} {period}) <more or less> than {over:other}
        | (is|was) {period} <more or less> for {tallied} than {over:other}`,
      '<did we> (<made>|<used>) <more or less> {tallied} {period} than {over:other}',
    ],
    gives: [periods('{tallied}')],
  },
  {
    examples: ['Was it windier yesterday than today?'],
    says: ['(was|is|has) it [been] {more of:reading} {period} than {over:other}'],
    gives: [periods('{reading}')],
  },
  {
    examples: ['Did the bilge pump run more today than yesterday?'],
    says: [
      '(did|has|have|is) {thing} <ran> (more|less) [often] {period} than [it (did|was)] {over:other}',
    ],
    gives: [
      call('get_history', { path: '{thing}', want: 'count', period: '{period}' }),
      call('get_history', { path: '{thing}', want: 'count', period: '{other}' }),
    ],
  },
  {
    examples: ['Have we made more solar than yesterday?'],
    says: [
      `(<are we> (making|getting|using|burning)|<did we> (<made>|<used>)) <more or less>
        {tallied} [today] than {over:other}`,
      'how (does|is) {tallied} [compare] <against> {over:other}',
    ],
    gives: [
      call('compare', {
        subject: '{tallied}',
        test: 'difference',
        period: 'today',
        other_period: '{other}',
      }),
    ],
  },
  {
    examples: ['What is the difference between the port fuel tank and the starboard one?'],
    says: ['<difference> {side} {subject} and {side:other} (one|engine|tank|battery)'],
    gives: [
      call('compare', { subject: '{side} {subject}', test: 'difference', to: '{other} {subject}' }),
    ],
  },
  {
    examples: ['Is one engine hotter than the other?'],
    says: ['is one {subject} [running] (hotter|warmer) than other'],
    gives: [call('compare', { subject: '{subject} temperature', test: 'difference' })],
  },
  {
    examples: ['Is the port engine hotter than the starboard one?'],
    says: ['is {side} {subject} [running] [any] {warmer:test} than {side:other} [one|engine]'],
    gives: [
      call('compare', {
        subject: '{side} {subject} temperature',
        test: '{test}',
        to: '{other} {subject} temperature',
      }),
    ],
  },
  {
    examples: ['How much more fuel is in the port tank than the starboard?'],
    says: [
      `how much (more|less) {subject} [is|<is there>] (in|on) {side} [tank|engine] than [in|on]
        {side:other} [one|tank|engine]`,
    ],
    gives: [
      call('compare', { subject: '{side} {subject}', test: 'difference', to: '{other} {subject}' }),
    ],
  },
  {
    examples: ['Is the port tank lower than the starboard?'],
    says: ['is {side} {subject} [running|reading] {test} {side:other} [one|side]'],
    gives: [
      call('compare', { subject: '{side} {subject}', test: '{test}', to: '{other} {subject}' }),
    ],
  },
  {
    examples: ['Is the port engine using more fuel than the starboard?'],
    says: [
      `is (port|starboard|one) <engines> (using|burning) (more|less) [<fuel>] than
        (port|starboard|other) [one|engine]`,
    ],
    gives: [call('compare', { subject: 'engine fuel rate', test: 'difference' })],
  },
  {
    // The two figures side by side answer it.
    examples: ['Is it windier than an hour ago?'],
    says: [
      `((is|are) {reading} (higher|lower|stronger|lighter|up|down)|is it {more of:reading})
        (than|on|from) [it was|they were] ({moment:at}|{period})`,
      'is there (more|less) {reading} than [there was] {moment:at}',
    ],
    gives: [
      call('read_sensor', { path: '{reading}' }),
      call('get_history', { path: '{reading}', at: '{at}', period: '{period}' }),
    ],
  },
  {
    examples: ['Is the true wind stronger than the apparent wind?'],
    says: ['(is|are) {reading} {test} {reading:to}'],
    gives: [against('{reading}')],
  },
  {
    examples: ['Are we heeling more than 20 degrees?'],
    says: ['<are we> (heeling|heeled|listing) {test} {figure:to}'],
    gives: [against('heel')],
  },
]
