import { FILLER } from './filler.ts'

/**
 * The words that sailors, instruments and models use for things on a boat. Guesses and the boat's
 * own paths are read with the same lexicon, so both come out as the same few terms.
 * Each key is a term, or several; its value lists the other ways to say it. Plurals are implied.
 */

/** What is measured. */
const QUANTITIES = {
  speed:
    'velocity, spd, vel, fast, quickly, slow, knots, kts, kn, pace, moving, quick, kph, kmh, km h, rate of travel, kt',
  heading:
    'hdg, headed, pointing, bow pointing, ship head, gyro, ship s head, facing, azimuth, bow direction, boat s head',
  course: 'crs, track, coarse, trk',
  direction: 'dir, which way, what way, origin, backed, veered, backing, veering',
  bearing: 'brg',
  angle: 'ang, which side',
  position:
    'pos, posn, location, located, coordinate, coord, where, whereabouts, gll, gga, rmc, latlon, latlng, latlong, geolocation, geo, drop point, place, geo point, grid position',
  latitude: 'lat',
  longitude: 'lon, long, lng',
  depth:
    'deep, shallow, sounder, sounding, echo sounder, sonar, fathometer, dpt, fishfinder, bottom, seabed, water under, water below, water beneath, bathymetry, aground, seafloor, sea floor, water column, echo, lead line, shoal, feet of water, metre of water, meter of water, water underneath, water got under, water got underneath',
  temperature:
    'temp, tmp, thermometer, hot, cold, warm, chilly, overheating, celsius, fahrenheit, heat, deg c, deg f, degree c, degree f, centigrade, freezing, frozen, overheat, thermal, thermocouple, thermistor, dry bulb',
  pressure: 'press, psi, kpa, bar, pascal, vacuum, hectopascal, mb, pa',
  humidity: 'relative humidity, humid, hum, rh, hygrometer, damp, moisture, muggy, dampness',
  dewpoint: 'dew point, dew point temperature, dewpt',
  chill: 'wind chill, wind chill temperature, feels like, feels like temperature',
  voltage: 'volt, v, vdc, voltmeter, line neutral voltage, potential, voc, emf',
  amperage:
    'amp, ampere, ammeter, current draw, current of, current from, current in, current into, much current, current consumption, putting in, taking out',
  power: 'watt, wattage, kw, real power',
  energy: 'yield, kwh, wh, watt hour, harvest',
  frequency: 'freq, hz, hertz',
  charge:
    'state of charge, capacity state of charge, soc, charged, charge state, juice, depth of discharge',
  health: 'state of health, capacity state of health, soh, worn, wear, degradation',
  level:
    'lvl, full, empty, percent, percentage, pct, content, fill, ratio, supply, fullness, dipstick',
  volume: 'litre, liter, gallon, quantity, amount, capacity remaining, remaining capacity',
  capacity: 'size, can carry, tank hold, full capacity, total volume',
  revolutions:
    'rpm, rev, revving, tach, tacho, tachometer, rev counter, revolutions per minute, shaft speed, crankshaft speed, rotation, rps, idle speed, rev per minute',
  runtime:
    'run time, running time, hour, hrs, hour meter, running hour, operating time, hobbs, uptime, hour since new, hour run, elapsed time, hourmeter, time run',
  countdown:
    'time remaining, capacity time remaining, remaining time, time left, time to go, ttg, time to empty, how long to go, autonomy, endurance, ete, time en route, much longer, hour remaining, hour left, minute to, timer, minute left, minute remaining, time until empty, time to discharge, run out, run flat',
  eta: 'estimated time of arrival, arrival time, time of arrival, arrive, arrival, get there, there yet, time until arrival, when will reach',
  clock: 'time, date, datetime, utc, gmt, zda, timestamp, zulu',
  rate: 'flow, consumption, consuming, burn, burning, usage, per hour, litre per hour, liter per hour, gallon per hour, lph, gph, l h, use, litre hour, liter hour, gallon hour, flow rate, going through, thirsty',
  output:
    'production, producing, generating, generation, making power, supplying, delivering, putting out',
  load: 'tension, strain, force, load cell, kgf, tight',
  state:
    'status, mode, engaged, running, active, enabled, charging mode, charging state, stage, condition, under way, underway, started, stopped, lit, switched on, turned on, switched off, turned off, powered, activated, operating, operational, hooked up, shut, closed',
  distance: 'dist, far, range, mile, rng',
  radius: 'swing, scope, swing circle, swung',
  log: 'odometer, odo, mileage, vlw, distance log, distance travelled, distance traveled, distance sailed, distance run, distance covered, miles sailed, sumlog, mile run, far sailed, far come, far gone, far travelled, far traveled',
  roll: 'heel, heeling, heeled, list, listing, lean, leaning, tilt, inclinometer, clinometer, inclination, tipping, bank angle',
  pitch: 'pitching, fore and aft trim, bow up',
  yaw: '',
  attitude: 'orientation',
  heave: 'vertical motion',
  turn: 'rate of turn, turn rate, turning rate, rot, turning, yaw rate, angular velocity, swing rate, heading rate, rate of heading change',
  leeway: 'side slip, sideslip, slipping sideways, sideways, sideways drift, lateral drift',
  xte: 'cross track error, cross track, cross track distance, off track, off course, xtk, track error, course error, course deviation, on track, on course, off rhumb line, lateral error, far from rhumb line, far from track, distance from track',
  vmg: 'velocity made good, speed made good, vmc, vpw, speed to windward, to windward, upwind',
  variation:
    'magnetic variation, declination, magnetic declination, magvar, var, magnetic variance',
  deviation: 'magnetic deviation, compass error',
  satellites: 'sat, gsv, gps signal, gnss signal, sv, space vehicle',
  dilution:
    'horizontal dilution, dilution of precision, hdop, dop, accuracy, precision, position dilution, pdop, accurate',
  quality:
    'method quality, fix quality, fix type, fix status, gps status, gnss status, fix mode, gps lock, type of fix, gps mode, fix state',
  altitude: 'alt, elevation',
  height: 'tall, significant height',
  period: 'second between, interval, time between',
  draft:
    'draught, much draw, what draw, boat draw, design keel depth, deep keel, water need to float',
  airdraft:
    'air draft, air draught, air height, mast height, bridge clearance, vertical clearance, height of mast, height above water, overhead clearance, tall mast, under bridge, masthead height, height of boat, design height, boat height, mast clearance, high mast, tall rig, rig height',
  length: 'loa, length overall, boat size',
  beam: 'width, wide, breadth',
  gear: 'neutral, reverse, ahead, astern, shift, shift position',
  salinity: 'tds, salt, salty, dissolved solid',
  name: 'label, called, named',
  callsign: 'call sign, call letter',
  mmsi: '',
  used: 'consumed, burned, burnt, discharge since full, in use, taken out, drawn',
  economy:
    'economy rate, efficiency, mpg, mile per gallon, mile per litre, nm per litre, nm per gallon, fuel mileage',
  torque: '',
  trim: 'trim state',
  tack: '',
  displacement: 'weight, weigh, heavy, tonnage, ton, tonne',
  illuminance: 'lux, light level, ambient light, daylight, brightness, dark, bright, sunny',
  visibility: 'horizontal visibility, vis, fog, foggy, far can see, mist, misty, haze, hazy',
  precipitation: 'precipitation volume, rain, raining, rainfall, rain accumulation',
  cloud: 'cloud cover, cloudy, overcast, cloudiness, sky, sky cover',
  sunrise: 'sun rise, sunup, dawn, get light, daybreak',
  sunset: 'sun set, sundown, dusk, get dark, nightfall',
  density: '',
  powerfactor: 'power factor',
  reactive: 'reactive power',
  voltamperes: 'apparent power, va, kva',
  heatindex: 'heat index, heat index temperature, humidex',
  gearratio: 'gear ratio',
  cycles: 'cycle count, charge cycle, many time, activation',
  polarratio: '',
  co2: 'carbon dioxide',
  monoxide: 'carbon monoxide',
  signal: 'rssi, reception',
  beaufort: '',
  elapsed: '',
  vibration: '',
  timing: '',
}

