// The review at a million receipts, against a tenth of that. PURSER_RECEIPTS sets another size.
import { execFile } from 'node:child_process'
import { mkdirSync, statSync } from 'node:fs'
import { devNull } from 'node:os'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { appendReceipts } from '../../src/receipts/receipts.ts'
import { startBoat } from '../../test/boat/boat.ts'
import { PURSER } from '../../test/boat/command.ts'
import { draft, START, withDb } from '../../test/review/logbook.ts'
import { launch, openReview } from '../../test/page/browser.ts'
import { startBoatAfter } from '../../test/review/long-passage.ts'
import { exchange, interleave, report } from '../measure.ts'

const LARGE = Number(process.env.PURSER_RECEIPTS ?? 1_000_000)
const API = '/plugins/signalk-purser/api'
const SETTLE_MS = 3000
/** One period of the fastest common instruments, which report at 10 Hz. */
const STALL_MS = 100
const MIB = 2 ** 20
const stamp = (n) => new Date(START + n * 20_000).toISOString()

/** Mostly reads of 300 paths, with the rare things that a skipper would search for. */
function receipt(n) {
  const isLookout = n % 7 === 0
  return draft({
    at: n % 50_000 < 3 ? n : stamp(n),
    run_id: `run-${n >> 3}`,
    caller: isLookout ? 'lookout' : `crew-${n % 3}`,
    tool: isLookout ? 'get_nearby_vessels' : 'read_sensor',
    subject: isLookout ? null : `sensors.bank${n % 300}.${n === 501 ? 'bilge' : 'voltage'}`,
    result: n % 11 === 0 ? 'absent' : 'ok',
    duration_ms: 1 + (n % 97) / 10,
    ...(n % 9973 === 0 && { status: 'timeout', result: 'error', error_class: 'timeout' }),
    ...(n === 777 && { tool_call_id: 'c0ffee00-0000-4000-8000-000000000777' }),
  })
}

function boatWith(count) {
  return startBoat({
    settings: { maxDatabaseMB: 100_000 },
    nodeFlags: ['--expose-gc'],
    prepare({ dataDir, dbFile }) {
      mkdirSync(dataDir, { recursive: true })
      withDb(dbFile, (db) => {
        db.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -100000')
        for (let n = 0; n < count; n += 1000) {
          const some = Array.from({ length: 1000 }, (_, more) => receipt(n + more))
          db.transaction(() => appendReceipts(db, some))
        }
        const sql = `INSERT INTO passages VALUES (1, NULL, ?, ?, 1000, 3000, 40000, 'state', 0)`
        db.run(sql, stamp(1000), stamp(3000))
      })
    },
  })
}

const PAGES = {
  'no filter': 'receipts',
  'a common tool': 'receipts?tool=read_sensor',
  'a rare status': 'receipts?status=timeout',
  'a result': 'receipts?status=absent',
  'a caller': 'receipts?caller=crew-1',
  'a path asked for once': 'receipts?path=bilge',
  'a part of many paths': 'receipts?path=voltage',
  'a tool and caller that never meet': 'receipts?tool=read_sensor&caller=lookout',
  'an early hour': `receipts?from=${stamp(2000)}&to=${stamp(2180)}`,
  'up to an early hour, by status': `receipts?to=${stamp(5000)}&status=absent`,
  'a time with no receipts': 'receipts?from=2000-01-01T00:00:00Z&to=2001-01-01T00:00:00Z',
  'a passage': 'receipts?passage=1&outcome=missing',
  'a run': 'receipts?run=run-100',
  'a call': 'receipts?call=c0ffee00',
  'a deep page': 'receipts?caller=lookout&before=2000',
  'a common word': 'receipts?words=depth',
  'a word that is nowhere': 'receipts?words=kraken',
  'a word around an early time': `receipts?words=depth&from=${stamp(2000)}&to=${stamp(2060)}`,
  runs: 'runs',
  'runs in an early passage': 'runs?passage=1',
  'runs with a rare status': 'runs?status=timeout',
}

/**
 * What `work` does to the server: the most that its memory grew, and the longest turn of its event
 * loop, both by the clock and in that thread's own CPU time, which other programs cannot inflate.
 */
