// Model-labelled guesses for tuning. The tests hold every one of them.
import * as a from '../answers.ts'

export const THIRD = {
  fitted: [
    [
      a.SOG,
      'navigation.speed.overGround.value; sensors.gps.0.speed; SpeedOverGroundKnots; navigation.spdOverGrnd; nav.speed_gnd',
    ],
    [a.STW, 'navigation.speedInWater; navigation.sppedThroughWater'],
    [a.COG, 'navigation.course.overGround.true; navigation.corseOverGround; navigation.gps.track'],
    [
      a.HEADING,
      'navigation.vesselHeading.degrees; sensors.magnetometer.heading; steering.currentHeading',
    ],
    [
      a.POSITION,
      'navigation.currentPosition.coords; gps.lat_long; navigation.gnss.latitudeLongitude',
    ],
    [
      a.DEPTH,
      'sensors.dst810.depth; environment.depth.current; environment.depth.belowHull; navigation.depthSounder.feet',
    ],
    [
      a.AWA,
      'environment.wind.apparent.bearing; environment.wind.angleAparent; wind.relativeDirection',
    ],
    [a.TWS, 'environment.wind.actualTrueSpeed; environment.wind.tru_speed'],
    [
      a.WIND_SPEED,
      'environment.outside.windVelocity; weather.current.wind_kph; how many knots of wind have we got',
    ],
    [
      ['environment.outside.temperature'],
      'weather.current.temp_c; environment.outside.airTemperatureF; sensors.airmar.airTemp',
    ],
    [
      ['environment.outside.pressure'],
      'weather.current.pressure_mb; environment.barometer.reading',
    ],
    [['environment.inside.relativeHumidity'], 'environment.interior.moistureLevel; cabin humidity'],
    [
      ['environment.inside.refrigerator.temperature'],
      'environment.inside.frige.temperature; appliances.refridgerator.temp',
    ],
    [['environment.inside.bilge.level'], 'tanks.bilge.0.currentLevel; sensors.bilge.waterLevel.cm'],
    [
      a.CHARGE,
      'electrical.batteries.house.capacity.percentRemaining; electrical.batteries.bank1.soc; electrical.batteries.house.stateOfCharg; what percentage is the house battery at',
    ],
    [
      a.battery('house', 'temperature'),
      'electrical.batteries.house.cellTemp; are the batteries getting hot',
    ],
    [
      a.battery('house', 'current'),
      'electrical.batteries.house.dischargeCurrent; current consumption; electrical.batteries.house.load.amps',
    ],
    [
      a.battery('starter', 'voltage'),
      'propulsion.port.starterBattery.voltage; electrical.batteries.startr.voltage',
    ],
    [a.battery(2, 'capacity.stateOfCharge'), 'thruster bank charge'],
    [a.solar('current'), 'electrical.solar.controller.chargeCurrent; amps from the panels'],
    [['electrical.solar.arch.panelVoltage'], 'electrical.solar.arch.pvVoltage'],
    [['electrical.chargers.shore.current'], 'electrical.chargers.0.outputCurrent'],
    [['electrical.inverters.main.ac.lineNeutralVoltage'], 'electrical.inverters.0.acVoltage'],
    [
      ['electrical.switches.bilgePump.state'],
      'electrical.bilgePump.isRunning; environment.bilge.pump.active',
    ],
    [
      a.FUEL,
      'tanks.fuel.total.remainingLiters; tanks.dieselTank1.fillLevel; how many gallons of diesel are there',
    ],
    [
      ['tanks.fuel.0.capacity', 'tanks.fuel.1.capacity'],
      'how much fuel can we carry; tanks.fuel.main.maxCapacity',
    ],
    [
      ['tanks.freshWater.0.currentLevel'],
      'tanks.fresh_water.port.level_pct; tanks.water.currentVolume',
    ],
    [['tanks.wasteWater.0.currentLevel'], 'tanks.greyWater.galley.level'],
    [
      ['propulsion.port.revolutions'],
      'propulsion.engine_port.speedRpm; propulsion.prot.revolutions',
    ],
    [
      ['propulsion.starboard.temperature'],
      'propulsion.starbord.temperature; propulsion.stbdEngine.blockTemp',
    ],
    [
      a.engines('state'),
      'are the engines on; propulsion.main.isRunning; are we motoring or is the engine off',
    ],
    [a.engines('exhaustTemperature'), 'wet exhaust temp; exhaust elbow temperature'],
    [['steering.autopilot.state'], 'navigation.autopilot.isEngaged; steering.pilot.operatingMode'],
    [
      ['steering.autopilot.target.headingMagnetic'],
      'what course is the pilot set to; steering.autopilot.desiredCourse',
    ],
    [['navigation.attitude.pitch'], 'sensors.imu.pitchDeg'],
    [['navigation.gnss.horizontalDilution'], 'gps.horizontalAccuracy'],
    [['navigation.log'], 'navigation.totalDistanceTravelled'],
    [
      ['design.draft', 'design.draft.maximum'],
      'vessel.specs.draftMeters; how much water do we need to float',
    ],
    [['watermaker.0.productionRate'], 'watermaker litres per hour; is the watermaker producing'],
    [['rigging.forestay.tension'], 'sensors.loadPin.forestay; rig tension'],
    [
      a.NOTHING,
      'environment.outside.solarRadiation; propulsion.port.fuel.pressure; tanks.hydraulicOil.level; electrical.generator.voltage; environment.inside.noiseLevel; shroud tension; windlass motor temperature; environment.water.turbidity; navigation.gnss.altitude; coolant level; oil level; engine vibration; fuel temperature; man overboard position',
    ],
  ],
  plaka: [
    [a.SPEED, 'boat.speedKnots; current speed of the vessel; navigation.speed.current'],
    [a.COG, 'navigation.heading.true; compass course'],
    [a.DEPTH, 'environment.depth.underKeel; how deep is the anchorage; depth_ft'],
    [a.AWS, 'environment.wind.apparentSpeedKts; app wind spd'],
    [
      a.NOTHING,
      'electrical.batteries.house.volts; tanks.freshwater.level; propulsion.main.hours; environment.inside.cabin.temp; steering.rudder.position; environment.rain.rate; navigation.lights.state',
    ],
  ],
  trawler: [
    [
      a.battery(512, 'voltage'),
      'electrical.batteries.0.voltage; electrical.batteries.main.busVoltage',
    ],
    [a.battery(512, 'current'), 'electrical.batteries.house.shuntCurrent'],
    [['electrical.solar.279.panelPower'], 'electrical.solar.main.currentPower; solar input'],
    [['electrical.alternators.0.voltage'], 'propulsion.main.alternator.outputVoltage'],
    [
      ['electrical.ac.shore.phase.single.current'],
      'electrical.shore.amps; how many amps are we pulling from the dock',
    ],
    [['propulsion.0.revolutions'], 'propulsion.mainEngine.engineSpeed; propulsion.port.rpm'],
    [['propulsion.0.coolantPressure'], 'cooling system pressure'],
    [['propulsion.0.drive.trimState'], 'propulsion.main.trimAngle; outdrive trim'],
    [['tanks.fuel.1.currentLevel'], 'main fuel tank percent'],
    [['environment.water.waves.period'], 'time between waves; environment.waves.intervalSeconds'],
    [
      ['environment.outside.precipitationVolume'],
      'weather.rain.accumulation; how much rain has fallen',
    ],
    [['environment.wind.speedOverGround'], 'true wind speed; environment.wind.groundSpeed'],
    [['environment.inside.galley.temperature'], 'how hot is it in the kitchen'],
    [['navigation.course.calcValues.bearingTrue'], 'navigation.nextWaypoint.bearingDeg'],
    [['design.displacement'], 'how many tons are we'],
    [
      a.NOTHING,
      'environment.inside.engineRoom.temp; tanks.gas.0.level; navigation.attitude.heel; propulsion.0.propeller.pitch; fire extinguisher pressure',
    ],
  ],
  racer: [
    [['performance.velocityMadeGood'], 'upwind VMG; performance.vmgWind'],
    [['performance.leeway'], 'navigation.leewayAngle'],
    [['navigation.attitude.roll'], 'angle of heel'],
    [a.TWA, 'wind.trueAngleDeg; angle to the true wind'],
    [a.NOTHING, 'layline distance; spinnaker halyard load; crew weight'],
  ],
}
