import { quoted } from '../../base/text.ts'

/** The base of the OpenAI-style API, from any address of the server that a person might paste. */
export function modelBaseUrl(given: string): string {
  const text = given.trim()
  const url = URL.parse(text.includes('://') ? text : `http://${text}`)
  const isUsable = url !== null && /^https?:$/.test(url.protocol)
  // A malformed address may hold a password too, and must then not be quoted.
  if (isUsable ? url.username || url.password : text.includes('@')) {
    throw new Error('The model address must not hold a login. Give its key apart.')
  }
  if (!isUsable) {
    const example = 'such as http://192.168.1.20:11434/v1'
    throw new Error(`${quoted(text, 80)} is not a model server's address, ${example}.`)
  }
  const path = url.pathname.replace(
    /(\/(chat\/completions|models|api\/(chat|generate|tags)))?\/*$/,
    '',
  )
  return url.origin + (/\/v\d/.test(path) ? path : `${path}/v1`)
}
