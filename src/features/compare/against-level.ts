// One or more sides against a figure that the asker gave.
import { capitalise } from '../../base/text.ts'
import { notUnderstood } from '../../gate/verdict.ts'
import { amountOf, type Amount } from '../../language/figures/index.ts'
import type { Boat } from '../../readings/boat.ts'
import { inRole, type Fact } from '../../readings/fact.ts'
import { fromSi, UNITS, writeIn } from '../../readings/unit-table.ts'
import { some } from '../../seamanship/derived/total.ts'
import { barsOf, differenceText, isSettled, orderOf, sayAbout, type Test } from './telling.ts'
import { isKnown, unitOf, type MaybeSide, type Side } from './side.ts'

interface Judged {
  side: Side
  level: Amount
  /** Undefined where a yes or a no could mislead. */
  verdict: boolean | undefined
  clause: string
}

/** In the level's unit too, if the asker reads it in another. */
function inBothUnits(boat: Boat, { text, value, measured }: Side, { unit }: Amount): string {
  if (!unit || boat.units.shown(measured, value)?.symbol === unit.symbol) return text
  const theirs = writeIn(unit, value)
  return theirs === text ? text : `${text} (${theirs})`
}

function judge(boat: Boat, side: Side, test: Test, words: string): Judged {
  const level = amountOf(words, side.measured, boat.units)
  if (!level) throw notUnderstood(words, `a level of ${side.label}`)
  const subject = `${side.label} ${side.period ? 'was' : 'is'} ${inBothUnits(boat, side, level)}`
  // "More than 10 amps" may be meant of a charge or of a draw.
  if (['A', 'W'].includes(unitOf(side) ?? '') && side.value < 0 && level.value > 0) {
    const size = -side.value > level.value ? 'more' : 'no more'
    return {
      side,
      level,
      verdict: undefined,
      clause: `${subject}: a draw of ${size} than ${level.text}`,
    }
  }
  const isForce = level.unit === UNITS.beaufort
  const [own, theirs] = [side.value, level.value].map((value) =>
    isForce ? fromSi(UNITS.beaufort, value) : value,
  )
  const order = orderOf(own ?? 0, theirs ?? 0)
  const isClose =
    !isForce &&
    boat.units.text(side.measured, side.value) === boat.units.text(side.measured, level.value)
  const gap =
    test === 'difference' && !isForce
      ? `${differenceText(boat, side, level.value)} `
      : isClose
        ? 'just '
        : ''
  const relation =
    order === 0
      ? `neither over nor under ${level.text}`
      : `${gap}${order > 0 ? 'over' : 'under'} ${level.text}`
  const isAsked = (test === 'above' || test === 'below') && isSettled(side, order)
  const verdict = isAsked ? order === (test === 'above' ? 1 : -1) : undefined
  return { side, level, verdict, clause: `${subject}, ${relation}` }
}

/** With several, there is a yes or a no only if it holds for every one of them. */
export function levelFacts(
  boat: Boat,
  sides: readonly MaybeSide[],
  test: Test,
  words: string,
): Fact[] {
  const unknown = sides.filter((side) => !isKnown(side)).flatMap(({ facts }) => facts)
  const judged = sides.filter(isKnown).map((side) => judge(boat, side, test, words))
  const [first] = judged
  if (!first) return unknown.slice(0, 4)
  const verdicts = new Set(judged.map(({ verdict }) => verdict))
  const verdict = verdicts.size === 1 && unknown.length === 0 ? first.verdict : undefined
  const isMixed = verdicts.has(true) && verdicts.has(false)
  const isOpen = unknown.length > 0 || judged.some(({ side }) => side.mayBe !== undefined)
  const otherwise = isMixed ? 'Only some: ' : isOpen ? 'Of what is known, ' : ''
  const opening = verdict === undefined ? otherwise : verdict ? 'Yes: ' : 'No: '
  const clauses = judged
    .toSorted((a, b) => Number(b.verdict ?? 0) - Number(a.verdict ?? 0))
    .map(({ clause }) => clause)
  const level = {
    ...first.side,
    label: first.level.text,
    period: undefined,
    value: first.level.value,
  }
  const several = {
    label: some(judged.map(({ side }) => side.label)),
    subject: undefined,
    quantity: undefined,
  }
  const chart = barsOf(boat, [...judged.map(({ side }) => side), level])
  return [
    ...sayAbout(first.side, { ...(judged.length > 1 && several), verdict, chart }).answer(
      `${capitalise(opening + some(clauses, '; '))}.`,
    ),
    ...inRole('caveat', unknown.slice(0, 3)),
    ...judged.slice(0, 3).flatMap(({ side }) => side.facts),
  ]
}

/**
 * "Was it under 5° last night" may ask if it ever was, or if it stayed so. So a yes by the `peak` stands
 * only if the `opposite` extreme agrees.
 */
export function spellFacts(
  boat: Boat,
  [peak, opposite]: readonly [MaybeSide, MaybeSide],
  test: Test,
  words: string,
): Fact[] {
  if (!isKnown(peak) || !isKnown(opposite)) return levelFacts(boat, [peak], test, words)
  const { verdict, clause } = judge(boat, peak, test, words)
  if (!verdict) return levelFacts(boat, [peak], test, words)
  const stayed = judge(boat, opposite, test, words).verdict
  const opening = stayed
    ? 'Yes, all the time'
    : stayed === false
      ? 'Part of the time'
      : 'All the time that is on record'
  const other = `the ${test === 'above' ? 'lowest' : 'highest'} was ${opposite.text}`
  const say = sayAbout(peak, { verdict: stayed ? true : undefined })
  return [...say.answer(`${opening}: ${clause}, and ${other}.`), ...peak.facts]
}
