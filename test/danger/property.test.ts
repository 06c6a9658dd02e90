// Boats with dangers, dead sensors and rival sources, against a model that shares no code with Purser.
import { rmSync, writeFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { aisReport, underWay } from '../fixtures/traffic.ts'
import { historyFile } from '../history/passage.ts'
import { bytes, inProcessBoat } from '../tools/aboard.ts'
import { alarm, ALL_CLEAR, HOME, metresOff, nmea, off, place } from './scene.ts'

const STATES = ['emergency', 'alarm', 'warn', 'normal']
const SPELLED = { emergency: 'EMERGENCY', alarm: 'Alarm', warn: 'warning', normal: 'nominal' }
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(null), weight: 5 }, arbitrary)
const integer = (min, max) => fc.integer({ min, max })

/** Each sensor's sound value, and the words by which the round names it. */
const SENSORS = {
  'environment.depth.belowKeel': [30, /depth/i],
  'environment.wind.speedApparent': [8, /wind/i],
  'environment.bilge.level': [0.01, /bilge/i],
  'navigation.headingTrue': [1, /heading/i],
  'environment.outside.pressure': [101_000, /barometer/i],
  'propulsion.main.temperature': [355, /engine/i],
  'electrical.batteries.house.voltage': [12.7, /battery/i],
  'tanks.fuel.0.currentLevel': [0.6, /fuel/i],
}
const soundBut = (broken) =>
  Object.fromEntries(
    Object.entries(SENSORS).flatMap(([path, [value]]) => (path === broken ? [] : [[path, value]])),
  )

const scenes = fc.record({
  receivers: fc.oneof(
    fc.constant(['sound']),
    fc.array(fc.constantFrom('sound', 'no fix', 'zero', 'bad date', 'dead'), {
      minLength: 1,
      maxLength: 3,
    }),
  ),
  knots: fc.constantFrom(0, 0.2, 5, 8),
  course: integer(0, 359),
  // Each ship is laid out backwards from her closest approach: so far to one side, so many minutes on.
  ships: fc.array(
    fc.record({
      knots: integer(10, 22),
      course: integer(0, 359),
      passNm: fc.constantFrom(0, 0.06, -0.3, 0.4, 1.5, -3),
      minutes: fc.constantFrom(-10, 5, 15, 27, 40),
    }),
    { maxLength: 4 },
  ),
  switches: rarely(fc.array(fc.constantFrom(...STATES), { minLength: 1, maxLength: 3 })),
  beacon: rarely(
    fc.record({
      prefix: fc.constantFrom(970, 972, 974),
      isLive: fc.boolean(),
      hasFix: fc.boolean(),
    }),
  ),
  mayday: rarely(fc.constant(true)),
  overboard: rarely(fc.constant(true)),
  fromAnchorM: rarely(fc.constantFrom(10, 35, 45, 300)),
  broken: fc.option(
    fc.record({
      path: fc.constantFrom(...Object.keys(SENSORS)),
      how: fc.constantFrom('silent', 'null', 'not a number'),
    }),
    { freq: 2 },
  ),
  restart: fc.constantFrom(null, 'Purser', 'Signal K'),
  damage: rarely(fc.constantFrom('deleted', 'corrupt')),
})

const eastNorth = (speed, degrees) =>
  [Math.sin, Math.cos].map((axis) => speed * axis((degrees * Math.PI) / 180))

function relativeMotion(scene, { knots, course }) {
  const ours = eastNorth(scene.knots < 0.5 ? 0 : scene.knots, scene.course)
  return eastNorth(knots, course).map((theirs, axis) => theirs - ours[axis])
}

function shipAt(scene, ship) {
  const { passNm, minutes } = ship
  const [east, north] = relativeMotion(scene, ship)
  const across = passNm / Math.hypot(east, north)
  return off(-east * across - (north * minutes) / 60, north * across - (east * minutes) / 60)
}

function expected(scene) {
  const { receivers, ships, switches, beacon, mayday, overboard, fromAnchorM } = scene
  const hasFix = receivers.includes('sound')
  const limit = scene.knots < 0.5 ? 0.1 : 0.5
  const risks = ships.filter((ship) => {
    const { passNm, minutes } = ship
    const knots = Math.hypot(...relativeMotion(scene, ship))
    const isInCompany =
      knots < 4 && Math.abs(passNm) > 0.7 * Math.hypot(passNm, (knots * minutes) / 60)
    return Math.abs(passNm) < limit && minutes > 0 && minutes < 30 && !isInCompany
  })
  const kinds = Object.entries({
    man_overboard: overboard || (beacon?.isLive && beacon.prefix === 972),
    distress: mayday || (beacon?.isLive && beacon.prefix !== 972),
    collision: hasFix && risks.length > 0,
    anchor: hasFix && fromAnchorM > 40,
  }).flatMap(([kind, isThere]) => (isThere ? [kind] : []))
  const bilge = STATES.slice(0, -1).find((state) => switches?.includes(state))
  const isLater = ships.some(({ passNm, minutes }) => Math.abs(passNm) < 0.1 && minutes === 40)
  const isClear = hasFix && kinds.length === 0 && !bilge && !isLater && !scene.broken
  return { hasFix, kinds, bilge, isClear }
}

