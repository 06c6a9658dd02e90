// `npm test`: format, lint, layers, types and tests. Given arguments, it runs only those tests.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { basename } from 'node:path'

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

/** Runs beside the tests, so what it prints is kept for the end. */
function check(tool, ...args) {
  return new Promise((done) => {
    const line = [`node_modules/${tool}`, ...args]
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
