import type { Feature } from '../../gate/feature.ts'
import type { PastContext } from '../../past/period.ts'
import type { Fact } from '../../readings/fact.ts'
import { BRIEFINGS } from './briefings.ts'
import { briefingTool } from './get-briefing.ts'

/** A briefing passes on what the tools of these features say. */
export function briefings(sources: readonly Feature[]): Feature {
  return { tools: [briefingTool(sources.flatMap(({ tools = [] }) => tools))] }
}

/** For Purser's page, which shows it outside the gate. It calls no other tool. */
export function nowBriefing({ boat, history }: PastContext): Promise<Fact[]> {
  return BRIEFINGS.now.tell({ boat, history, call: () => Promise.reject(new Error('No tools')) })
}
