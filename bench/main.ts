// `npm run bench [-- SECTION…] [--peer COMMAND]`: runs the files of sections/, or the named ones.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { packAndInstall } from '../test/boat/package.ts'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string', multiple: true, default: [] } },
})
const all = readdirSync(new URL('sections', import.meta.url)).map((file) => file.slice(0, -3))
const unknown = wanted.filter((name) => !all.includes(name))
if (unknown.length > 0) {
  console.error(`No such section: ${unknown.join(', ')}. Choose from ${all.join(', ')}.`)
  process.exit(2)
}

packAndInstall()
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
for (const name of wanted.length > 0 ? wanted : all) {
  console.log(`\n${name}`)
  const { default: section } = await import(`./sections/${name}.ts`)
  await section(flags)
}
process.exit()
