import { capitalise, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { brief, firstOf, inDegrees, inKnots, rounded } from '../../readings/brief.ts'
import { labelOf } from '../../readings/labels.ts'
import { ago, signedAngle, toDegrees } from '../../readings/notation.ts'
import { isPosition } from '../../readings/plausibility.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { depthsOf, doubtAboutDepth, offsetOf } from '../../readings/depth.ts'
import type { Overview } from './overview-fields.ts'
import { briefs, isFitted, type Part } from './part.ts'

/** A dial has no room for a doubt, so each is also given apart. */
type WithCautions<Figures> = Part<Figures> & { cautions: string[] }

export type NavigationPart = WithCautions<Pick<Overview, 'position' | 'motion' | 'wind' | 'depth'>>

function cautionsAbout(boat: Boat, readings: Reading[]): string[] {
  return readings.flatMap((reading) => {
    const { path, value, dissent, isDated, ageMs } = reading
    const doubts = [
      typeof value === 'number' && currentNumber(reading) === null && 'implausible',
      dissent.length > 0 && 'sources disagree',
      isDated && `as of ${ago(ageMs)}`,
      doubtAboutDepth(boat, reading)?.remark,
    ].filter(Boolean)
    return doubts.length > 0 ? [`${capitalise(labelOf(path))}: ${doubts.join('; ')}.`] : []
  })
}

function offTheBow(reading: Reading): number | null {
  const angle = currentNumber(reading)
  return angle === null ? null : rounded(toDegrees(signedAngle(angle)), 0)
}

function clauses(boat: Boat, groups: Record<string, Reading[]>): string {
  const fitted = Object.entries(groups).filter(([, readings]) => readings.some(isFitted))
  const text = fitted.map(([label, readings]) => `${label} ${briefs(boat, ...readings)}`).join(', ')
  return text && `${capitalise(text)}.`
}

function depthPart(boat: Boat): WithCautions<Overview['depth']> {
  const depths = depthsOf(boat)
  const readings = depths.map(({ reading }) => reading)
  const depth =
    depths.find(({ metres }) => metres !== null) ?? depths.find(({ reading }) => isFitted(reading))
  if (!depth) return { figures: { depth_m: null, below: null }, text: '', readings, cautions: [] }
  const { reference, reading, metres, basis } = depth
  const offset = boat.read('environment.depth.transducerToKeel')
  const isUnset = offset.status === 'ok' && offsetOf(boat, 'transducerToKeel') === null
  const oldest = readings.find(({ isDated }) => isDated)
  const remarks = [
    'derived',
    oldest && ago(oldest.ageMs),
    readings.some(({ dissent }) => dissent.length > 0) && 'sources disagree',
  ].filter(Boolean)
  const amount =
    basis && metres !== null
      ? `${boat.units.of('depth', metres)} (${remarks.join(', ')})`
      : brief(boat, reading) + (reference === 'keel' && isUnset ? ' (keel offset not set)' : '')
  const figures = { depth_m: rounded(metres, 2), below: metres === null ? null : reference }
  const cautions = cautionsAbout(boat, readings).slice(0, 1)
  if (reference === 'keel' && isUnset) cautions.push('The keel offset is not set.')
  return { figures, text: `Depth below ${reference} ${amount}.`, readings, cautions }
}

export function navigationPart(boat: Boat): NavigationPart {
  const position = boat.read('navigation.position')
  const sog = boat.read('navigation.speedOverGround')
  const stw = boat.read('navigation.speedThroughWater')
  const cog = firstOf(
    boat,
    'navigation.courseOverGroundTrue',
    'navigation.courseOverGroundMagnetic',
  )
  const heading = firstOf(boat, 'navigation.headingTrue', 'navigation.headingMagnetic')
  const aws = boat.read('environment.wind.speedApparent')
  const awa = boat.read('environment.wind.angleApparent')
  const tws = boat.read('environment.wind.speedTrue')
  const twd = boat.read('environment.wind.directionTrue')
  const twa = boat.read('environment.wind.angleTrueWater')
  const trueWind = firstOf(boat, twd.path, twa.path).path === twa.path ? twa : twd
  const depth = depthPart(boat)

  const north = ({ path }: Reading): 'true' | 'magnetic' =>
    path.endsWith('True') ? 'true' : 'magnetic'
  const fix = isPosition(position.value) ? position.value : null
  const figures = {
    position: fix && {
      latitude: Number(fix.latitude.toFixed(5)),
      longitude: Number(fix.longitude.toFixed(5)),
    },
    motion: {
      sog_kn: inKnots(currentNumber(sog)),
      cog_deg: north(cog) === 'true' ? inDegrees(currentNumber(cog)) : null,
      cog_magnetic_deg: (north(cog) === 'true' ? null : inDegrees(currentNumber(cog))) ?? undefined,
      stw_kn: inKnots(currentNumber(stw)),
      heading_deg: inDegrees(currentNumber(heading)),
      heading_ref: currentNumber(heading) === null ? null : north(heading),
    },
    wind: {
      aws_kn: inKnots(currentNumber(aws)),
      awa_deg: offTheBow(awa),
      tws_kn: inKnots(currentNumber(tws)),
      twd_deg: inDegrees(currentNumber(twd)),
      twa_deg: (trueWind === twa ? offTheBow(twa) : null) ?? undefined,
    },
    depth: depth.figures,
  }
  const textOf = (isTerse: boolean): string => {
    // The second of two readings that tell nearly the same goes, unless either is in doubt.
    const unlessSaid = (said: Reading, ...readings: Reading[]): Reading[] => {
      const all = [said, ...readings].filter(isFitted)
      const isSound = all.every((each) => currentNumber(each) !== null && each.dissent.length === 0)
      return isTerse && isFitted(said) && isSound ? [] : readings
    }
    return sentences(
      clauses(boat, { position: [position] }),
      clauses(boat, {
        'speed over ground': [sog],
        'through water': unlessSaid(sog, stw),
        [`${north(cog)} course`]: [cog],
        [`${north(heading)} heading`]: unlessSaid(cog, heading),
      }).replace(/^Through/, 'Speed through'),
      clauses(boat, { 'true wind': [tws, trueWind], 'apparent wind': unlessSaid(tws, aws, awa) }),
      depth.text,
    )
  }
  const dials = [sog, cog, heading, stw, aws, awa, tws, trueWind]
  return {
    figures,
    text: textOf(false),
    terse: textOf(true),
    readings: [...depth.readings, position, ...dials],
    cautions: [...depth.cautions, ...cautionsAbout(boat, dials)].slice(0, 3),
  }
}