async function watched(boat, work) {
  // Memory that earlier work left with the server would hide this work's own.
  await boat.restart()
  await setTimeout(SETTLE_MS)
  await boat.inServer(() => {
    globalThis.gc()
    const read = () => {
      const { user, system } = process.threadCpuUsage()
      return { at: performance.now(), cpu: (user + system) / 1000, rss: process.memoryUsage.rss() }
    }
    const first = read()
    const seen = { stallMs: 0, busyMs: 0, grown: 0 }
    let last = first
    const timer = setInterval(() => {
      const now = read()
      seen.stallMs = Math.max(seen.stallMs, now.at - last.at - 5)
      seen.busyMs = Math.max(seen.busyMs, now.cpu - last.cpu)
      seen.grown = Math.max(seen.grown, now.rss - first.rss)
      last = now
    }, 5)
    globalThis.endWatch = () => (clearInterval(timer), seen)
  })
  const start = performance.now()
  await work()
  const seconds = (performance.now() - start) / 1000
  return { ...(await boat.inServer(() => globalThis.endWatch())), seconds }
}

async function peakOfCommand(...args) {
  const tell = `data:text/javascript,process.on('exit', () => console.error(
    'peak', process.resourceUsage().maxRSS))`
  const node = ['--import', tell, PURSER, 'receipts', ...args]
  // Started through a shell's fork, it does not inherit this process's own peak.
  const line = ['-c', '"$@"; exit $?', 'sh', process.execPath, ...node]
  const { stderr } = await promisify(execFile)('sh', line)
  return Number(/peak (\d+)/.exec(stderr)[1]) / 1024
}

/** From a fresh load of the page until the charts are drawn. */
export async function longPassage() {
  const [day, month, browser] = [
    await startBoatAfter(24),
    await startBoatAfter(30 * 24),
    await launch(),
  ]
  async function opening(boat) {
    const { page } = await openReview(browser, boat, { at: 'summary?passage=1', user: null })
    return async () => {
      await page.reload()
      await page.locator('canvas').first().waitFor()
    }
  }
  try {
    const ms = await interleave(
      { day: await opening(day), month: await opening(month) },
      { rounds: 6 },
    )
    report(`Summary of 30 days ÷ of one day (${ms.month.toFixed(0)} ms)`, ms.month / ms.day, {
      atMost: 3,
    })
  } finally {
    await Promise.all([day.stop(), month.stop(), browser.close()])
  }
}

export default async function review() {
  await longPassage()
  const small = await boatWith(LARGE / 10)
  const large = await boatWith(LARGE)
  try {
    report(`bytes of file a receipt, at ${LARGE}`, Math.round(statSync(large.dbFile).size / LARGE))
    for (const [name, path] of Object.entries(PAGES)) {
      const page = (boat) => () => exchange(`${boat.url}${API}/${path}`)
      const ms = await interleave({ small: page(small), large: page(large) }, { rounds: 20 })
      report(`page ÷ at a tenth: ${name} (${ms.large.toFixed(1)} ms)`, ms.large / ms.small, {
        atMost: 3,
      })
    }

    const idle = await watched(large, () => setTimeout(10_000))
    report('longest stall of the server, idle', idle.stallMs, { unit: 'ms' })
    const formats = ['csv', 'jsonl', 'html']
    for (const path of [
      'summary',
      'verify',
      ...formats.map((one) => `export?format=${one}`),
      'backup',
    ]) {
      const { stallMs, busyMs, grown, seconds } = await watched(large, async () => {
        const reply = await large.fetch(`${API}/${path}`)
        if (!reply.ok) throw new Error(await reply.text())
        await reply.body.pipeTo(new WritableStream())
      })
      const label = `${path} (${seconds.toFixed(0)} s)`
      report(`${label}: growth of the server`, grown / MIB, { atMost: 150, unit: 'MiB' })
      report(`${label}: longest stall of the server`, stallMs, { unit: 'ms' })
      report(`${label}: longest turn, in CPU time`, busyMs, { atMost: STALL_MS, unit: 'ms' })
    }

    const exports = formats.map((format) => ['export', '--format', format, '--out', devNull])
    for (const args of [['summary'], ['verify'], ...exports]) {
      const peak = await peakOfCommand(...args, '--db', large.dbFile)
      report(`purser receipts ${args.slice(0, 3).join(' ')}: peak`, peak, {
        atMost: 150,
        unit: 'MiB',
      })
    }
  } finally {
    await Promise.all([small.stop(), large.stop()])
  }
}
