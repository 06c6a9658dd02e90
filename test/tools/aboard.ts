// What the tests of the skipper's tools share.
import { afterAll, beforeAll, expect } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { connectBy } from '../boat/routes.ts'

/** The server takes the boat's MMSI and dimensions from its own settings only. */
export const OWNER = { source: 'defaults' }
export const bytes = (value) => Buffer.byteLength(JSON.stringify(value))
export const near = (value, digits = 1) => expect.closeTo(value, digits)
export const saying = (text) => expect.stringContaining(text)

/** A boat and a client for the enclosing `describe`. */
export function aboard(route, options) {
  const ship = {
    boat: undefined,
    client: undefined,
    call: (tool, args) => ship.client.call(tool, args),

    /** Calls until the result matches, since a bridge hears a delta a moment late. Gives that result. */
    async expectOf(tool, args, expected, before) {
      let result
      const ask = async () => {
        await before?.()
        return (result = await ship.call(tool, args))
      }
      await expect.poll(ask).toMatchObject(expected)
      return result
    },

    /** Sets how long these paths stay current, so that no test waits for that or races it. */
    async lasting(seconds, ...paths) {
      for (const path of paths) await ship.boat.sendMeta(path, { timeout: seconds })
    },
    silence: (...paths) => ship.lasting(0.001, ...paths),

    /** Sends readings that stay current until they are silenced. */
    async publish(values, from) {
      await ship.boat.send(values, from)
      await ship.lasting(3600, ...Object.keys(values))
    },

    /** The first page's items, and those of every page after it. */
    async allOf(first, items) {
      const all = [...items]
      for (let { cursor } = first; cursor !== null;) {
        const page = await ship.call('get_next_page', { search_id: first.search_id, cursor })
        all.push(...page.items)
        cursor = page.cursor
      }
      return all
    },
  }
  beforeAll(async () => {
    ship.boat = await startBoat(options)
    ship.client = await connectBy(route, ship.boat)
  })
  afterAll(() => ship.boat?.stop())
  return ship
}
