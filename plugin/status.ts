import { EventEmitter } from 'node:events'
import { modelBaseUrl } from '../src/features/ask/model-url.ts'
import { needsApproval } from '../src/features/writes/rules.ts'
import type { History } from '../src/history/history.ts'
import type { Ledger } from '../src/receipts/ledger.ts'
import { clip, counted, sentences } from '../src/base/text.ts'
import type { App } from './signalk.ts'
import type { Settings } from './settings.ts'

export const PLUGIN_ID = 'signalk-purser'

/** How far behind the forwarding ashore is. The forwarder may say so before the line is shown. */
export class ForwardingStatus extends EventEmitter<{ change: [] }> {
  text: string | undefined

  readonly set = (text: string): void => {
    if (text === this.text) return
    this.text = text
    this.emit('change')
  }
}

type Changing = Record<'on' | 'off', (event: 'change', listener: () => void) => unknown>

/** The address itself is not shown, because it may hold a password. */
function modelProblems(modelUrl: string): string[] {
  try {
    if (modelUrl !== '') modelBaseUrl(modelUrl)
    return []
  } catch {
    return ['modelUrl: the model server must be an http or https address with no login in it']
  }
}

/** Keeps the plugin's line in the admin UI true. */
export function showStatus(
  app: App,
  {
    ledger,
    history,
    forwarding,
  }: { ledger: Ledger; history: History; forwarding?: ForwardingStatus },
  { writes, problems, modelUrl }: Settings,
): { hide(): void } {
  const isOpen = app.securityStrategy.isDummy()
  const badSettings = [...modelProblems(modelUrl), ...problems]
  function show(): void {
    if (ledger.trouble !== undefined) {
      app.setPluginError(`Receipts are not being saved: ${ledger.trouble}. Reads still work.`)
      return
    }
    const notes = [
      `Serving MCP at /plugins/${PLUGIN_ID}/mcp.`,
      writes.length > 0 && `${counted(writes.length, 'path')} can be written.`,
      isOpen && 'Signal K security is off, so anyone aboard can connect.',
      isOpen &&
        writes.some(needsApproval) &&
        'Writes that need approval are refused until it is on.',
      ledger.setAside && `A corrupt database was set aside as ${ledger.setAside}.`,
      forwarding?.text,
    ]
    const status = sentences(...notes)
    const forgetting =
      history.trouble !== undefined && `History is not being saved: ${history.trouble}.`
    if (badSettings.length === 0 && !forgetting) app.setPluginStatus(status)
    else {
      const named = clip(badSettings.join('; '), 400)
      const settings = named !== '' && `Check the settings. ${named}. Only that is left out.`
      app.setPluginError(sentences(settings, forgetting, status))
    }
  }
  show()
  const sources: (Changing | undefined)[] = [ledger, history, forwarding]
  for (const source of sources) source?.on('change', show)
  return {
    hide() {
      for (const source of sources) source?.off('change', show)
    },
  }
}
