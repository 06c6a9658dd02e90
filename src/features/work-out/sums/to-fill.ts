import { capitalise } from '../../../base/text.ts'
import { siUnitOf } from '../../../readings/units.ts'
import { NOT_FITTED, worked } from '../../../seamanship/derived/derivation.ts'
import { holderOf, SUPPLY_INPUTS, type Supply } from '../../../seamanship/derived/supply.ts'
import { some } from '../../../seamanship/derived/total.ts'
import { lacking, sumFacts, writeInAskedUnit, type Job, type Sum } from '../sum.ts'
import {
  givenAmount,
  known,
  lackingCapacity,
  suppliesNamed,
  theOnly,
  type Known,
} from '../supplies.ts'

interface Part {
  title: string
  amount: number
  full: number
}

/** The tanks whose contents and capacity are both known, or the one bank. */
function partsOf({ tanks, label, value, full, measured }: Known): Part[] {
  if (measured === 'percentage') return []
  if (!tanks) return full === null ? [] : [{ title: label, amount: value, full }]
  return tanks.flatMap(({ title, amount, capacity }) =>
    amount === null || capacity === null ? [] : { title, amount, full: capacity },
  )
}

async function supplyToFill(job: Job): Promise<Supply> {
  const supplies = await suppliesNamed(job, job.inputs.subject ?? 'fuel')
  if (supplies.length === 0)
    throw lacking(job, NOT_FITTED, 'that is no tank or battery with a gauge')
  return theOnly(job, supplies)
}

export const toFill: Sum = {
  label: 'the amount to fill',
  takes: ['subject', 'level', 'unit'],
  reads: SUPPLY_INPUTS,
  async work(job) {
    const { boat, inputs } = job
    const supply = known(job, await supplyToFill(job))
    const { label, measured, tanks, from, caveats = [] } = supply
    const parts = partsOf(supply)
    if (parts.length === 0) throw lackingCapacity(job, supply)
    writeInAskedUnit(job, measured)
    const sum = (of: (part: Part) => number): number =>
      parts.reduce((all, part) => all + of(part), 0)
    const [amount, full] = [sum((part) => part.amount), sum((part) => part.full)]
    const level =
      inputs.level === undefined ? undefined : givenAmount(job, { ...supply, full }, inputs.level)
    const room = Math.max(0, Math.min(level?.value ?? full, full) - amount)
    const text = (value: number): string => boat.units.of(measured, value)
    const isWhole = !supply.isPartial && parts.length === (tanks?.length ?? 1)
    const goal =
      level && level.value < full
        ? `bring the ${holderOf(supply)} to ${level.text}`
        : `fill the ${holderOf(supply)}`
    const each = some(
      parts.map((part) => `${text(Math.max(0, part.full - part.amount))} for ${part.title}`),
    )
    const figure = worked(
      room,
      from,
      `It takes ${room === 0 && isWhole ? 'nothing' : `${isWhole ? 'about' : 'at least'} ${text(room)}`} to ${goal}: by the gauges, there is ${text(amount)} of ${text(full)}.`,
      !isWhole && !supply.isPartial && 'A tank whose capacity is not known is left out.',
      ...caveats,
    )
    const details = [parts.length > 1 && !level && `${capitalise(each)}.`]
    const quantity = { value: room, unit: siUnitOf(measured), text: text(room) }
    return sumFacts(
      job,
      { ...figure, details },
      { subject: supply.subject, label: `${label} to fill`, quantity },
    )
  },
}
