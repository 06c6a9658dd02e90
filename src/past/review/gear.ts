// Finds the gear that a review can judge, and gathers the signs of each piece.
import { isMeasured, isSwitch } from '../../history/kept.ts'
import { banksOf } from '../../seamanship/derived/banks.ts'
import { ARRAYS, OWN_TOTAL } from '../../seamanship/derived/solar.ts'
import { tankKinds } from '../../seamanship/derived/tanks.ts'
import type { Sign } from './change.ts'
import { engineSigns } from './engines.ts'
import type { Hours } from './hours.ts'
import { alternatorSigns, bankSigns, fullHours, solarSigns } from './power.ts'
import { bilgeLevelSigns, coldStoreSigns, pumpSigns, sensorSigns, tankSigns } from './signs.ts'

/** Each costs a reading of the whole record. */
const MOST_OF_A_KIND = 6
const COLD_STORE = /fridge|refrigerator|freezer|ice ?box|cool ?box|fish ?box/i
/** Each with whether it is expected only under way. A sounder is left out, as it loses a deep bottom. */
const SENSORS = [
  ['environment.outside.pressure', false],
  ['environment.wind.speedApparent', true],
  ['environment.wind.speedTrue', true],
  ['navigation.speedThroughWater', true],
] as const

export async function signsOf(hours: Hours): Promise<{ signs: Sign[]; isCut: boolean }> {
  const { boat } = hours
  await boat.refresh('')
  let isCut = false
  const some = <Item>(items: readonly Item[]): Item[] => {
    isCut ||= items.length > MOST_OF_A_KIND
    return items.slice(0, MOST_OF_A_KIND)
  }
  const has = (path: string): boolean => boat.read(path).status !== 'absent'
  const recorded = await boat.mapReadings('', (reading) =>
    isMeasured(reading.path) || isSwitch(reading.path)
      ? { path: reading.path, name: `${reading.path} ${boat.labelOf(reading)}` }
      : undefined,
  )
  const paths = (path: RegExp, name = /./): string[] =>
    some(recorded.filter((each) => path.test(each.path) && name.test(each.name))).map(
      (each) => each.path,
    )

  const engines = some(boat.childrenOf('propulsion')).map((id) => `propulsion.${id}`)
  const running = new Set<number>()
  for (const engine of engines) {
    for (const { place, max } of await hours.list(`${engine}.state`))
      if (max > 0) running.add(place)
  }
  const banks = some(await banksOf(boat))
  const full = await fullHours(hours, banks)
  const tanks = (await tankKinds(boat))
    .filter(({ id }) => /^(fuel|\w+Water)$/.test(id))
    .flatMap((kind) => some(kind.tanks))
  const arrays = some(boat.childrenOf(ARRAYS).filter((id) => !OWN_TOTAL.test(id))).flatMap(
    (id) =>
      ['panelPower', 'power', 'current'].map((part) => `${ARRAYS}.${id}.${part}`).find(has) ?? [],
  )
  const bilgePumps = paths(/\.(state|running)$/, /bilge/i)
  const otherPumps = paths(/\.(state|running)$/, /^(?!.*bilge).*pump/i)

  const looks = [
    ...engines.map((engine) => () => engineSigns(hours, engine)),
    ...banks.map((bank) => () => bankSigns(hours, bank, running)),
    ...[...bilgePumps, ...otherPumps].map(
      (path) => () => pumpSigns(hours, path, bilgePumps.includes(path)),
    ),
    ...paths(/bilge.*\.level$/).map((path) => () => bilgeLevelSigns(hours, path)),
    ...paths(/^environment\..*\.temperature$/, COLD_STORE).map(
      (path) => () => coldStoreSigns(hours, path),
    ),
    ...tanks.map((tank) => () => tankSigns(hours, tank, running)),
    ...paths(/^electrical\.alternators\..*\.current$/).map(
      (path) => () => alternatorSigns(hours, path, running, full),
    ),
    ...arrays.map(
      (path) => () =>
        solarSigns(
          hours,
          path,
          arrays.filter((other) => other !== path),
          full,
        ),
    ),
    ...SENSORS.filter(([path]) => has(path)).map(
      ([path, isOnlyUnderWay]) =>
        () =>
          sensorSigns(hours, path, isOnlyUnderWay),
    ),
  ]
  const signs: Sign[] = []
  for (const look of looks) signs.push(...(await look()))
  return { signs, isCut }
}
