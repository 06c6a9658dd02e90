// Model-labelled guesses, written before the matcher. Look only at their total.
import * as a from '../answers.ts'

/** For each boat, rows of the right answers and the guesses that should lead to them. */
export const EARLY = {
  plaka: [
    [a.SOG, 'nav.sog; gps.groundSpeed; speed-over-ground; navigation.speedOverGroud; SOG in knots'],
    [
      a.STW,
      'navigation.waterSpeed; speed thru the water; sensors.paddlewheel.speed; speedthroughwater',
    ],
    [a.SPEED, 'vessel.speed; How quickly are we moving?; navigation.velocity; our speed right now'],
    [
      a.COG,
      'navigation.cog; course made good; navigation.headingMagnetic; Which way are we heading?; gps.track; coarse over ground',
    ],
    [
      a.POSITION,
      'gps.coordinates; Where is the boat now?; navigation.location; navigation.postion; lat/long',
    ],
    [['navigation.position.longitude'], 'navigation.longitude; gps.lng'],
    [
      a.DEPTH,
      'environment.water.depth; sounder.depth; How much water is under us?; environment.depth.belowKeel; DBT; navigation.depht',
    ],
    [
      a.AWS,
      'wind.apparent.speed; environment.wind.apparentSpeed; relative wind velocity; aparent wind speed',
    ],
    [a.TWS, 'environment.wind.trueSpeed; true_wind_speed; instruments.tws'],
    [a.AWA, 'wind.apparentAngle; apparent-wind-angle; sensors.awa'],
    [a.TWA, 'environment.wind.angleTrue; trueWindAngle'],
    [a.WIND_SPEED, 'weather.windSpeed; How hard is it blowing?; anemometer; windspd'],
    [
      ['navigation.courseRhumbline.crossTrackError'],
      'navigation.xte; How far off track are we?; navigation.courseGreatCircle.crossTrackError',
    ],
    [['performance.velocityMadeGood'], 'navigation.vmg; speed made good to windward'],
    [['environment.current.drift'], 'tidal stream rate; navigation.drift'],
    [
      a.NOTHING,
      'environment.water.temperature; electrical.batteries.0.voltage; tanks.fuel.0.currentLevel; engine speed; barometric pressure; steering.rudderAngle; anchor position; wave height; fan speed; How much diesel is left?; air temperature; autopilot heading',
    ],
  ],
  aava: [
    [
      a.HEADING,
      'navigation.heading; compass; HDG; navigation.headingMagnetic; ships head; true heading',
    ],
    [a.COG, 'navigation.courseOverGround; COG true; What course are we making?'],
    [
      a.SEA_TEMPERATURE,
      'environment.sea.temperature; seawater temp; How warm is the water?; MTW; sensors.waterTemp; water temprature',
    ],
    [
      ['environment.depth.belowKeel'],
      'under-keel clearance; depth_below_keel; environment.depth.keel; water beneath the keel',
    ],
    [['environment.depth.belowTransducer'], 'depth.transducer; sensors.depthBelowTransducer'],
    [['environment.depth.transducerToKeel'], 'keel offset'],
    [['navigation.log'], 'odometer; total distance sailed; navigation.totalLog'],
    [['navigation.trip.log'], 'trip distance; navigation.tripMeter'],
    [
      [
        'navigation.gnss.satellites',
        'navigation.gnss.satellitesInView',
        'navigation.gnss.satellitesInView.count',
      ],
      'gps.satellites; number of sats; How many satellites do we have?',
    ],
    [['navigation.gnss.horizontalDilution'], 'gnss.hdop'],
    [['navigation.magneticVariation'], 'magnetic declination; navigation.variation'],
    [['navigation.datetime'], 'gps time; navigation.utc'],
    [a.AWS, 'TWS; wind strength; environment.wind.speed'],
    [a.AWA, 'environment.wind.angle; wind vane'],
    [a.SET, 'current set; direction of the tidal stream'],
    [['name'], 'vessel.name; What is this boat called?'],
    [
      a.NOTHING,
      'propulsion.main.temperature; cabin temperature; fridge temp; oil pressure; fresh water level; state of charge; solar power; heel angle; humidity; exhaust temp; radar range',
    ],
  ],
  fitted: [
    [
      a.battery('house', 'voltage'),
      'electrical.batteries.0.voltage; service battery volts; electrical.battery.voltage; domestic bank voltage; batery voltage; houseBatteryVoltage',
    ],
    [
      a.CHARGE,
      'electrical.batteries.house.stateOfCharge; battery percent; How full are the batteries?; electrical.batteries.main.soc; leisure battery level',
    ],
    [
      a.battery('house', 'current'),
      'battery amps; house bank current draw; electrical.batteries.service.current',
    ],
    [
      a.battery('house', 'capacity.timeRemaining'),
      'battery time to go; How long will the batteries last?',
    ],
    [
      a.battery('starter', 'voltage'),
      'electrical.batteries.start.voltage; cranking battery; engine battery volts',
    ],
    [a.battery(2, 'voltage'), 'thruster battery voltage; electrical.batteries.bowThruster.voltage'],
    [a.battery(3, 'voltage'), 'windlass battery volts'],
    [
      a.solar('panelPower'),
      'electrical.solar.0.panelPower; PV watts; How much are the solar panels producing?; solar.output',
    ],
    [['electrical.solar.bimini.current'], 'bimini solar amps'],
    [['electrical.solar.arch.yieldToday'], 'solar energy today'],
    [
      ['electrical.chargers.shore.chargingMode'],
      'charger status; electrical.chargers.0.chargingMode',
    ],
    [['electrical.inverters.main.ac.realPower'], 'inverter watts; inverter load'],
    [
      a.FUEL,
      'tanks.diesel.level; fuel gauge; How much fuel have we got?; tanks.fuel.main.currentLevel; fuel_remaining',
    ],
    [a.fuel(1), 'starboard fuel tank; stbd diesel level'],
    [
      ['tanks.freshWater.0.currentLevel'],
      'tanks.water.0.level; drinking water; potable water tank level; tanks.freshwater.main.currentLevel',
    ],
    [['tanks.blackWater.0.currentLevel'], 'Is the holding tank full?; sewage level'],
    [['tanks.wasteWater.0.currentLevel'], 'tanks.greyWater.0.currentLevel'],
    [
      a.engines('revolutions'),
      'propulsion.main.revolutions; engine.rpm; tachometer; motor revs; propulsion.0.rpm',
    ],
    [['propulsion.starboard.revolutions'], 'right engine rpm; engines.stbd.speed'],
    [
      a.engines('temperature'),
      'propulsion.engine.coolantTemperature; How hot is the engine?; motor_temp',
    ],
    [['propulsion.port.oilPressure'], 'port engine oil press; propulsion.left.oilPressure'],
    [a.engines('runTime'), 'hour meter; propulsion.main.engineHours'],
    [a.engines('fuel.rate'), 'fuel burn; diesel consumption per hour'],
    [a.engines('exhaustTemperature'), 'EGT'],
    [a.engines('alternatorVoltage'), 'electrical.alternators.0.voltage'],
    [a.engines('state'), 'Are the engines running?'],
    [['navigation.attitude.roll'], 'navigation.heel; How much are we heeling?; list angle'],
    [['navigation.attitude.pitch'], 'sensors.imu.pitch'],
    [['navigation.headingMagnetic'], 'HDM; mag heading; navigation.magneticHeading'],
    [['navigation.rateOfTurn'], 'turn rate; navigation.rot'],
    [['steering.rudderAngle'], 'rudder position; helm angle'],
    [['steering.autopilot.state'], 'Is the autopilot engaged?; autopilot.mode'],
    [
      ['steering.autopilot.target.headingMagnetic'],
      'autopilot set course; steering.autopilot.targetHeading',
    ],
    [['navigation.courseGreatCircle.nextPoint.distance'], 'DTW; How far to the next waypoint?'],
    [['navigation.courseGreatCircle.nextPoint.bearingTrue'], 'waypoint bearing'],
    [a.TWD, 'Where is the wind coming from?; environment.wind.direction; true wind dir'],
    [['environment.depth.belowSurface'], 'depth from the waterline; DBS'],
    [
      ['environment.outside.pressure'],
      'weather.barometer; atmospheric pressure; environment.pressure',
    ],
    [['environment.outside.temperature'], 'environment.air.temperature; How cold is it outside?'],
    [
      ['environment.inside.mainCabin.temperature', 'environment.inside.temperature'],
      'saloon temperature; environment.cabin.temperature; indoor temp',
    ],
    [
      ['environment.inside.refrigerator.temperature'],
      'How cold is the fridge?; environment.fridge.temperature',
    ],
    [['environment.inside.engineRoom.temperature'], 'engine bay temp'],
    [['environment.inside.relativeHumidity'], 'environment.inside.humidity'],
    [['navigation.anchor.rodeDeployed'], 'chain counter; How much chain is out?'],
    [['navigation.anchor.position'], 'Where is the anchor?'],
    [['electrical.switches.anchorLight.state'], 'Is the anchor light on?; lights.anchor'],
    [['electrical.switches.bilgePump.state'], 'bilge pump status'],
    [['electrical.switches.bank.0.4.state'], 'Is the water heater on?'],
    [['environment.inside.bilge.level'], 'bilge water level'],
    [['design.draft', 'design.draft.maximum'], 'boat draught'],
    [['design.airHeight'], 'mast height; bridge clearance'],
    [['sensors.analog.a3'], 'propane level; cooking gas'],
    [['sensors.onewire.28ff4c'], 'stern gland temp; sterngland'],
    [['watermaker.0.salinity'], 'watermaker dissolved solids; desalinator salinity'],
    [['rigging.forestay.tension'], 'forestay load; sensors.forestay.tension'],
    [
      a.NOTHING,
      'generator rpm; tanks.ballast.0.currentLevel; wave period; carbon monoxide level; wifi signal strength; backstay tension; wine cellar temperature; tide height; UV index; crew heart rate; hydraulic pressure',
    ],
  ],
}
