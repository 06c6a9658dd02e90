// What a span says of its receipt, under the GenAI conventions.
import type { Attributes } from '@opentelemetry/api'
import { dig, mapStrings } from '../../base/json.ts'
import { mask } from '../../receipts/mask.ts'
import { isAnswerReceipt, isOwnReceipt } from '../../receipts/own-receipt.ts'
import { sha256, untoldOf, type Receipt } from '../../receipts/receipt.ts'

const CODE = /^[a-z_]{1,40}$/
const RANDOM_ID = /^([\da-f]{24}|[\da-f]{32}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/

const codeOf = (value: unknown): string | undefined =>
  typeof value === 'string' && CODE.test(value) ? value : undefined

/** A client may choose an id, and put words in it. Only a random one goes as it is. */
function idOf(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined
  return RANDOM_ID.test(value) ? value : sha256(value)
}

/** All that leaves the boat without `otlpContent`. Nothing here can hold anyone's words. */
export function wordlessAttributes(receipt: Receipt, tool: string): Attributes {
  const { output_summary: summary, action } = receipt
  const ofAnswer = {
    'gen_ai.operation.name': 'invoke_agent',
    'gen_ai.agent.name': 'Purser',
  }
  const ofCall = {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': tool,
    'gen_ai.tool.call.id': receipt.tool_call_id,
    'purser.attempt': receipt.attempt,
    'purser.untold': untoldOf(receipt) ?? undefined,
    'purser.action_id': idOf(action?.action_id),
  }
  return {
    ...(isAnswerReceipt(receipt) && ofAnswer),
    ...(!isOwnReceipt(receipt) && ofCall),
    'gen_ai.conversation.id': idOf(dig(summary, 'conversation_id')),
    'error.type': codeOf(receipt.error_class),
    'purser.seq': receipt.seq,
    'purser.hash': receipt.hash,
    'purser.run_id': idOf(receipt.run_id),
    'purser.caller': sha256(receipt.caller),
    'purser.status': receipt.status,
    'purser.result': codeOf(summary.status),
    'purser.count': summary.count,
  }
}

/** Text is masked again, as the rules of the release that wrote it may have let more through. */
function textOf(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined
  return typeof value === 'string' ? mask(value) : JSON.stringify(mapStrings(value, mask))
}

function messages(role: string, content: string | undefined, more?: object): string | undefined {
  return content && JSON.stringify([{ role, parts: [{ type: 'text', content }], ...more }])
}

/** What `otlpContent` adds, or gives in place of a hash. */
export function contentAttributes(receipt: Receipt): Attributes {
  const textAt = (field: string): string | undefined => textOf(dig(receipt.output_summary, field))
  const names = { 'purser.run_id': mask(receipt.run_id), 'purser.caller': receipt.caller }
  if (isAnswerReceipt(receipt)) {
    const finish_reason = receipt.status === 'ok' ? 'stop' : 'error'
    return {
      ...names,
      'gen_ai.request.model': textAt('model'),
      'gen_ai.input.messages': messages('user', textAt('question')),
      'gen_ai.output.messages': messages('assistant', textAt('display'), { finish_reason }),
      'purser.plan': textAt('plan'),
      'purser.comment': textAt('comment'),
      'purser.translation': textAt('translation'),
      'purser.model_text': textAt('model_text'),
    }
  }
  // Only what reached the model is its result.
  const isTold = !isOwnReceipt(receipt) && !untoldOf(receipt)
  return {
    ...names,
    [isTold ? 'gen_ai.tool.call.result' : 'purser.display']: textAt('display'),
    'purser.subject': textOf(receipt.subject),
    'purser.stale': receipt.output_summary.stale,
    'purser.action': textOf(receipt.action),
  }
}
