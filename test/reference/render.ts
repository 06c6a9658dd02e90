// Turns the tools' declarations, their notes and example calls into docs/tools.md.
import { join } from 'node:path'
import { format } from 'oxfmt'
import { z } from 'zod'
import style from '../../.oxfmtrc.json' with { type: 'json' }
import { notes } from '../../src/features/notes/index.ts'
import { watches } from '../../src/features/watches/index.ts'
import { checkAction } from '../../src/features/writes/check-action.ts'
import { setValue } from '../../src/features/writes/set-value.ts'
import { READ_TOOLS } from '../../src/host/features.ts'
import { INSTRUCTIONS } from '../../src/gate/instructions.ts'
import { inputSchemaOf } from '../../src/gate/schema.ts'
import { ROOT } from '../boat/package.ts'
import { INTRODUCTION, NOTES } from './notes.ts'

/** The write tools as they are declared, before any path is listed. */
const noWrites = { writablePaths: () => [] }
export const TOOLS = [
  ...READ_TOOLS,
  ...watches().tools,
  ...notes({}).tools,
  setValue(noWrites),
  checkAction(noWrites),
]

export const PAGE = join(ROOT, 'docs/tools.md')

const code = (text) => `\`${text}\``

function table(headings, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n')
}

function typeOf(schema) {
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ')
  if (schema.enum) return schema.enum.map(code).join(', ')
  if (schema.items) return `list of ${typeOf(schema.items)}`
  if (schema.propertyNames) return `map of ${typeOf(schema.additionalProperties)}`
  const fields = Object.keys(schema.properties ?? {})
  if (fields.length > 0) return code(`{${fields.join(', ')}}`)
  const types = [schema.type].flat()
  return types.length > 2 ? 'any' : types.join(' or ')
}

function argumentsOf(tool) {
  const { properties, required = [] } = inputSchemaOf(tool)
  const rows = Object.entries(properties).map(([name, property]) => [
    code(name),
    typeOf(property),
    required.includes(name) ? 'yes' : 'no',
    property.description ?? '',
  ])
  return rows.length > 0 && table(['Argument', 'Type', 'Required', 'Hint'], rows)
}

function section(tool, { args, result }) {
  const fields = Object.entries(z.toJSONSchema(tool.output).properties)
  return [
    `## ${tool.name}`,
    tool.description.replace(' This login may set nothing.', ''),
    argumentsOf(tool),
    table(
      ['Result', 'Type'],
      fields.map(([name, field]) => [code(name), typeOf(field)]),
    ),
    NOTES[tool.name].text?.trim(),
    `Called with ${code(JSON.stringify(args))}:`,
    `\`\`\`json\n${JSON.stringify(result)}\n\`\`\``,
  ]
}

/** `examples` maps each tool's name to `{args, result}`. */
export async function render(examples) {
  const firstSentence = ({ description }) => description.replace(/(?<=\.) [A-Z].*/, '')
  const contents = TOOLS.map((tool) => [`[${code(tool.name)}](#${tool.name})`, firstSentence(tool)])
  const blocks = [
    '# Tools',
    `${code('npm run docs')} generates this page from the tools' declarations. The examples are ` +
      'real results from a Signal K server that is fed with made-up readings.',
    table(['Tool', 'For'], contents),
    INTRODUCTION.trim(),
    'Clients are given these instructions for the model:',
    `> ${INSTRUCTIONS}`,
    ...TOOLS.flatMap((tool) => section(tool, examples[tool.name])),
  ]
  return (await format(PAGE, blocks.filter(Boolean).join('\n\n'), style)).code
}

/** The examples of a rendered page, as `render` takes them. */
export function examplesIn(page) {
  const sections = page.matchAll(/^## (\w+)$.*?^Called with `(.*?)`:\s+```json(.*?)```/gms)
  return Object.fromEntries(
    [...sections].map(([, name, args, result]) => [
      name,
      { args: JSON.parse(args), result: JSON.parse(result) },
    ]),
  )
}
