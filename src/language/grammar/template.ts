// The notation of templates, which is that of Home Assistant's sentences:
//
//   (a|b)        one of these         <phrase>     a shared piece of template
//   [a|b]        one of these or none {slot}       words that give a value
//   tank[s]      an optional ending   {slot:name}  the same, under another name

export type Template =
  | { readonly kind: 'word'; readonly text: string }
  | { readonly kind: 'all' | 'any'; readonly parts: readonly Template[] }
  | { readonly kind: 'phrase'; readonly name: string }
  | { readonly kind: 'slot'; readonly name: string; readonly as: string }

const NOTHING: Template = { kind: 'all', parts: [] }
const CLOSING: Readonly<Record<string, string>> = { '(': ')', '[': ']' }

export function parseTemplate(source: string): Template {
  const tokens =
    source
      .replace(/(\p{L}+)\[(\p{L}+)\]/gu, '($1|$1$2)')
      .match(/<[\w ]+>|\{[\w :]+\}|[()[\]|]|[^\s()[\]|]+/g) ?? []

  function part(token: string): Template {
    const closing = CLOSING[token]
    if (closing) return choice(closing)
    if (/^[)\]]/.test(token)) throw new Error(`Stray ${token} in the template "${source}"`)
    const [name = '', as = name] = token.slice(1, -1).split(':')
    if (/^<\w/.test(token)) return { kind: 'phrase', name }
    return token.startsWith('{') ? { kind: 'slot', name, as } : { kind: 'word', text: token }
  }

  function choice(closing?: string): Template {
    let parts: Template[] = []
    const choices = [parts]
    for (let token = tokens.shift(); token !== closing; token = tokens.shift()) {
      if (token === undefined) throw new Error(`Missing ${closing} in the template "${source}"`)
      if (token === '|') choices.push((parts = []))
      else parts.push(part(token))
    }
    const each = choices.map((all) => group('all', all))
    return group('any', closing === ']' ? [...each, NOTHING] : each)
  }

  return choice()
}

function group(kind: 'all' | 'any', parts: Template[]): Template {
  const [only] = parts
  return only && parts.length === 1 ? only : { kind, parts }
}
