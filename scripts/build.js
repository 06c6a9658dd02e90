// Bundles the plugin and the command into dist/, so that a boat downloads only the code that runs.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { buildThreads } from './build-threads.js'
import { buildPage, buildPanel } from './build-web.js'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
for (const folder of ['dist', 'public']) rmSync(folder, { recursive: true, force: true })

/** No bundler can prove that zod's messages in other languages are never used. */
const englishOnly = {
  name: 'english-only',
  setup({ onLoad }) {
    const contents = `export { default as en } from './en.js'`
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents }))
  },
}

/** The MCP server checks JSON Schema only in elicitation, which Purser never asks for. */
const withoutAjv = {
  name: 'without-ajv',
  setup({ onLoad }) {
    const contents = `export { default as process } from 'node:process'
      export class DefaultJsonSchemaValidator {}`
    onLoad({ filter: /modelcontextprotocol.server.dist.shimsNode\.mjs$/ }, () => ({ contents }))
  },
}

const forNode = {
  outdir: 'dist',
  target: 'node22.13',
  // Names are kept, for stack traces that mean something.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  metafile: true,
  plugins: [englishOnly, withoutAjv],
}

const bundles = await Promise.all([
  build({
    ...forNode,
    entryPoints: { plugin: 'plugin/index.ts', purser: 'src/cli/main.ts' },
    bundle: true,
    platform: 'node',
    format: 'esm',
    splitting: true,
    // Bundled CommonJS packages, such as pino, still call require for Node's own modules.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
    },
  }),
  buildThreads(forNode),
])

const webInputs = await Promise.all([buildPage(), buildPanel()])
writeNotices([
  ...bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  ...webInputs.flat(),
])

/** The bundled packages' licences travel with their code. */
function writeNotices(inputs) {
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  )
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json')))
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[sc]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim())
    return [`${name} ${version} (${license})`, ...texts].join('\n\n')
  })
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
}
