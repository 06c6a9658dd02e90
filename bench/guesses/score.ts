// Puts labelled guesses to the real server, through `read_sensor`.
import { setTimeout } from 'node:timers/promises'
import { startBoat } from '../../test/boat/boat.ts'
import { FITTED_BOAT, FITTED_META } from '../../test/fixtures/fitted-boat.ts'
import { RACER } from '../../test/fixtures/racer.ts'
import { SPORTFISHER, SPORTFISHER_META } from '../../test/fixtures/sportfisher.ts'
import { TRAWLER } from '../../test/fixtures/trawler.ts'
import { mcpCall } from '../measure.ts'

/** The last readings that each recording comes up with. */
const AWAITED = {
  plaka:
    'navigation.position navigation.courseRhumbline.crossTrackError performance.velocityMadeGood environment.current environment.wind.speedTrue environment.wind.speedApparent environment.depth.belowTransducer',
  aava: 'navigation.gnss.satellites navigation.log navigation.magneticVariation navigation.datetime environment.current environment.water.temperature environment.depth.belowKeel environment.wind.speedApparent',
}

/** Each made-up boat's readings and metadata. */
export const MADE_UP = {
  fitted: [FITTED_BOAT, FITTED_META],
  trawler: [TRAWLER, {}],
  racer: [RACER, {}],
  sportfisher: [SPORTFISHER, SPORTFISHER_META],
}

/** Sends a made-up boat's readings, and keeps them current however slow the machine is. */
async function fitOut(boat, [readings, metas]) {
  await boat.send(readings, { source: 'defaults' })
  const meta = Object.keys(readings).map((path) => ({
    path,
    value: { ...metas[path], timeout: 3600 },
  }))
  await boat.sendDeltas([{ updates: [{ meta }] }])
}

/** Starts `plaka`, `aava` or a made-up boat, and waits for its instruments. */
export async function launch(name) {
  const boat = await startBoat(name in MADE_UP ? {} : { recording: name })
  if (name in MADE_UP) await fitOut(boat, MADE_UP[name])
  const hasAll = (app, paths) =>
    paths.every((path) => path.split('.').reduce((node, key) => node?.[key], app.signalk.self))
  while (!(await boat.inServer(hasAll, AWAITED[name]?.split(' ') ?? []))) await setTimeout(200)
  return boat
}

let callers = 0

/** Each guess has its own run, so that none is told to stop asking. */
export async function read(boat, path) {
  const headers = { 'x-run-id': `guess-${callers++}` }
  const { structuredContent } = await mcpCall(boat.mcpUrl, 'read_sensor', { path }, headers)
  if (structuredContent.status === 'error') throw new Error(structuredContent.display)
  return structuredContent
}

/** One verdict per guess. The answer is the resolved path, or else the first suggestion. */
export async function judge(ask, rows = []) {
  const verdicts = []
  for (const [right, guesses] of rows) {
    for (const guess of guesses.split('; ')) {
      const { status, path, value, suggestions } = await ask(guess)
      const answer = status === 'absent' || status === 'group' ? suggestions[0]?.path : path
      const isRight = answer === undefined ? right.length === 0 : right.includes(answer)
      verdicts.push({ guess, answer, isRight, isWrongValue: value !== null && !isRight })
    }
  }
  return verdicts
}