/** The boat has every sensor, and then one breaks, Purser restarts and its history is damaged. */
async function mishaps(boat, { broken, restart, damage }) {
  boat.send(soundBut())
  boat.clock.pass(1000)
  if (broken && broken.how !== 'silent')
    boat.send({ [broken.path]: broken.how === 'null' ? null : NaN })
  await boat.purser.history.look()
  if (damage === 'deleted') rmSync(historyFile(boat), { force: true })
  if (damage === 'corrupt') writeFileSync(historyFile(boat), 'barnacles'.repeat(5000))
  if (restart) await boat.restart({ empty: restart === 'Signal K' })
}

function stage(boat, scene) {
  const { receivers, knots, course, beacon } = scene
  const astray = underWay(off(20, 20), 15, 90)
  const reports = {
    sound: underWay(HOME, knots, course),
    dead: astray,
    'no fix': { ...astray, 'navigation.gnss.methodQuality': 'no GPS' },
    zero: underWay([0, 0], 0, 0),
    'bad date': { ...astray, 'navigation.datetime': '1980-01-06T00:00:00Z' },
  }
  const report = (isDead) =>
    receivers.forEach(
      (kind, n) => (kind === 'dead') === isDead && boat.send(reports[kind], { source: `gps${n}` }),
    )
  report(true)
  boat.clock.pass(100)
  report(false)
  boat.send(soundBut(scene.broken?.path))
  // One ship, far off and leaving, shows that the receiver works.
  boat.sendDeltas([aisReport(230000099, { at: off(-40), sog: 20, cog: 180 })])
  boat.sendDeltas(
    scene.ships.map((ship, n) =>
      aisReport(230000001 + n, { at: shipAt(scene, ship), sog: ship.knots, cog: ship.course }),
    ),
  )
  scene.switches?.forEach((state, n) =>
    boat.send(
      { 'notifications.bilge': alarm(SPELLED[state], `Bilge ${state}`) },
      { source: `float${n}` },
    ),
  )
  if (beacon) {
    const more = { 'navigation.state': beacon.isLive ? 'ais-sart' : 'default' }
    boat.sendDeltas([
      aisReport(beacon.prefix * 1e6 + 1, { at: beacon.hasFix ? off(-1) : undefined, more }),
    ])
  }
  if (scene.mayday) boat.sendNmea0183([nmea('CDDSC,12,2359990010,12,01,00,1500200400,1015,,,S,E')])
  if (scene.overboard) boat.send({ 'notifications.mob': alarm('emergency', 'MOB') })
  if (scene.fromAnchorM) {
    boat.send({
      'navigation.anchor.position': place(metresOff(scene.fromAnchorM)),
      'navigation.anchor.maxRadius': 40,
    })
  }
}

const unseenIn = ({ display }) => display.match(/Not seen: [^.]*|[^.]* can’t be seen/g)?.join()

const OPENINGS = {
  man_overboard: /^Man overboard/,
  distress: /^Distress/,
  collision: /^Collision risk: /,
  anchor: /^The boat is outside her anchor/,
}

test('no tool gives an unearned all-clear, or leaves the worst danger out of its sentence', async () => {
  const boat = await inProcessBoat({ keepHistory: true })
  const seen = new Set()
  const check = async (scene) => {
    await boat.restart({ empty: true })
    await mishaps(boat, scene)
    stage(boat, scene)
    const { hasFix, kinds, bilge, isClear } = expected(scene)
    seen.add(isClear ? 'clear' : (kinds[0] ?? (hasFix ? (bilge ? 'alarm' : 'unseen') : 'no fix')))
    const [alarms, status, traffic, anchor] = await Promise.all(
      ['get_active_alarms', 'vessel_status', 'get_nearby_vessels', 'anchor_state'].map((tool) =>
        boat.call(tool),
      ),
    )
    for (const result of [alarms, status]) {
      expect([...new Set(result.dangers.map(({ kind }) => kind))]).toEqual(kinds)
      expect(ALL_CLEAR.test(result.display)).toBe(isClear)
      if (scene.broken) expect(unseenIn(result)).toMatch(SENSORS[scene.broken.path][1])
      if (bilge) expect(result.display).toContain(`Bilge ${bilge}`)
    }
    for (const { display } of [alarms, status, traffic]) {
      if (kinds.length > 0) expect(display).toMatch(OPENINGS[kinds[0]])
      if (!hasFix)
        expect(display).not.toMatch(
          /not closing|No AIS vessel is|The boat is inside her anchor circle:/,
        )
    }
    expect(anchor.verdict === 'inside').toBe(
      hasFix && scene.fromAnchorM !== null && scene.fromAnchorM < 40,
    )
    expect(status.position).toEqual(hasFix ? place(HOME) : null)
    expect(bytes(status)).toBeLessThanOrEqual(1500)
  }
  await fc.assert(fc.asyncProperty(scenes, check), { seed: 12, numRuns: 80, endOnFailure: true })
  expect([...seen].sort()).toEqual([
    'alarm',
    'anchor',
    'clear',
    'collision',
    'distress',
    'man_overboard',
    'no fix',
    'unseen',
  ])
}, 180_000)
