// Sizes that the owner has given among the boat's particulars, for when they are asked for.
import { capitalise } from '../../base/text.ts'
import { BANKS, banksOf, givenCapacity } from './banks.ts'
import { derive, deriveEach, worked, type Derivation } from './derivation.ts'
import { tankKinds } from './tanks.ts'

const AS_GIVEN = 'as the owner gave it'

function length(key: 'bowHeight' | 'chainLength', label: string, asked: string[]): Derivation {
  return derive({
    path: `particulars.${key}`,
    label,
    unit: 'm',
    inputs: [],
    asked,
    isFitted: (boat) => boat.particulars[key] !== undefined,
    work(boat) {
      const metres = boat.particulars[key] ?? 0
      const text = boat.units.of('length', metres)
      return worked(metres, [], `${capitalise(label)} is ${text}, ${AS_GIVEN}.`)
    },
  })
}

function bankCapacity(kind: 'charge' | 'energy', path: string, unit: string): Derivation {
  return deriveEach({
    path,
    label: '* capacity',
    unit,
    inputs: [BANKS],
    asked: ['*? battery capacity|size|big nominal|total?'],
    each: async (boat) =>
      (await banksOf(boat)).filter((bank) => givenCapacity(boat, bank)?.kind === kind),
    work(boat, bank) {
      const amount = givenCapacity(boat, bank)?.amount ?? 0
      const text = boat.units.of(kind, amount)
      return worked(amount, [], `${capitalise(bank.label)} capacity is ${text}, ${AS_GIVEN}.`)
    },
  })
}

export const GIVEN = [
  deriveEach({
    path: 'tanks.*.capacity',
    label: '* capacity',
    unit: 'm3',
    inputs: ['tanks'],
    asked: ['* capacity|size|big tank|total?'],
    async each(boat) {
      const isGiven = ({ path }: { path: string }): boolean =>
        boat.particulars.devices.get(path)?.capacity !== undefined
      const kinds = (await tankKinds(boat)).filter(({ tanks }) => tanks.some(isGiven))
      const tanks = kinds.flatMap((kind) => kind.tanks.filter(isGiven))
      return [...kinds.filter(({ capacity }) => capacity !== null), ...tanks]
    },
    work: (boat, { label, capacity }) =>
      worked(
        capacity,
        [],
        `${capitalise(label)} capacity is ${boat.units.of('volume', capacity ?? 0)}, ${AS_GIVEN}.`,
      ),
  }),
  bankCapacity('charge', 'batteries.*.capacity', 'C'),
  bankCapacity('energy', 'batteries.*.energyCapacity', 'J'),
  length('bowHeight', 'bow height', ['bow height|high roller|above|water?']),
  length('chainLength', 'chain carried', [
    'chain|rode total|carry|carried|aboard length|much|anchor?',
  ]),
]
