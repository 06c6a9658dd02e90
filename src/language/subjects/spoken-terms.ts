import { kindOf } from './lexicon.ts'
import { asksForBilgeWater, asksForFuelLeft, type ParsedGuess } from './parsed-guess.ts'
import { isAboutConsumption } from './qualifiers.ts'

export const BILGE_WATER = 'bilge water'

/** The terms that are not plain English as they stand. */
const SPOKEN = new Map(
  Object.entries({
    ac: 'AC',
    airdraft: 'air draft',
    aircon: 'air conditioning',
    amperage: 'current',
    anchorlight: 'anchor',
    blackwater: 'holding tank',
    callsign: 'call sign',
    chill: 'wind chill',
    clock: 'time',
    co2: 'carbon dioxide',
    countdown: 'time to go',
    cpu: 'computer',
    dc: 'DC',
    dewpoint: 'dew point',
    elapsed: 'running time',
    engineroom: 'engine room',
    eta: 'ETA',
    floatswitch: 'float switch',
    freshwater: 'fresh water',
    gearratio: 'gear ratio',
    gnss: 'GPS',
    greywater: 'grey water',
    heatindex: 'heat index',
    highwater: 'high water',
    incoming: 'input',
    lowwater: 'low water',
    mmsi: 'MMSI',
    module: 'panel',
    monoxide: 'carbon monoxide',
    navlight: 'navigation',
    outgoing: 'output',
    overground: 'over ground',
    polarratio: 'polar performance',
    powerfactor: 'power factor',
    roll: 'heel',
    runtime: 'hours',
    shaftbearing: 'shaft bearing',
    stream: 'tidal stream',
    throughwater: 'through the water',
    turn: 'rate of turn',
    vmg: 'VMG',
    beat: 'upwind',
    gybe: 'downwind',
    voltamperes: 'apparent power',
    xte: 'cross-track error',
    keel: 'below the keel',
    transducer: 'below the transducer',
    surface: 'below the surface',
  }),
)
const SAID_LAST = new Set(['overground', 'throughwater', 'keel', 'transducer', 'surface'])
/** Of two subjects, these come second: "bilge pump", "fuel tank". */
const HEAD_NOUNS = new Set(['tank', 'pump', 'light', 'switch', 'module', 'alarm'])

/** What a guess asks for, in the lexicon's words and none of its own: "port engine oil pressure". */
export function spokenTerms(guess: ParsedGuess): string {
  if (asksForBilgeWater(guess)) return BILGE_WATER
  if (asksForFuelLeft(guess)) return 'fuel level'
  const { instance, variant, subject, quantity } = guess
  const isOfTheBatteries = subject.length > 0 && subject.every((term) => term === 'battery')
  if (isOfTheBatteries && isAboutConsumption(guess.text)) return 'consumption'
  const variants = variant.filter((term) => term !== 'throughwater' || !subject.includes('wind'))
  const named = instance.filter((term) => kindOf(term) !== undefined && !/\d/.test(term))
  const terms = [
    // A name that cannot be repeated still narrows it: the boat may have other lights.
    ...(named.length < instance.length + guess.own.length ? ['such'] : []),
    ...named,
    ...variants.filter((term) => !SAID_LAST.has(term)),
    ...subject.toSorted((a, b) => Number(HEAD_NOUNS.has(a)) - Number(HEAD_NOUNS.has(b))),
    ...quantity.filter((term) => term !== 'state' || subject.length === 0),
    ...variants.filter((term) => SAID_LAST.has(term)),
  ]
  const words = terms.flatMap((term) => (SPOKEN.get(term) ?? term).split(' '))
  return [...new Set(words)].join(' ')
}
