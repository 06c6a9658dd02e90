import { kindOf, type Kind } from './lexicon.ts'

const ELECTRIC =
  'battery solar charger inverter alternator generator turbine shore ac house starter'
const CONSUMERS = 'autopilot windlass thruster pump fridge freezer light'
const LIQUIDS = 'tank fuel freshwater greywater blackwater gas'
/** These stand for any term of their kind, other than the one being settled. */
const QUANTITY = '#quantity'
const SUBJECT = '#subject'
const NO_QUANTITY = '!quantity'
const ALWAYS = '*'

/** In order: a term, the neighbours that change its meaning, and what it then becomes. */
const TABLE: readonly (readonly [term: string, beside: string, becomes: string])[] = [
  ['depth', 'temperature', 'sea'],
  ['transducer', 'temperature', 'sea'],
  ['keel', ALWAYS, 'keel depth'],
  ['howlong', 'rode eta', ''],
  ['howlong', `${SUBJECT} house starter`, 'countdown'],
  ['howlong', ALWAYS, 'length'],
  ['when', 'tide', 'clock'],
  ['when', 'battery', 'countdown'],
  ['when', ALWAYS, ''],
  ['steering', 'autopilot rudder', ''],
  ['steering', 'position angle', 'rudder'],
  ['steering', 'state', 'autopilot'],
  ['steering', ALWAYS, ''],
  ['rate', 'power', 'rate electrical'],
  ['electrical', SUBJECT, ''],
  ['electrical', 'current load rate', 'battery'],
  ['electrical', ALWAYS, ''],
  ['blackwater', 'autopilot', ''],
  ['tank', 'rate', ''],
  ['fuel', 'revolutions runtime', 'engine'],
  ['heading', 'waypoint', 'bearing'],
  ['course', 'countdown distance eta', 'waypoint'],
  ['depth', 'bilge tank', 'level'],
  ['height', 'bilge tank', 'level'],
  ['level', 'tide wave swell', 'height'],
  ['house', `water ${LIQUIDS}`, ''],
  ['water', 'depth wind bilge watermaker livewell wave swell tide stream coolant', ''],
  ['water', 'engine', 'coolant'],
  ['water', 'speed', 'throughwater'],
  ['water', 'temperature salinity', 'sea'],
  ['water', ALWAYS, 'freshwater'],
  ['sea', 'depth wave swell tide', ''],
  ['sea', 'speed', 'throughwater'],
  ['sea', 'tank', 'freshwater'],
  ['stream', 'height', 'tide'],
  ['vmg', 'overground', 'speed'],
  ['tide', 'speed direction rate set current', 'stream'],
  ['set', 'autopilot heading course temperature heating', 'target'],
  ['set', 'current stream', 'stream direction'],
  ['set', ALWAYS, ''],
  ['charging', 'engine', 'charging alternator'],
  ['charging', QUANTITY, ''],
  ['charging', 'charger', 'state'],
  ['charging', ALWAYS, 'amperage'],
  ['charge', 'rate', 'amperage'],
  ['charge', 'amperage power voltage', ''],
  ['charge', 'solar charger', ''],
  ['output', 'current', ''],
  ['current', `${QUANTITY} stream`, ''],
  ['current', `${ELECTRIC} ${CONSUMERS}`, 'amperage'],
  ['current', `${LIQUIDS} wind engine waypoint anchor tide alarm`, ''],
  ['current', ALWAYS, 'stream'],
  ['rate', 'stream', 'speed'],
  ['rate', 'amperage power', ''],
  ['rate', ELECTRIC, 'amperage'],
  ['today', 'solar turbine', 'energy'],
  ['today', 'log distance', 'trip'],
  ['today', ALWAYS, ''],
  ['big', `battery ${LIQUIDS}`, 'capacity'],
  ['big', ALWAYS, ''],
  ['output', QUANTITY, ''],
  ['output', ELECTRIC, 'power'],
  ['output', ALWAYS, 'rate'],
  ['load', ELECTRIC, 'power'],
  ['state', QUANTITY, ''],
  ['state', 'wind wave swell tide stream', ''],
  ['capacity', 'level used countdown', ''],
  ['level', 'battery house starter', 'level charge'],
  ['level', QUANTITY, ''],
  ['maximum', 'volume', 'capacity'],
  ['volume', 'capacity', ''],
  ['volume', 'watermaker', 'rate'],
  ['quality', 'watermaker', 'salinity'],
  ['volume', 'battery', 'capacity'],
  ['runtime', 'battery', 'countdown'],
  ['clock', 'engine generator', 'runtime'],
  ['clock', 'waypoint battery', 'countdown'],
  ['countdown', 'engine generator', 'runtime'],
  ['clock', 'sunrise sunset', ''],
  ['turn', 'engine', 'revolutions'],
  ['speed', 'turn rate', ''],
  ['distance', 'roll rudder', ''],
  ['length', 'trip', 'log'],
  ['speed', 'engine generator', 'revolutions'],
  ['latitude', 'longitude', 'latitude position'],
  ['position', 'speed course heading', ''],
  ['position', 'wind', 'direction'],
  ['position', 'rudder', 'angle'],
  ['position', 'gear switch', ''],
  ['longitude', 'latitude', 'both'],
  ['latitude', 'both', ''],
  ['both', ALWAYS, ''],
  ['compass', 'deviation variation', ''],
  ['course', 'compass', ''],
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
  ['maximum', 'wind', 'gust'],
  ['gust', ALWAYS, 'gust wind'],
  ['overground', 'wind', 'overground true'],
  ['eta', ALWAYS, 'eta waypoint'],
  ['distance', 'trip', 'log'],
  ['distance', 'xte log depth', ''],
  ['distance', 'anchor radius', 'radius'],
  ['length', 'rode', ''],
  ['anchor', 'light', 'anchorlight'],
  ['anchor', 'rode windlass', ''],
  ['windlass', 'rode', ''],
  ['autopilot', 'heading course angle', 'autopilot target'],
  ['course', 'target', 'heading'],
  ['temperature', 'target', ''],
  ['waypoint', 'xte', ''],
  ['gnss', QUANTITY, ''],
  ['gnss', ALWAYS, 'position'],
  ['outside', 'wind inside cabin engineroom fridge freezer sea', ''],
  ['inside', 'fridge freezer engineroom bilge boiler cabin galley pilothouse', ''],
  ['galley', 'fridge freezer', ''],
  ['coolant', NO_QUANTITY, 'coolant temperature'],
  ['used', 'satellites', ''],
  ['target', 'satellites', ''],
  ['wind', 'vmg', ''],
  ['limit', 'radius', 'maximum'],
  ['charger', 'solar', ''],
  ['ac', 'charger', 'shore'],
  ['sail', 'forestay', ''],
  ['oil', 'fuel transmission', ''],
  ['engine', 'fuel alternator generator starter', ''],
  ['gas', 'engine', 'fuel'],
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
    const hasOther = (kind: Kind): boolean =>
      [...terms].some((other) => other !== term && kindOf(other) === kind)
    const isThere = (neighbour: string): boolean => {
      if (neighbour === SUBJECT) return hasOther('subject')
      if (neighbour === QUANTITY) return hasOther('quantity')
      if (neighbour === NO_QUANTITY) return !hasOther('quantity')
      return neighbour === ALWAYS || terms.has(neighbour)
    }
    if (!beside.some(isThere)) continue
    terms.delete(term)
    for (const meaning of becomes) terms.add(meaning)
  }
  return terms
}
