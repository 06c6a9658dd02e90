// Builds and packs Purser, then installs the tarball as Signal K's appstore would.
import { execFileSync } from 'node:child_process'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const TARBALL = join(ROOT, '.cache/signalk-purser.tgz')
export const INSTALLED = join(ROOT, '.cache/installed/node_modules/signalk-purser')
/** For the environment of a Node that is started often. */
export const NODE_ENVIRONMENT = {
  NODE_COMPILE_CACHE: join(ROOT, '.cache/compiled'),
  NODE_OPTIONS: process.env.NODE_OPTIONS ?? '',
}

function npm(cwd, ...args) {
  const flags = ['--ignore-scripts', '--loglevel=error', '--no-audit', '--no-fund']
  return execFileSync('npm', [...args, ...flags], { cwd, encoding: 'utf8' })
}

/** Installs the tarball into a folder, and returns where the package now is. */
export function install(folder, ...flags) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{}')
  const installed = join(folder, 'node_modules/signalk-purser')
  rmSync(installed, { recursive: true, force: true })
  npm(folder, 'install', '--prefer-offline', '--no-package-lock', TARBALL, ...flags)
  return installed
}

export function packAndInstall() {
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: ROOT, stdio: 'inherit' })
  mkdirSync(join(ROOT, '.cache'), { recursive: true })
  const name = npm(ROOT, 'pack', '--pack-destination=.cache').trim().split('\n').at(-1)
  renameSync(join(ROOT, '.cache', name), TARBALL)
  install(join(ROOT, '.cache/installed'))
}
