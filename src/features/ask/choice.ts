// A model that calls no tool can still pick from a list, and put the question into English.
import { dig } from '../../base/json.ts'
import { clip, plain } from '../../base/text.ts'
import { labelOf } from '../../readings/labels.ts'
import { listAt } from './facts.ts'
import { call, read, type Lookup } from './ground/lookup.ts'
import type { Prompt } from './model.ts'
import { parseLoosely } from './reply-text.ts'
import type { Toolbox } from './toolbox.ts'

export const NOT_ABOUT_THE_BOAT = 'not about this boat'
export const NOT_LISTED = 'something else aboard'
const MAX_PAGES = 4
const MAX_READINGS = 100
const MAX_LABEL_LENGTH = 50
const MAX_QUESTION_BYTES = 4000

/** Only reads that need no argument, so that nothing can be written or made up by choosing. */
const TOOLS = new Map([
  ['alarms and dangers', 'get_active_alarms'],
  ['overview of the boat', 'vessel_status'],
  ['other ships', 'get_nearby_vessels'],
  ['route and arrival', 'get_route'],
  ['anchor watch', 'anchor_state'],
  ['tide, sun and forecast', 'get_outlook'],
  ['what has happened', 'get_events'],
  ['time and date', 'get_local_time'],
])
/** Names and settings, which would only lengthen the list. */
const NOT_A_READING =
  /^(notifications|uuid|mmsi)|\.(name|label)$|\.(transducerToKeel|surfaceToTransducer)$/

export type Options = ReadonlyMap<string, Lookup>

async function pathsOf(toolbox: Toolbox): Promise<string[]> {
  const paths: string[] = []
  let next: Lookup | undefined = call('list_paths')
  for (let page = 0; next && page < MAX_PAGES; page++) {
    const lookup: Lookup = next
    next = undefined
    await toolbox.read(lookup, ({ result }) => {
      const { search_id, cursor } = result
      paths.push(
        ...[...listAt(result, 'paths'), ...listAt(result, 'items')].map(({ path }) => String(path)),
      )
      if (typeof search_id === 'string' && typeof cursor === 'number')
        next = call('get_next_page', { search_id, cursor })
      return undefined
    })
  }
  return paths.filter((path) => !NOT_A_READING.test(path))
}

/** The tools, and as many of this boat's readings as a short prompt holds, each under a plain name. */
export async function optionsOf(toolbox: Toolbox): Promise<Options> {
  const rank = (path: string): number =>
    /^(navigation|environment|derived)/.test(path) ? 0 : path.split('.').length
  const paths = (await pathsOf(toolbox))
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MAX_READINGS)
    .sort()
  const label = (path: string): string =>
    plain(labelOf(path.replace(/^derived\./, '')), MAX_LABEL_LENGTH)
  return new Map([
    ...[...TOOLS].map(([name, tool]) => [name, call(tool)] as const),
    ...paths.map((path) => [label(path), read(path)] as const),
  ])
}

export function choicePrompt(question: string, options: Options): Omit<Prompt, 'signal'> {
  const names = [...options.keys(), NOT_LISTED, NOT_ABOUT_THE_BOAT]
  const system =
    'A skipper asks a question aboard a boat. Do not answer it. Reply in JSON with "english", the ' +
    `question translated into plain English, and "read", the one of these that answers it: ${names.join('; ')}.`
  const properties = { english: { type: 'string' }, read: { type: 'string', enum: names } }
  return {
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: Buffer.from(question).subarray(0, MAX_QUESTION_BYTES).toString() },
    ],
    schema: {
      type: 'object',
      properties,
      required: ['english', 'read'],
      additionalProperties: false,
    },
  }
}

/** Either is undefined where a server has ignored the schema. */
export function choiceIn(text: string): { english: string | undefined; name: string | undefined } {
  const { value } = parseLoosely(text) ?? {}
  const [english, name] = [dig(value, 'english'), dig(value, 'read')]
  return {
    english: typeof english === 'string' && english.trim() !== '' ? clip(english, 300) : undefined,
    name: typeof name === 'string' ? name : undefined,
  }
}
