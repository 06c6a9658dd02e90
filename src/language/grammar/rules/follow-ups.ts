// Words that are no question by themselves, and change one thing in the question before.
import type { Rule } from '../rule.ts'

export const FOLLOW_UPS: readonly Rule[] = [
  {
    examples: [],
    says: [
      '[<and for>|what is (that|it)|give me (that|it)|(can i have|convert) (that|it)] (in|to|as a) {unit}',
      'how (many|much is that in) {unit} [is that]',
    ],
    gives: { amends: { unit: '{unit}' } },
  },
  {
    examples: [],
    says: ['[<and for>|what is (that|it)|how much [is that]] <in all>'],
    gives: { amends: { which: 'total' } },
  },
  {
    examples: [],
    says: ['[<and for>] [on|for] {which} [one|side|tank|engine|battery|bank]'],
    gives: { amends: { which: '{which}' } },
  },
  {
    examples: [],
    says: ['[<and for>] other (one|side|engine|tank)'],
    gives: { amends: { which: 'other' } },
  },
  { examples: [], says: ['[<and for>] {bare tide:tide}'], gives: { amends: { tide: '{tide}' } } },
  {
    examples: [],
    says: ['is it <tide runs> [or <tide runs>]'],
    gives: { amends: { tide: 'tide' } },
  },
  {
    examples: [],
    says: ['[<and for>|what (was|were) (it|that|they)] [for] {over:period}'],
    gives: { amends: { period: '{period}' } },
  },
  {
    examples: [],
    says: ['[<and for>|what was (it|that)] {moment:at}'],
    gives: { amends: { at: '{at}' } },
  },
  { examples: [], says: ['[<and for>] [for] {day}'], gives: { amends: { day: '{day}' } } },
  {
    examples: [],
    says: ['[<and for>|what (was|is)] [on] {extreme} [it (got|has been)] [{over:period}]'],
    gives: { amends: { want: '{extreme}', period: '{period}' } },
  },
  {
    examples: [],
    says: [
      '[<and for>|what] (<at speed>|with [a] <reserve>|(at|using) {rate}|{speed}|[for] {length:distance}|[for|at] {ratio:scope}|[to|at] {share:level})',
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
    examples: [],
    says: ['(<and for>|and) {described:vessel}'],
    gives: { amends: { vessel: '{vessel}' } },
  },
  {
    examples: [],
    says: ['(<and for>|and|[and|what is|what about|and what is] (its|their)) {reading:subject}'],
    gives: { amends: { subject: '{subject}' } },
  },
  { examples: [], says: ['[<and for>] now | [check|say that] again'], gives: { amends: {} } },
  {
    examples: [],
    says: ['where from | from where | which (way|direction)'],
    gives: { amends: { subject: 'direction' } },
  },
  { examples: [], names: ['{part:subject}'], gives: { amends: { subject: '{subject}' } } },
]
