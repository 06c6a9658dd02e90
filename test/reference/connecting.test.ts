import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  CHAT_OR_MCP,
  chatSetups,
  clientSetups,
  TOKEN_PLACEHOLDER,
} from '../../src/features/connect/clients.ts'

/** The formatter lays out the JSON in a page its own way. */
const squeezed = (text) => text.replace(/\s/g, '')
const page = squeezed(readFileSync('docs/connecting.md', 'utf8'))

const access = { url: 'http://boat.local:3000', token: TOKEN_PLACEHOLDER }

test('the guide and the tab give the same advice on which way to connect', () => {
  expect(page).toContain(squeezed(CHAT_OR_MCP))
})

test.each([...chatSetups(access), ...clientSetups(access)])(
  'the connection guide and the Connect tab give $name the same settings',
  ({ settings }) => expect(page).toContain(squeezed(settings)),
)
