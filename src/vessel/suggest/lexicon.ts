/**
 * The words that sailors, instruments and models use for things on a boat. Guesses and the boat's
 * own paths are read with the same lexicon, so both come out as the same few terms.
 * Each key is a term, or several; its value lists the other ways to say it. Plurals are implied.
 */

/** What is measured. */
const QUANTITIES = {
  speed: 'velocity, spd, vel, fast, quickly, slow, knots, kts, kn, pace, moving',
  heading: 'hdg, headed, pointing, bow pointing, ship head, gyro',
  course: 'crs, track, coarse',
  direction: 'dir, which way, what way',
  bearing: 'brg',
  angle: 'ang',
  position:
    'pos, posn, location, located, coordinate, coord, where, whereabouts, gll, gga, rmc, latlon, latlng, latlong, geolocation',
  latitude: 'lat',
  longitude: 'lon, long, lng',
  depth:
    'deep, shallow, sounder, sounding, echo sounder, sonar, fathometer, dpt, fishfinder, bottom, seabed, water under, water below, water beneath',
  temperature: 'temp, tmp, thermometer, hot, cold, warm, chilly, overheating, celsius, fahrenheit',
  pressure: 'press, psi',
  humidity: 'relative humidity, humid, hum, rh, hygrometer, damp, moisture',
  dewpoint: 'dew point, dew point temperature',
  chill: 'wind chill, wind chill temperature, feels like, feels like temperature, heat index',
  voltage: 'volt, v, vdc, voltmeter',
  amperage:
    'amp, ampere, ammeter, current draw, current of, current from, current in, current into',
  power: 'watt, wattage, kw, real power',
  energy: 'yield, kwh, wh, watt hour, harvest',
  frequency: 'freq, hz, hertz',
  charge: 'state of charge, capacity state of charge, soc, charged, charge state',
  health: 'state of health, capacity state of health, soh',
  level: 'lvl, full, empty, percent, percentage, pct, content',
  volume: 'litre, liter, gallon, quantity, amount, capacity remaining, remaining capacity',
  capacity: 'size, amp hour, ah',
  revolutions: 'rpm, rev, tach, tacho, tachometer, rev counter, revolutions per minute',
  runtime: 'run time, running time, hour, hrs, hour meter, running hour, operating time, hobbs',
  countdown:
    'time remaining, capacity time remaining, remaining time, time left, time to go, ttg, time to empty, how long, autonomy, endurance',
  eta: 'estimated time of arrival, arrival time, time of arrival, arrive, arrival',
  clock: 'time, date, datetime, utc, gmt, zda',
  rate: 'flow, consumption, consuming, burn, burning, usage, per hour',
  output: 'production, producing, generating, generation, making power',
  load: 'tension, strain, force',
  state: 'status, mode, engaged, running, active, enabled, charging mode, charging state',
  distance: 'dist, far, range, mile',
  radius: 'swing, scope',
  log: 'odometer, odo, mileage, vlw, distance log, distance travelled, distance traveled, distance sailed, distance run, distance covered, miles sailed, sumlog',
  roll: 'heel, heeling, heeled, list, listing, lean, leaning, tilt, inclinometer, clinometer, inclination',
  pitch: 'pitching',
  yaw: '',
  attitude: 'orientation',
  heave: '',
  turn: 'rate of turn, turn rate, turning rate, rot, turning, yaw rate',
  leeway: '',
  xte: 'cross track error, cross track, cross track distance, off track, off course, xtk',
  vmg: 'velocity made good, speed made good, vmc, vpw',
  variation: 'magnetic variation, declination, magnetic declination, magvar, var',
  deviation: 'magnetic deviation',
  satellites: 'sat, gsv',
  dilution: 'horizontal dilution, dilution of precision, hdop, dop, accuracy, precision',
  quality: 'method quality, fix quality, fix type, fix status, gps status, gnss status',
  altitude: 'alt, elevation',
  height: 'tall',
  period: '',
  draft: 'draught, we draw',
  airdraft:
    'air draft, air draught, air height, mast height, bridge clearance, vertical clearance, height of mast',
  length: 'loa, length overall',
  beam: 'width, wide',
  gear: '',
  salinity: 'tds, salt',
  name: 'label, called, named',
  callsign: 'call sign',
  mmsi: '',
}

