import type { Response } from 'express'

/** The page takes a longer silence for a link that has dropped. */
const HEARTBEAT_MS = 4000

/** Holds a reply open while `work` writes to it. `heartbeat` is text that its reader will pass over. */
export async function streaming(
  response: Response,
  { type, heartbeat }: { type: string; heartbeat: string },
  work: () => Promise<unknown>,
): Promise<void> {
  // Without no-transform, the server's compression holds every line back until the last.
  response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store, no-transform' })
  const timer = setInterval(() => response.write(heartbeat), HEARTBEAT_MS)
  try {
    await work()
    response.end()
  } finally {
    clearInterval(timer)
  }
}