/** What it is measured on. */
const SUBJECTS = {
  wind: 'wnd, breeze, anemometer, mwv, vwr, blowing',
  sea: 'ocean, seawater, sea water, sea surface, environment water, lake, swim, swimming, raw water, bathing, bath',
  stream:
    'environment current, water current, sea current, ocean current, tidal current, tidal stream, tide current, set and drift, set drift, vdr, current running, current flowing, environment water current, tide against, tide with, foul tide, fair tide, current setting',
  tide: 'tidal',
  wave: 'sea state, rough, chop, choppy, lumpy',
  outside:
    'outdoor, exterior, external, ambient, air, atmospheric, atmosphere, on deck, cockpit, up top, topside',
  inside: 'indoor, interior, internal, below deck, down below, downstairs, room, in boat',
  cabin: 'saloon, salon, main cabin, stateroom, berth, living area, accommodation, lounge',
  engineroom:
    'engine room, engine bay, engine compartment, engine space, machinery space, motor room, er, motor compartment, motor bay',
  fridge:
    'refrigerator, refrigeration, icebox, ice box, coolbox, cooler, chiller, cold box, cool box, reefer, beer',
  freezer: 'deep freeze',
  heating: 'heater, furnace, climate, diesel heater, webasto, eberspacher, espar',
  boiler: 'water heater, hot water, calorifier, immersion heater, immersion',
  bilge:
    'taking on water, flooding, bilge high water, sinking, leak, leaking, water ingress, flood',
  battery:
    'batt, bat, accumulator, bms, bmv, shunt, lifepo, lithium, agm, smartshunt, smart shunt, lead acid, energy storage',
  solar:
    'photovoltaic, mppt, solar charger, solar controller, charge controller, power from sun, sun power, smartsolar, bluesolar, sun harvesting',
  turbine: 'wind generator, wind turbine, wind gen',
  charger: 'battery charger',
  inverter: 'multiplus, quattro',
  alternator: '',
  generator: 'genset, gen, genny, onan, fischer panda',
  shore: 'shoreside, grid, dock, marina, pedestal, harbour power, harbor power',
  ac: 'vac, mains, 230 v, 240 v, 220 v, 120 v, 110 v, socket, outlet',
  engine:
    'propulsion, motor, eng, donk, iron sail, iron genny, iron topsail, outboard, inboard, diesel engine, engine block, cylinder head, yanmar, volvo, penta, cummins, perkins, nanni, caterpillar, powerplant, powertrain',
  oil: 'lube, lubrication, lubricant, oil sump, engine sump',
  coolant: 'cooling, cooling water, jacket water, antifreeze',
  exhaust: 'exhaust gas',
  transmission:
    'gearbox, saildrive, sail drive, sterndrive, stern drive, trans, gear oil, tranny, gear box, reduction gear',
  drive: '',
  tank: 'bottle, cylinder, tankage',
  fuel: 'diesel, petrol, gasoline, refuel, gasoil, gas oil, bunker, fuel oil',
  freshwater:
    'fresh water, drinking water, potable water, potable, fresh, sweet water, fw, domestic water, tap water',
  greywater:
    'grey water, gray water, waste water, wastewater, graywater, grey, gray, waste, sullage, shower sump, dirty water, sink, sink drain, drain tank',
  blackwater:
    'black water, holding, sewage, toilet, septic, black, head tank, pump out, sanitation, effluent, loo, dunny, wc, lavatory, waste holding, poo, poop, tank head, sewer',
  gas: 'lpg, propane, butane, cooking gas, calor',
  ballast: '',
  watermaker: 'water maker, desalinator, reverse osmosis, product water, ro, desalination',
  rudder: 'helm, tiller, wheel, rsa',
  autopilot: 'auto pilot, pilot, autohelm, otto, ap, self steering',
  anchor: 'anchored, anchoring, hook, anchorage',
  rode: 'chain, chain counter, warp, anchor cable, anchor line, windlass counter, much cable',
  windlass: 'capstan, winch',
  thruster: '',
  waypoint:
    'next point, course next point, course calc values, way point, wpt, wp, mark, destination, calc values, route, turn point, buoy, windward mark, leeward mark, to windward mark, leg, goto',
  trip: 'journey, voyage, passage',
  gnss: 'gps, glonass, galileo',
  switch: 'relay, breaker, circuit',
  light: 'lamp, lighting, floodlight',
  anchorlight: '',
  navlight: '',
  pump: '',
  traffic: 'ais, cpa, tcpa, closest approach, nearby, other vessel, other boat',
  radar: '',
  race: 'racing, regatta',
  polar: '',
  alarm: 'notification, alert, warning',
  target: 'setpoint, set point, desired, locked, lock, commanded, setting, tgt',
  offset: '',
  limit: 'threshold, warn upper, warn lower, fault upper, fault lower',
  server: 'provider, network',
  intake: 'intake manifold, intake air, inlet, manifold, charge air, air intake',
  boost: 'turbo, turbocharger',
  hydraulic: '',
  livewell: 'live well, bait well, baitwell, bait tank, bait',
  galley: 'kitchen',
  pilothouse: 'pilot house, wheelhouse, wheel house',
  cpu: 'processor, raspberry pi, rpi, computer, pi',
  gland: 'stern gland, stuffing box, shaft seal, packing gland',
  rigging: 'rig',
  sail: '',
  reef: 'reefed, reefing',
  phone: 'tablet, handheld',
  epirb: 'plb',
  shower: '',
  aircon: 'air con, air conditioning, air conditioner, hvac',
  swell: '',
  propeller: 'prop',
  lightning: '',
  snow: '',
  fish: '',
  forestay: 'headstay, jibstay',
  underwater: '',
  fan: 'blower, ventilator, extractor',
  beat: 'beating, close hauled',
  gybe: 'jibe, downwind',
  dinghy: 'tender',
  shaftbearing: 'shaft bearing, thrust bearing, cutless bearing',
  cellular: 'lte, 4 g, 5 g, gsm, mobile, modem',
  smoke: 'fire',
  wine: 'wine cooler, wine fridge',
  mast: '',
  searchlight: 'spotlight, spot light, search light, light search',
  filter: 'strainer, separator',
  valve: 'seacock, solenoid',
  door: 'hatch',
  floatswitch: 'float switch',
}

