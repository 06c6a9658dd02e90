// Two sides against each other, or the highest or lowest of several.
import { capitalise } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, inRole, type Fact } from '../../readings/fact.ts'
import { isCompassDirection } from '../../readings/value-text.ts'
import { some } from '../../seamanship/derived/total.ts'
import { isKnown, unitOf, type MaybeSide, type Side } from './side.ts'
import {
  barsOf,
  differenceText,
  gapBetween,
  isSettled,
  orderOf,
  sayAbout,
  type Test,
} from './telling.ts'

const cannot = about({ kind: 'comparison', standing: 'no_value' })

const stated = ({ label, text, period }: Side): string =>
  `${label} ${period ? 'was' : 'is'} ${text}`

function withoutFigures(sides: readonly MaybeSide[]): Fact[] {
  const unknown = sides.filter((side) => !isKnown(side)).flatMap(({ facts }) => facts)
  return [
    ...unknown.slice(0, 4),
    ...cannot.answer('So there is nothing to compare.'),
    ...sides
      .filter(isKnown)
      .flatMap((side) => sayAbout(side, {}).detail(`${capitalise(stated(side))}.`)),
  ]
}

function relationOf(boat: Boat, one: Side, other: Side): string {
  if (one.text === other.text) return `the same as ${other.label}`
  const isDirection = typeof one.measured !== 'string' && isCompassDirection(one.measured)
  const way = isDirection ? 'from' : one.value > other.value ? 'more than' : 'less than'
  return `${differenceText(boat, one, other.value)} ${way} ${other.label} (${other.text})`
}

export function pairFacts(boat: Boat, one: MaybeSide, other: MaybeSide, test: Test): Fact[] {
  if (!isKnown(one) || !isKnown(other)) return withoutFigures([one, other])
  if (unitOf(one) !== unitOf(other)) {
    return cannot.answer(`Those measure different things: ${stated(one)}, and ${stated(other)}.`)
  }
  const order = one.text === other.text ? 0 : orderOf(one.value, other.value)
  const isSure = isSettled(one, order) && isSettled(other, -order)
  const isAsked = test === 'above' || test === 'below'
  const verdict = isAsked && isSure ? order === (test === 'above' ? 1 : -1) : undefined
  const opening = isSure
    ? verdict === undefined
      ? ''
      : verdict
        ? 'Yes: '
        : 'No: '
    : 'Of what is known, '
  const gap = {
    label: `difference between ${one.label} and ${other.label}`,
    quantity: {
      value: gapBetween(one, other.value),
      unit: unitOf(one),
      text: differenceText(boat, one, other.value),
    },
  }
  const say = sayAbout(one, {
    ...(!isAsked && !one.period && gap),
    verdict,
    chart: barsOf(boat, [one, other]),
  })
  return [
    ...say.answer(`${capitalise(`${opening}${stated(one)}`)}, ${relationOf(boat, one, other)}.`),
    ...one.facts,
    ...other.facts,
  ]
}

/** Only like is ranked with like. What is left out is named, since it may be the one that was asked for. */
export function rankFacts(boat: Boat, sides: readonly MaybeSide[], test: Test): Fact[] {
  const known = sides.filter(isKnown)
  const alike = known.filter((side) => known[0] && unitOf(side) === unitOf(known[0]))
  const ranked = alike.toSorted((a, b) =>
    test === 'lowest' ? a.value - b.value : b.value - a.value,
  )
  const [best, second] = ranked
  const leftOut = sides.filter((side) => !isKnown(side) || !alike.includes(side))
  if (!best) return withoutFigures(sides)
  if (!second && leftOut.some((side) => !isKnown(side))) return withoutFigures(sides)
  const [other] = leftOut
  if (!second && other) return pairFacts(boat, best, other, test)
  if (!second) {
    const only = sayAbout(best, {}).answer(`There is only one to compare: ${stated(best)}.`)
    return [...only, ...best.facts]
  }
  const omissions = [
    ...cannot.caveat(
      leftOut.length > 0 && `Not compared: ${some(leftOut.map(({ label }) => label))}.`,
    ),
    ...inRole(
      'detail',
      leftOut.slice(0, 3).flatMap(({ facts }) => facts.slice(0, 1)),
    ),
  ]
  const rest = ranked.slice(1).map(({ label, text }) => `${label} ${text}`)
  const chart = barsOf(boat, ranked)
  if (test !== 'highest' && test !== 'lowest') {
    const between = sayAbout(best, {}).detail(
      rest.length > 1 && `Between them: ${some(rest.slice(0, -1))}.`,
    )
    return [...pairFacts(boat, best, ranked.at(-1) ?? second, test), ...omissions, ...between]
  }
  const tied = ranked.filter(({ text }) => text === best.text)
  const others = rest.slice(tied.length - 1)
  const claim =
    tied.length > 1
      ? `${some(
          tied.map(({ label }) => label),
          ' and ',
        )} are level at ${best.text}`
      : `${best.label} is the ${test}, at ${best.text}`
  const opening = leftOut.length > 0 ? 'Of those compared, ' : ''
  const sentence = `${capitalise(opening + claim)}${others.length > 0 ? `, against ${some(others)}` : ''}.`
  return [
    ...sayAbout(best, { chart }).answer(sentence),
    ...omissions,
    ...best.facts,
    ...second.facts,
  ]
}
