// Finds the gear that a review can judge, and gathers the signs of each piece.
import { isMeasured, isSwitch } from '../../history/kept.ts'
import { banksOf } from '../../seamanship/derived/banks.ts'
import { ARRAYS, OWN_TOTAL } from '../../seamanship/derived/solar.ts'
import { tankKinds } from '../../seamanship/derived/tanks.ts'
import type { Sign } from './change.ts'
import { engineSigns } from './engines.ts'
import type { Hours } from './hours.ts'
import { cyclingSigns, loadSigns } from './machines.ts'
import { bankSigns } from './batteries.ts'
import { alternatorSigns, chargerSigns, fullHours, solarSigns } from './charging.ts'
import { bilgeLevelSigns, coldStoreSigns, pumpSigns, sensorSigns, tankSigns } from './signs.ts'

/** Each costs a reading of the whole record. */
const MOST_OF_A_KIND = 6
const COLD_STORE = /fridge|refrigerator|freezer|ice ?box|cool ?box|fish ?box/i
const MACHINE = /compressor|fridge|refrigerator|freezer|heater|boiler|air ?con|dehumidifier|fan\b/i
/** Most switches are lights, so more of them are tried, and those with a machine's name first. */
const MOST_SWITCHES = 16
/** A sounder is left out, as it loses a deep bottom. */
const SENSORS = [
  { path: 'environment.outside.pressure', gear: 'barometer', isOnlyUnderWay: false },
  { path: 'environment.wind.speedApparent', gear: 'wind sensor', isOnlyUnderWay: true },
  { path: 'environment.wind.speedTrue', gear: 'wind sensor', isOnlyUnderWay: true },
  { path: 'navigation.speedThroughWater', gear: 'log', isOnlyUnderWay: true },
]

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
  const switches = recorded
    .filter(({ path, name }) => isSwitch(path) && !/pump|bilge/i.test(name))
    .toSorted((a, b) => Number(MACHINE.test(b.name)) - Number(MACHINE.test(a.name)))
    .slice(0, MOST_SWITCHES)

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
    ...switches.map(
      ({ path }) =>
        () =>
          cyclingSigns(hours, path),
    ),
    ...paths(/^electrical\.dcload\./).map((path) => () => loadSigns(hours, path)),
    ...tanks.map((tank) => () => tankSigns(hours, tank, running)),
    ...paths(/^electrical\.alternators\..*\.current$/).map(
      (path) => () => alternatorSigns(hours, path, running, full),
    ),
    ...paths(/^electrical\.chargers\..*\.current$/).map(
      (path) => () => chargerSigns(hours, path, banks, full),
    ),
    ...arrays.map(
      (path) => () =>
        solarSigns(
          hours,
          path,
          arrays.filter((other) => other !== path),
          full,
          banks.some(({ charge }) => charge.status !== 'absent'),
        ),
    ),
    ...SENSORS.filter(({ path }) => has(path)).map((sensor) => () => sensorSigns(hours, sensor)),
  ]
  const signs: Sign[] = []
  for (const look of looks) signs.push(...(await look()))
  return { signs, isCut }
}