/** Which of several like quantities. */
const VARIANTS = {
  true: 'real, tru, theoretical',
  apparent: 'relative, app, rel, felt, feel',
  magnetic: 'mag',
  compass: 'fluxgate, satellite compass, gps compass',
  overground:
    'ground, gnd, og, over bottom, over land, over seabed, over earth, over sea bed, over sea floor, absolute',
  throughwater:
    'through water, thru water, over water, paddlewheel, paddle wheel, impeller, relative to water, paddle',
  keel: '',
  transducer: 'xdcr, thru hull, through hull',
  surface: 'waterline, water line',
  maximum: 'max, peak, highest',
  minimum: 'min, lowest',
  average: 'avg, mean',
  gust: 'gusting',
  forecast: 'predicted, tomorrow',
  previous: 'prev',
  yesterday: '',
  dc: '',
  highwater: '',
  lowwater: '',
  trend: 'tendency, history',
  nominal: 'rated',
  module: '',
  incoming: '',
  outgoing: '',
}

/** Which of several like devices. */
const INSTANCES = {
  house: 'service, domestic, leisure, hotel, household, consumer',
  starter: 'start, starting, crank, cranking, gun',
  main: 'primary, default',
  port: 'portside, left hand, left side',
  starboard: 'stbd, stb, sb, right hand, right side',
  bow: 'forward, fwd, fore, front',
  aft: 'stern, rear, back',
  auxiliary: 'aux, secondary, backup, reserve',
  0: 'zero, first',
  1: 'one, second',
  2: 'two, third',
}

