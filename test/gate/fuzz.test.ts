import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseSettings } from '../../plugin/settings.ts'
import { READ_TOOLS } from '../../src/tools/index.ts'
import { purser } from '../boat/command.ts'
import { dryDock } from '../support/dry-dock.ts'

const RUNS = { seed: 20_260_728, numRuns: Number(process.env.FUZZ_RUNS ?? 400) }

const word = fc.oneof(
  fc.constantFrom(
    ...'navigation position value meta self vessels __proto__ constructor 0 length'.split(' '),
  ),
  fc.constantFrom(
    ...'tanks fuel electrical batteries voltage notifications depth environment state'.split(' '),
  ),
  fc.string({ unit: 'binary', maxLength: 80 }),
  fc.constantFrom('', '*', '..', '\ud83d', '"'.repeat(100), '⛵'.repeat(100)),
)
const path = fc
  .tuple(fc.array(word, { maxLength: 6 }), fc.constantFrom('.', '.', '/', ' ', '_'))
  .map(([words, separator]) => words.join(separator))
const argumentName = fc.constantFrom(
  ...READ_TOOLS.flatMap(({ input }) => Object.keys(input.shape)),
  '__proto__',
)
const anyArguments = fc.oneof(
  fc.dictionary(argumentName, fc.oneof(path, path, fc.jsonValue()), { maxKeys: 3 }),
  path.map((text) => ({
    path: text,
    keyword: text,
    prefix: text,
    bank: text,
    search_id: text,
    cursor: 0,
  })),
  fc.jsonValue(),
)

it('no call, on a boat that sends anything, crashes, overflows or leaks internals', async () => {
  const boat = await dryDock({ callsPerDay: 1e9 })
  const anyCall = fc.record({
    tool: fc.constantFrom(...READ_TOOLS.map(({ name }) => name)),
    args: anyArguments,
    delta: fc.dictionary(path, fc.oneof(fc.double(), fc.jsonValue({ stringUnit: 'binary' })), {
      maxKeys: 1,
    }),
  })
  let calls = 0
  await fc.assert(
    fc.asyncProperty(anyCall, async ({ tool, args, delta }) => {
      boat.send(delta)
      const reads = Object.keys(delta).map((sent) => boat.call('read_sensor', { path: sent }))
      for (const { result, errorClass } of await Promise.all([boat.call(tool, args), ...reads])) {
        calls++
        expect([undefined, 'invalid_arguments', 'arguments_too_large']).toContain(errorClass)
        expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(4000)
        expect(result.display).not.toMatch(/\[object |\bNaN\b|\.ts:\d|\p{Cc}/u)
      }
    }),
    RUNS,
  )
  expect(await boat.receipts()).toHaveLength(calls)
  expect((await purser(['receipts', 'verify', '--db', boat.file])).code).toBe(0)
}, 600_000)

it('any settings either parse or name what is wrong', () => {
  const names = Object.keys(parseSettings({}))
  const write = fc.record(
    { path, values: fc.jsonValue(), min: fc.jsonValue() },
    { requiredKeys: [] },
  )
  const value = fc.oneof(fc.jsonValue(), fc.array(path), fc.array(write))
  fc.assert(
    fc.property(fc.constantFrom(...names), value, (name, given) => {
      let settings
      try {
        settings = parseSettings({ [name]: given })
      } catch (error) {
        expect(error.message).toContain(`Check the settings. ${name}`)
        return
      }
      expect(Object.keys(settings)).toEqual(names)
    }),
    RUNS,
  )
})
