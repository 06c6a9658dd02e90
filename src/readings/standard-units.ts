// Units for the paths that Signal K's metadata leaves without one. They are those of the server's
// NMEA 0183 and NMEA 2000 parsers, the Venus plugin and signalk-derived-data.

const POINT = String.raw`navigation\.(course\w*|anchor)\.(.*\.)?`
const ELECTRICAL = String.raw`electrical\..*\.`

/**
 * A last word counts only in a branch where these sources use it, because a home-made sensor's
 * `temperature` may well be in Celsius. Letter case is ignored, as some plugins get it wrong.
 */
const PATTERNS: Readonly<Record<string, readonly string[]>> = {
  rad: [
    String.raw`${POINT}(bearing\w*|apparentBearing|\w*steerError)`,
    String.raw`environment\.(current\.set|wind\.(angle|\w*direction))\w*`,
    String.raw`environment\.(water\.(swell|waves)\.direction|moon\.(\d+\.)?angle)`,
    String.raw`performance\.leeway|navigation\.leewayAngle`,
    String.raw`steering\.autopilot\.target\.(heading|windAngle)\w*`,
  ],
  m: [
    String.raw`${POINT}(distance(FromBow)?|arrivalCircle|rode(Length|Deployed)|crossTrackError)`,
    String.raw`navigation\.(trip|gnss\.geoidalSeparation|position\.altitude)`,
    String.raw`environment\.(water\.(level|(swell|waves)\.\w*height)|outside\.horizontalVisibility)`,
    String.raw`design\.(bowAnchor(Roller)?Height|totalAnchorChainLength)`,
    String.raw`environment\.depth\.(below\w+|transducerToKeel|surfaceToTransducer)`,
  ],
  'm/s': [
    String.raw`${POINT}velocityMadeGood`,
    String.raw`navigation\.(averageSpeedThroughWater|speed(OverGround|ThroughWater))`,
    String.raw`environment\.(current\.drift(Impact)?|wind\.(gust|averageSpeed|speed\w*))`,
  ],
  s: [
    String.raw`${POINT}timeToGo`,
    String.raw`${ELECTRICAL}(\w*runTime|\w*timeRemaining|equalizeTime|manualStartTimer|loadSenseInterval)`,
    String.raw`environment\.water\.(swell|waves)\.period`,
    String.raw`entertainment\..*\.track\.(elapsedTime|length)`,
  ],
  K: [
    String.raw`(generic\.temperatures|electrical|propulsion|tanks)\.(?!.*\.leds\.).*(?<!estimated)temperature`,
    String.raw`environment\.(rpi\.[cg]pu|venus\.[^.]+|inside\.\d+)\.temperature`,
    String.raw`environment\..*\.(dewPoint|heatIndex|\w+WindChill)Temperature`,
  ],
  Pa: [
    String.raw`(water|steam|compressedAir|hydraulic|filter|altimeterSetting|oil|fuel)\.[^.]+\.pressure`,
    String.raw`environment\.(venus|inside)\.[^.]+\.pressure`,
    String.raw`propulsion\..*pressure`,
  ],
  ratio: [
    String.raw`${ELECTRICAL}(stateOf(Charge|Health)|fieldDrive|powerFactor)`,
    String.raw`environment\.(venus\.[^.]+\.humidity|.*\.relativeHumidity|outside\.humidity(Absolute)?)`,
    String.raw`environment\.moon\.(\d+\.)?(fraction|phase)`,
    String.raw`propulsion\..*\.(slip|engineLoad|engineTorque)|tanks\..*\.currentLevel`,
  ],
  V: [
    String.raw`propulsion\..*voltage`,
    String.raw`${ELECTRICAL}\w*voltage(Deviation)?`,
    String.raw`environment\.(venus|inside)\.[^.]+\.voltage`,
  ],
  '%': [String.raw`${ELECTRICAL}(temperatureCoefficient|chargeEfficiencyFactor)`],
  A: [
    String.raw`${ELECTRICAL}(\w*current(Limit)?|breakerSize)`,
    String.raw`propulsion\..*\.current`,
  ],
  VA: [String.raw`${ELECTRICAL}apparentPower`],
  VAR: [String.raw`${ELECTRICAL}reactivePower`],
  W: [String.raw`${ELECTRICAL}\w*power(Threshold)?`, String.raw`propulsion\..*\.power`],
  Hz: [String.raw`${ELECTRICAL}(frequency|engineSpeedHz)`],
  rpm: [String.raw`${ELECTRICAL}engineSpeed`],
  C: [String.raw`${ELECTRICAL}(consumedCharge|dischargeSinceFull|lifetimeDischarge)`],
  J: [String.raw`${ELECTRICAL}(yield(Today|Yesterday)|systemYield)`],
  // The totals of energy meters are passed on as they come.
  kWh: [String.raw`${ELECTRICAL}energy(\.(forward|reverse)|Export|Import)`],
  m3: [
    String.raw`tanks\..*\.(remaining|currentVolume|capacity)`,
    String.raw`propulsion\..*\.(fuel\.used|fuelUsed)`,
  ],
  'm3/s': [String.raw`propulsion\..*\.(fuel\.\w*rate|fuelRate\.\w+)`],
  'm/m3': [String.raw`propulsion\..*\.fuel\.economy`],
  'kg/m3': [String.raw`environment\.outside\.airDensity`],
  g: [String.raw`environment\..*\.acceleration[XYZ]`],
}

const UNITS = Object.entries(PATTERNS).map(([unit, patterns]) => ({
  unit,
  pattern: new RegExp(`^(?:${patterns.join('|')})$`, 'i'),
}))

/** Other ways in which plugins write Signal K's units, in lower case. */
const SPELLINGS = new Map(
  Object.entries({
    K: 'k kelvin',
    V: 'v volt volts',
    A: 'a amp amps',
    W: 'w watt watts',
    Pa: 'pa pascal',
    Hz: 'hz',
    rad: 'rad radian radians',
    ratio: 'ratio',
    m3: 'm^3 m³',
    'm3/s': 'm^3/s m³/s m3/sec',
    '°C': 'celsius degc',
  }).flatMap(([unit, others]) => others.split(' ').map((other) => [other, unit] as const)),
)

/** The unit of a well-known path, for when its metadata has none. */
export function standardUnit(path: string): string | null {
  return UNITS.find(({ pattern }) => pattern.test(path))?.unit ?? null
}

/** A declared unit in Signal K's spelling. There `C` is coulombs, which no temperature is in. */
export function declaredUnit(path: string, declared: string): string {
  if (declared === 'C' && /temp/i.test(path)) return '°C'
  return SPELLINGS.get(declared.toLowerCase()) ?? declared
}
