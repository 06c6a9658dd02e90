import type { Ledger } from '../src/store/ledger.ts'
import type { App } from './signalk.ts'

export const PLUGIN_ID = 'signalk-purser'

/** Keeps the plugin's line in the admin UI true. Returns the way to stop. */
export function showStatus(app: App, ledger: Ledger): () => void {
  function show(): void {
    if (ledger.trouble !== undefined) {
      app.setPluginError(`Receipts are not being saved: ${ledger.trouble}. Reads still work.`)
      return
    }
    const notes = [
      `Serving MCP at /plugins/${PLUGIN_ID}/mcp.`,
      app.securityStrategy.isDummy() && 'Signal K security is off, so anyone aboard can connect.',
      ledger.setAside && `A corrupt database was set aside as ${ledger.setAside}.`,
    ]
    app.setPluginStatus(notes.filter(Boolean).join(' '))
  }
  show()
  ledger.on('change', show)
  return () => ledger.off('change', show)
}
