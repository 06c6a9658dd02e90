// The official MCP clients, behind one small face.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv'
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { AjvJsonSchemaValidator as OldValidator } from '@modelcontextprotocol/sdk/validation/ajv'

/** Each client would compile the same output schemas again, which takes longer than its calls. */
function compilingOnce(validator) {
  const compiled = new Map()
  return {
    getValidator(schema) {
      const key = JSON.stringify(schema)
      if (!compiled.has(key)) compiled.set(key, validator.getValidator(schema))
      return compiled.get(key)
    },
  }
}
const VALIDATORS = {
  1: compilingOnce(new OldValidator()),
  2: compilingOnce(new AjvJsonSchemaValidator()),
}

/**
 * Connects to `url`, or starts `stdio: {command, args, env}`. `sdk: 1` takes the 1.x client, which
 * stops at 2025-11-25; otherwise the v2 client speaks 2026-07-28.
 */
export async function connect({ url, stdio, token, headers, sdk = 2, capabilities }) {
  const info = { name: 'test-client', version: '1' }
  const options = { capabilities, jsonSchemaValidator: VALIDATORS[sdk] }
  const client =
    sdk === 1
      ? new OldClient(info, options)
      : new Client(info, { ...options, versionNegotiation: { mode: 'auto' } })
  const [Http, Stdio] =
    sdk === 1 ? [OldHttp, OldStdio] : [StreamableHTTPClientTransport, StdioClientTransport]
  const requestInit = {
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  }
  const transport = stdio ? new Stdio(stdio) : new Http(new URL(url), { requestInit })
  await client.connect(transport)
  // Once it has the list, a client checks each result against the tool's output schema.
  const { tools } = await client.listTools()

  /** The whole MCP result. */
  const callRaw = (name, args, extra) => client.callTool({ name, arguments: args, ...extra })
  /** The tool's own result. */
  const call = async (name, args = {}) => (await callRaw(name, args)).structuredContent
  const read = (path) => call('read_sensor', { path })
  return { sdk: client, transport, tools, callRaw, call, read, close: () => client.close() }
}
