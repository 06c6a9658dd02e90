import * as z from 'zod'
import { mapInSlices } from '../../base/slices.ts'
import { fitting } from '../../base/fitting.ts'
import { counted, listed, plain, quoted } from '../../base/text.ts'
import { figure, handleFields, pathArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { suggest } from '../../language/subjects/index.ts'
import { knownWordsIn } from '../../language/subjects/known-words.ts'
import { asFarAsVisible, closest, silenceFacts } from '../../language/subjects/miss-facts.ts'
import { resolveSubject } from '../../language/subjects/resolve.ts'
import type { Boat } from '../../readings/boat.ts'
import { bestStatus, rounded } from '../../readings/brief.ts'
import { deviceAt } from '../../readings/device.ts'
import { about, displayOf, inRole, type Fact } from '../../readings/fact.ts'
import { currentNumber, READING_STATUSES } from '../../readings/reading.ts'
import { cautionsAbout } from '../../seamanship/danger/cautions.ts'
import { BANKS, banksOf, type Bank } from '../../seamanship/derived/banks.ts'
import { flowOf, storedIn, timeUntil } from '../../seamanship/derived/batteries.ts'
import { asFarAsSeen, figureFacts, type Figure } from '../../seamanship/derived/derivation.ts'
import { ARRAYS, solarTotal } from '../../seamanship/derived/solar.ts'
import { glanceAt } from '../../seamanship/glance.ts'
import { fold } from '../../signalk/spelling.ts'

const MAX_NAME = 40
const MAX_CHOICES = 12
const MOST_SPOKEN = 6
const DETAIL_BYTES = 900
/** A bank that will be empty sooner than this is a caveat, and not a detail. */
const SOON_S = 12 * 3600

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

/** By its id, its name or another word for that. The start battery is never the house bank. */
async function matching(boat: Boat, banks: Bank[], wanted: string): Promise<Bank[]> {
  const tests: ((bank: Bank) => boolean)[] = [
    ({ id }) => id === wanted,
    ({ id, name }) => [id, name].some((own) => own && fold(own) === fold(wanted)),
    () => /^(all|\*|)$/.test(bare(wanted)),
    ({ id, name }) => [id, name].some((own) => own && bare(own) === bare(wanted)),
  ]
  const test = tests.find((each) => banks.some(each))
  if (test) return banks.filter(test)
  const subject = await resolveSubject(boat, `${wanted} battery`)
  const paths =
    'readings' in subject ? subject.readings.map(({ path }) => deviceAt(path)?.path) : []
  return banks.filter(({ path }) => paths.includes(path))
}

/** What is left and for how long. A bank with only a voltmeter is spared the reasons why not. */
function enduranceFacts(boat: Boat, bank: Bank): Fact[] {
  const flow = flowOf(boat, bank)?.value ?? 0
  const left = storedIn(boat, bank)
  const time = timeUntil(boat, bank, flow > 0 ? 'full' : 'empty')
  const isMissed = flow < 0 && bank.charge.status !== 'absent'
  const isSoon = flow <= 0 && time.value !== null && time.value < SOON_S
  const thing = { subject: bank.path, label: bank.label }
  return [
    ...inRole('detail', left.status === 'ok' ? figureFacts(left, thing) : []),
    ...inRole(
      isSoon ? 'caveat' : 'detail',
      time.status === 'ok' || isMissed ? figureFacts(time, thing) : [],
    ),
  ]
}

/** A line for each bank. If there is no room for them all, the emptiest are the ones that are spoken. */
async function bankFacts(boat: Boat, banks: Bank[]): Promise<Fact[]> {
  const chargeOf = ({ charge }: Bank): number => currentNumber(charge) ?? 1
  const rest = banks.length - MOST_SPOKEN
  const spoken =
    rest > 0 ? banks.toSorted((a, b) => chargeOf(a) - chargeOf(b)).slice(0, MOST_SPOKEN) : banks
  const paths = spoken.map(({ path }) => path)
  const lines = await glanceAt(boat, paths)
  const outlooks = spoken.map((bank) => enduranceFacts(boat, bank))
  const { length } = fitting(outlooks, DETAIL_BYTES, displayOf)
  return [
    ...lines,
    ...about({ kind: 'reading', standing: 'missing' }).answer(
      lines.length === 0 && 'No charge, voltage or current is published.',
    ),
    ...outlooks.flatMap((facts, at) =>
      facts.filter(({ role }) => at < length || role !== 'detail'),
    ),
    ...about({ kind: 'listing' }).caveat(rest > 0 && `That leaves ${counted(rest, 'more bank')}.`),
    ...(await cautionsAbout(
      boat,
      banks.slice(0, MAX_CHOICES).map(({ path }) => path),
    )),
  ]
}

/** Another bank's figures are never offered. A small model asks this tool for tanks too, so those are. */
async function noSuchBank(boat: Boat, all: Bank[], wanted: string): Promise<Fact[]> {
  const [best] = await suggest(boat, wanted)
  const { hint } = about({ kind: 'reading' })
  const other = hint(best && !best.path.startsWith('electrical.') && closest([best]))
  const visible = asFarAsVisible(boat)
  if (all.length === 0) {
    const say = about({ kind: 'reading', standing: 'missing', label: 'batteries' })
    return [
      ...say.answer(`This boat publishes no battery data${visible}.`),
      ...silenceFacts(boat),
      ...other,
    ]
  }
  const { unknown, qualifiers } = knownWordsIn(wanted)
  const isKnown = unknown.length + qualifiers.length + other.length === 0
  const choices = all.slice(0, MAX_CHOICES).map(({ label }) => label)
  const say = about({ kind: 'reading', standing: isKnown ? 'missing' : 'unrecognised', choices })
  return [
    ...say.answer(`No battery${visible} is called ${isKnown ? 'that' : quoted(wanted, MAX_NAME)}.`),
    ...say.caveat(
      `Choose from: ${listed(
        all.map(({ label }) => label),
        MAX_CHOICES,
      )}.`,
      all.some(({ id, name }) => !name && /^\d+$/.test(id)) && `Name them ${boat.whereToSettle}.`,
    ),
    ...other,
  ]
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
    const banks = await matching(boat, all, wanted.trim())
    if (banks.length === 0) {
      const choices = all.slice(0, MAX_CHOICES).map(({ id }) => plain(id, MAX_NAME))
      const none = { banks: [], search_id: null, cursor: null }
      const facts = await noSuchBank(boat, all, wanted)
      return { status: 'absent' as const, ...none, ...solar, choices, facts }
    }

    const status = bestStatus(banks.flatMap((bank) => [bank.charge, bank.voltage, bank.current]))
    const totals = [power, energy].filter((total) => total.status !== 'absent')
    const facts = [
      ...(await bankFacts(boat, banks)),
      ...inRole(
        'detail',
        totals.flatMap((total) =>
          figureFacts({ ...asFarAsSeen(boat, total), details: [] }, { label: 'solar' }),
        ),
      ),
      ...(status === 'ok' ? [] : silenceFacts(boat)),
    ]
    const page = await pager.first(await mapInSlices(banks, (bank) => outlookOf(boat, bank)), {
      noun: 'battery banks',
      beside: displayOf(facts),
    })
    return {
      status,
      banks: page.items,
      ...solar,
      choices: [],
      facts: [...facts, ...about({ kind: 'listing' }).hint(page.more)],
      search_id: page.searchId,
      cursor: page.cursor,
    }
  },
})
