// Builds the review page into public/, and the instrument panel into dist/ as one file.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'

const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox115', 'safari16.4'],
  legalComments: 'none',
  metafile: true,
}

/** Returns the files that went into it. */
export async function buildPage() {
  const { metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: [
      { in: 'plugin/web/main.tsx', out: 'page' },
      { in: 'plugin/web/styles/page.css', out: 'page' },
    ],
    outdir: 'public',
  })
  copyFileSync('plugin/web/index.html', 'public/index.html')
  copyFileSync('icon.svg', 'public/icon.svg')
  return Object.keys(metafile.inputs)
}

/** A host gives the panel a sandbox with no network, so its script and styles go inline. */
export async function buildPanel() {
  const { metafile, outputFiles } = await build({
    ...FOR_BROWSERS,
    entryPoints: ['plugin/web/panel/main.tsx', 'plugin/web/panel/panel.css'],
    outdir: 'dist',
    write: false,
  })
  const [script, style] = outputFiles.map(({ text }) => text)
  const html = readFileSync('plugin/web/panel/panel.html', 'utf8')
    .replace('<style></style>', () => `<style>${style}</style>`)
    .replace('<script></script>', () => `<script>${script}</script>`)
  writeFileSync('dist/panel.html', html)
  return Object.keys(metafile.inputs)
}