/** Shorthand for several terms at once. A term that is no key above is settled by its context. */
const SHORTHAND = {
  'speed overground': 'sog, gps speed, gnss speed, boat speed over ground',
  'speed throughwater':
    'stw, bsp, vhw, log speed, boat speed, boatspeed, speedo, speedometer, speed log, knot log, knotmeter, knot meter, hull speed',
  'course overground': 'cog, cmg, vtg, course made good, tmg',
  'course overground true': 'cogt',
  'course overground magnetic': 'cogm',
  'true throughwater': 'true water',
  'heading true': 'hdt, hdgt',
  'heading magnetic': 'hdm, hdgm',
  'wind speed': 'windy, wind strength, strong wind',
  'wind beaufort true': 'beaufort, beaufort force, beaufort scale, wind force, bft',
  'battery capacity': 'amp hour, ah',
  'wind angle': 'wind vane, windex, wind degree, wind deg, close to wind, vane',
  'wind speed apparent': 'aws, wind over deck, wind measured speed, measured wind speed',
  'wind speed true': 'tws, vwt',
  'wind speed overground': 'gws',
  'wind angle apparent': 'awa, awd',
  'wind angle true': 'twa',
  'wind direction true': 'twd, mwd, gwd',
  'depth transducer': 'dbt, raw depth',
  'depth keel': 'dbk, ukc, keel clearance, clearance under keel, clearance, room under keel',
  'depth surface':
    'dbs, total depth, total water depth, overall depth, depth below water, depth below sea level',
  'offset keel': 'transducer to keel',
  'offset surface': 'surface to transducer',
  'sea temperature': 'sst, mtw, wtemp',
  'outside temperature': 'oat, mta, deck temperature, deck temp',
  'outside pressure':
    'baro, barometer, barometric, barograph, mda, mmb, qnh, hpa, millibar, sea level pressure, mbar, inhg, in hg, mslp, glass, pressure sea level, pressure at sea level',
  'exhaust temperature': 'egt, pyrometer',
  'stream speed':
    'drift, current drift, speed of current, rate of current, current rate, current strength',
  'stream direction':
    'current set, current direction, direction of current, set true, tide setting',
  'stream direction magnetic': 'set magnetic',
  'waypoint distance':
    'dtw, dtg, dtd, distance to go, distance remaining, mile to go, far to go, distance left to run, distance to run, much further, much farther',
  'waypoint bearing':
    'btw, cts, course to steer, bwc, should steer, course to waypoint, course to next, course to destination',
  'anchor radius': 'dragging, anchor watch, anchor drift, anchor holding',
  'anchor radius maximum':
    'anchor alarm radius, anchor watch radius, anchor alarm distance, anchor guard zone, allowed radius, permitted radius',
  'heating target': 'thermostat',
  'light anchorlight': 'riding light, navigation light anchor, all round white, mooring light',
  'light navlight':
    'navigation light, nav light, running light, light navigation, light nav, sidelight, side light, position light, tricolour, tricolor',
  'engine port': 'left engine, left motor, engine left, propulsion left',
  'engine starboard': 'right engine, right motor, engine right, propulsion right',
  'tank port': 'left tank',
  'tank starboard': 'right tank',
  'tank fuel port': 'left fuel, fuel tank left',
  'tank fuel starboard': 'right fuel, fuel right',
  'battery starter':
    'engine battery, battery engine, motor battery, battery motor, ignition battery, battery ignition',
  'shore ac': 'shore power, shorepower, plugged in',
  'gnss position': 'fix',
  water: 'water, h2o',
  current: 'current',
  charging: 'charging, discharging, draw, drawing, drain, discharge',
  set: 'set',
  'wind direction': 'wind from',
  'race countdown': 'time to start',
  'waypoint vmg': 'wcv, closing speed',
  'waypoint name': 'where going, where headed, where bound',
  'autopilot target heading': 'heading to steer',
  'battery voltage': 'vbat, vbatt',
  'coolant temperature': 'ect',
  'boost pressure': 'manifold pressure',
  'tide highwater': 'high tide, high water, tide high, hw',
  'tide lowwater': 'low tide, low water, tide low, lw',
  'height highwater': 'height high',
  'height lowwater': 'height low',
  'clock highwater': 'time high, high time',
  'clock lowwater': 'time low, low time',
  'cabin bow': 'forepeak, v berth, fo c sle, forecastle, focsle',
  'inside humidity': 'humidity below',
  steering: 'steering',
  when: 'when',
  'alternator amperage': 'alt current, alt amp',
  'alternator voltage': 'alt voltage, alt volt',
  'light steaming': 'masthead light, motoring light',
  'battery charge': 'much power left, power left, power remaining, battery fuel',
  electrical: 'electrical, electric, electricity',
  'solar module': 'pv, panel, array',
  'fuel rate': 'diesel using, fuel using, using fuel, using diesel',
  today: 'today, daily',
  big: 'big, large',
  'charger state': 'charging phase, bulk, absorption',
  'engine state': 'ignition',
  'inside temperature': 'warm below, cold below, hot below, temperature below',
  howlong: 'how long',
  'battery windlass': 'anchor battery',
  input: 'input',
  'ac incoming': 'acin, ac in, ac input',
  'engine drive': 'motordrive, electric drive, electric motor',
  'dc load': 'dcload',
  'ac outgoing': 'acout, ac out, ac output',
  'polar polarratio': 'polar performance',
  'beat angle': 'upwind angle',
  'cellular signal': 'cell signal, phone signal',
  wind: 'masthead unit, mhu',
  'autopilot state': 'who steering',
  'intake temperature': 'iat',
  'alternator temperature': 'alt temp, alt temperature',
  'freshwater pump': 'pressure pump',
  'clock sunrise': 'sun rise time',
  'clock sunset': 'sun set time',
  'oil temperature': 'sump temperature, sump temp',
  'engine load': 'hard engine working',
  'battery house': 'main bus',
  'trip log': 'today s run, day s run',
  'engine temperature': 'cylinder temp, cylinder temperature, cht',
  'watermaker salinity': 'watermaker ppm',
  'wave height': 'hs, big sea, high sea',
  'pilothouse temperature': 'bridge temperature, bridge temp',
  'target speed': 'speed should',
  'beat target speed':
    'upwind target speed, upwind target boat speed, target upwind speed, target speed upwind, target boat speed upwind, target speed to windward',
  'tide clock highwater': 'time high water',
  'tide clock lowwater': 'time low water',
}

