import { ESLint, Linter } from 'eslint'
import { expect, test } from 'vitest'
import rule from '../scripts/no-reading-sentences.js'
import { ROOT } from './boat/package.ts'

const NAME = 'purser/no-reading-sentences'
const config = {
  plugins: { purser: { rules: { 'no-reading-sentences': rule } } },
  rules: { [NAME]: 2 },
}
const complaints = (code) => new Linter().verify(code, config).map(({ ruleId }) => ruleId)

test.each([
  `result.display.startsWith('No alarms')`,
  `result?.display?.split('. ')`,
  `/stale/.test(result['display'])`,
  `facts.some(({ sentence }) => sentence.toLowerCase().includes('aground'))`,
  `const { sentence: words = '' } = fact; words.match(/\\d+/)`,
  `const words = fact.sentence ?? ''; pattern.exec(words)`,
  `(display) => display.replace(/ m$/, ' ft')`,
  `displayOf(facts).indexOf('No')`,
  `one.sentence === other.sentence`,
  `said.includes(fact.sentence)`,
])('the sentence rule fires on %s', (code) => {
  expect(complaints(code)).toEqual([NAME])
})

test.each([
  `facts.map(({ sentence }) => sentence).join(' ')`,
  `fact.subject.startsWith('navigation.')`,
  `result.display === undefined || result.display === ''`,
  `(sentence) => sentence.split(',')[2] === 'V'`,
])('it lets %s be', (code) => {
  expect(complaints(code)).toEqual([])
})

test('it fails the build, in all of the source', async () => {
  const eslint = new ESLint({ cwd: ROOT })
  for (const file of ['src/gate/gate.ts', 'plugin/index.ts', 'plugin/web/shell.tsx']) {
    expect((await eslint.calculateConfigForFile(file)).rules[NAME]).toEqual([2])
  }
})
