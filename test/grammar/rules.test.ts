// What must hold for every rule, and for any words at all.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { divide } from '../../src/language/grammar/clauses.ts'
import { examplesNear } from '../../src/language/grammar/examples.ts'
import { VOCABULARY, WORDINGS } from '../../src/language/grammar/grammar.ts'
import { understand } from '../../src/language/grammar/index.ts'
import { isEffect } from '../../src/language/grammar/rule.ts'
import { RULES } from '../../src/language/grammar/rules/index.ts'
import { parseTemplate } from '../../src/language/grammar/template.ts'
import { wordsOf } from '../../src/language/grammar/words.ts'
import { inProcessBoat } from '../tools/aboard.ts'
import { callsIn, SETTABLE } from './meaning.ts'

const EXAMPLES = RULES.flatMap((rule) => rule.examples.map((example) => [example, rule]))
const QUESTIONS = EXAMPLES.map(([example]) => example)
const RUNS = { seed: 25, numRuns: Number(process.env.FUZZ_RUNS ?? 200) }

const settingFor = ({ after }) => ({
  settable: SETTABLE,
  earlier: after && callsIn(understand(after)),
})

const partsOf = (template) => (template.parts ? template.parts.flatMap(partsOf) : [template])
const PARTS = [
  ...WORDINGS.map(({ template }) => template),
  ...VOCABULARY.phrases.values(),
  ...[...VOCABULARY.slots.values()].flatMap((slot) =>
    slot.read ? [] : slot.map(([, one]) => one),
  ),
].flatMap(partsOf)

describe('the rules', () => {
  it.each(EXAMPLES)('take their own example: %s', (text, rule) => {
    const pieces = divide({ text, words: wordsOf(text) }, settingFor(rule))
    expect(pieces.map(({ wording }) => wording?.rule.examples)).toEqual([rule.examples])
    if (rule.needsCompany) return
    expect(understand(text, settingFor(rule)).clauses).toMatchObject([
      { words: text, meaning: pieces[0].meaning },
    ])
  })

  it('give calls that the real tools accept and recognise', async () => {
    const boat = await inProcessBoat({ withWatches: true, keepHistory: true })
    const caller = { name: 'crew', account: 'crew', mayWrite: true }
    const calls = EXAMPLES.flatMap(([text, rule]) =>
      callsIn(understand(text, { ...settingFor(rule), settable: [] })),
    )
    const refused = []
    for (const { tool, arguments: args } of calls) {
      const { result, facts } = await boat.callRaw(tool, args, { caller })
      const isUnread = facts.some(({ standing }) => standing === 'unrecognised')
      if (isUnread || result.status === 'error') refused.push([tool, args, result.display])
    }
    expect(refused).toEqual([])
  })

  it('name only phrases and slots that are declared, and leave none unused', () => {
    const named = (kind) => new Set(PARTS.flatMap((part) => (part.kind === kind ? part.name : [])))
    expect(named('slot')).toEqual(new Set(VOCABULARY.slots.keys()))
    expect(new Set([...named('phrase'), 'opening', 'new question'])).toEqual(
      new Set(VOCABULARY.phrases.keys()),
    )
  })

  it('hold only words as a question is cut into them', () => {
    const words = PARTS.flatMap(({ text }) => text ?? [])
    expect(words.filter((word) => wordsOf(word)[0]?.text !== word)).toEqual([])
  })

  it('are refused with the template named, if a bracket is left open', () => {
    expect(() => parseTemplate('how (deep|shallow is it')).toThrow(
      'Missing ) in the template "how (',
    )
  })
})

describe('any words', () => {
  const word = fc.constantFrom(...new Set(QUESTIONS.flatMap((question) => question.split(' '))))

  it('are all in the clauses, in order', () => {
    const text = fc.oneof(
      fc.array(word).map((words) => words.join(' ')),
      fc.string({ unit: 'grapheme' }),
    )
    const holds = fc.property(text, (question) => {
      const said = understand(question, { settable: SETTABLE }).clauses.map(({ words }) => words)
      expect(said.join('').replace(/\s/g, '')).toBe(question.replace(/\s/g, ''))
    })
    fc.assert(holds, RUNS)
  })

  it('are not understood whole with a word that changes the question among them', () => {
    const reads = QUESTIONS.filter((one) =>
      callsIn(understand(one)).some((call) => !isEffect(call)),
    )
    const change = fc.constantFrom('not', 'never', 'unless', 'normally', 'Plymouth’s own')
    const holds = fc.property(
      fc.constantFrom(...reads),
      change,
      fc.nat(),
      (question, extra, place) => {
        const words = question.split(' ')
        const { clauses } = understand(words.toSpliced(place % words.length, 0, extra).join(' '))
        // A word that only the boat could know may stay in an argument, for the tool to refuse.
        const isLeftToTool = JSON.stringify(callsIn({ clauses }))
          .toLowerCase()
          .includes(extra.slice(0, 8).toLowerCase())
        expect(clauses.some(({ meaning }) => !meaning) || (isLeftToTool && extra.length > 6)).toBe(
          true,
        )
      },
    )
    fc.assert(holds, RUNS)
  })

  it('past the limit are a note, or else not understood', () => {
    const long = 'we changed the oil and then '.repeat(70).trim()
    expect(callsIn(understand(`Note: ${long}`))).toEqual([
      { tool: 'add_note', arguments: { text: long } },
    ])
    expect(callsIn(understand('what is the depth and '.repeat(90)))).toEqual([])
    expect(understand(`${long} man overboard`).isCryForHelp).toBe(true)
  })
})

it('suggests reads, those nearest to the words first', () => {
  const examples = examplesNear('why is the fridge so noisy')
  expect(examples[0].question).toMatch(/fridge/)
  expect(examples.flatMap(({ calls }) => calls).filter(isEffect)).toEqual([])
})
