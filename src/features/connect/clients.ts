/** A Signal K server, as a client's computer reaches it. */
export interface ServerAccess {
  /** Such as `http://boat.local:3000`, with no trailing slash. */
  url: string
  /** Undefined if Signal K's security is off. */
  token: string | undefined
}

/** How to point one client at Purser. */
export interface ClientSetup {
  readonly id: string
  readonly name: string
  /** Where the settings go. */
  readonly where: string
  /** `fields` are typed into a form, and are given one to a line as `Label: value`. */
  readonly format: 'json' | 'yaml' | 'fields'
  readonly settings: string
  readonly note?: string
}

/** Stands in the settings until the owner has made a token. */
export const TOKEN_PLACEHOLDER = 'YOUR_TOKEN'

const IN_DOCKER =
  'If it runs in Docker on the boat’s computer, use host.docker.internal as the host.'
const NEEDS_COMMAND = 'It starts the purser command, so install Purser on that computer too.'

function endpointOf(url: string): string {
  return `${url}/plugins/signalk-purser/mcp`
}

function mcpServers(purser: object): string {
  return JSON.stringify({ mcpServers: { purser } }, null, 2)
}

function lines(...all: (string | false)[]): string {
  return all.filter(Boolean).join('\n')
}

/** The name that Ask goes by in a chat program. */
export const CHAT_MODEL = 'purser'

export const CHAT_OR_MCP =
  'Choose Purser as the model to get the boat’s own words, and MCP only if your own model must use the boat’s tools beside others.'

/** Programs that take Ask as their model. */
export function chatSetups({ url, token }: ServerAccess): ClientSetup[] {
  const settings = lines(
    `Base URL: ${url}/plugins/signalk-purser/v1`,
    `API key: ${token ?? 'none'}`,
    `Model: ${CHAT_MODEL}`,
  )
  const setup = { format: 'fields', settings } as const
  return [
    {
      ...setup,
      id: 'chat-open-webui',
      name: 'Open WebUI',
      where: 'Add an OpenAI connection under Admin Settings, Connections.',
      note: IN_DOCKER,
    },
    {
      ...setup,
      id: 'chat-home-assistant',
      name: 'Home Assistant',
      where: 'Add the llama.cpp integration, and make it an assistant’s conversation agent.',
    },
    {
      ...setup,
      id: 'chat-other',
      name: 'Another chat program',
      where: 'Add an OpenAI-compatible provider.',
    },
  ]
}

/** Programs whose own model calls Purser's tools over MCP. */
export function clientSetups({ url, token }: ServerAccess): ClientSetup[] {
  const needsToken = token !== undefined
  const bearer = `Bearer ${token ?? ''}`
  const endpoint = endpointOf(url)
  const http = { url: endpoint, ...(needsToken && { headers: { Authorization: bearer } }) }
  const stdio = {
    command: 'purser',
    args: ['bridge', '--url', url],
    ...(needsToken && { env: { SIGNALK_TOKEN: token } }),
  }
  const yamlHeaders = needsToken && `    headers:\n      Authorization: ${bearer}`

  return [
    {
      id: 'lm-studio',
      name: 'LM Studio',
      where: 'Add this to mcp.json, which LM Studio opens from its list of integrations.',
      format: 'json',
      settings: mcpServers(http),
    },
    {
      id: 'open-webui',
      name: 'Open WebUI',
      where: 'Add a server under Admin Settings, Integrations (External Tools in older versions).',
      format: 'fields',
      settings: lines(
        'Type: MCP (Streamable HTTP)',
        `URL: ${endpoint}`,
        `Auth: ${needsToken ? 'Bearer' : 'None'}`,
        needsToken && `Key: ${token}`,
      ),
      note: IN_DOCKER,
    },
    {
      id: 'llama-webui',
      name: 'llama.cpp WebUI',
      where: 'Add a server in the WebUI’s MCP settings.',
      format: 'fields',
      settings: lines(`URL: ${endpoint}`, needsToken && `Authorization: ${bearer}`),
      note: 'It calls from the browser, so list the WebUI’s address under “Allowed web origins” in Purser’s settings, or start llama-server with --ui-mcp-proxy.',
    },
    {
      id: 'llama-server',
      name: 'llama-server',
      where: 'Save this as mcp.json, and start llama-server with --mcp-servers-config mcp.json.',
      format: 'json',
      settings: mcpServers(stdio),
      note: `Only recent builds have that flag. ${NEEDS_COMMAND}`,
    },
    {
      id: 'ollmcp',
      name: 'ollmcp (Ollama)',
      where: 'Save this as servers.json, and run ollmcp --servers-json servers.json.',
      format: 'json',
      settings: mcpServers({ type: 'streamable_http', ...http }),
    },
    {
      id: 'hermes-agent',
      name: 'hermes-agent',
      where: 'Add this to ~/.hermes/config.yaml.',
      format: 'yaml',
      settings: lines('mcp_servers:', '  purser:', `    url: ${endpoint}`, yamlHeaders),
    },
    {
      id: 'goose',
      name: 'Goose',
      where: 'Add this to ~/.config/goose/config.yaml.',
      format: 'yaml',
      settings: lines(
        'extensions:',
        '  purser:',
        '    name: purser',
        '    description: Instruments of the boat',
        '    enabled: true',
        '    type: streamable_http',
        `    uri: ${endpoint}`,
        yamlHeaders,
      ),
    },
    {
      id: 'home-assistant',
      name: 'Home Assistant',
      where: 'Add the Model Context Protocol integration.',
      format: 'fields',
      settings: `URL: ${endpoint}`,
      ...(needsToken && {
        note: 'Home Assistant cannot send a fixed token. For reads, turn on “Allow Readonly Access” in Signal K’s security settings.',
      }),
    },
    {
      id: 'claude-desktop',
      name: 'Claude Desktop',
      where: 'Add this to claude_desktop_config.json.',
      format: 'json',
      settings: mcpServers(stdio),
      note: `${NEEDS_COMMAND} Its model runs ashore, so it needs the internet.`,
    },
  ]
}