/** What it is measured on. */
const SUBJECTS = {
  wind: 'wnd, breeze, anemometer, mwv, vwr',
  sea: 'ocean, seawater, sea water, sea surface, environment water, lake, swim, swimming',
  stream:
    'environment current, water current, sea current, ocean current, tidal current, tidal stream, tide current, set and drift, set drift, vdr',
  tide: 'tidal',
  wave: 'swell, sea state',
  outside: 'outdoor, exterior, external, ambient, air, atmospheric, atmosphere, on deck',
  inside: 'indoor, interior, internal, below deck, down below, room',
  cabin: 'saloon, salon, main cabin',
  engineroom: 'engine room, engine bay, engine compartment, engine space',
  fridge: 'refrigerator, refrigeration, icebox, ice box, coolbox, cooler',
  freezer: 'deep freeze',
  heating: 'heater, furnace',
  boiler: 'water heater, hot water, calorifier',
  bilge: '',
  battery: 'batt, bat, accumulator, bms, bmv, shunt',
  solar: 'pv, photovoltaic, mppt, panel, solar charger, solar controller, charge controller',
  turbine: 'wind generator, wind turbine, wind gen',
  charger: 'battery charger',
  inverter: '',
  alternator: '',
  generator: 'genset',
  shore: 'shoreside, grid, dock',
  ac: 'vac',
  engine: 'propulsion, motor, eng, outboard, inboard, diesel engine',
  oil: 'lube, lubrication, lubricant',
  coolant: 'cooling, cooling water',
  exhaust: 'exhaust gas',
  transmission: 'gearbox, saildrive',
  tank: 'bottle, cylinder, tankage',
  fuel: 'diesel, petrol, gasoline',
  freshwater: 'fresh water, drinking water, potable water, potable, fresh, sweet water',
  greywater: 'grey water, gray water, waste water, wastewater, graywater, grey, gray',
  blackwater: 'black water, holding, sewage, toilet, septic, black, waste',
  gas: 'lpg, propane, butane, cooking gas',
  ballast: '',
  watermaker: 'water maker, desalinator',
  rudder: 'helm, tiller, wheel, rsa',
  autopilot: 'auto pilot, pilot, autohelm, ap, self steering',
  anchor: 'anchored, anchoring, hook',
  rode: 'chain, chain counter',
  windlass: '',
  thruster: 'bow thruster',
  waypoint:
    'next point, course next point, course calc values, way point, wpt, wp, mark, destination, calc values',
  trip: 'journey, voyage, passage',
  gnss: 'gps, glonass, galileo',
  switch: 'relay, breaker, circuit',
  light: 'lamp, lighting',
  anchorlight: '',
  navlight: '',
  pump: '',
  traffic: 'ais, cpa, tcpa, closest approach, nearby, other vessel, other boat',
  radar: '',
  polar: '',
  alarm: 'notification, alert, warning',
  target: 'setpoint, set point, desired, locked, commanded, setting',
  offset: '',
  limit: 'threshold, warn upper, warn lower, fault upper, fault lower',
  server: 'provider, network',
}

/** Which of several like quantities. */
const VARIANTS = {
  true: '',
  apparent: 'relative, app, rel',
  magnetic: 'mag',
  compass: 'fluxgate',
  overground: 'ground, gnd',
  throughwater: 'through water, thru water, over water, paddlewheel, paddle wheel',
  keel: '',
  transducer: 'xdcr',
  surface: 'waterline, water line',
  maximum: 'max, peak, highest',
  minimum: 'min, lowest',
  average: 'avg, mean',
  gust: 'gusting',
  forecast: 'predicted, tomorrow',
  previous: 'prev',
}

/** Which of several like devices. */
const INSTANCES = {
  house: 'service, domestic, leisure, hotel, household, consumer',
  starter: 'start, starting, crank, cranking',
  main: 'primary, default',
  port: 'portside',
  starboard: 'stbd, stb, sb',
  bow: 'forward, fwd, fore, front',
  aft: 'stern, rear',
  auxiliary: 'aux, secondary, backup, reserve',
  0: 'zero, first',
  1: 'one, second',
  2: 'two, third',
}

