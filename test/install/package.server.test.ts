import { execFile } from 'node:child_process'
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { publint } from 'publint'
import { expect, it, onTestFinished } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { INSTALLED, ROOT, TARBALL } from '../boat/package.ts'
import { scratchDir } from '../support/scratch.ts'

const run = promisify(execFile)
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/** The working tree as a repository of its own, so that uncommitted work is tested too. */
async function gitUrl() {
  const repository = scratchDir()
  const git = (...args) =>
    run('git', [`--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args], { cwd: ROOT })
  await run('git', ['init', '--quiet', '--bare', repository])
  await git('add', '--all')
  await git('-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '--message=test')
  return `git+file://${repository}`
}

async function installFrom(source) {
  const folder = scratchDir()
  writeFileSync(join(folder, 'package.json'), '{}')
  await run('npm', ['install', '--prefer-offline', '--no-audit', source], { cwd: folder })
  return join(folder, 'node_modules')
}

// The plugin from the tarball runs outside the checkout in first-use.server.test.ts.
it(
  'installs from git and from the tarball, outside the checkout, and runs',
  { timeout: 900_000 },
  async () => {
    const installs = [await installFrom(await gitUrl()), await installFrom(TARBALL)]
    const boat = await startBoat({ purser: join(installs[0], 'signalk-purser') })
    onTestFinished(() => boat.stop())
    expect((await (await boat.connect()).read('name')).value).toBe('Test boat')
    await expect.poll(() => boat.receipts().map(({ tool }) => tool)).toContain('read_sensor')

    for (const modules of installs) {
      const list = await run(join(modules, '.bin/purser'), [
        'receipts',
        'list',
        '--db',
        boat.dbFile,
      ])
      expect(list.stdout).toContain('read_sensor')
    }
  },
)

it('is under 1.5 MiB to download', () => {
  expect(statSync(TARBALL).size).toBeLessThan(1.5 * 1024 * 1024)
})

it('passes publint', async () => {
  const { messages } = await publint({ pkgDir: INSTALLED, pack: false, level: 'warning' })
  expect(messages).toEqual([])
})

it('has what the appstore shows and scores, and the files for systemd', () => {
  const { appIcon, screenshots } = manifest.signalk
  const shipped = [
    appIcon,
    join('public', appIcon),
    ...screenshots,
    'README.md',
    'LICENSE',
    'deploy/purser-bridge.service',
    'deploy/bridge.env',
  ]

  expect(shipped.filter((file) => !existsSync(join(INSTALLED, file)))).toEqual([])
  expect(readFileSync(join(INSTALLED, 'CHANGELOG.md'), 'utf8')).toContain(`## ${manifest.version}`)
  expect(manifest.keywords).toEqual(
    expect.arrayContaining([
      'signalk-node-server-plugin',
      'signalk-webapp',
      'signalk-category-utility',
    ]),
  )
  // The appstore runs no install script, and its checks refuse a required native package.
  expect(manifest.dependencies).toBeUndefined()
  expect(Object.keys(manifest.scripts).filter((name) => name.endsWith('install'))).toEqual([])
})

it('names no registry host in a lock file', () => {
  for (const folder of ['.', 'test/boat/server', 'test/boat/plugins', 'test/peers']) {
    expect(readFileSync(join(ROOT, folder, 'package-lock.json'), 'utf8')).not.toContain(
      '"resolved"',
    )
  }
})
