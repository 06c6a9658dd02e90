// The ways from a client to the boat. The same tool tests run through each.
export const ROUTES = ['plugin']

/** An MCP client that reaches `boat` by `route`. It is closed with the boat. */
export function connectBy(route, boat, options = {}) {
  return boat.connect(options)
}
