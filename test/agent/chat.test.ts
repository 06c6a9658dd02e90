// What a chat program sends, and what it is told. The routes themselves are in ask.server.test.ts.
import { expect, it } from 'vitest'
import { ChatWriter } from '../../src/features/ask/chat/chat-writer.ts'
import { questionsIn, replyToChore, turnsFrom } from '../../src/features/ask/chat/request.ts'
import { asking } from './asking.ts'
import { planning } from './scripted-model.ts'

const ship = asking('fitted')
const user = (content) => ({ role: 'user', content })

it('a danger that grows while the model plans is told as it now is', async () => {
  const raise = (state, message) =>
    ship.boat.send({ 'notifications.bilge': { state, method: ['sound'], message } })
  let said = ''
  const { onEvent, onPlanning } = new ChatWriter((piece) => (said += piece))
  raise('alarm', 'Some water')
  const plan = () => (raise('emergency', 'Flooding'), planning([['depth_state']]))
  await ship.hear('zorp', plan, { isChat: true, onEvent, onPlanning })
  expect(said).toMatch(/Some water.*\n\n.*Flooding/)
})

const CONTEXT =
  '### Task:\nRespond to the user query using the provided context.\n<context>\nNote: sold\n</context>\n\n'
const FILES = '<attached_files>\n<file name="manual.pdf"/>\n</attached_files>\n\n'

it.each([CONTEXT, FILES, CONTEXT + FILES])(
  'a question is found behind an attachment: %j',
  (attachment) => {
    expect(questionsIn({ messages: [user(`${attachment}How deep is it?`)] })).toEqual([
      'How deep is it?',
    ])
  },
)

it.each([
  ['You will generate a short title based on the first message.', 'Asking the boat'],
  ['You are a helpful assistant in a chat. Give long answers a title.', undefined],
])('an order under the system prompt "%s" gets %s', (content, reply) => {
  const order = 'Note: oil changed'
  expect(replyToChore(order, { messages: [{ role: 'system', content }, user(order)] })).toBe(reply)
})

it('a long earlier question is left to the model', () => {
  const turns = turnsFrom(['How deep is it?', 'How deep is it? '.padEnd(400, 'Please. ')])
  expect(turns.map(({ lookups }) => lookups.length)).toEqual([1, 0])
})
