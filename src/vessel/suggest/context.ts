import { kindOf } from './lexicon.ts'

const ELECTRIC =
  'battery solar charger inverter alternator generator turbine shore ac house starter'
const LIQUIDS = 'tank fuel freshwater greywater blackwater gas'
/** Stands for any quantity other than the term itself. */
const QUANTITY = '#'
const ALWAYS = '*'

/** In order: a term, the neighbours that change its meaning, and what it then becomes. */
const TABLE: readonly (readonly [term: string, beside: string, becomes: string])[] = [
  ['keel', ALWAYS, 'keel depth'],
  ['water', 'depth wind bilge watermaker wave tide stream', ''],
  ['water', 'engine', 'coolant'],
  ['water', 'speed', 'throughwater'],
  ['water', 'temperature salinity', 'sea'],
  ['water', ALWAYS, 'freshwater'],
  ['sea', 'depth wave tide', ''],
  ['sea', 'speed', 'throughwater'],
  ['sea', 'tank', 'freshwater'],
  ['tide', 'speed direction rate set current', 'stream'],
  ['set', 'autopilot heading course temperature', 'target'],
  ['set', 'current stream', 'stream direction'],
  ['set', ALWAYS, ''],
  ['charging', QUANTITY, ''],
  ['charging', 'charger', 'state'],
  ['charging', ALWAYS, 'amperage'],
  ['charge', 'amperage power voltage', ''],
  ['current', `${QUANTITY} stream`, ''],
  ['current', ELECTRIC, 'amperage'],
  ['current', `${LIQUIDS} wind engine autopilot waypoint anchor tide alarm`, ''],
  ['current', ALWAYS, 'stream'],
  ['rate', 'stream', 'speed'],
  ['rate', 'charge amperage', ''],
  ['rate', ELECTRIC, 'amperage'],
  ['output', QUANTITY, ''],
  ['output', ELECTRIC, 'power'],
  ['output', ALWAYS, 'rate'],
  ['load', ELECTRIC, 'power'],
  ['state', QUANTITY, ''],
  ['level', 'battery house starter', 'level charge'],
  ['level', QUANTITY, ''],
  ['volume', 'battery', 'capacity'],
  ['runtime', 'battery', 'countdown'],
  ['clock', 'engine generator', 'runtime'],
  ['clock', 'waypoint battery', 'countdown'],
  ['speed', 'engine generator', 'revolutions'],
  ['latitude', 'longitude', 'latitude position'],
  ['position', 'wind', 'direction'],
  ['position', 'rudder', 'angle'],
  ['position', 'gear switch', ''],
  ['longitude', 'latitude', 'both'],
  ['latitude', 'both', ''],
  ['both', ALWAYS, ''],
  ['compass', ALWAYS, 'compass heading'],
  ['heading', 'course', ''],
  ['heading', 'wind stream', 'direction'],
  ['bearing', 'wind stream', 'direction'],
  ['bearing', 'heading', ''],
  ['direction', 'waypoint anchor', 'bearing'],
  ['direction', 'heading course bearing', ''],
  ['angle', 'heading course bearing direction roll pitch yaw leeway', ''],
  ['angle', 'stream', 'direction'],
  ['apparent', 'speed angle direction', 'apparent wind'],
  ['direction', 'apparent', 'angle'],
  ['gust', ALWAYS, 'gust wind'],
  ['overground', 'wind', 'overground true'],
  ['eta', ALWAYS, 'eta waypoint'],
  ['distance', 'trip', 'log'],
  ['distance', 'xte log depth', ''],
  ['distance', 'anchor', 'radius'],
  ['length', 'rode', ''],
  ['anchor', 'rode', ''],
  ['autopilot', 'heading course angle', 'autopilot target'],
  ['course', 'target', 'heading'],
  ['temperature', 'target', ''],
  ['waypoint', 'xte', ''],
  ['gnss', QUANTITY, ''],
  ['gnss', ALWAYS, 'position'],
  ['outside', 'wind inside cabin engineroom fridge freezer sea', ''],
  ['inside', 'fridge freezer engineroom bilge boiler cabin', ''],
  ['oil', 'fuel', ''],
  ['engine', 'fuel', ''],
  ['transducer', 'offset', ''],
]

const RULES = TABLE.map(([term, beside, becomes]) => ({
  term,
  beside: beside.split(' '),
  becomes: becomes.split(' ').filter(Boolean),
}))

/** Settles words by their company: "water" is the sea beside "temperature", but not beside "tank". */
export function inContext(said: readonly string[]): Set<string> {
  const terms = new Set(said)
  for (const { term, beside, becomes } of RULES) {
    if (!terms.has(term)) continue
    const isThere = (neighbour: string): boolean =>
      neighbour === QUANTITY
        ? [...terms].some((other) => other !== term && kindOf(other) === 'quantity')
        : neighbour === ALWAYS || terms.has(neighbour)
    if (!beside.some(isThere)) continue
    terms.delete(term)
    for (const meaning of becomes) terms.add(meaning)
  }
  return terms
}
