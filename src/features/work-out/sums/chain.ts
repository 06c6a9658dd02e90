import { DAY_MS } from '../../../base/time.ts'
import type { Boat } from '../../../readings/boat.ts'
import { depthsOf, draftOf } from '../../../readings/depth.ts'
import { bowHeightOf, chainLengthOf } from '../../../readings/particulars.ts'
import { UNITS, write } from '../../../readings/unit-table.ts'
import { faultOf, NO_FIGURE, worked } from '../../../seamanship/derived/derivation.ts'
import { extremeWater, watersAhead } from '../../../seamanship/derived/tide-table.ts'
import {
  hasTide,
  LOW_WATER_INPUTS,
  soundingOf,
  tideHeight,
} from '../../../seamanship/derived/tide.ts'
import { given, lacking, sumFacts, type Input, type Job, type Sum } from '../sum.ts'

const USUAL_SCOPE = 5
const SCOPES = { least: 1, most: 20 }

/** One part of the height from the bow to the bottom. `isShort` says that it may really be more. */
type Part = Input & { isShort?: boolean }

const unknownPart = (caveat: string): Part => ({
  value: 0,
  text: '',
  from: [],
  caveats: [caveat],
  isShort: true,
})

/** From the surface. A sounder under the hull needs the draft added, which errs towards more chain. */
function depthPart(job: Job): Part {
  const { boat } = job
  const asked = given(job, 'depth', 'depth')
  if (asked) return { value: asked.value, text: `${asked.text} of water`, from: [], caveats: [] }
  const [keel, surface, transducer] = depthsOf(boat)
  const sounding = soundingOf(boat, [surface, keel, transducer])
  if ('fault' in sounding) {
    const why = `the depth ${faultOf(boat, sounding.fault)}`
    throw lacking(job, sounding.fault, why, 'Give a depth, such as "in 8 metres".')
  }
  const { metres, reference, from, doubt } = sounding
  const draft = reference === 'surface' ? 0 : (given(job, 'draft', 'depth')?.value ?? draftOf(boat))
  const value = metres + (draft ?? 0)
  return {
    value,
    text: `${boat.units.of('depth', value)} ${draft === null ? `below the ${reference ?? ''}` : 'of water'}`,
    from,
    caveats: [draft === null && 'The draft is not known, so the water is deeper than that.', doubt],
    isShort: draft === null,
  }
}

function bowPart(job: Job): Part {
  const { boat } = job
  const value = given(job, 'bow_height', 'depth')?.value ?? bowHeightOf(boat)
  if (value === null)
    return unknownPart(`The bow’s height is not counted: enter it ${boat.whereToSettle}.`)
  return { value, text: `${boat.units.of('depth', value)} to the bow`, from: [], caveats: [] }
}

/** Up to the highest water of the next day. */
async function tidePart(boat: Boat): Promise<Part> {
  const now = tideHeight(boat, 'Now')
  const high = extremeWater(await watersAhead(boat), 'High', boat.time.now() + DAY_MS)?.metres
  if (now.metres === null || typeof high !== 'number') {
    const why = hasTide(boat) ? 'the tide is not current' : 'there is no source of tides'
    return unknownPart(`No rise of tide is counted: ${why}.`)
  }
  const value = Math.max(0, high - now.metres)
  return {
    value,
    text: `${boat.units.of('depth', value)} of rising tide`,
    from: [now.reading],
    caveats: [],
  }
}

/** Chain is marked in whole metres or feet, and too much is safer than too little. */
function roundedUp(boat: Boat, metres: number): string {
  const { value = metres, symbol = 'm' } = boat.units.shown('length', metres) ?? {}
  return write(Math.ceil(value - 1e-6), 0, symbol)
}

export const chain: Sum = {
  label: 'the chain to let out',
  takes: ['scope', 'depth', 'draft', 'bow_height', 'tide'],
  reads: [...LOW_WATER_INPUTS, 'design'],
  async work(job) {
    const { boat } = job
    const scope = given(job, 'scope', { path: '', unit: UNITS.toOne.si })?.value ?? USUAL_SCOPE
    if (scope < SCOPES.least || scope > SCOPES.most)
      throw lacking(job, NO_FIGURE, `a scope is from ${SCOPES.least}:1 to ${SCOPES.most}:1`)
    const parts = [depthPart(job), bowPart(job), await tidePart(boat)]
    const height = parts.reduce((sum, { value }) => sum + value, 0)
    const [metres, aboard] = [scope * height, chainLengthOf(boat)]
    const isShort = parts.some((part) => part.isShort)
    const isTooLittle = aboard !== null && aboard < metres
    const text = roundedUp(boat, metres)
    const working = parts.flatMap((part) => part.text || []).join(' + ')
    const needs = `${Number(scope.toFixed(1))}:1 needs ${isShort ? 'at least ' : ''}${text} of chain, for ${working}.`
    const figure = worked(
      metres,
      parts.flatMap(({ from }) => from),
      isTooLittle
        ? `There is too little chain: the ${boat.units.of('length', aboard)} aboard gives ${(Math.floor((10 * aboard) / height) / 10).toFixed(1)}:1. A scope of ${needs}`
        : `A scope of ${needs}`,
      job.inputs.tide === 'low' && 'That is for high water, when she needs the most.',
      ...parts.flatMap(({ caveats }) => caveats),
    )
    const details = [
      aboard !== null && !isTooLittle && `There is ${boat.units.of('length', aboard)} aboard.`,
    ]
    const verdict = isTooLittle ? false : undefined
    return sumFacts(
      job,
      { ...figure, details },
      { verdict, quantity: { value: metres, unit: 'm', text } },
    )
  },
}
