/** Which terms may answer for which, and what is usually meant when a guess leaves something out. */

export interface StandIn {
  readonly term: string
  readonly cost: number
  /** Said whenever the stand-in is a different quantity. */
  readonly caveat?: string
}

const set = (terms: string): ReadonlySet<string> => new Set(terms.split(' '))
const other = (term: string, caveat: string, cost = 3): StandIn => ({ term, cost, caveat })
const alike = (term: string, cost = 0.5): StandIn => ({ term, cost })

export const STAND_INS: ReadonlyMap<string, readonly StandIn[]> = new Map(
  Object.entries({
    heading: [
      other('course', 'This is course over ground, not heading: the bow may point elsewhere.', 4),
    ],
    course: [
      other(
        'heading',
        'This is heading, not course over ground: the boat may be making another track.',
        4,
      ),
    ],
    wave: [other('swell', 'This is the swell alone.', 1)],
    swell: [other('wave', 'This is the waves, not the swell alone.', 1)],
    yaw: [other('heading', 'This is heading, not yaw.')],
    bearing: [
      other('heading', 'This is heading, not a bearing to anything.', 4),
      other('course', 'This is course over ground, not a bearing to anything.', 4),
    ],
    direction: [other('angle', 'This is an angle from the bow, not a compass direction.')],
    angle: [other('direction', 'This is a compass direction, not an angle from the bow.')],
    charge: [other('voltage', 'This is voltage, not state of charge.')],
    capacity: [other('charge', 'This is state of charge, not capacity.')],
    level: [other('volume', 'This is a volume, not a fraction of full.', 1)],
    volume: [other('level', 'This is a level, not a volume.', 1)],
    power: [other('amperage', 'This is current, not power.')],
    energy: [other('power', 'This is power at this moment, not energy over time.')],
    amperage: [other('power', 'This is power, not current.')],
    countdown: [other('level', 'This is a level, not a time.', 4)],
    eta: [other('countdown', 'This is the time to go, not a time of arrival.', 1)],
    elapsed: [
      other(
        'runtime',
        'This is the total of its running hours, not the time since it was started.',
        1,
      ),
    ],
    distance: [other('log', 'This is distance already run.')],
    beaufort: [other('speed', 'This is a wind speed, not a Beaufort force.', 1)],
    beat: [other('target', 'This is the target for the present wind, which may not be a beat.', 1)],
    gybe: [other('target', 'This is the target for the present wind, which may not be a run.', 1)],
    state: [alike('switch')],
    shore: [other('incoming', 'This is the AC input, which may also come from a generator.', 1)],
    inside: [alike('cabin')],
    cabin: [alike('inside', 1)],
    coolant: [alike('engine', 1)],
    transmission: [alike('drive')],
    drive: [alike('transmission')],
    greywater: [other('blackwater', 'This is black water, not grey water.')],
    blackwater: [other('greywater', 'This is waste water, and may not be the holding tank.')],
  }),
)

/** Numbers say nothing about a device's job, so these are offered only with a caveat. */
export const LIKELY_INSTANCES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    house: ['main', '0'],
    main: ['house', '0', 'port'],
    starter: ['1'],
    port: ['0', 'main'],
    starboard: ['1'],
    0: ['house', 'main', 'port'],
    1: ['starter', 'starboard'],
    2: ['starboard'],
  }),
)

/** Variants that exclude each other, each with its name in a caveat. */
export const RIVALS: readonly Readonly<Record<string, string>>[] = [
  { true: 'true', apparent: 'apparent', magnetic: 'magnetic', compass: 'by compass' },
  { overground: 'over ground', throughwater: 'through the water' },
  { keel: 'from the keel', transducer: 'from the transducer', surface: 'from the surface' },
  { highwater: 'at high water', lowwater: 'at low water' },
  { dc: 'DC', ac: 'AC' },
  { incoming: 'the input', outgoing: 'the output' },
]

/** A reading that does not say which of these it is cannot surely be the one asked for. */
export const REFERENCES = set('true apparent magnetic overground keel transducer surface')

/** Variants that a plain reading is not, each with its name in a caveat. */
export const ASPECTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    maximum: 'the maximum',
    minimum: 'the minimum',
    average: 'the average',
    gust: 'the gust value',
    forecast: 'a forecast',
    previous: 'the previous one',
    yesterday: 'yesterday’s value',
    trend: 'the trend',
    nominal: 'the nominal value',
    highwater: 'the value at high water',
    lowwater: 'the value at low water',
  }),
)
/** The aspects that the record has. */
export const IN_HISTORY = set('maximum minimum average trend')
/** Never offered unless asked for: a keel offset is no depth, and a target no heading. */
export const ONLY_ON_REQUEST = set('alarm target offset limit server')
/** With no subject these are the boat's own, so "speed" is never the wind's. */
export const OF_THE_BOAT = set(
  'speed heading course position latitude longitude clock name length state elapsed',
)
/** Parts of an engine. One never answers for another: boost pressure is not oil pressure. */
export const PARTS = set('oil coolant exhaust transmission intake boost fuel')
/** Gear in the bilge that measures no water. */
export const IN_THE_BILGE = set('pump fan light cycles temperature humidity')
/** Quantities that also serve as headings for others, as in `navigation.course.crossTrackError`. */
export const HEADINGS = set('position attitude heading course power energy log capacity')
/** Branches where a guess may file a sensor that this boat keeps elsewhere. */
export const PLACES = set('inside outside tank rigging')
/** Beside "battery", these name a bank. */
export const BANK_NAMES = set('windlass thruster generator')
/** Too common to go by when a guess also has a word that the boat lacks: "oven temperature". */
export const VAGUE = set(
  'speed angle direction position temperature pressure humidity voltage amperage power energy ' +
    'frequency level volume capacity revolutions runtime countdown clock rate load state distance ' +
    'radius height period length name quality health log tank switch light pump alarm target ' +
    'offset limit server inside outside used trim economy rigging',
)

/** What is meant by a quantity that is named alone. For any other subject, it is a long shot. */
export const USUAL_SUBJECTS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    temperature: ['outside', 'inside', 'cabin', 'sea'],
    pressure: ['outside'],
    voltage: ['battery'],
    amperage: ['battery'],
    power: ['battery'],
    level: ['tank'],
    volume: ['tank'],
    distance: ['trip'],
  }),
)

const inOrder = (terms: string, from: number, step: number): [string, number][] =>
  terms.split(' ').map((term, place) => [term, from + place * step])

/** The cost of a term that a reading has and the guess didn't mention. The usual comes cheapest. */
export const UNASKED: ReadonlyMap<string, number> = new Map([
  ...inOrder(
    'speed charge level revolutions power state radius depth height voltage temperature',
    0.2,
    0.08,
  ),
  ...inOrder(
    'tank switch outside waypoint battery engine inside sea wind fuel freshwater coolant',
    0,
    0.05,
  ),
  ...inOrder(
    'overground apparent keel true surface transducer throughwater magnetic compass module outgoing',
    0,
    0.04,
  ),
  ...inOrder('house main 0 port', 0, 0.02),
])

/** "The wind" blows at its true speed, although its angle is the apparent one. These cost more. */
export const OTHER_WIND_SPEEDS: ReadonlyMap<string, number> = new Map([
  ['overground', 0.3],
  ['apparent', 0.5],
])
