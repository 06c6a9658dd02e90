import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { INSTALLED } from './package.ts'

/** The installed `purser` command. */
export const PURSER = join(INSTALLED, 'dist/purser.js')

/** Runs `purser`, and gives `{code, stdout, stderr}` however it ends. */
export function purser(args, options = {}) {
  return new Promise((resolve) => {
    const limits = { maxBuffer: 256 * 1024 * 1024, ...options }
    execFile(process.execPath, [PURSER, ...args], limits, (error, stdout, stderr) => {
      resolve({ code: error ? error.code : 0, stdout, stderr })
    })
  })
}
