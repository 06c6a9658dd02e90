// A small MCP Apps host, made of the official AppBridge and a sandboxed frame.
import { buildSync } from 'esbuild'
import { ROOT } from '../boat/package.ts'

/** What a host allows a view that declares no domains. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'"

const HOST = `
  import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge'

  window.embed = async ({ html, theme }) => {
    const frame = document.body.appendChild(document.createElement('iframe'))
    frame.sandbox = 'allow-scripts'
    frame.csp = "${POLICY}"
    frame.style = 'display: block; width: 100%; height: 10px; border: 0'
    window.bridge = new AppBridge(null, { name: 'test-host', version: '1' }, {}, { hostContext: { theme } })
    bridge.onsizechange = ({ height }) => (frame.style.height = height + 'px')
    const initialized = new Promise((resolve) => (bridge.oninitialized = resolve))
    await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow))
    frame.srcdoc = html
    await initialized
    await bridge.sendToolInput({ arguments: {} })
  }`

const { outputFiles } = buildSync({
  stdin: { contents: HOST, resolveDir: ROOT },
  bundle: true,
  write: false,
})

/** Shows the view that `vessel_status` names, as a client with MCP Apps would. */
export async function embedPanel(page, client, theme = 'light') {
  const uri = client.tools.find(({ name }) => name === 'vessel_status')._meta.ui.resourceUri
  const [resource] = (await client.sdk.readResource({ uri })).contents
  await page.setContent('<body style="margin: 0">')
  await page.addScriptTag({ content: outputFiles[0].text })
  await page.evaluate((view) => window.embed(view), { html: resource.text, theme })
  const deliver = (result) => page.evaluate((given) => window.bridge.sendToolResult(given), result)
  return { resource, frame: page.frames()[1], deliver }
}
