import { mapInSlices } from '../../base/slices.ts'
import { capitalise, counted, plain } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { words } from '../../readings/labels.ts'
import { currentNumber } from '../../readings/reading.ts'
import { deriveEach, faultOf, withheld, worked, type Figure, type Thing } from './derivation.ts'
import { nameAt, some, titleOf, totalOf, type Share, type Total } from './total.ts'

/** In m³. A larger tank on a yacht is one whose litres were entered as cubic metres. */
const LARGEST_TANK = 20
const GAUGE_SLACK = 1.05
/** No shape of tank puts its volume this share of its capacity above what its level gives. */
const BEYOND_SHAPE = 0.25
/** This plugin works a volume out from the level, and goes on doing so after the gauge has died. */
const CALCULATOR = 'derived-data'
const PETROL = /petrol|gasoline/i

const OTHER_NAMES = new Map([
  ['freshWater', ['water', 'freshwater', 'drinking water', 'potable water']],
  ['blackWater', ['blackwater', 'holding', 'sewage']],
  ['wasteWater', ['wastewater', 'grey water', 'gray water', 'greywater']],
  ['lubrication', ['oil', 'lube oil']],
  ['gas', ['lpg', 'propane', 'cooking gas']],
])

interface Tank extends Thing, Share {
  readonly kind: string
  readonly isPetrol: boolean
  /** How the amount was found: ", from 62% of 200.0 L". */
  readonly basis?: string
}

/** All the tanks that hold the same thing. */
export interface TankKind extends Thing {
  /** "fresh water" */
  readonly label: string
  readonly tanks: readonly Tank[]
  readonly total: Total
}

const namesOf = (kind: string): string[] => [words(kind), ...(OTHER_NAMES.get(kind) ?? [])]

/** The boat's own volume wins, since it may be calibrated for the shape of the tank, within reason. */
function contentsOf(
  boat: Boat,
  at: string,
  title: string,
): Omit<Share, 'title'> & { basis?: string } {
  const volume = boat.read(`${at}.currentVolume`)
  const level = boat.read(`${at}.currentLevel`)
  const capacity = currentNumber(boat.read(`${at}.capacity`)) ?? 0
  const [measured, fraction] = [currentNumber(volume), currentNumber(level)]
  const percent = fraction === null ? undefined : boat.units.of('percentage', fraction)
  const isLeftOver = fraction === null && level.status !== 'absent' && volume.source === CALCULATOR
  const isOverstated =
    fraction !== null && capacity > 0 && (measured ?? 0) > (fraction + BEYOND_SHAPE) * capacity
  if (
    measured !== null &&
    !isLeftOver &&
    !isOverstated &&
    measured <= (capacity > 0 ? capacity * GAUGE_SLACK : Infinity)
  ) {
    return { amount: measured, from: [volume], basis: percent && `, and is ${percent} full` }
  }
  if (fraction === null) {
    const gauge = level.status === 'absent' ? volume : level
    return { amount: null, from: [gauge], lack: `the gauge of ${title} ${faultOf(boat, gauge)}` }
  }
  if (capacity > 0 && capacity < LARGEST_TANK) {
    const rival = isOverstated
      ? `, which contradicts the ${boat.units.of('volume', measured ?? 0)} that it also reports`
      : ''
    const basis = `, from ${percent ?? ''} of its ${boat.units.of('volume', capacity)}${rival}`
    return { amount: fraction * capacity, from: [level], basis }
  }
  const why = capacity > 0 ? 'is implausible' : 'is not known'
  return {
    amount: null,
    from: [level],
    lack: `${title} is ${percent ?? ''} full, but its capacity ${why}`,
  }
}

function tankAt(boat: Boat, kind: string, id: string): Tank {
  const at = `tanks.${kind}.${id}`
  const name = nameAt(boat, at)
  const title = `tank ${titleOf({ id, name })}`
  const own = name === undefined ? [id] : [id, name]
  const labels = [id, name, boat.read(`${at}.type`).value]
  return {
    id: `${kind}.${id}`,
    names: [...own, ...namesOf(kind).flatMap((label) => own.map((each) => `${label} ${each}`))],
    kind,
    isPetrol: labels.some((label) => typeof label === 'string' && PETROL.test(label)),
    title,
    ...contentsOf(boat, at, title),
  }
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
    if (all.length === 0) continue
    const isPartlyHidden = boat.hidesAnyOf(`tanks.${kind}`)
    for (const [id, tanks] of byContents(kind, all)) {
      const total = totalOf(tanks, { isPartlyHidden })
      kinds.push({ id, names: namesOf(id), label: plain(words(id), 40), tanks, total })
    }
  }
  return kinds
}

function contents(boat: Boat, { kind, title, amount, from, basis = '', lack }: Tank): Figure {
  const tank = `${plain(words(kind), 40)} ${title}`
  if (amount !== null) {
    return worked(
      amount,
      from,
      `${capitalise(tank)} holds ${boat.units.of('volume', amount)}${basis}.`,
    )
  }
  const [gauge = boat.read('')] = from
  return withheld(gauge, `The contents of ${tank} are unknown: ${lack ?? ''}.`)
}

export function tankTotal(boat: Boat, { label, tanks, total }: TankKind): Figure {
  const { amount, lack, from } = total
  const [only] = tanks.length === 1 ? tanks : []
  if (amount === null) {
    const figure = withheld(total, `The amount of ${label} is unknown: ${lack}.`)
    const [gauge] = only?.from ?? []
    const isLevel = gauge?.path.endsWith('Level') && currentNumber(gauge) !== null
    return isLevel && lack === only?.lack ? { ...figure, instead: gauge } : figure
  }
  const volume = (each: number | null): string => boat.units.of('volume', each ?? 0)
  const parts = some(total.counted.map((tank) => `${volume(tank.amount)} in ${tank.title}`))
  const subject = `Total ${label} is`
  if (lack)
    return worked(
      amount,
      from,
      `${subject} at least ${volume(amount)}: ${lack}.`,
      `Counted: ${parts}.`,
    )
  if (only)
    return worked(amount, from, `${subject} ${volume(amount)}.`, contents(boat, only).sentence)
  return worked(
    amount,
    from,
    `${subject} ${volume(amount)} in ${counted(tanks.length, 'tank')}: ${parts}.`,
  )
}

export const TANKS = [
  deriveEach({
    path: 'tanks.*.total',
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
    unit: 'm3',
    inputs: ['tanks'],
    asked: ['* litres|volume|contents much|left|tank?'],
    each: async (boat) => (await tankKinds(boat)).flatMap(({ tanks }) => tanks),
    work: contents,
  }),
]
