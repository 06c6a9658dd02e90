// The view's side of MCP Apps. The SDK's own class would make a small panel twenty times as large.
import type {
  McpUiHostContext,
  McpUiInitializeRequest,
  McpUiInitializeResult,
  McpUiToolResultNotification,
} from '@modelcontextprotocol/ext-apps'

export type CallResult = McpUiToolResultNotification['params']

export interface Listeners {
  onResult(result: CallResult): void
  onCancelled(): void
}

interface Message {
  id?: string | number
  method?: string
  params?: unknown
  result?: McpUiInitializeResult
}

const HELLO: McpUiInitializeRequest = {
  method: 'ui/initialize',
  params: {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'Purser instruments', version: '1' },
    appCapabilities: {},
  },
}

function send(message: object): void {
  parent.postMessage({ jsonrpc: '2.0', ...message }, '*')
}

function follow({ theme }: McpUiHostContext): void {
  if (theme) document.documentElement.dataset.theme = theme
}

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height)
  send({ method: 'ui/notifications/size-changed', params: { height } })
}

export function connectToHost(listeners: Listeners): void {
  addEventListener('message', ({ source, data }: MessageEvent<Message>) => {
    if (source !== parent) return
    const { id, method, params, result } = data
    if (id === 'hello' && result) {
      follow(result.hostContext)
      send({ method: 'ui/notifications/initialized' })
      new ResizeObserver(reportHeight).observe(document.body)
    } else if (id !== undefined && method !== undefined) {
      const isKnown = method === 'ping' || method === 'ui/resource-teardown'
      send(
        isKnown ? { id, result: {} } : { id, error: { code: -32601, message: 'No such method' } },
      )
    } else if (method === 'ui/notifications/tool-result') listeners.onResult(params as CallResult)
    else if (method === 'ui/notifications/tool-cancelled') listeners.onCancelled()
    else if (method === 'ui/notifications/host-context-changed') follow(params as McpUiHostContext)
  })
  send({ id: 'hello', ...HELLO })
}
