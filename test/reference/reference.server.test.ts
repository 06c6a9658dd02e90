import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { listingOf } from '../../src/mcp/listing.ts'
import { examplesIn, PAGE, render, TOOLS } from './render.ts'

const page = readFileSync(PAGE, 'utf8')
const examples = examplesIn(page)

test('docs/tools.md is what `npm run docs` makes of today’s declarations', async () => {
  expect(Object.keys(examples)).toEqual(TOOLS.map(({ name }) => name))
  expect(page).toBe(await render(examples))
})

test.each(TOOLS)('the example of $name has exactly the fields that it declares', (tool) => {
  const { args, result } = examples[tool.name]
  expect(tool.input.parse(args)).toEqual(args)
  expect(tool.output.parse(result)).toEqual(result)
})

test('what a model must read about the read tools is at most 8,000 bytes', () => {
  const listed = TOOLS.filter(({ effect }) => effect === 'read')
    .map(listingOf)
    .map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }))
  expect(listed.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['work_out', 'list_watches', 'find_notes']),
  )
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(8000)
})
