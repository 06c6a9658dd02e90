import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from './boat/package.ts'
import { scratchDir } from './support/scratch.ts'

test('the layer rule fails the build on each kind of wrong import, types included', () => {
  const dir = scratchDir()
  const imports = {
    'src/base/upward.ts': '../gate/one.ts',
    'src/gate/one.ts': './other.ts',
    'src/gate/other.ts': './one.ts',
    'src/features/a/index.ts': '../b/index.ts',
    'src/features/b/index.ts': '../../signalk/unfiltered-index.ts',
    'src/signalk/unfiltered-index.ts': '../base/upward.ts',
  }
  for (const [file, target] of Object.entries(imports)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true })
    writeFileSync(join(dir, file), `import type { T } from '${target}'\nexport type U = T\n`)
  }
  const command = join(ROOT, 'node_modules/.bin/depcruise')
  const flags = ['--config', join(ROOT, '.dependency-cruiser.js')]
  const { status, stdout } = spawnSync(command, ['src', ...flags], { cwd: dir, encoding: 'utf8' })

  expect(status).toBe(4)
  for (const rule of ['downward-only', 'no-circle', 'feature-imports-feature', 'round-the-acls']) {
    expect(stdout).toContain(rule)
  }
})
