import type { ToolService } from '../gate/service.ts'

/** Where a bridge's calls go: on to the plugin, or to tools in this process. */
export interface Backend extends ToolService {
  /** One line for the service manager. */
  status(): string
  /** Finishes the calls in flight, and flushes the receipts that it keeps. */
  close(): Promise<void>
}
