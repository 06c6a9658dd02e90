import type { Tool as McpTool } from '@modelcontextprotocol/server'
import type { Caller } from '../base/caller.ts'
import { dig } from '../base/json.ts'
import type { Settable } from '../base/settable.ts'
import type { ToolService } from '../gate/service.ts'
import { inputSchemaOf, outputSchemaOf } from '../gate/schema.ts'
import type { Tool } from '../gate/tool.ts'
import { META } from './call.ts'

const listings = new WeakMap<Tool, McpTool>()

/** A tool's entry in `tools/list`, worked out once. */
export function listingOf(tool: Tool): McpTool {
  let listing = listings.get(tool)
  if (!listing) {
    const isRead = tool.effect === 'read'
    listing = {
      name: tool.name,
      description: tool.description,
      inputSchema: inputSchemaOf(tool) as McpTool['inputSchema'],
      outputSchema: outputSchemaOf(tool),
      // Clients decide from these whether to retry a call or to ask the user first.
      annotations: {
        readOnlyHint: isRead,
        destructiveHint: !isRead && !tool.isAdditive,
        openWorldHint: false,
      },
      ...(tool.view && { _meta: { ui: { resourceUri: tool.view.uri } } }),
    }
    listings.set(tool, listing)
  }
  return listing
}

/** All of `tools/list`, as this caller is shown it. */
export async function listingsFor(service: ToolService, caller: Caller): Promise<McpTool[]> {
  const listingFor = (tool: Tool): McpTool => ({
    ...listingOf(tool),
    description: tool.descriptionFor?.(caller) ?? tool.description,
    ...(tool.settableBy && { _meta: { [META.settable]: tool.settableBy(caller) } }),
  })
  const listed = service.tools.filter((tool) => tool.isListedFor?.(caller) ?? true)
  return ((await service.listings?.()) ?? listed.map(listingFor)) as McpTool[]
}

/** What a caller may set, from the `tools/list` that it was shown. */
export function settableIn(listings: readonly object[]): Settable[] {
  return listings.flatMap((listing) => {
    const settable = dig(listing, '_meta', META.settable)
    return Array.isArray(settable) ? (settable as Settable[]) : []
  })
}
