// `npm test`: format, lint, layers, types and tests. Given arguments, it runs only those tests.
import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { QUICK_FLAGS } from './quick-flags.js'

const REPORT = '.cache/test-report.json'
// ESLint needs TypeScript 6 as a library, which has a `tsc` too, but one that is five times slower.
const TSC = '@typescript/native/bin/tsc'
const CHECKS = [
  ['.bin/oxfmt', '--check'],
  ['.bin/eslint', '--max-warnings=0', '.'],
  ['.bin/depcruise', 'src', 'plugin'],
  [TSC, '-p', '.'],
  [TSC, '-p', 'plugin/web'],
]
const filters = process.argv.slice(2)

/**
 * Node's own builds start from a snapshot. conda-forge's has none, and compiles Node's library at
 * each of the tests' several hundred starts.
 */
function startNodeFromSnapshot() {
  const [entry, snapshot] = ['scripts/node-snapshot.cjs', resolve('.cache/node.snapshot')]
  mkdirSync('.cache', { recursive: true })
  // Another run may be starting a Node from it just now.
  const unfinished = `${snapshot}.${process.pid}`
  execFileSync(process.execPath, ['--snapshot-blob', unfinished, '--build-snapshot', entry])
  renameSync(unfinished, snapshot)
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --snapshot-blob="${snapshot}"`
}

/** Runs beside the tests, so what it prints is kept for the end. */
function check(tool, ...args) {
  return new Promise((done) => {
    const line = [...QUICK_FLAGS, `node_modules/${tool}`, ...args]
    execFile(process.execPath, line, { maxBuffer: Infinity }, (error, out, err) => {
      const verdict = `> ${basename(tool)} ${args.join(' ')}: ${error ? 'failed' : 'passed'}`
      done({ passed: !error, text: error ? `${verdict}\n${out}${err || error.message}` : verdict })
    })
  })
}

async function runTests() {
  rmSync(REPORT, { force: true })
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`]
  const args = ['run', ...reporters, ...filters]
  const [code] = await once(spawn('node_modules/.bin/vitest', args, { stdio: 'inherit' }), 'exit')
  return code === 0
}

if (!process.config.variables.node_use_node_snapshot) startNodeFromSnapshot()

const [testsPassed, ...checks] = await Promise.all([
  runTests(),
  ...(filters.length > 0 ? [] : CHECKS).map((command) => check(...command)),
])
for (const { text } of checks) console.log(text)

const report = existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')) : {}
const { numPassedTests = 0, numFailedTests = 0, numPendingTests: skipped = 0 } = report
// A failed check, or a run that broke outside any test, counts as one failure.
const failed =
  checks.filter(({ passed }) => !passed).length + Math.max(numFailedTests, testsPassed ? 0 : 1)
if (process.env.CI && skipped > 0) console.log('CI must skip nothing.')
console.log(`${numPassedTests} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`)
process.exit(failed > 0 || (process.env.CI && skipped > 0) ? 1 : 0)
