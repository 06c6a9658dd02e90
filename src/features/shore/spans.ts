// Receipts as OpenTelemetry spans, under the GenAI conventions.
import { hash } from 'node:crypto'
import {
  SpanKind,
  SpanStatusCode,
  TraceFlags,
  type Attributes,
  type SpanContext,
} from '@opentelemetry/api'
import { addHrTimes, millisToHrTime } from '@opentelemetry/core'
import { resourceFromAttributes, type Resource } from '@opentelemetry/resources'
import type { ReadableSpan } from '@opentelemetry/sdk-trace'
import { ASKING } from '../../base/caller.ts'
import { VERSION } from '../../base/version.ts'
import { isAnswerReceipt, isOwnReceipt } from '../../receipts/own-receipt.ts'
import type { Receipt } from '../../receipts/receipt.ts'
import { contentAttributes, wordlessAttributes } from './attributes.ts'

const SCOPE = { name: 'signalk-purser', version: VERSION }

export interface Sender {
  /** The same for every receipt of one boat, and no MMSI. */
  readonly id: string
  readonly resource: Resource
  /** Whether words may leave the boat. */
  readonly hasContent: boolean
  readonly toolNames: readonly string[]
}

const hexId = (length: number, ...parts: string[]): string =>
  hash('sha256', JSON.stringify(parts)).slice(0, length)

export function senderFor(
  boat: { context: string; name: string | undefined },
  policy: Pick<Sender, 'hasContent' | 'toolNames'>,
): Sender {
  const id = hexId(32, boat.context)
  const resource = resourceFromAttributes({
    'service.name': 'purser',
    'service.version': VERSION,
    'service.instance.id': id,
    'purser.boat': policy.hasContent ? boat.name : id,
  })
  return { id, resource, ...policy }
}

/** A caller can ask for a tool by any words at all. */
function toolOf(receipt: Receipt, { hasContent, toolNames }: Sender): string {
  const isSafe = hasContent || isOwnReceipt(receipt) || toolNames.includes(receipt.tool)
  return isSafe ? receipt.tool : 'unknown'
}

function nameOf(receipt: Receipt, tool: string): string {
  if (isAnswerReceipt(receipt)) return 'invoke_agent Purser'
  return isOwnReceipt(receipt) ? tool : `execute_tool ${tool}`
}

/**
 * A run is a trace. Every id derives from the receipt, so a resend adds nothing. A question's calls
 * are written before its answer, so the id of the answer's span derives from the run alone.
 * Only a run's first answer may have that id, as a collector drops a span whose id it has seen.
 */
export function spanOf(receipt: Receipt, sender: Sender, isFirstAnswer: boolean): ReadableSpan {
  const standsAlone = isOwnReceipt(receipt) && !isAnswerReceipt(receipt)
  const traceId = hexId(32, sender.id, standsAlone ? receipt.hash : receipt.run_id)
  const context = (spanId: string): SpanContext => ({
    traceId,
    spanId,
    traceFlags: TraceFlags.SAMPLED,
  })
  const question = context(hexId(16, traceId))
  const own = isFirstAnswer ? question : context(hexId(16, traceId, receipt.hash))

  const tool = toolOf(receipt, sender)
  const all: Attributes = {
    ...wordlessAttributes(receipt, tool),
    ...(sender.hasContent && contentAttributes(receipt)),
    'purser.boat': sender.resource.attributes['purser.boat'],
  }
  const startTime = millisToHrTime(Math.max(0, Date.parse(receipt.started_at) || 0))
  const duration = millisToHrTime(receipt.duration_ms)
  return {
    name: nameOf(receipt, tool),
    kind: SpanKind.INTERNAL,
    spanContext: () => own,
    parentSpanContext:
      !isOwnReceipt(receipt) && receipt.caller.startsWith(ASKING) ? question : undefined,
    startTime,
    endTime: addHrTimes(startTime, duration),
    duration,
    ended: true,
    status: { code: receipt.status === 'ok' ? SpanStatusCode.UNSET : SpanStatusCode.ERROR },
    attributes: Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
    links: [],
    events: [],
    resource: sender.resource,
    instrumentationScope: SCOPE,
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  }
}
