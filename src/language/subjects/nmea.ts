/** What the commonest NMEA 2000 messages carry, by PGN. */
const PGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    126992: 'time',
    127245: 'rudder',
    127250: 'heading',
    127251: 'rate of turn',
    127257: 'attitude',
    127258: 'variation',
    127488: 'engine speed',
    127489: 'engine',
    127505: 'tank level',
    127506: 'state of charge',
    127508: 'battery voltage',
    128259: 'speed through water',
    128267: 'depth',
    128275: 'log',
    129025: 'position',
    129026: 'speed over ground',
    129029: 'position',
    129283: 'cross track error',
    129284: 'waypoint',
    130306: 'wind',
    130312: 'temperature',
    130314: 'barometer',
  }),
)

const PGN = /(?<!\d)1[23]\d{4}(?!\d)/g
const TALKER =
  /\b(?:gp|gn|ii|in|sd|he|hc|wi|vw|yx|ec)(?=(?:db[kst]|dpt|hd[gmt]|mw[dv]|vwr|vhw|vlw|vtg|rmc|gga|gll|mtw|mda|rot|rsa|xte|zda)\b)/gi
/** These carry both speed and course, and the field that follows says which is wanted. */
const OVER_GROUND = /(?:\b(?:rmc|vtg)|129026)[\W_]+(?=speed|sog|course|cog|track)/i

/** Puts a guess that names an NMEA message into words: `$SDDBT`, `PGN 128267`, `VTG.speed`. */
export function withoutNmea(guess: string): string {
  return guess
    .replace(TALKER, '')
    .replace(OVER_GROUND, ' ground ')
    .replace(PGN, (pgn) => ` ${PGNS.get(pgn) ?? pgn} `)
}
