// Needs root: the database sits on an ext4 image of its own, which can be filled, frozen and remounted.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { startBoat } from '../../test/boat/boat.ts'
import { assertChainVerifies } from './load.ts'

async function until(what, isSo) {
  for (let tries = 0; tries < 300; tries++) {
    if (await isSo()) return
    await setTimeout(100)
  }
  assert.fail(`it never happened that ${what}`)
}

function mountCard({ dir, dataDir }) {
  const image = join(dir, 'card.img')
  writeFileSync(image, '')
  truncateSync(image, 32 * 1024 * 1024)
  execFileSync('mkfs.ext4', ['-q', '-m', '0', image])
  mkdirSync(dataDir)
  execFileSync('mount', ['-o', 'loop', image, dataDir])
}

export async function diskFaults() {
  if (process.getuid() !== 0) return 'not run, because mounting a disk image needs root'
  const boat = await startBoat({ prepare: mountCard })
  const client = await boat.connect()
  const card = boat.dataDir
  const filler = join(card, 'filler')
  const fill = () => spawnSync('dd', ['if=/dev/zero', `of=${filler}`, 'bs=1k', 'conv=fsync'])

  const isRecorded = async () => {
    const { structuredContent, _meta } = await client.callRaw('read_sensor', { path: 'name' })
    assert.equal(structuredContent.value, 'Test boat')
    return !_meta['purser/unrecorded']
  }
  const whileStopped = async (change) => {
    await boat.configure({}, { enabled: false })
    change()
    await boat.configure({})
  }
  async function survive(name, { cause, cure }) {
    await cause()
    await until(`the ${name} disk showed`, async () => !(await isRecorded()))
    await until('the status line told', async () => (await boat.pluginStatus()).type === 'error')
    await cure()
    await until(`receipts came back after the ${name} disk`, isRecorded)
    await assertChainVerifies(boat)
  }

  try {
    await survive('full', { cause: fill, cure: () => rmSync(filler) })
    await survive('stalled', {
      cause: () => execFileSync('fsfreeze', ['--freeze', card]),
      cure: () => execFileSync('fsfreeze', ['--unfreeze', card]),
    })
    await survive('read-only', {
      cause: () => whileStopped(() => execFileSync('mount', ['-o', 'remount,ro', card])),
      cure: () => execFileSync('mount', ['-o', 'remount,rw', card]),
    })

    await whileStopped(fill)
    await until('the reserve file let a full disk open', isRecorded)
    rmSync(filler)

    await whileStopped(() => truncateSync(boat.dbFile, statSync(boat.dbFile).size >> 1))
    await until('a torn database was replaced', isRecorded)
    assert.match((await boat.pluginStatus()).message, /set aside/)
    return 'reads went on through a full, a stalled and a read-only disk and a torn database'
  } finally {
    spawnSync('fsfreeze', ['--unfreeze', card])
    await boat.halt('SIGKILL')
    execFileSync('umount', [card])
    await boat.stop()
  }
}
