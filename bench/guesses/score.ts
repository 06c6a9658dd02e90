// Puts labelled guesses to the real server, through `read_sensor`.
import { setTimeout } from 'node:timers/promises'
import { startBoat } from '../../test/boat/boat.ts'
import { FITTED_BOAT, FITTED_META } from '../../test/fixtures/fitted-boat.ts'
import { mcpCall } from '../measure.ts'

/** The last readings that each recording comes up with. */
const AWAITED = {
  plaka:
    'navigation.position navigation.courseRhumbline.crossTrackError performance.velocityMadeGood environment.current environment.wind.speedTrue environment.wind.speedApparent environment.depth.belowTransducer',
  aava: 'navigation.gnss.satellites navigation.log navigation.magneticVariation navigation.datetime environment.current environment.water.temperature environment.depth.belowKeel environment.wind.speedApparent',
}

/** Makes the fitted boat's readings, and keeps them current however slow the machine is. */
export async function fitOut(boat) {
  await boat.send(FITTED_BOAT, { source: 'defaults' })
  const meta = Object.keys(FITTED_BOAT).map((path) => ({
    path,
    value: { ...FITTED_META[path], timeout: 3600 },
  }))
  await boat.sendDeltas([{ updates: [{ meta }] }])
}

/** Starts `plaka`, `aava` or `fitted`, and waits for its instruments. */
export async function launch(name) {
  const boat = await startBoat(name === 'fitted' ? {} : { recording: name })
  if (name === 'fitted') await fitOut(boat)
  const hasAll = (app, paths) => paths.every((path) => app.getSelfPath(path))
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
export async function judge(boat, rows) {
  const verdicts = []
  for (const [right, guesses] of rows) {
    for (const guess of guesses.split('; ')) {
      const { status, path, value, suggestions } = await read(boat, guess)
      const answer = status === 'absent' || status === 'group' ? suggestions[0]?.path : path
      const isRight = answer === undefined ? right.length === 0 : right.includes(answer)
      verdicts.push({ guess, answer, isRight, isWrongValue: value !== null && !isRight })
    }
  }
  return verdicts
}
