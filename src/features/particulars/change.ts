// Checks a change to the boat's particulars, and stores it with its receipt.
import { isoTime } from '../../base/clock.ts'
import { RequestError } from '../../base/request-error.ts'
import { capitalise, quoted } from '../../base/text.ts'
import type { Store } from '../../db/store.ts'
import { amountOf } from '../../language/figures/index.ts'
import type { Boat } from '../../readings/boat.ts'
import { deviceAt, MAX_NAME_LENGTH, nameableAt, tidiedName } from '../../readings/device.ts'
import type { Kind } from '../../readings/units.ts'
import { chainWrite } from '../../receipts/backlog.ts'
import type { Ledger } from '../../receipts/ledger.ts'
import { ownReceipt } from '../../receipts/own-receipt.ts'
import { LARGEST_TANK } from '../../seamanship/derived/tanks.ts'
import type { Vessel } from '../../signalk/vessel.ts'
import type { DeviceView, ParticularsChange } from './api-types.ts'
import { particularsOperations, WHOLE_BOAT, type Patch } from '../../receipts/particulars-table.ts'
import { kindAt, MAX_DEVICES } from './view.ts'

type Owner = DeviceView['kind'] | 'boat'
type Field = Exclude<keyof ParticularsChange, 'path'>

/** Each particular in words, and what can have it. */
const FIELDS: Record<Field, { noun: string; of: readonly Owner[]; whose: string }> = {
  name: { noun: 'name', of: ['tank', 'battery', 'engine', 'other'], whose: 'a device' },
  is_generator: { noun: 'mark as a generator', of: ['engine'], whose: 'an engine' },
  is_duplicate: { noun: 'mark as a duplicate', of: ['tank'], whose: 'a tank' },
  capacity: { noun: 'capacity', of: ['tank', 'battery'], whose: 'a tank or a battery' },
  bow_height: { noun: 'bow height', of: ['boat'], whose: 'the boat, with no path' },
  chain_length: { noun: 'chain length', of: ['boat'], whose: 'the boat, with no path' },
}

/** In SI units. The bounds catch a wrong unit, and no real boat. */
const SIZES = {
  tank: { kind: 'volume', least: 0.001, most: LARGEST_TANK, like: '200 L' },
  charge: { kind: 'charge', least: 3600, most: 20_000 * 3600, like: '400 Ah or 5 kWh' },
  energy: { kind: 'energy', least: 10 * 3600, most: 1e6 * 3600, like: '400 Ah or 5 kWh' },
  bow: { kind: 'length', least: 0.1, most: 15, like: '1.2 m' },
  chain: { kind: 'length', least: 1, most: 1000, like: '60 m' },
} satisfies Record<string, { kind: Kind; least: number; most: number; like: string }>

const refusal = (message: string): RequestError => new RequestError(400, message)

function sizeOf(boat: Boat, text: string | null, size: keyof typeof SIZES): number | null {
  if (text === null) return null
  const { kind, least, most, like } = SIZES[size]
  const amount = amountOf(text, kind, boat.units)
  if (!amount) throw refusal(`${quoted(text, 40)} is not a size like ${like}.`)
  if (amount.value >= least && amount.value < most) return amount.value
  const [from, to] = [least, most].map((bound) => boat.units.of(kind, bound))
  throw refusal(
    `${amount.text} is out of range: give at least ${from ?? ''}, and less than ${to ?? ''}.`,
  )
}

function capacityPatch(boat: Boat, owner: Owner, text: string | null): Patch {
  if (owner === 'tank') return { capacity: sizeOf(boat, text, 'tank') }
  return text === null || amountOf(text, 'charge', boat.units)
    ? { capacity: sizeOf(boat, text, 'charge'), energy: null }
    : { capacity: null, energy: sizeOf(boat, text, 'energy') }
}

function checkedName(name: string | null): string | null {
  if (name === null) return null
  if (name.length > MAX_NAME_LENGTH)
    throw refusal(
      `That name is ${name.length} characters long, and the limit is ${MAX_NAME_LENGTH}.`,
    )
  if (!/\p{L}/u.test(name)) throw refusal('A name needs at least one letter.')
  return tidiedName(name)
}

