import { identity, quoted } from '../../base/text.ts'
import { boatNameOf } from '../../readings/boat-name.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, inRole, type Fact } from '../../readings/fact.ts'
import { textOf } from '../../signalk/short-text.ts'

const ALPHABET = new Map(
  (
    'Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November Oscar ' +
    'Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu'
  )
    .split(' ')
    .map((word) => [word.charAt(0), word]),
)

/** Both are in one quotation, so that a receipt masks the spelling with the call sign. */
function spelledOut(callSign: string): string {
  const words = callSign.toUpperCase().match(/[A-Z\d]/g) ?? []
  return identity(`${callSign}: ${words.map((each) => ALPHABET.get(each) ?? each).join(' ')}`, 160)
}

/** Who and where she is, in the order of a radio call. Nothing is asked that could hold it up. */
export async function radioFacts(boat: Boat): Promise<Fact[]> {
  await boat.refresh('name', 'mmsi', 'communication', 'navigation')
  const name = boatNameOf(boat)
  const callSign = textOf(boat.read('communication.callsignVhf').value, 12)
  const mmsi = /^\d{9}$/.exec(String(boat.read('mmsi').value))?.[0]
  const particulars = {
    name: name && `This is ${quoted(name)}.`,
    'call sign': callSign && `Call sign ${spelledOut(callSign)}.`,
    MMSI: mmsi && `MMSI ${mmsi}.`,
  }
  const lacking = Object.entries(particulars).flatMap(([what, said]) => (said ? [] : what))
  const motion = ['speedOverGround', 'courseOverGroundTrue']
    .map((each) => boat.read(`navigation.${each}`))
    .filter(({ status }) => status === 'ok')
  const say = about({ kind: 'reading', label: 'name, call sign and MMSI' })
  const source = boat.isRestricted ? 'This login sees' : 'Signal K has'
  return [
    ...say.answer(...Object.values(particulars)),
    ...boat.factsOf(boat.read('navigation.position')),
    ...say.caveat(lacking.length > 0 && `${source} no ${lacking.join(' or ')} for her.`),
    ...inRole(
      'detail',
      motion.flatMap((reading) => boat.factsOf(reading)),
    ),
  ]
}
