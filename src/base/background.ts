import { constants, setPriority } from 'node:os'

/**
 * Call from a worker thread whose work can wait. It then gets the CPU after Signal K's own thread.
 * Only Linux keeps a priority for each thread: elsewhere the whole server would be slowed.
 */
export function runInBackground(): void {
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)
}
