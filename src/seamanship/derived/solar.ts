import { mapInSlices } from '../../base/slices.ts'
import { counted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { derive, faultOf, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'
import { powerAt } from './power.ts'
import { some, totalOf, type Share } from './total.ts'

export const ARRAYS = 'electrical.solar'
/** Some gateways add their arrays up under one of these names. */
export const OWN_TOTAL = /^(total|all|combined)$/i

type Measured = Pick<Share, 'amount' | 'from'>

const single = (reading: Reading): Measured => ({ amount: currentNumber(reading), from: [reading] })

function powerOf(boat: Boat, at: string): Measured {
  const { watts, from } = powerAt(boat, at)
  return { amount: watts, from }
}

const MEASURES = {
  power: { subject: 'Total solar power', kind: 'power', noun: 'power', of: powerOf },
  energy: {
    subject: 'Total solar yield today',
    kind: 'energy',
    noun: 'yield',
    of: (boat: Boat, at: string) => single(boat.read(`${at}.yieldToday`)),
  },
  yesterday: {
    subject: 'Total solar yield of yesterday',
    kind: 'energy',
    noun: 'yield yesterday',
    of: (boat: Boat, at: string) => single(boat.read(`${at}.yieldYesterday`)),
  },
} as const

export async function solarTotal(boat: Boat, measure: keyof typeof MEASURES): Promise<Figure> {
  const { subject, kind, noun, of } = MEASURES[measure]
  const amountText = (amount: number | null): string => boat.units.of(kind, amount ?? 0)
  const ids = boat.childrenOf(ARRAYS)
  const ownId = ids.find((id) => OWN_TOTAL.test(id))
  const own = of(boat, `${ARRAYS}.${ownId ?? 'total'}`)
  if (own.amount !== null) {
    return worked(
      own.amount,
      own.from,
      `${subject} is ${amountText(own.amount)}, by the boat’s own total.`,
    )
  }
  const arrays = ids.filter((id) => id !== ownId && boat.childrenOf(`${ARRAYS}.${id}`).length > 0)
  const shares = await mapInSlices(arrays, (id): Share => {
    const at = `${ARRAYS}.${id}`
    const title = boat.labelOf(at)
    const { amount, from } = of(boat, at)
    const [first = boat.read(at)] = from
    return {
      title,
      amount,
      from,
      lack: amount === null ? `the ${noun} of ${title} ${faultOf(boat, first)}` : undefined,
    }
  })
  const total = totalOf(shares, { isPartlyHidden: boat.hidesAnyOf(ARRAYS) })
  if (total.status === 'absent')
    return withheld(NOT_FITTED, `Solar ${noun} ${faultOf(boat, boat.read(ARRAYS))}.`)
  const { amount, lack, from } = total
  if (amount === null) return withheld(total, `${subject} is unknown: ${lack}.`)
  if (lack)
    return {
      ...worked(amount, from, `${subject} is at least ${amountText(amount)}: ${lack}.`),
      isPartial: true,
    }
  const parts = some(shares.map((share) => `${amountText(share.amount)} from ${share.title}`))
  const whence = shares.length > 1 ? `, from ${counted(shares.length, 'array')}` : ''
  const figure = worked(amount, from, `${subject} is ${amountText(amount)}${whence}.`)
  return { ...figure, details: [shares.length > 1 && `That is ${parts}.`] }
}

export const SOLAR = [
  derive({
    path: 'solar.power',
    unit: 'W',
    inputs: [ARRAYS],
    addsUp: true,
    asked: [
      'solar|pv total|all|both power|watts|output|input|production|panel?',
      'solar much power|watts|panel|making|producing|getting|generating|coming?',
    ],
    work: (boat) => solarTotal(boat, 'power'),
  }),
  derive({
    path: 'solar.yieldToday',
    label: 'solar yield today',
    unit: 'J',
    inputs: [ARRAYS],
    addsUp: true,
    asked: [
      'solar|pv total|all|both|much today|daily|yield|energy|harvest so|far|panel|power|production|make|made|produce|produced|generated?',
    ],
    work: (boat) => solarTotal(boat, 'energy'),
  }),
  derive({
    path: 'solar.yieldYesterday',
    unit: 'J',
    inputs: [ARRAYS],
    addsUp: true,
    asked: ['solar|pv yesterday total|all|much|yield|energy|panel|production|make|made?'],
    work: (boat) => solarTotal(boat, 'yesterday'),
  }),
]
