import { mapInSlices } from '../../base/slices.ts'
import { counted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { firstOf } from '../../readings/brief.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { derive, faultOf, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'
import { nameAt, some, titleOf, totalOf, type Share } from './total.ts'

export const ARRAYS = 'electrical.solar'
/** Some gateways add their arrays up under one of these names. */
const OWN_TOTAL = /^(total|all|combined)$/i

type Read = (name: string) => Reading
type Measured = Pick<Share, 'amount' | 'from'>

const single = (reading: Reading): Measured => ({ amount: currentNumber(reading), from: [reading] })

/** An array's power as its controller gives it, or else from volts and amperes. */
function powerOf(boat: Boat, at: string): Measured {
  const read: Read = (name) => boat.read(`${at}.${name}`)
  const product = (...from: [Reading, Reading]): Measured => {
    const [amperes, volts] = [currentNumber(from[0]), currentNumber(from[1])]
    const lacking = amperes === null ? from[0] : from[1]
    return amperes === null || volts === null
      ? { amount: null, from: [lacking] }
      : { amount: amperes * volts, from }
  }
  const own = single(firstOf(boat, `${at}.panelPower`, `${at}.power`))
  const ways = [
    own,
    product(read('panelCurrent'), read('panelVoltage')),
    product(read('current'), read('voltage')),
  ]
  const isFitted = ({ from }: Measured): boolean => from[0]?.status !== 'absent'
  return ways.find(({ amount }) => amount !== null) ?? ways.find(isFitted) ?? own
}

const MEASURES = {
  power: { subject: 'Total solar power', noun: 'power', of: powerOf },
  energy: {
    subject: 'Total solar yield today',
    noun: 'yield',
    of: (boat: Boat, at: string) => single(boat.read(`${at}.yieldToday`)),
  },
}

export async function solarTotal(boat: Boat, kind: keyof typeof MEASURES): Promise<Figure> {
  const { subject, noun, of } = MEASURES[kind]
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
    const title = `array ${titleOf({ id, name: nameAt(boat, at) })}`
    const { amount, from } = of(boat, at)
    const [first = boat.read(at)] = from
    return {
      title,
      amount,
      from,
      lack: amount === null ? `the ${noun} of ${title} ${faultOf(boat, first)}` : undefined,
    }
  })
  if (shares.length === 0)
    return withheld(NOT_FITTED, `Solar ${noun} ${faultOf(boat, boat.read(ARRAYS))}.`)
  const total = totalOf(shares, { isPartlyHidden: boat.hidesAnyOf(ARRAYS) })
  const { amount, lack, from } = total
  if (amount === null) return withheld(total, `${subject} is unknown: ${lack}.`)
  if (lack)
    return {
      ...worked(amount, from, `${subject} is at least ${amountText(amount)}: ${lack}.`),
      isPartial: true,
    }
  const parts = some(shares.map((share) => `${amountText(share.amount)} from ${share.title}`))
  const whence = shares.length > 1 ? `${counted(shares.length, 'array')}: ${parts}` : 'one array'
  return worked(amount, from, `${subject} is ${amountText(amount)}, from ${whence}.`)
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
    unit: 'J',
    inputs: [ARRAYS],
    addsUp: true,
    asked: [
      'solar|pv total|all|both|much today|daily|yield|energy|harvest so|far|panel|power|production|make|made|produce|produced|generated?',
    ],
    work: (boat) => solarTotal(boat, 'energy'),
  }),
]