export type Kind = 'quantity' | 'subject' | 'variant' | 'instance'

const KINDS = { quantity: QUANTITIES, subject: SUBJECTS, variant: VARIANTS, instance: INSTANCES }

const KIND_OF = new Map(
  Object.entries(KINDS).flatMap(([kind, table]) =>
    Object.keys(table).map((term) => [term, kind as Kind] as const),
  ),
)

/** Undefined for a word that only this boat, or only this guess, uses. */
export function kindOf(term: string): Kind | undefined {
  return KIND_OF.get(term) ?? (/^\d/.test(term) ? 'instance' : undefined)
}

export function singular(word: string): string {
  // The mains are not the main battery.
  if (word.length < 4 || word === 'mains') return word
  return word.replace(/ies$/, 'y').replace(/(?<=[cs]h|x)es$|(?<![siu])s$/, '')
}

function* phrasesOf(table: Record<string, string>): Generator<[string, string[]]> {
  for (const [key, list] of Object.entries(table)) {
    const phrases = list.trim().split(/,\s+/).filter(Boolean)
    if (KIND_OF.has(key)) phrases.push(key)
    const terms = key.split(' ').filter(Boolean)
    for (const phrase of phrases) yield [phrase.split(' ').map(singular).join(' '), terms]
  }
}

/** Each phrase, in the singular, with the terms that it stands for. */
export const PHRASES: ReadonlyMap<string, readonly string[]> = new Map(
  [{ '': FILLER }, ...Object.values(KINDS), SHORTHAND].flatMap((table) => [...phrasesOf(table)]),
)
