import { messageOf, plain } from '../../base/text.ts'
import type { Feature, Services, Stop } from '../../gate/feature.ts'
import { tracesUrl } from './address.ts'
import type { Pace } from './forwarder.ts'

export const DEFAULT_OTLP_DAILY_MB = 5

export interface ShoreOptions {
  otlpUrl: string
  otlpDailyMB: number
  otlpContent?: boolean
  onStatus: (status: string) => void
  pace?: Pace
}

/** Forwards the receipts as traces. With no address it loads nothing, and a bad one stops only this. */
export function shore(options: ShoreOptions): Feature {
  return { start: (services) => startForwarding({ ...options, ...services }) }
}

async function startForwarding(options: ShoreOptions & Services): Promise<Stop> {
  const { otlpUrl, otlpDailyMB, otlpContent = false, vessel, tools, clock, onStatus } = options
  if (otlpUrl === '') return () => undefined
  try {
    const url = tracesUrl(otlpUrl)
    const [{ Collector }, { Forwarder }, { senderFor }] = await Promise.all([
      import('./collector.ts'),
      import('./forwarder.ts'),
      import('./spans.ts'),
    ])
    const forwarder = new Forwarder({
      ...options,
      collector: new Collector(url, process.env.OTEL_EXPORTER_OTLP_HEADERS, clock),
      dailyBytes: otlpDailyMB * 1_000_000,
      sender() {
        const name = vessel.index.branch('name')?.entry?.samples.at(-1)?.value
        const context = vessel.index.selfContext
        return senderFor(
          { context, name: typeof name === 'string' ? plain(name, 80) : undefined },
          { hasContent: otlpContent, toolNames: tools.map((tool) => tool.name) },
        )
      },
    })
    return () => forwarder.stop()
  } catch (error) {
    onStatus(`Nothing is forwarded: ${messageOf(error)}.`)
    return () => undefined
  }
}
