// Words that are no question by themselves, and change one thing in the question before.
import type { Rule } from '../rule.ts'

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
    says: ['is it <tide runs> [or <tide runs>]', 'how (high|low) [is it|will it be]'],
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
    says: ['[<and for>] now | [check|say that] again'],
    gives: { amends: {} },
  },
  {
    after: 'How windy is it?',
    examples: ['Where from?'],
    says: ['where from | from where | which (way|direction)'],
    gives: { amends: { subject: 'direction' } },
  },
  {
    after: 'What revs is the port engine doing?',
    examples: ['Oil pressure?'],
    names: ['{part:subject}'],
    gives: { amends: { subject: '{subject}' } },
  },
]