function patchOf(boat: Boat, owner: Owner, change: ParticularsChange): Patch {
  const { name, capacity, bow_height, chain_length } = change
  return {
    isGenerator: change.is_generator,
    isDuplicate: change.is_duplicate,
    ...(name !== undefined && { name: checkedName(name) }),
    ...(capacity !== undefined && capacityPatch(boat, owner, capacity)),
    ...(bow_height !== undefined && { bowHeight: sizeOf(boat, bow_height, 'bow') }),
    ...(chain_length !== undefined && { chainLength: sizeOf(boat, chain_length, 'chain') }),
  }
}

function checkDevice(boat: Boat, path: string, change: ParticularsChange): void {
  const { devices } = boat.particulars
  if (!devices.has(path)) {
    const [reading] = boat.readingsUnder(path)
    if (!reading || nameableAt(reading.path) !== path)
      throw new RequestError(404, `This boat has no device at ${quoted(path, 80)}.`)
    if (devices.size >= MAX_DEVICES)
      throw new RequestError(409, `At most ${MAX_DEVICES} devices can have particulars.`)
  }
  const { group = '' } = deviceAt(path) ?? {}
  const isCounted = (other: string): boolean => other !== path && !devices.get(other)?.isDuplicate
  if (change.is_duplicate && !boat.childrenOf(group).some((id) => isCounted(`${group}.${id}`)))
    throw new RequestError(
      409,
      'No other tank of its kind is counted, so it cannot be a duplicate.',
    )
}

/** What each field became, as the receipt and the admin are told. */
function told(boat: Boat, owner: Owner, patch: Patch, fields: readonly Field[]): string {
  const size = (kind: Kind, value?: number | null): string | undefined =>
    value ? boat.units.of(kind, value) : undefined
  const yesOrNo = (mark?: boolean | null): string | undefined =>
    typeof mark === 'boolean' ? (mark ? 'yes' : 'no') : undefined
  const values: Record<Field, string | undefined> = {
    name: patch.name ? quoted(patch.name) : undefined,
    is_generator: yesOrNo(patch.isGenerator),
    is_duplicate: yesOrNo(patch.isDuplicate),
    capacity:
      size(owner === 'tank' ? 'volume' : 'charge', patch.capacity) ?? size('energy', patch.energy),
    bow_height: size('length', patch.bowHeight),
    chain_length: size('length', patch.chainLength),
  }
  return fields.map((field) => `${FIELDS[field].noun} ${values[field] ?? 'cleared'}`).join(', ')
}

export interface Keeper {
  readonly store: Store
  readonly ledger: Ledger
  readonly vessel: Vessel
}

/** Says what was changed. It throws, and changes nothing, if any part is wrong or the disk refuses. */
export async function changeParticulars(
  { store, ledger, vessel }: Keeper,
  boat: Boat,
  caller: string,
  change: ParticularsChange,
): Promise<string> {
  const { path = WHOLE_BOAT } = change
  const owner = path === WHOLE_BOAT ? 'boat' : kindAt(path)
  const fields = (Object.keys(FIELDS) as Field[]).filter((field) => change[field] !== undefined)
  if (fields.length === 0) throw refusal(`Give one of ${Object.keys(FIELDS).join(', ')}.`)
  const misfit = fields.find((field) => !FIELDS[field].of.includes(owner))
  if (misfit) throw refusal(`A ${FIELDS[misfit].noun} is only for ${FIELDS[misfit].whose}.`)
  if (owner !== 'boat') checkDevice(boat, path, change)

  const patch = patchOf(boat, owner, change)
  const subject = owner === 'boat' ? 'the boat' : boat.labelOf(path)
  const display = `${capitalise(subject)}: ${told(boat, owner, patch, fields)}.`
  const event = { name: 'particulars', at: isoTime(boat.clock), status: 'ok', caller } as const
  const receipt = ownReceipt({ ...event, display, facts: { path } }, ledger.mask)
  const { patchParticulars, allParticulars } = particularsOperations
  await ledger.commitOrFail(chainWrite(patchParticulars, { path, patch, receipt }))
  vessel.index.particulars = await store.run(allParticulars, null)
  return display
}
