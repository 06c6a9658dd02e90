import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { clientSetups, TOKEN_PLACEHOLDER } from '../../src/features/connect/clients.ts'

/** The formatter lays out the JSON in a page its own way. */
const squeezed = (text) => text.replace(/\s/g, '')
const page = squeezed(readFileSync('docs/connecting.md', 'utf8'))

test.each(clientSetups({ url: 'http://boat.local:3000', token: TOKEN_PLACEHOLDER }))(
  'the connection guide and the Connect tab give $name the same settings',
  ({ settings }) => expect(page).toContain(squeezed(settings)),
)