/** Shorthand for several terms at once. A term that is no key above is settled by its context. */
const SHORTHAND = {
  'speed overground': 'sog, gps speed, gnss speed',
  'speed throughwater': 'stw, bsp, vhw, log speed, boat speed, boatspeed, speedo, speedometer',
  'course overground': 'cog, cmg, vtg, course made good, tmg',
  'course overground true': 'cogt',
  'course overground magnetic': 'cogm',
  'true throughwater': 'true water',
  'heading true': 'hdt, hdgt',
  'heading magnetic': 'hdm, hdgm',
  'wind speed': 'windy, blowing, beaufort, wind force, wind strength, strong wind',
  'wind angle': 'wind vane, windex',
  'wind speed apparent': 'aws',
  'wind speed true': 'tws, vwt',
  'wind speed overground': 'gws',
  'wind angle apparent': 'awa, awd',
  'wind angle true': 'twa',
  'wind direction true': 'twd, mwd, gwd',
  'depth transducer': 'dbt',
  'depth keel': 'dbk, ukc, keel clearance, clearance under keel',
  'depth surface': 'dbs',
  'offset keel': 'transducer to keel',
  'offset surface': 'surface to transducer',
  'sea temperature': 'sst, mtw, wtemp',
  'outside temperature': 'oat, mta',
  'outside pressure':
    'baro, barometer, barometric, barograph, mda, mmb, qnh, hpa, millibar, sea level pressure',
  'exhaust temperature': 'egt',
  'stream speed': 'drift, current drift, speed of current, rate of current',
  'stream direction': 'current set, current direction, direction of current, set true',
  'stream direction magnetic': 'set magnetic',
  'waypoint distance': 'dtw, dtg, dtd, distance to go, distance remaining',
  'waypoint bearing': 'btw, cts, course to steer, bwc',
  'fuel rate': 'litre per hour, liter per hour, gallon per hour, lph, gph',
  'anchor radius': 'dragging, anchor watch, anchor drift',
  'anchor radius maximum': 'anchor alarm radius, anchor watch radius',
  'heating target': 'thermostat',
  'light anchorlight': 'anchor light, light anchor, riding light',
  'light navlight': 'navigation light, nav light, running light, light navigation, light nav',
  'engine port': 'left engine, left motor, engine left, propulsion left',
  'engine starboard': 'right engine, right motor, engine right, propulsion right',
  'tank port': 'left tank',
  'tank starboard': 'right tank',
  'tank fuel port': 'left fuel, fuel tank left',
  'tank fuel starboard': 'right fuel, fuel right',
  'battery starter': 'engine battery, battery engine',
  'shore ac': 'shore power, shorepower',
  'gnss position': 'fix',
  water: 'water, h2o',
  current: 'current',
  charging: 'charging, discharging, draw, drawing, drain',
  set: 'set',
}

/** Words that say nothing about which reading is meant. They do not break up a phrase. */
export const ARTICLES = 'the a an our my its your this that'.split(' ')

/** Namespaces, units and the small words of a question. These say nothing either. */
const FILLER = `navigation, nav, environment, env, electrical, electric, electricity, sensor, instrument,
  steering, design, performance, communication, weather, meteo, self, vessel, boat, ship, yacht, hull,
  signalk, signal k, sk, nmea, n2k, api, data, value, reading, readout, measurement, measured, info,
  information, system, device, monitor, gauge, meter, metre, indicator, display, imu, bank, dc, total,
  actual, live, latest, now, right now, currently, present, today, tonight, moment, here, there, aboard, along, around,
  onboard, board, remaining, left, degree, deg, radian, feet, ft, nm, nautical, mph, unit, number, num,
  count, great circle, course great circle, course rhumbline, rhumb line,
  of, in, on, off, at, to, for, from, by, with, and, or, over, under, below, beneath, underneath, above,
  through, thru, into, out, up, down, about, per, as, if, so, it, we, us, i, me, you, they, s, re, ve, m,
  is, are, am, was, be, been, do, does, did, have, has, had, got, get, can, could, will, would, should,
  what, whats, how, which, when, much, many, any, some, all, enough, too, very, still, yet, just, like,
  please, tell, show, give, read, check, know, need, want, see, say, look, going, doing, making, coming,
  getting, using, sailing, travelling, traveling, ok, okay, good, fine, hard, strong, high, low, next, last`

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
  if (word.length < 4) return word
  return word.replace(/ies$/, 'y').replace(/(?<=[cs]h|x)es$|(?<![siu])s$/, '')
}

function* phrasesOf(table: Record<string, string>): Generator<[string, string[]]> {
  for (const [key, list] of Object.entries(table)) {
    const phrases = list.split(/,\s+/).filter(Boolean)
    if (KIND_OF.has(key)) phrases.push(key)
    const terms = key.split(' ').filter(Boolean)
    for (const phrase of phrases) yield [phrase.split(' ').map(singular).join(' '), terms]
  }
}

/** Each phrase, in the singular, with the terms that it stands for. */
export const PHRASES: ReadonlyMap<string, readonly string[]> = new Map(
  [{ '': FILLER }, ...Object.values(KINDS), SHORTHAND].flatMap((table) => [...phrasesOf(table)]),
)
