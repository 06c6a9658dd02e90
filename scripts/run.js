// The way into `npm start`, `npm test` and the other tasks: it installs what a fresh clone lacks.
// It must run on the old Node that it is there to replace, so it imports nothing but Node itself.
import { spawn, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const env = { ...process.env }

const SERVER = 'test/boat/server'
const PLUGINS = 'test/boat/plugins'
const PEERS = 'test/peers'
/** The programs that tests run, and their Debian packages. */
const PROGRAMS = {
  'chromium-headless-shell': 'chromium-headless-shell',
  'systemd-analyze': 'systemd',
  python3: 'python3',
}
const TASKS = {
  start: { script: 'test/boat/demo.ts', installs: [SERVER] },
  test: { script: 'scripts/check.js', installs: [SERVER, PLUGINS, PEERS], needsPrograms: true },
  offline: {
    script: 'node_modules/vitest/vitest.mjs',
    args: ['run', '-c', 'test/offline.config.js'],
  },
  bench: { script: 'bench/main.ts', installs: [SERVER] },
  soak: { script: 'bench/soak/main.ts', installs: [SERVER] },
  appliance: { script: 'bench/appliance/main.ts', installs: [SERVER] },
  docs: { script: 'test/reference/write.ts', installs: [SERVER] },
  freeze: { script: 'test/surface/freeze.ts', installs: [SERVER] },
  eval: { script: 'bench/eval/main.ts', installs: [SERVER] },
}

function isOnPath(command) {
  return spawnSync(command, ['--version'], { env, stdio: 'ignore' }).status === 0
}

function run(command, args, cwd = root) {
  const { status } = spawnSync(command, args, { cwd, env, stdio: ['ignore', 2, 2] })
  if (status === 0) return
  console.error(`Setting up failed at: ${command} ${args.join(' ')}`)
  process.exit(1)
}

/** This Node if it is new enough, and otherwise conda-forge's, kept in .node/. */
function findNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 13)) {
    if (!process.features.typescript) {
      env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --experimental-strip-types`
    }
    return process.execPath
  }
  const node = join(root, '.node/bin/node')
  if (existsSync(node)) return node
  if (!isOnPath('micromamba')) {
    console.error(`Purser needs Node 22.13 or later, and this is ${process.version}.`)
    console.error('Install Node 24 from https://nodejs.org and run this again.')
    process.exit(1)
  }
  console.error(`Node ${process.version} is too old for Signal K. Putting Node 24 in .node/`)
  run('micromamba', ['create', '-yq', '-p', join(root, '.node'), '-c', 'conda-forge', 'nodejs=24'])
  return node
}

function install(folder) {
  const lock = readFileSync(join(root, folder, 'package-lock.json'))
  const digest = createHash('sha256').update(lock).digest('hex')
  const stamp = join(root, folder, 'node_modules/.installed')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  console.error(`Installing the packages of ${folder === '.' ? 'Purser' : folder}`)
  const flags = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']
  run('npm', ['ci', ...flags], join(root, folder))
  writeFileSync(stamp, digest)
}

function installPrograms() {
  const missing = Object.keys(PROGRAMS).filter((command) => !isOnPath(command))
  if (missing.length === 0 || process.getuid?.() !== 0 || !isOnPath('apt-get')) return
  env.DEBIAN_FRONTEND = 'noninteractive'
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-y', '-qq', ...missing.map((command) => PROGRAMS[command])])
}

const [name, ...args] = process.argv.slice(2)
// Signal K's plugin registry runs `npm test` with no network, and gives it a minute.
const task = TASKS[name === 'test' && env.SIGNALK_REGISTRY_TEST ? 'offline' : name]
const node = findNode()
env.PATH = [dirname(node), env.PATH].join(delimiter)
if (task.installs) for (const folder of ['.', ...task.installs]) install(folder)
if (task.needsPrograms) installPrograms()

const child = spawn(node, [task.script, ...(task.args ?? []), ...args], {
  cwd: root,
  env,
  stdio: 'inherit',
})
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', (code) => process.exit(code ?? 1))
