// What is made of a model's words and a person's addresses. No server is needed.
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { modelBaseUrl } from '../../src/features/ask/model-url.ts'
import { withAsciiDigits } from '../../src/language/number-words.ts'
import { quantitiesIn } from '../../src/features/ask/quantities.ts'
import { spokenText, writtenCalls } from '../../src/features/ask/reply-text.ts'
import { readReply } from '../../src/features/ask/reply.ts'

const figuresIn = (text) =>
  quantitiesIn(withAsciiDigits(text)).map(({ value, units }) =>
    `${Number(value.toFixed(3))} ${units[0]?.kind ?? ''}`.trim(),
  )

it.each([
  ['6.5 knots, or 3.34 m/s', ['6.5 speed', '3.34 speed']],
  ['17,4 m, 8,500 nautical miles and −18°C', ['17.4 length', '8500 length', '-18 temperature']],
  ['two hundred and five degrees; a thousand rpm', ['205 temperature', '1000 frequency']],
  ['half a metre, three quarters, two and a half hours', ['0.5 length', '0.75', '2.5 time']],
  ['minus twelve point two five volts', ['-12.25 voltage']],
  ['۹۹, ४२ m, ９９ and 1½ m', ['99', '42 length', '99', '1.5 length']],
  ["59° 54.126' N 023°28.872'W", ['59.902 latitude', '-23.481 longitude']],
  ['at 1:42 pm, in 4 h 59 min', ['822 clock', '299 time']],
  ['1. Read tanks.fuel.7 over NMEA2000.', []],
])('reads the figures in %j', (text, figures) => {
  expect(figuresIn(text)).toEqual(figures)
})

it('finds stretches of the text that are in order and never overlap', () => {
  const pieces = [
    '1',
    '42',
    '.',
    ':',
    '-',
    ' ',
    'm',
    '°',
    'two',
    ',',
    '\n',
    '%',
    '⚓',
    '2026-01-02',
    'half',
    "'N",
  ]
  const holds = (all) => {
    const text = all.join('')
    let from = 0
    for (const { start, end, value } of quantitiesIn(text)) {
      expect([start >= from, Number.isFinite(value)]).toEqual([true, true])
      from = end
    }
  }
  fc.assert(fc.property(fc.array(fc.constantFrom(...pieces)), holds), { seed: 7, numRuns: 2000 })
})

it.each([
  ['<think>Hmm.</think> Aye.', 'Aye.'],
  ['Hmm, hmm.</think>Aye.', 'Aye.'],
  ['[THINK]Hmm.[/THINK]Aye. <thinking>And', 'Aye.'],
  ['Depth < 5 m [sic].', 'Depth < 5 m [sic].'],
])('takes the thinking out of %j', (content, spoken) => {
  expect(spokenText(content)).toBe(spoken)
})

it.each([
  ['<tool_call>[{"name": "a", "arguments": {"x": 1}}, {"name": "b"}]</tool_call>', ['a', 'b']],
  ['[TOOL_CALLS][{"name": "a", "arguments": "{}"}]', ['a']],
  ['```json\n{"type": "function", "function": {"name": "a"}}\n```', ['a']],
  ['The ship calls herself {"name": "set_value"}.', []],
])('finds the calls written in %j', (content, names) => {
  expect(writtenCalls(content).map(({ name }) => name)).toEqual(names)
})

it.each([
  '<tool_call>\n<function=read_sensor>\n<parameter=path>\ndepth\n</parameter>\n</function>\n</tool_call>',
  'Let me look. <function=read_sensor><parameter=path>depth</parameter></function></tool_call>',
  '[TOOL_CALLS]read_sensor[ARGS]{"path":"depth"}',
  'read_sensor[ARGS]{"path":"depth"}',
  '<tool_call>read_sensor\n<arg_key>path</arg_key>\n<arg_value>depth</arg_value>\n</tool_call>',
  'read_sensor<arg_key>path</arg_key><arg_value>depth</arg_value>',
])('takes a call that a server leaked for a call: %j', (content) => {
  expect(writtenCalls(content)).toMatchObject([
    { name: 'read_sensor', arguments: '{"path":"depth"}' },
  ])
  expect(spokenText(content)).toMatch(/^(Let me look\.)?$/)
})

const chunksOf = (deltas) =>
  deltas.map((delta) => ({ choices: [{ delta, finish_reason: 'stop' }] }))

it('tells whole calls apart when a server gives them all one index', async () => {
  const whole = (name) => ({ tool_calls: [{ index: 0, function: { name, arguments: { x: 1 } } }] })
  expect((await readReply(chunksOf([whole('a'), whole('b')]))).calls).toMatchObject([
    { name: 'a', arguments: '{"x":1}' },
    { name: 'b', arguments: '{"x":1}' },
  ])
})

it('finds a written call whose arguments come before its name', () => {
  const written = '{"arguments": {"path": "a"}, "name": "read_sensor"}'
  expect([spokenText(written), writtenCalls(written)]).toMatchObject([
    '',
    [{ name: 'read_sensor' }],
  ])
})

it('stops reading a call that never ends', async () => {
  async function* endless() {
    const tool_calls = [{ index: 0, id: 'a', function: { name: 'a', arguments: '[1,'.repeat(99) } }]
    for (;;) yield { choices: [{ delta: { tool_calls } }] }
  }
  await expect(readReply(endless())).rejects.toThrow('broke off')
})

it.each(['', '/', '/v1', '/v1/', '/v1/chat/completions', '/v1/models?x', '/api/chat'])(
  'takes a model address that ends in "%s"',
  (end) => {
    expect(modelBaseUrl(`http://nav.local:11434${end}`)).toBe('http://nav.local:11434/v1')
    expect(modelBaseUrl(` nav.local:11434/llm${end} `)).toBe('http://nav.local:11434/llm/v1')
  },
)

it.each(['', 'ftp://nav.local', 'http://', 'http://me:secret@nav.local'])(
  'refuses the model address %j',
  (url) => {
    expect(() => modelBaseUrl(url)).toThrow(/^(?!.*secret).*address/)
  },
)
