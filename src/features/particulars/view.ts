// The boat's particulars as the Sensors tab shows them.
import { mapInSlices } from '../../base/slices.ts'
import { plain } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { isCalledGenerator, publishedName } from '../../readings/device-name.ts'
import { deviceAt, MAX_NAME_LENGTH, nameableAt } from '../../readings/device.ts'
import { BOW_HEIGHT_PATHS, CHAIN_LENGTH_PATHS, publishedSize } from '../../readings/particulars.ts'
import type { Kind } from '../../readings/units.ts'
import {
  bankAt,
  givenCapacity,
  publishedCapacity,
  type Store,
} from '../../seamanship/derived/banks.ts'
import { tankKinds } from '../../seamanship/derived/tanks.ts'
import type { DeviceView, ParticularsReply } from './api-types.ts'

export const MAX_DEVICES = 500

export function kindAt(path: string): DeviceView['kind'] {
  const kind = deviceAt(path)?.kind
  return kind === 'tank' || kind === 'battery' || kind === 'engine' ? kind : 'other'
}

function sizeText(boat: Boat, kind: Kind, size: number | null | undefined): string | null {
  return size ? boat.units.of(kind, size) : null
}

function deviceView(boat: Boat, path: string, countedTanks: ReadonlySet<string>): DeviceView {
  const given = boat.particulars.devices.get(path) ?? {}
  const kind = kindAt(path)
  const published = publishedName(boat, path)
  const name = {
    given: given.name ?? null,
    default: published ? plain(published, MAX_NAME_LENGTH) : null,
  }
  const view = { path, kind, label: boat.labelOf(path), name }
  if (kind === 'engine') {
    const isGenerator = isCalledGenerator(boat, path)
    return { ...view, is_generator: { given: given.isGenerator ?? null, default: isGenerator } }
  }
  if (kind === 'battery') {
    const bank = bankAt(boat, deviceAt(path)?.id ?? '')
    const text = (store?: Store): string | null =>
      store ? sizeText(boat, store.kind, store.amount) : null
    const capacity = {
      given: text(givenCapacity(boat, bank)),
      default: text(publishedCapacity(boat, bank)),
    }
    return { ...view, capacity }
  }
  if (kind === 'other') return view
  const isSuspected = given.isDuplicate === undefined && !countedTanks.has(path)
  return {
    ...view,
    is_duplicate: { given: given.isDuplicate ?? null, default: isSuspected },
    capacity: {
      given: sizeText(boat, 'volume', given.capacity),
      default: sizeText(boat, 'volume', publishedSize(boat, [`${path}.capacity`])),
    },
  }
}

export async function particularsView(boat: Boat): Promise<ParticularsReply> {
  const { devices, bowHeight, chainLength } = boat.particulars
  const aboard = await boat.mapReadings('', ({ path }) => nameableAt(path))
  // A device that has gone stays listed while anything is given for it, so that it can be cleared.
  const paths = [...new Set([...devices.keys(), ...aboard])]
    .sort((a, b) => Number(kindAt(a) === 'other') - Number(kindAt(b) === 'other'))
    .slice(0, MAX_DEVICES)
  const tanks = (await tankKinds(boat)).flatMap((kind) => kind.tanks.map(({ path }) => path))
  const counted = new Set(tanks)
  const length = (
    given: number | undefined,
    published: readonly string[],
  ): ParticularsReply['bow_height'] => ({
    given: sizeText(boat, 'length', given),
    default: sizeText(boat, 'length', publishedSize(boat, published)),
  })
  return {
    devices: await mapInSlices(
      paths.sort(),
      (path) => deviceView(boat, path, counted),
      boat.signal,
    ),
    bow_height: length(bowHeight, BOW_HEIGHT_PATHS),
    chain_length: length(chainLength, CHAIN_LENGTH_PATHS),
  }
}
