// A boat at 50°N 4°W, and the things that happen around her.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { SERVER } from '../boat/config.ts'
import { aisReport, underWay } from '../fixtures/traffic.ts'
import { inProcessBoat } from '../tools/aboard.ts'

export const HOME = [50, -4]
/** A place so many nautical miles north and east of home. */
export const off = (north, east = 0) => [50 + (north * 1852) / 111_229, -4 + (east * 1852) / 71_696]
export const metresOff = (north, east = 0) => off(north / 1852, east / 1852)
export const place = ([latitude, longitude]) => ({ latitude, longitude })
/** How the round opens when all that the boat has was seen, and is well. */
export const ALL_CLEAR = /No alarms are active\. Checked and fine: /
export const alarm = (state, message, more) => ({ state, message, method: ['sound'], ...more })

/** Adds the `$` and the checksum. */
export function nmea(body) {
  const sum = [...body].reduce((xor, char) => xor ^ char.charCodeAt(0), 0)
  return `$${body}*${sum.toString(16).toUpperCase().padStart(2, '0')}`
}

export const SENTENCES = {
  sinking: nmea('CDDSC,12,2359990010,12,05,00,1500200400,1015,,,S,E'),
  liveBeacon: '!AIVDM,1,1,,A,1>Nv;0NP00Oed80LVvl00?vD0000,0*4F',
  testBeacon: '!AIVDM,1,1,,A,1>Nv;0wP00OeVA0LWjH00?vD0000,0*04',
  mark: '!AIVDM,1,1,,A,E>jHjFN;a2QUP00000000000000?nn40>CWW000003v010,4*27',
  baseStation: '!AIVDM,1,1,,A,402?vnAvc=:00Oed80Lbep100000,0*18',
  aircraft: '!AIVDM,1,1,,A,91b5?f@UQpOed80LWjH722P00000,0*3C',
}

/** Heading north at `knots`. `hear` takes AIS reports, and `told` gives what each tool says. */
export async function atSea(knots = 6) {
  const boat = await inProcessBoat()
  const sail = (speed = knots) => boat.send(underWay(HOME, speed, 0))
  sail()
  return Object.assign(boat, {
    sail,
    hear: (mmsi, report) => boat.sendDeltas([aisReport(mmsi, report)]),
    alarms: (more) => boat.call('get_active_alarms', {}, more),
    status: (more) => boat.call('vessel_status', {}, more),
    traffic: (args = {}, more) => boat.call('get_nearby_vessels', args, more),
    kinds: async () => (await boat.alarms()).dangers.map(({ kind }) => kind),
    told: async (more) =>
      (await Promise.all([boat.alarms(more), boat.status(more), boat.traffic({}, more)])).map(
        ({ display }) => display,
      ),
  })
}

/** What the server's own NMEA 0183 parser makes of these. */
export function deltasOf(sentences) {
  const Parser = createRequire(join(SERVER, 'package.json'))('@signalk/nmea0183-signalk')
  return sentences.map((sentence) => {
    const { context, updates } = new Parser().parse(sentence)
    return { context, updates: updates.map(({ values }) => ({ $source: 'radio', values })) }
  })
}
