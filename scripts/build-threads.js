// A thread's entry is named *worker.ts, and is looked for beside the code that starts it.
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))

/** A thread starts sooner, and is smaller, from one CommonJS file than from modules. */
export function buildThreads(options) {
  const entries = readdirSync(join(root, 'src'), { recursive: true })
    .filter((file) => file.endsWith('worker.ts'))
    .map((file) => [basename(file, '.ts'), join(root, 'src', file)])
  return build({
    ...options,
    entryPoints: Object.fromEntries(entries),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    // A path will do for createRequire, which is all that a thread uses it for.
    define: { 'import.meta.url': '__filename' },
  })
}
