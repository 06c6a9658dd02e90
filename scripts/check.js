// `npm test`: format, lint, types, then the tests. Given arguments, it runs only those tests.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'

const REPORT = '.cache/test-report.json'
const filters = process.argv.slice(2)

/**
 * Node's own builds start from a snapshot. conda-forge's has none, and compiles Node's library at
 * each of the tests' several hundred starts.
 */
function startNodeFromSnapshot() {
  const [entry, snapshot] = ['scripts/node-snapshot.cjs', resolve('.cache/node.snapshot')]
  mkdirSync('.cache', { recursive: true })
  execFileSync(process.execPath, ['--snapshot-blob', snapshot, '--build-snapshot', entry])
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --snapshot-blob="${snapshot}"`
}

async function passes(tool, ...args) {
  console.log(`\n> ${tool} ${args.join(' ')}`)
  const [code] = await once(spawn(`node_modules/.bin/${tool}`, args, { stdio: 'inherit' }), 'exit')
  if (code !== 0) console.log(`${tool} ${args.join(' ')} failed.`)
  return code === 0
}

if (!process.config.variables.node_use_node_snapshot) startNodeFromSnapshot()

const checks =
  filters.length > 0
    ? []
    : await Promise.all([
        passes('oxfmt', '--check'),
        passes('eslint', '--max-warnings=0', '.'),
        passes('depcruise', 'src', 'plugin'),
        passes('tsc', '-p', '.'),
        passes('tsc', '-p', 'plugin/web'),
      ])

rmSync(REPORT, { force: true })
const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`]
const testsPassed = await passes('vitest', 'run', ...reporters, ...filters)

const report = existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')) : {}
const { numPassedTests = 0, numFailedTests = 0, numPendingTests: skipped = 0 } = report
// A failed check, or a run that broke outside any test, counts as one failure.
const failed =
  checks.filter((passed) => !passed).length + Math.max(numFailedTests, testsPassed ? 0 : 1)
if (process.env.CI && skipped > 0) console.log('CI must skip nothing.')
console.log(`${numPassedTests} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`)
process.exit(failed > 0 || (process.env.CI && skipped > 0) ? 1 : 0)
