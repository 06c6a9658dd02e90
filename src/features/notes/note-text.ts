import { capitalise, plain, quoted } from '../../base/text.ts'
import { DAY_MS } from '../../base/time.ts'
import type { ToolContext } from '../../gate/tool.ts'
import { about, type Fact } from '../../readings/fact.ts'
import type { Boat } from '../../readings/boat.ts'
import { coordinates } from '../../readings/notation.ts'
import type { CorrectedNote, NotedReading } from '../../receipts/notes.ts'
import { isEngineHours, LOG, readMeter } from './meters.ts'

/** So that a note, its correction and a sentence about them fit in one result. */
export const MAX_NOTE_BYTES = 800

function readingText(boat: Boat, { path, value, isLastKnown }: NotedReading): string {
  if (typeof value !== 'number') return `position ${coordinates(value)}`
  const figure = boat.units.of(path === LOG ? 'distance' : 'hours', value)
  return `${path === LOG ? 'log' : boat.labelOf(path)} ${figure}${isLastKnown ? ' (as last read)' : ''}`
}

/** "Position 60°05.071'N 023°32.346'E, log 1204.2 nmi, engine hours 812.4 h." Empty if there are none. */
export function readingsText(boat: Boat, readings: readonly NotedReading[]): string {
  const text = readings.map((reading) => readingText(boat, reading)).join(', ')
  return text && `${capitalise(text)}.`
}

export function factsOf(boat: Boat, note: CorrectedNote): Fact[] {
  const { id, atMs, author, text, corrections, readings } = note
  const say = about({ kind: 'note', subject: String(id), label: 'notes', standing: 'past' })
  const days = Math.floor((boat.time.now() - atMs) / DAY_MS)
  const when = boat.time.at(atMs, { withDate: true }) + (days > 1 ? `, ${days} days ago` : '')
  const correction = corrections.at(-1)
  const words = correction
    ? `${quoted(text, 80)}, later corrected to ${quoted(correction.text, MAX_NOTE_BYTES)}`
    : quoted(text, MAX_NOTE_BYTES)
  return [
    ...say.answer(`Note ${id}, at ${when}: ${words}.`),
    ...say.detail(`Note ${id} is by ${plain(author, 64)}. ${readingsText(boat, readings)}`.trim()),
  ]
}

export async function hoursSince(
  context: ToolContext,
  { id, readings }: CorrectedNote,
): Promise<Fact[]> {
  const { boat } = context
  const facts = readings.filter(isEngineHours).map(async ({ path, value: then }) => {
    const now = await readMeter(context, path)
    if (typeof then !== 'number') return []
    const label = boat.labelOf(path)
    const hours = (seconds: number): string => boat.units.of('hours', seconds)
    const thing = { kind: 'note', subject: path, label } as const
    const value = typeof now?.value === 'number' ? now.value - then : undefined
    if (value === undefined || value < 0) {
      const why = value === undefined ? 'is not known' : 'is lower, so it has been reset'
      const sentence = `${capitalise(label)} stood at ${hours(then)} at note ${id}. The meter’s reading now ${why}.`
      return about({ ...thing, standing: 'no_value' }).caveat(sentence)
    }
    const say = about({ ...thing, quantity: { value, unit: 's', text: hours(value) } })
    const basis = now?.isLastKnown ? 'as last read' : 'now'
    return say.answer(
      `${capitalise(label)} since note ${id}: ${hours(value)} (${hours(then)} then, ${hours(then + value)} ${basis}).`,
    )
  })
  return (await Promise.all(facts)).flat()
}
