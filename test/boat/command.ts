import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { INSTALLED, NODE_FLAGS } from './package.ts'

/** The installed `purser` command. */
export const PURSER = join(INSTALLED, 'dist/purser.js')

/** What Node is given to run it. */
export const RUN_PURSER = [...NODE_FLAGS, PURSER]

/** Runs `purser`, and gives `{code, stdout, stderr}` however it ends. */
export function purser(args, options = {}) {
  return new Promise((resolve) => {
    const limits = { maxBuffer: 256 * 1024 * 1024, ...options }
    execFile(process.execPath, [...RUN_PURSER, ...args], limits, (error, stdout, stderr) => {
      resolve({ code: error ? error.code : 0, stdout, stderr })
    })
  })
}
