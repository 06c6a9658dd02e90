import { expect, test } from 'vitest'
import { parseSettings } from '../../plugin/settings.ts'

test('a typo in a list loses only that entry, and is named', () => {
  const settings = parseSettings({ allowedOrigins: ['htp:/plotter', 'http://192.168.1.20:8080'] })
  expect(settings.allowedOrigins).toEqual(['http://192.168.1.20:8080'])
  expect(settings.problems).toEqual([
    expect.stringMatching(/^allowedOrigins\[0\]: must be an origin/),
  ])
})

test.each([
  ['allowedHosts', 'boat.lan'],
  ['callsPerDay', 0],
  ['writeTimeoutSeconds', 600],
  ['modelTemperature', 9],
  ['otlpContent', 'yes'],
])('a bad %s gives way to its default, and is named', (name, value) => {
  expect(parseSettings({ [name]: value })).toEqual({
    ...parseSettings({}),
    problems: [expect.stringContaining(`${name}: `)],
  })
})

test('nothing is forwarded on an allowance that cannot be read', () => {
  expect(parseSettings({ otlpUrl: 'http://127.0.0.1:4318', otlpDailyMB: '0,1' }).otlpUrl).toBe('')
})

test.each(['retentionDays', 'maxDatabaseMB', 'maxHistoryMB', 'keepAnswers', 'keepHistory'])(
  'no default decides what is kept in place of a bad %s',
  (name) => {
    expect(() => parseSettings({ [name]: 'ten years' })).toThrow(`Check the settings. ${name}`)
  },
)
