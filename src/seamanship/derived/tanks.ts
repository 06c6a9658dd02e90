// What each tank holds, and all the tanks of a kind together.
import { mapInSlices } from '../../base/slices.ts'
import { capitalise, counted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { brief, firstOf } from '../../readings/brief.ts'
import { contentsOf } from '../../readings/device.ts'
import { words } from '../../readings/labels.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { deriveEach, faultOf, withheld, worked, type Figure, type Thing } from './derivation.ts'
import { nameAt, some, totalOf, type Share, type Total } from './total.ts'

/** In m³. A larger tank on a yacht is one whose litres were entered as cubic metres. */
export const LARGEST_TANK = 20
const GAUGE_SLACK = 1.05
/** No shape of tank puts its volume this share of its capacity above what its level gives. */
const BEYOND_SHAPE = 0.25
/** This plugin works a volume out from the level, and goes on doing so after the gauge has died. */
const CALCULATOR = 'derived-data'
const PETROL = /petrol|gasoline/i
/** One gauge that is heard by two routes agrees with itself to within this share of the tank. */
const SAME_GAUGE = 0.01
/** Among more tanks of one kind than this, only those that are marked count as duplicates. */
const MOST_COMPARED = 24

const OTHER_NAMES = new Map([
  ['freshWater', ['water', 'freshwater', 'drinking water', 'potable water']],
  ['blackWater', ['blackwater', 'holding', 'sewage']],
  ['wasteWater', ['wastewater', 'grey water', 'gray water', 'greywater']],
  ['lubrication', ['oil', 'lube oil']],
  ['gas', ['lpg', 'propane', 'cooking gas']],
])

export interface Tank extends Thing, Share {
  readonly path: string
  readonly label: string
  readonly kind: string
  /** The owner's name for it, or its id if that is a word. */
  readonly name: string | undefined
  readonly isPetrol: boolean
  readonly level: Reading
  /** In m³, by the owner's word or else Signal K's. Null if it is unknown or implausible. */
  readonly capacity: number | null
  readonly caveat?: string | undefined
}

/** All the tanks that hold the same thing, each of them once. */
export interface TankKind extends Thing {
  /** "fresh water" */
  readonly label: string
  readonly tanks: readonly Tank[]
  readonly total: Total
  /** In m³. Null unless every tank's is known. */
  readonly capacity: number | null
  /** A tank that may be a duplicate has been left out, so there may be more than the total. */
  readonly hasSuspect: boolean
  /** Say these with any figure that rests on the total. */
  readonly caveats: readonly string[]
}

const namesOf = (kind: string): string[] => [words(kind), ...(OTHER_NAMES.get(kind) ?? [])]

type Contents = Pick<Tank, 'level' | 'capacity' | 'amount' | 'from' | 'lack' | 'caveat'>

/** The boat's own volume wins, since it may be calibrated for the shape of the tank, within reason. */
function contentsAt(boat: Boat, at: string, title: string): Contents {
  const volume = firstOf(boat, `${at}.currentVolume`, `${at}.remaining`)
  const level = boat.read(`${at}.currentLevel`)
  const given = boat.particulars.devices.get(at)?.capacity
  const size = given ?? currentNumber(boat.read(`${at}.capacity`)) ?? 0
  const tank = { level, capacity: size > 0 && size < LARGEST_TANK ? size : null }
  const [measured, fraction] = [currentNumber(volume), currentNumber(level)]
  const isLeftOver = fraction === null && level.status !== 'absent' && volume.source === CALCULATOR
  // A published volume rests on the published capacity, which the owner has corrected.
  const isCorrected = given !== undefined && fraction !== null
  const isOverstated =
    fraction !== null && size > 0 && (measured ?? 0) > (fraction + BEYOND_SHAPE) * size
  const fits = measured !== null && (size <= 0 || measured <= size * GAUGE_SLACK)
  if (fits && !isLeftOver && !isOverstated && !isCorrected)
    return { ...tank, amount: measured, from: [volume] }
  if (fraction === null) {
    const gauge = level.status === 'absent' ? volume : level
    const lack = `the gauge of ${title} ${faultOf(boat, gauge)}`
    return { ...tank, amount: null, from: [gauge], lack }
  }
  if (tank.capacity === null) {
    const why = size > 0 ? 'is implausible' : 'is not known'
    const lack = `${title} is ${boat.units.of('percentage', fraction)} full, but its capacity ${why}`
    return { ...tank, amount: null, from: [level], lack }
  }
  const caveat =
    isOverstated && !isCorrected
      ? `${capitalise(title)} also reports ${boat.units.of('volume', measured ?? 0)}, which its level contradicts.`
      : undefined
  return { ...tank, amount: fraction * tank.capacity, from: [level], caveat }
}

export function tankAt(boat: Boat, kind: string, id: string): Tank {
  const path = `tanks.${kind}.${id}`
  const name = nameAt(boat, path)
  const label = boat.labelOf(path)
  const title = `the ${label}`.replace(/^the (?=.* \d+$)/, '')
  const own = name === undefined ? [id] : [id, name]
  const marks = [id, name, boat.read(`${path}.type`).value]
  return {
    id: `${kind}.${id}`,
    names: [...own, ...namesOf(kind).flatMap((word) => own.map((each) => `${word} ${each}`))],
    path,
    label,
    kind,
    name: name ?? (/^\d+$/.test(id) ? undefined : id),
    isPetrol: marks.some((mark) => typeof mark === 'string' && PETROL.test(mark)),
    title,
    ...contentsAt(boat, path, title),
  }
}

/** Two senders that give the same level and size may be one gauge, such as a Cerbo's and the bus's. */
function looksLike(one: Tank, other: Tank): boolean {
  const [a, b] = [currentNumber(one.level), currentNumber(other.level)]
  if (a === null || b === null || one.level.source === other.level.source) return false
  if (one.name && other.name && one.name !== other.name) return false
  const isSameSize = Math.abs((one.capacity ?? 1) / (other.capacity ?? 1) - 1) <= SAME_GAUGE
  return one.capacity !== null && isSameSize && Math.abs(a - b) <= SAME_GAUGE
}

/** Leaves out the tanks that are marked as duplicates, and those that may be, with a caveat. */
function eachOnce(boat: Boat, all: readonly Tank[]): Pick<TankKind, 'tanks' | 'caveats'> {
  const markOf = ({ path }: Tank): boolean | undefined =>
    boat.particulars.devices.get(path)?.isDuplicate
  const unmarked = all.filter((tank) => markOf(tank) !== true)
  if (unmarked.length > MOST_COMPARED) return { tanks: unmarked, caveats: [] }
  const tanks: Tank[] = []
  const caveats: string[] = []
  for (const tank of unmarked) {
    const twin = tanks.find(
      (kept) => markOf(kept) === undefined && markOf(tank) === undefined && looksLike(kept, tank),
    )
    if (twin) {
      caveats.push(
        `The ${boat.units.of('volume', tank.amount ?? 0)} in ${tank.title} is not counted, as it reads the same as ${twin.title} and may be that tank twice: settle that ${boat.whereToSettle}.`,
      )
    } else tanks.push(tank)
  }
  return { tanks, caveats: caveats.slice(0, 2) }
}

/** Petrol for the outboard is kept apart from the diesel, unless it is all that the boat carries. */
function byContents(kind: string, tanks: Tank[]): [string, Tank[]][] {
  const [petrol, others] = [true, false].map((is) =>
    tanks.filter(({ isPetrol }) => isPetrol === is),
  )
  return kind === 'fuel' && petrol?.length && others?.length
    ? [
        [kind, others],
        ['petrol', petrol],
      ]
    : [[kind, tanks]]
}

export async function tankKinds(boat: Boat): Promise<TankKind[]> {
  const kinds: TankKind[] = []
  for (const kind of boat.childrenOf('tanks')) {
    const all = await mapInSlices(boat.childrenOf(`tanks.${kind}`), (id) => tankAt(boat, kind, id))
    const isPartlyHidden = boat.hidesAnyOf(`tanks.${kind}`)
    for (const [id, alike] of byContents(kind, all)) {
      const { tanks, caveats } = eachOnce(boat, alike)
      if (tanks.length === 0) continue
      const isSized = !isPartlyHidden && tanks.every(({ capacity }) => capacity !== null)
      kinds.push({
        id,
        names: namesOf(id),
        label: id === 'blackWater' ? 'black water' : contentsOf(id),
        tanks,
        hasSuspect: caveats.length > 0,
        total: totalOf(tanks, { isPartlyHidden }),
        capacity: isSized ? tanks.reduce((sum, { capacity }) => sum + (capacity ?? 0), 0) : null,
        caveats: [...caveats, ...tanks.flatMap(({ caveat }) => caveat ?? []).slice(0, 2)],
      })
    }
  }
  return kinds
}

const isUnsized = ({ amount, level }: Tank): boolean =>
  amount === null && currentNumber(level) !== null

/** A clause for a kind that has no total. */
export function whyNoAmount(boat: Boat, { tanks, total }: TankKind): string {
  if (tanks.length < 2 || !tanks.every(isUnsized)) return total.lack
  const levels = tanks.map(({ label, level }) => `${label} ${brief(boat, level)}`)
  return `no tank’s capacity is known (${some(levels)})`
}

/** Says where to give a capacity, if one is all that some tank lacks. */
export function capacityAdvice(boat: Boat, tanks: readonly Tank[]): string | false {
  return tanks.some(isUnsized) && `Give the capacity ${boat.whereToSettle}.`
}

function tankContents(boat: Boat, tank: Tank): Figure {
  const { label, amount, from, level, capacity, lack = '', caveat } = tank
  if (amount === null) {
    const unknown = isUnsized(tank)
      ? `${capitalise(lack)}, so its contents are unknown.`
      : `The contents are unknown: ${lack}.`
    return withheld(from[0] ?? level, unknown, capacityAdvice(boat, [tank]))
  }
  const fraction = currentNumber(level)
  const of = capacity === null ? '' : ` of ${boat.units.of('volume', capacity)}`
  const share = fraction === null ? '' : ` (${boat.units.of('percentage', fraction)})`
  const sentence = `${capitalise(label)} holds ${boat.units.of('volume', amount)}${of}${share}.`
  return worked(amount, from, sentence, caveat)
}

export function tankTotal(boat: Boat, kind: TankKind): Figure {
  const { label, tanks, total, caveats } = kind
  const { amount, lack, from } = total
  const [only] = tanks.length === 1 ? tanks : []
  const advice = capacityAdvice(boat, tanks)
  if (amount === null) {
    const figure = withheld(
      total,
      `The amount of ${label} is unknown: ${whyNoAmount(boat, kind)}.`,
      advice,
    )
    return only && advice && lack === only.lack ? { ...figure, instead: only.level } : figure
  }
  const volume = (each: number | null): string => boat.units.of('volume', each ?? 0)
  const parts = some(total.counted.map((tank) => `${volume(tank.amount)} in ${tank.title}`))
  const subject = `Total ${label} is`
  if (lack) {
    const least = `${subject} at least ${volume(amount)}: ${lack}.`
    const figure = worked(amount, from, least, ...caveats, advice)
    return { ...figure, isPartial: true, details: [`Counted: ${parts}.`] }
  }
  const fraction = only && currentNumber(only.level)
  const share = typeof fraction === 'number' && `, ${boat.units.of('percentage', fraction)} full`
  const where = only ? share || '' : ` in ${counted(tanks.length, 'tank')}: ${parts}`
  const figure = worked(amount, from, `${subject} ${volume(amount)}${where}.`, ...caveats)
  return { ...figure, details: [only && tankContents(boat, only).sentence] }
}

export const TANKS = [
  deriveEach({
    path: 'tanks.*.total',
    label: 'total *',
    unit: 'm3',
    inputs: ['tanks'],
    asked: [
      '* total|all|both much|left|litres|volume|contents|amount|quantity|level|tank?',
      '* much|left|litres|volume|contents|amount|quantity|aboard tank?',
    ],
    each: tankKinds,
    addsUp: true,
    work: tankTotal,
  }),
  deriveEach({
    path: 'tanks.*.volume',
    label: '* contents',
    unit: 'm3',
    inputs: ['tanks'],
    asked: ['* litres|volume|contents much|left|tank?'],
    each: async (boat) => (await tankKinds(boat)).flatMap(({ tanks }) => tanks),
    work: tankContents,
  }),
]
