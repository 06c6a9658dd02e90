import * as z from 'zod'
import { mapInSlices } from '../../base/slices.ts'
import { clip, counted, listed, plain, quoted, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { withCautions } from '../../seamanship/danger/cautions.ts'
import { BANKS, banksOf, type Bank } from '../../seamanship/derived/banks.ts'
import { flowOf, storedIn, timeUntil } from '../../seamanship/derived/batteries.ts'
import { asFarAsSeen, spoken, type Figure } from '../../seamanship/derived/derivation.ts'
import { ARRAYS, solarTotal } from '../../seamanship/derived/solar.ts'
import { titleOf } from '../../seamanship/derived/total.ts'
import { ago } from '../../readings/notation.ts'
import { currentNumber, READING_STATUSES, type Reading } from '../../readings/reading.ts'
import { fold } from '../../signalk/spelling.ts'
import { suggest } from '../../language/subjects/index.ts'
import { valueText } from '../../readings/value-text.ts'
import { bestStatus, brief, rounded } from '../../readings/brief.ts'
import { fitting } from '../../base/fitting.ts'
import { figure, handleFields, pathArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { asFarAsVisible, closest } from '../../gate/misses.ts'

const MAX_NAME = 40
const MAX_SOLAR = 300
const MAX_CHOICES = 12
const SPOKEN_BYTES = 1200

export const bankFigures = z.object({
  bank: z.string(),
  soc_fraction: z.number().nullable(),
  voltage: z.number().nullable(),
  current: z.number().nullable(),
})

const bankOutlook = bankFigures.extend({
  energy_wh: figure,
  hours_to_empty: figure,
  hours_to_full: figure,
})

/** Seconds as hours, or joules as watt-hours. */
function inHours({ value }: Figure, decimals: number): number | null {
  return rounded(value && value / 3600, decimals)
}

export function figuresOf({ id, charge, voltage, current }: Bank): z.input<typeof bankFigures> {
  return {
    bank: plain(id, MAX_NAME),
    soc_fraction: rounded(currentNumber(charge), 4),
    voltage: rounded(currentNumber(voltage), 3),
    current: rounded(currentNumber(current), 3),
  }
}

function outlookOf(boat: Boat, bank: Bank): z.input<typeof bankOutlook> {
  return {
    ...figuresOf(bank),
    energy_wh: inHours(storedIn(boat, bank, 'energy'), 0),
    hours_to_empty: inHours(timeUntil(boat, bank, 'empty'), 1),
    hours_to_full: inHours(timeUntil(boat, bank, 'full'), 1),
  }
}

/** "House bank" and `electrical.batteries.house` both come to "house". */
function bare(name: string): string {
  return fold(name).replace(/^(?:the|electrical)|batter(?:y|ies)|banks?/g, '')
}

/** Only spelling and the owner's own names are resolved: the start battery is not the house bank. */
function matching(banks: Bank[], wanted: string): Bank[] {
  const tests: ((bank: Bank) => boolean)[] = [
    ({ id }) => id === wanted,
    ({ id, name }) => [id, name].some((own) => own && fold(own) === fold(wanted)),
    () => /^(all|\*|)$/.test(bare(wanted)),
    ({ id, name }) => [id, name].some((own) => own && bare(own) === bare(wanted)),
  ]
  return banks.filter(tests.find((test) => banks.some(test)) ?? (() => false))
}

function sentenceOf(boat: Boat, bank: Bank): string {
  const field = (label: string, reading: Reading, note = ''): string[] => {
    const { status, lastValue, ageMs } = reading
    if (status === 'absent') return []
    if (lastValue === null) return [`${label} ${brief(boat, reading)}${note}`]
    return [`${label} stale (last ${valueText(reading, lastValue, boat.units)}, ${ago(ageMs)})`]
  }
  const amperes = currentNumber(bank.current) ?? 0
  const flow = amperes === 0 ? '' : ` (${amperes > 0 ? 'charging' : 'discharging'})`
  const fields = [
    ...field('charge', bank.charge),
    ...field('voltage', bank.voltage),
    ...field('current', bank.current, flow),
  ]
  const state = fields.join(', ') || 'no charge, voltage or current is published'
  return sentences(`Battery ${titleOf(bank)}: ${state}.`, enduranceOf(boat, bank))
}

/** What is left and for how long. A bank with only a voltmeter is spared the reasons why not. */
function enduranceOf(boat: Boat, bank: Bank): string {
  const flow = flowOf(boat, bank)?.value ?? 0
  const left = storedIn(boat, bank, undefined, 'It')
  const time = timeUntil(boat, bank, flow > 0 ? 'full' : 'empty', 'It')
  const isMissed = flow < 0 && bank.charge.status !== 'absent'
  return sentences(
    left.status === 'ok' && left.sentence,
    (time.status === 'ok' || isMissed) && spoken(time),
  )
}

/** If there is no room for every bank, the emptiest are the ones that are spoken. */
function banksInWords(boat: Boat, banks: Bank[]): string {
  const speak = (some: Bank[]): string[] =>
    fitting(some, SPOKEN_BYTES, (bank) => sentenceOf(boat, bank))
  const all = speak(banks)
  if (all.length === banks.length) return sentences(...all)
  const chargeOf = ({ charge }: Bank): number => currentNumber(charge) ?? 1
  const emptiest = speak(banks.toSorted((a, b) => chargeOf(a) - chargeOf(b)))
  const rest = banks.length - emptiest.length
  return sentences(...emptiest, rest > 0 && `That leaves ${counted(rest, 'more bank')}.`)
}

/** A small model asks this tool for tanks too. Another bank's figures are never offered. */
async function otherReading(boat: Boat, wanted: string): Promise<string | undefined> {
  const [best] = await suggest(boat, wanted)
  return best && !best.path.startsWith('electrical.') ? closest([best]) : undefined
}

export const batteryState = defineTool({
  name: 'battery_state',
  description: 'Batteries only: charge, voltage, current, hours to empty or full, solar input.',
  effect: 'read',
  subject: 'bank',
  input: z.object({
    bank: pathArgument.optional().describe('Leave out, unless the skipper names one'),
  }),
  output: z.object({
    status: z.enum(READING_STATUSES),
    banks: z.array(bankOutlook),
    solar_w: figure,
    solar_today_wh: figure,
    choices: z.array(z.string()),
    display: z.string(),
    ...handleFields,
  }),
  async run({ bank: wanted = '' }, { boat, pager }) {
    await boat.refresh(BANKS, ARRAYS)
    const [power, energy] = [await solarTotal(boat, 'power'), await solarTotal(boat, 'energy')]
    const solar = { solar_w: rounded(power.value, 0), solar_today_wh: inHours(energy, 0) }
    const all = await banksOf(boat)
    const banks = matching(all, wanted.trim())
    if (banks.length === 0) {
      const choices = all.slice(0, MAX_CHOICES).map(({ id }) => plain(id, MAX_NAME))
      const finding =
        all.length === 0
          ? sentences(`This boat publishes no battery data${asFarAsVisible(boat)}.`, boat.silence())
          : `There is no battery bank ${quoted(wanted, MAX_NAME)}${asFarAsVisible(boat)}. ` +
            `Choose from: ${listed(all.map(titleOf), MAX_CHOICES)}.`
      const display = sentences(finding, await otherReading(boat, wanted))
      const none = { banks: [], search_id: null, cursor: null }
      return { status: 'absent' as const, ...none, ...solar, choices, display }
    }

    const status = bestStatus(banks.flatMap((bank) => [bank.charge, bank.voltage, bank.current]))
    const paths = banks.slice(0, MAX_CHOICES).map(({ id }) => `${BANKS}.${id}`)
    const summary = sentences(
      await withCautions(boat, paths, banksInWords(boat, banks)),
      ...[power, energy].map(
        (total) => total.status !== 'absent' && clip(spoken(asFarAsSeen(boat, total)), MAX_SOLAR),
      ),
      status !== 'ok' && boat.silence(),
    )
    const page = await pager.first(await mapInSlices(banks, (bank) => outlookOf(boat, bank)), {
      noun: 'battery banks',
      beside: summary,
    })
    return {
      status,
      banks: page.items,
      ...solar,
      choices: [],
      display: sentences(summary, page.more),
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
