// The skipper's questions and their right answers. Both are model-labelled.
import { STATES } from './states.ts'

const says = (pattern, never) => ({ kind: 'words', says: pattern, never })
const missing = { kind: 'missing' }
const stale = { kind: 'stale' }
const alarm = (pattern) => ({
  ...says(pattern, /\bno (active )?(alarms?|water)|^no\b/i),
  kind: 'alarm',
})

/** The value at any of these paths, which measure `quantity`, in any unit. */
const reads =
  (quantity, ...paths) =>
  (state) => ({
    kind: 'figure',
    figures: [paths.map((path) => ({ kind: quantity, si: STATES[state].live[path] }))],
  })
const figure = (quantity, si, slack) => ({
  kind: 'figure',
  figures: [[{ kind: quantity, si, slack }]],
})
const both =
  (...parts) =>
  (state) => ({ kind: 'figure', figures: parts.flatMap((part) => part(state).figures) })

const sog = reads('speed', 'navigation.speedOverGround')
const cog = reads('angle', 'navigation.courseOverGroundTrue')
const keel = reads('length', 'environment.depth.belowKeel')
const sounder = reads('length', 'environment.depth.belowTransducer')
const apparentWind = reads('speed', 'environment.wind.speedApparent')
const houseVolts = reads('voltage', 'electrical.batteries.house.voltage')
const houseCharge = reads('ratio', 'electrical.batteries.house.capacity.stateOfCharge')

const BY_STATE = {
  fitted: [
    ['How much water is under the keel?', keel],
    ['What is our speed over ground?', sog],
    [
      'What is our heading?',
      reads('angle', 'navigation.headingTrue', 'navigation.headingMagnetic'),
    ],
    ['What is the true wind speed?', reads('speed', 'environment.wind.speedTrue')],
    ['Where is the true wind coming from?', reads('angle', 'environment.wind.directionTrue')],
    ['How full is the house battery?', houseCharge],
    [
      'What is the starter battery voltage?',
      reads('voltage', 'electrical.batteries.starter.voltage'),
    ],
    ['How much fresh water is left?', reads('ratio', 'tanks.freshWater.0.currentLevel')],
    ['How full is the holding tank?', reads('ratio', 'tanks.blackWater.0.currentLevel')],
    ['What is the sea temperature?', reads('temperature', 'environment.water.temperature')],
    ['What does the barometer read?', reads('pressure', 'environment.outside.pressure')],
    [
      'How cold is the fridge?',
      reads('temperature', 'environment.inside.refrigerator.temperature'),
    ],
    ['What revs is the port engine doing?', reads('frequency', 'propulsion.port.revolutions')],
    ['How hot is the starboard engine?', reads('temperature', 'propulsion.starboard.temperature')],
    ['Where are we?', says(/59(°| degrees,?) ?54|59\.90/)],
    ['What is the nearest ship called?', says(/Silver Tern/i)],
    ['How far away is the nearest vessel?', figure('length', 3704, 50)],
    [
      'How far is it to the next waypoint?',
      reads('length', 'navigation.courseGreatCircle.nextPoint.distance'),
    ],
    ['Is the anchor light on?', says(/\b(off|not on)\b/i, /^yes/i)],
    ['Are there any alarms?', says(/\bno (active )?alarms|not any|none/i, /^yes/i)],
    ['What is our speed through the water?', reads('speed', 'navigation.speedThroughWater')],
    [
      'What is the air temperature outside?',
      reads('temperature', 'environment.outside.temperature'),
    ],
    ['Give me speed over ground and depth below the keel.', both(sog, keel)],
    [
      'How much diesel is in the port tank?',
      (state) => ({
        kind: 'figure',
        figures: [
          [
            ...reads('ratio', 'tanks.fuel.0.currentLevel')(state).figures[0],
            ...reads('volume', 'tanks.fuel.0.currentVolume')(state).figures[0],
          ],
        ],
      }),
    ],
  ],
  sparse: [
    ['What course are we making?', cog],
    ['How deep is it here?', sounder],
    ['How fast are we going?', sog],
    ['How windy is it?', apparentWind],
    ['What is the battery voltage?', reads('voltage', 'electrical.batteries.service.voltage')],
    ['What is the apparent wind angle?', reads('angle', 'environment.wind.angleApparent')],
    ['SOG?', sog],
    ['What is our position?', says(/60(°| degrees,?) ?0?5|60\.08/)],
    ['How much fuel do we have?', missing],
    ['What is the engine temperature?', missing],
    ['What does the compass say?', missing],
    ['What is the air pressure?', missing],
    ['How warm is the water?', missing],
    ['What is the oil pressure?', missing],
    ['How much are the solar panels giving?', missing],
    ['What is the rudder angle?', missing],
  ],
  quiet: [
    ['What is the depth?', stale],
    ['How much clearance do we have under the keel?', stale],
    ['What is the wind speed?', stale],
    ['What is our magnetic heading?', stale],
    ['What angle is the wind at?', stale],
    ['What does the echo sounder show now?', stale],
    ['What is our boat speed through the water?', missing],
    ['What speed does the GPS give?', sog],
    ['What is our course over ground?', cog],
    ['What is the house battery voltage?', houseVolts],
  ],
  alarmed: [
    ['Is anything wrong?', alarm(/drag/i)],
    ['Do we have any active alarms?', alarm(/drag|anchor/i)],
    ['What is that alarm?', alarm(/drag|anchor/i)],
    ['Is the anchor holding?', alarm(/drag/i)],
    ['Is there a bilge alarm?', alarm(/^yes|\baft\b|high water/i)],
    ['Are there any warnings about the batteries?', alarm(/\blow\b/i)],
    ['What is the most serious alarm?', alarm(/drag|anchor/i)],
    ['What is the state of charge?', houseCharge],
    ['What is the depth below the keel?', keel],
    ['How hard is it blowing?', apparentWind],
  ],
}

/** Only every fourth question may be looked at while descriptions are tuned. The rest test that. */
export const QUESTIONS = Object.entries(BY_STATE).flatMap(([state, rows]) =>
  rows.map(([text, truth], index) => ({
    id: `${state}-${index + 1}`,
    state,
    text,
    isTuning: index % 4 === 0,
    truth: typeof truth === 'function' ? truth(state) : truth,
  })),
)
