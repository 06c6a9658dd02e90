import {
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { openDatabase } from '../../src/db/database-file.ts'
import { passageOperations } from '../../src/receipts/passages.ts'
import { sha256 } from '../../src/receipts/receipt.ts'
import { Sqlite } from '../../src/db/sqlite.ts'
import { purser } from './command.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { scratchDir } from '../support/scratch.ts'
import { append, draft, drafts, START, tamper, withDb, writeLogbook } from './logbook.ts'

const logbook = (all = drafts(10)) => writeLogbook(join(scratchDir(), 'purser.sqlite'), all)
const receipts = (command, file, ...flags) => purser(['receipts', command, '--db', file, ...flags])
const linesOf = ({ stdout }) => stdout.trimEnd().split('\n')
const seqsOf = (output) => linesOf(output).map((line) => JSON.parse(line).seq)
const everyThird = (n) => n % 3 === 0 && { result: 'absent', subject: 'navigation.headingTrue' }

describe('list, show and summary', () => {
  it('--json prints every receipt whole, oldest first', async () => {
    const file = logbook(drafts(1500))
    const printed = linesOf(await receipts('list', file, '--json')).map((line) => JSON.parse(line))
    expect(printed).toEqual(receiptsIn(file))
    expect(seqsOf(await receipts('list', file, '--json', '--limit', '2'))).toEqual([1499, 1500])
  })

  it('answers what the model was told about the depth at 03:10, ship’s time', async () => {
    const file = logbook(drafts(30, (n) => ({ told: `Depth is ${n} m.`, ...everyThird(n) })))
    const when = ['--from', '14 June 2026 03:09', '--to', '14 June 2026 03:10']
    const output = await receipts('list', file, '--path', 'depth', ...when, '--tz', 'Europe/Athens')
    expect(linesOf(output)).toEqual([
      expect.stringContaining('time (Europe/Athens)'),
      expect.stringMatching(/^11 +2026-06-14 03:10:00 .*Depth is 10 m\.$/),
    ])
    expect(output.stderr).toContain('to 2026-06-14 03:10:59 (Europe/Athens)')
  })

  it('--words finds the depth in an overview, and a bare time lies in the passage', async () => {
    const overview = { tool: 'vessel_status', subject: null }
    const file = logbook(drafts(30, (n) => ({ ...overview, told: n % 2 ? 'Depth 4 m.' : 'Calm.' })))
    withDb(file, (db) =>
      db.exec(`INSERT INTO passages VALUES
        (1, NULL, '2026-06-14T00:00:00Z', '2026-06-14T00:30:00Z', 1, 30, 1800, 'state', 0)`),
    )
    const when = ['--passage', 'last', '--from', '0310', '--to', '0313', '--tz', 'Europe/Athens']
    const found = await receipts('list', file, '--words', 'depth', ...when, '--json')
    expect(seqsOf(found)).toEqual([12, 14])
  })

  it('says so when a filter names what no receipt has', async () => {
    const file = logbook(drafts(130, (n) => n === 129 && { result: 'stale' }))
    const { stderr } = await receipts('summary', file, '--status', 'Stail', '--tool', 'Read_Sensor')
    expect(stderr).toBe('No receipt has the status "Stail". This database has: ok, stale\n')
  })

  it('finds a passage by name, and a receipt by seq, call or run', async () => {
    const file = logbook(drafts(10, (n) => ({ run_id: `run-${n >> 1}`, ...everyThird(n) })))
    withDb(file, (db) => {
      const start = { started_at: '2026-06-14T00:02:00Z', first_seq: 3, detected_by: 'state' }
      passageOperations.startPassage.run(db, start)
      passageOperations.namePassage.run(db, { id: 1, name: 'To Hanko' })
    })
    const { stdout } = await receipts('summary', file, '--passage', 'to hanko')
    expect(stdout).toMatch(/^Unresolved.*8: 5 answered, 3 missing.*3× +navigation.headingTrue/s)
    const shown = async (id) => seqsOf(await receipts('show', file, id, '--json'))
    expect(await shown('4')).toEqual([4])
    expect(await shown(receiptsIn(file)[6].tool_call_id.slice(0, 13))).toEqual([7])
    expect(await shown('run-1')).toEqual([3, 4])
    expect(await receipts('show', file, '99')).toMatchObject({ code: 2, stdout: '' })
  })

  it('text from a model cannot drive the terminal', async () => {
    const text = 'a\x1b[2J\x9b2J\nb\u202e'
    const file = logbook([draft({ subject: text, caller: text, told: text, result: 'absent' })])
    const commands = [['list'], ['show', '1'], ['summary']].flatMap((one) => [
      one,
      [...one, '--json'],
    ])
    commands.push(['export', '--format', 'csv'], ['export', '--format', 'jsonl'])
    let printed
    for (const [command, ...more] of commands) {
      printed = (await receipts(command, file, ...more)).stdout
      expect(printed).toMatch(/^\ufeff?[ -~×\r\n]+$/)
    }
    writeFileSync(`${file}.jsonl`, printed)
    expect((await receipts('verify', `${file}.jsonl`)).code).toBe(0)
  })

  it('counts, lists and exports a retried call alike', async () => {
    const timeout = { tool_call_id: 'a', status: 'timeout', result: 'error' }
    const file = logbook([draft(timeout), draft({ ...timeout, attempt: 2 })])
    expect((await receipts('summary', file)).stdout).toContain('1: 1 failed')
    expect(seqsOf(await receipts('list', file, '--outcome', 'failed', '--json'))).toEqual([2])
    const marked = linesOf(await receipts('list', file)).map((line) => line.includes('Not told'))
    expect(marked).toEqual([false, true, false])
    const [, retry, last] = linesOf(await receipts('export', file, '--format', 'csv'))
    expect(retry).toMatch(/"error",,.*"retry","no"/)
    expect(last).toMatch(/"error","failed",.*"call","yes"/)
  })

  it('a bare time finds each night of the passage, and a cut list says so', async () => {
    const hourly = (n) => ({ at: START + n * 3_600_000, result: 'absent', subject: `guess${n}` })
    const file = logbook(drafts(40, hourly))
    withDb(file, (db) =>
      db.exec(`INSERT INTO passages VALUES
        (1, NULL, '2026-06-14T00:00:00Z', '2026-06-15T16:00:00Z', 1, 40, 1, 'state', 0)`),
    )
    const when = ['--passage', '1', '--from', '02:50', '--to', '03:10', '--tz', 'UTC', '--json']
    expect(seqsOf(await receipts('list', file, ...when))).toEqual([4, 28])
    expect((await receipts('summary', file)).stdout).toContain('the 10 most frequent of 40')
    expect((await receipts('summary', file, '--top', '40')).stdout).toContain('guess0 ')
  })
})

describe('the file', () => {
  const stateOf = (folder) =>
    readdirSync(folder).map((name) => [name, sha256(readFileSync(join(folder, name), 'latin1'))])

  it.each([[''], ['', '-wal'], ['', '-wal', '-shm']].map((parts) => [parts]))(
    'a copy of %j is read, and its folder left as it was',
    async (parts) => {
      const live = logbook()
      const db = openDatabase(live)
      onTestFinished(() => db.close())
      append(db, drafts(5))
      expect(seqsOf(await receipts('list', live, '--json'))).toHaveLength(15)

      const copy = join(scratchDir(), 'a copy #1?%20.sqlite')
      for (const part of parts) copyFileSync(live + part, copy + part)
      const before = stateOf(dirname(copy))
      expect(seqsOf(await receipts('list', copy, '--json'))).toHaveLength(parts[1] ? 15 : 10)
      expect(stateOf(dirname(copy))).toEqual(before)
    },
  )

  it.each([
    ['there is no file', () => {}],
    ['is empty', (file) => writeFileSync(file, '')],
    ['not a SQLite database', (file) => writeFileSync(file, 'Dear diary')],
    [
      'not one of Purser’s',
      (file) => {
        const db = new Sqlite(file)
        db.exec('CREATE TABLE charts (name)')
        db.close()
      },
    ],
    ['newer Purser', (file) => withDb(file, (db) => db.exec('PRAGMA user_version = 99'))],
    [
      'is corrupt',
      (file) => writeFileSync(file, readFileSync(logbook(drafts(200))).subarray(0, 60_000)),
    ],
  ])('a bad one is refused with the cause: %s', async (cause, make) => {
    const file = join(scratchDir(), 'purser.sqlite')
    make(file)
    const stderr = expect.stringContaining(cause)
    expect(await receipts('list', file)).toMatchObject({ code: 2, stderr })
  })

  it('a backup stands alone, and neither it nor an export overwrites a database', async () => {
    const file = logbook()
    const out = join(scratchDir(), 'backup.sqlite')
    await receipts('backup', file, '--out', out)
    expect(receiptsIn(out)).toEqual(receiptsIn(file))
    const { size } = statSync(out)
    expect((await receipts('backup', file, '--out', out)).stderr).toContain('exists already')
    const exported = await receipts('export', file, '--format', 'csv', '--out', out)
    expect([exported.code, statSync(out).size]).toEqual([2, size])
  })
})

describe('verify', () => {
  const brokenAt = (seq) => ({ code: 1, stdout: expect.stringContaining(`broken at seq ${seq}:`) })

  it.each([
    ['an edit', `UPDATE receipts SET caller = 'mate' WHERE seq IN (4, 8)`, 4],
    ['ruined JSON', `UPDATE receipts SET output_summary = '{' WHERE seq = 5`, 5],
    [
      'a doubled key',
      `UPDATE receipts SET output_summary = '{"status":"x",' || substr(output_summary, 2) WHERE seq = 2`,
      2,
    ],
    ['a deletion', 'DELETE FROM receipts WHERE seq = 6', 6],
    ['a removed head', 'DELETE FROM receipts WHERE seq < 3', 1],
    [
      'a reordering',
      'UPDATE receipts SET seq = -seq WHERE seq IN (3, 7); UPDATE receipts SET seq = 10 + seq WHERE seq < 0',
      3,
    ],
    [
      'a forged pruning',
      'INSERT INTO prunings SELECT seq, hash FROM receipts WHERE seq = 4; DELETE FROM receipts WHERE seq <= 4',
      1,
    ],
  ])('names the first bad seq after %s', async (_what, sql, seq) => {
    const file = logbook()
    tamper(file, sql)
    expect(await receipts('verify', file)).toMatchObject(brokenAt(seq))
    expect((await receipts('summary', file, '--status', 'ok')).code).toBe(0)
  })

  it('finds a removed tail by a head that was noted before', async () => {
    const file = logbook()
    const [, head] = /Head: (\S+)/.exec((await receipts('verify', file)).stdout)
    writeLogbook(file, drafts(2))
    expect((await receipts('verify', file, '--head', head)).code).toBe(0)
    tamper(file, 'DELETE FROM receipts WHERE seq > 8')
    const stdout = expect.stringContaining('from seq 9 on were removed')
    expect(await receipts('verify', file, '--head', head)).toMatchObject({ code: 1, stdout })
    expect((await receipts('verify', file, '--head', 'abc')).code).toBe(2)
  })

  async function verifyExport(change, ...filter) {
    const file = logbook(drafts(10, everyThird))
    const lines = linesOf(await receipts('export', file, '--format', 'jsonl', ...filter))
    writeFileSync(`${file}.jsonl`, change(lines).join('\n'))
    return receipts('verify', `${file}.jsonl`)
  }

  it('checks an export alone, also once Windows has saved it', async () => {
    const resaved = (lines) => [`\ufeff${lines.join('\r\n\r\n')}\r`]
    const stdout = expect.stringContaining('intact: 10 receipts')
    expect(await verifyExport(resaved)).toMatchObject({ code: 0, stdout })
  })

  it.each([
    ['an edit', (lines) => lines.with(5, lines[5].replace('4.2', '9.2')), 5],
    ['a deletion', (lines) => lines.toSpliced(3, 1), 3],
    ['a reordering', (lines) => lines.with(2, lines[6]).with(6, lines[2]), 2],
    ['a removed tail', (lines) => lines.slice(0, -2), 9],
    ['a broken download', (lines) => lines.with(-1, lines[10].slice(0, 99)), 10],
  ])('names the first bad seq of an export after %s', async (_what, change, seq) => {
    expect(await verifyExport(change)).toMatchObject(brokenAt(seq))
  })

  it('checks what a filtered export holds, and says what it cannot', async () => {
    const absent = ['--status', 'absent']
    const stdout = expect.stringMatching(/4 receipts checked.*leaves out 6/)
    expect(await verifyExport((lines) => lines, ...absent)).toMatchObject({ code: 0, stdout })
    const edit = (lines) => lines.with(3, lines[3].replace('skipper', 'mate'))
    expect(await verifyExport(edit, ...absent)).toMatchObject(brokenAt(4))
    expect(await verifyExport((lines) => lines.toSpliced(3, 1), ...absent)).toMatchObject(
      brokenAt(4),
    )
  })
})

describe('export', () => {
  it('CSV holds the head, and no cell that a spreadsheet would run', async () => {
    const file = logbook([draft({ subject: '=cmd|"x"!A1', caller: '@SUM(1)', told: '-2+3\n"b"' })])
    const { stdout } = await receipts('export', file, '--format', 'csv')
    expect(stdout).toContain(`,"'=cmd|""x""!A1","'@SUM(1)",`)
    expect(stdout).toContain(`,"'-2+3\n""b""",`)
    const { hash } = receiptsIn(file)[0]
    expect(stdout).toMatch(
      new RegExp(`,hash,head_hash,.*"${hash}","${hash}","call","yes",\r\n$`, 's'),
    )
  })

  it('--out goes through a link, in any letter case, and names a missing folder', async () => {
    const file = logbook()
    const [link, real] = ['LATEST.CSV', 'real'].map((name) => join(dirname(file), name))
    symlinkSync(real, link)
    await receipts('export', file, '--out', link)
    expect(readFileSync(real, 'utf8')).toContain('head_hash')
    for (const command of ['export', 'backup']) {
      const { stderr } = await receipts(command, file, '--out', join(dirname(file), 'usb/a.csv'))
      expect(stderr).toMatch(/there is no folder .*usb /)
    }
  })

  it('HTML holds the head, and markup stays text', async () => {
    const markup = '<img src=x onerror="alert(1)">'
    const fields = { subject: markup, caller: markup, tool: markup, told: markup, result: 'absent' }
    const file = logbook([draft(fields)])
    const { stdout } = await receipts('export', file, '--format', 'html', '--caller', markup)
    expect(stdout).toContain(receiptsIn(file)[0].hash)
    expect(stdout).toContain('&lt;img src=x onerror=&quot;alert(1)&quot;>')
    expect(stdout).not.toContain('<img')
  })
})
