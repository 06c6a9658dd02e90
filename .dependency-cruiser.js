// The layers of docs/architecture.md. Imports go only downward, types included.
const LAYERS = [
  ['plugin', 'src/cli'],
  ['src/bridge'],
  ['src/host'],
  ['src/mcp'],
  ['src/features'],
  ['src/past'],
  ['src/gate'],
  ['src/history'],
  ['src/receipts'],
  ['src/language'],
  ['src/seamanship'],
  ['src/readings'],
  ['src/signalk'],
  ['src/db'],
  ['src/base'],
]

const within = (folders) => `^(${folders.join('|')})/`

const downwardOnly = LAYERS.slice(1).map((layer, above) => ({
  name: 'downward-only',
  severity: 'error',
  from: { path: within(layer) },
  to: { path: within(LAYERS.slice(0, above + 1).flat()) },
}))

export default {
  forbidden: [
    ...downwardOnly,
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'feature-imports-feature',
      comment: 'What two features need moves down, or the host hands it in.',
      severity: 'error',
      from: { path: '^src/features/([^/]+)/' },
      to: { path: '^src/features/', pathNot: '^src/features/$1/' },
    },
    {
      name: 'round-the-acls',
      comment: 'A tool sees the boat only through its Boat.',
      severity: 'error',
      from: { pathNot: '^src/(signalk|readings|language/subjects)/' },
      to: { path: '^src/signalk/unfiltered-index' },
    },
    {
      name: 'outside-the-layers',
      severity: 'error',
      from: {},
      to: { path: '^src/', pathNot: within(LAYERS.flat()) },
    },
    {
      name: 'runs-outside-signal-k',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: '^plugin/' },
    },
  ],
  options: { includeOnly: '^(src|plugin)/', tsPreCompilationDeps: true },
}
