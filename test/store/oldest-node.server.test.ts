// The oldest Node that package.json allows. better-sqlite3's binary crashes it, and the
// OpenTelemetry libraries declare a later one.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { PURSER } from '../boat/command.ts'
import { INSTALLED, ROOT } from '../boat/package.ts'
import { startStandIn } from '../shore/stand-in.ts'

const VERSION = '22.13.0'
const PREFIX = join(ROOT, `.cache/node-${VERSION}`)
const node = join(PREFIX, 'bin/node')
const canInstall = spawnSync('micromamba', ['--version']).status === 0

test.skipIf(!process.env.CI && !existsSync(node) && !canInstall)(
  `Purser starts, records and forwards on Node ${VERSION}, which micromamba installs`,
  async ({ onTestFinished }) => {
    if (!existsSync(node)) {
      execFileSync('micromamba', [
        'create',
        '-yq',
        '-p',
        PREFIX,
        '-c',
        'conda-forge',
        `nodejs=${VERSION}`,
      ])
    }
    expect(existsSync(join(INSTALLED, '../better-sqlite3'))).toBe(true)
    // A start-up snapshot fits only the Node that made it.
    vi.stubEnv('NODE_OPTIONS', '')
    const boat = await startBoat({ node, env: { NODE_OPTIONS: '' } })
    onTestFinished(() => boat.stop())
    expect(await boat.inServer(() => process.version)).toBe(`v${VERSION}`)

    await boat.send({ 'environment.depth.belowKeel': 4.2 })
    const client = await boat.connect()
    expect((await client.read('environment.depth.belowKeel')).value).toBe(4.2)
    const api = await boat.fetch('/plugins/signalk-purser/api/verify')
    expect((await api.json()).intact).toBe(true)

    const shore = await startStandIn()
    onTestFinished(shore.close)
    await boat.configure({ otlpUrl: shore.url })
    await expect
      .poll(() => shore.spans().map(({ name }) => name), { timeout: 30_000 })
      .toContain('execute_tool read_sensor')
    await boat.configure({}, { enabled: false })

    expect(boat.receipts()).toContainEqual(
      expect.objectContaining({ tool: 'read_sensor', status: 'ok' }),
    )
    expect(spawnSync(node, [PURSER, 'receipts', 'verify', '--db', boat.dbFile]).status).toBe(0)
  },
  300_000,
)
