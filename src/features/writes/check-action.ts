import * as z from 'zod'
import type { Actions } from './actions.ts'
import type { ActionOutput } from './result.ts'
import { Fault } from '../../base/fault.ts'
import { StoreError } from '../../db/store-error.ts'
import { about } from '../../readings/fact.ts'
import { defineTool, type Tool } from '../../gate/tool.ts'

export const actionOutput = z.object({
  action_id: z.string().nullable(),
  path: z.string().nullable(),
  status: z.enum(['awaiting_approval', 'pending', 'done', 'failed', 'unknown', 'refused']),
  reason: z.string().nullable(),
  observed: z.unknown().meta({ type: ['number', 'string', 'boolean', 'null'] }),
  display: z.string(),
})

const sayOfUnknownId = about({ kind: 'action', standing: 'unrecognised' })
const NO_SUCH_ACTION: ActionOutput = {
  action_id: null,
  path: null,
  status: 'refused',
  reason: 'no_such_action',
  observed: null,
  facts: [
    ...sayOfUnknownId.answer(
      'None of your actions has that id, so this says nothing about whether a write happened.',
    ),
    ...sayOfUnknownId.hint(
      'Use the action_id that set_value gave, or read the value with read_sensor.',
    ),
  ],
}

function unreadable(error: unknown): never {
  if (!(error instanceof StoreError)) throw error
  const display = `The action could not be looked up, because ${error.message}.`
  throw new Fault('storage_unavailable', `${display} Do not repeat the write.`, {
    hint: 'Tell the skipper.',
  })
}

export function checkAction(actions: Actions): Tool {
  return defineTool({
    name: 'check_action',
    description:
      'See what became of a set_value that was awaiting_approval, pending or unknown. It sends nothing.',
    effect: 'read',
    upstream: 'none',
    hasOwnLimits: true,
    subject: 'action_id',
    input: z.object({ action_id: z.string().max(100).describe('From set_value') }),
    output: actionOutput,
    async run({ action_id: id }, { caller }) {
      const report = await actions.find(id.trim(), caller).catch(unreadable)
      if (!report) {
        return {
          ...NO_SUCH_ACTION,
          receipt: { status: 'terminal_error' as const, errorClass: 'no_such_action' },
        }
      }
      // Whatever became of the write, the look at it went well.
      return { ...report.output, receipt: { action: report.receipt.action ?? null } }
    },
  })
}
