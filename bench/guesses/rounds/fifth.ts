// Model-labelled guesses for tuning. The tests hold every one of them.
import * as a from '../answers.ts'

export const FIFTH = {
  fitted: [
    [
      a.SOG,
      'navigation.gps.velocityKnots; self.navigation.groundVelocity; boat_sog; navigation.speedOvrGround; GPS-derived speed',
    ],
    [a.STW, 'navigation.speed.water; navigation.speedThroughTheWater; water_speed_knots'],
    [a.COG, 'navigation.courseTrue; navigation.cogRadians; what is our ground course'],
    [a.HEADING, 'navigation.bowHeading; what heading are we on; compass.degrees'],
    [a.POSITION, 'navigation.geoPosition; navigation.position.current; where on earth are we'],
    [
      a.DEPTH,
      'environment.bottomDepth; sonar.range; environment.depth.belowBoat; is it getting shallow',
    ],
    [a.AWA, 'environment.wind.angleOffBow; which side is the wind on'],
    [a.TWS, 'environment.wind.theoreticalSpeed; TrueWindSpd'],
    [a.WIND_SPEED, 'environment.wind.bft; is it blowing a gale; masthead wind speed'],
    [
      ['environment.current', 'environment.current.setTrue'],
      'environment.current.heading; which way is the current setting',
    ],
    [['environment.outside.temperature'], 'environment.air.dryBulb; outdoor_temp_degF'],
    [['environment.outside.pressure'], 'environment.pressure.atmospheric; air_press_hpa'],
    [
      ['environment.inside.mainCabin.temperature', 'environment.inside.temperature'],
      'hvac.cabin.temperature; how warm is it in the boat; environment.indoor.airTemp',
    ],
    [
      ['environment.inside.refrigerator.temperature'],
      'is the beer cold; environment.inside.fridge1.temperature',
    ],
    [
      a.CHARGE,
      'electrical.batteries.houseBank.charge.percent; electrical.soc; batteries.house.remaining; how healthy is our charge level',
    ],
    [
      a.battery('house', 'voltage'),
      'electrical.batteries.house.measuredVoltage; electrical.house.dcVolts; electrcal.bateries.house.voltag',
    ],
    [a.battery('house', 'current'), 'electrical.batteries.house.currentFlow; battery draw in amps'],
    [a.battery('starter', 'current'), 'electrical.batteries.crank.amps'],
    [a.battery('starter', 'voltage'), 'is the start battery ok'],
    [
      a.solar('panelPower'),
      'electrical.solarPanels.wattsNow; electrical.chargers.solar.power; solar_pwr',
    ],
    [['electrical.chargers.shore.chargingMode'], 'electrical.chargers.ac.state'],
    [
      ['electrical.inverters.main.ac.realPower'],
      'how much is the inverter supplying; electrical.inverter.consumption.watts',
    ],
    [
      ['electrical.switches.navigationLights.state'],
      'electrical.lights.navigation.status; navlights',
    ],
    [
      a.FUEL,
      'tanks.fuel.aggregate.level; fuel.quantityRemaining; how are we for fuel; tanks.fuelTank.gaugeReading',
    ],
    [
      ['tanks.freshWater.0.currentLevel'],
      'tanks.water.fresh.litresLeft; do we need to top up the water; tanks.frshWater.level',
    ],
    [['tanks.wasteWater.0.currentLevel'], 'grey tank fill; tanks.waste.grey.percent'],
    [
      ['propulsion.starboard.revolutions'],
      'propulsion.engines.starboard.rotationSpeed; starboard revs per minute',
    ],
    [a.engines('temperature'), 'propulsion.engine.operatingTemperature; engine temp gauge'],
    [a.engines('oilPressure'), 'propulsion.main.oil.kPa; propulsion.diesel.oilPresure'],
    [a.engines('runTime'), 'maintenance.engineHours; total time the engines have run'],
    [
      a.engines('fuel.rate'),
      'propulsion.main.fuel.instantConsumption; what is our fuel burn per hour',
    ],
    [['steering.rudderAngle'], 'steering.rudderPositionDeg; autopilot.rudderFeedback'],
    [['steering.autopilot.state'], 'autopilot on or off; steering.autoPilot.currentMode'],
    [
      ['navigation.courseGreatCircle.nextPoint.bearingTrue'],
      'navigation.bearingToDestination; which way to the waypoint',
    ],
    [['navigation.rateOfTurn'], 'how quickly are we turning; navigation.headingRate'],
    [['navigation.magneticVariation'], 'local variation; navigation.magneticVariance'],
    [
      ['navigation.gnss.methodQuality'],
      'do we have a good gps fix quality; navigation.gnss.fixState',
    ],
    [['navigation.state'], 'navigation.navStatus; are we under way'],
    [['navigation.anchor.currentRadius'], 'is the anchor dragging; anchor.currentDistance'],
    [['design.length', 'design.length.overall'], 'vessel.overallLength'],
    [['sensors.analog.a3'], 'gas bottle contents'],
    [
      a.NOTHING,
      'environment.outside.pollen; propulsion.port.glowPlugs; steering.hydraulicPressure; tanks.ballast.level; gas leak alarm; environment.tide.nextHigh; electrical.fuelCell.power; boom angle; fresh water temperature in the tank; radar.targets.count; security.motionDetected; dive compressor pressure',
    ],
  ],
  plaka: [
    [a.STW, 'navigation.paddleWheel.knots; log speed kts'],
    [a.TWA, 'environment.wind.trueAngle; TWA degrees'],
    [a.POSITION, 'location.gps; lattitude and longtitude'],
    [
      a.NOTHING,
      'battery_percentage; engine.coolant.temp; tanks.holding.level; environment.humidity.outside; autopilot.engaged',
    ],
  ],
  trawler: [
    [a.battery(512, 'capacity.stateOfHealth'), 'how worn are the batteries; battery SoH'],
    [a.battery(513, 'voltage'), 'cranking battery volts'],
    [['electrical.solar.279.voltage'], 'mppt battery voltage'],
    [['electrical.generators.0.total.realPower'], 'what is the genset putting out'],
    [
      ['electrical.ac.shore.phase.single.lineNeutralVoltage'],
      'are we on shore power; marina supply voltage',
    ],
    [['propulsion.0.boostPressure'], 'propulsion.main.turbo.boost'],
    [['propulsion.0.fuel.economyRate'], 'propulsion.main.fuelEfficiency; nautical miles per litre'],
    [['propulsion.0.transmission.oilTemperature'], 'propulsion.gearbox.temperature'],
    [['tanks.fuel.0.currentLevel'], 'daytank'],
    [['tanks.freshWater.1.currentLevel'], 'rear water tank level'],
    [['environment.outside.horizontalVisibility'], 'weather.visibilityKm; is it misty'],
    [['environment.water.waves.significantHeight'], 'how big are the seas; Hs'],
    [['environment.wind.gust'], 'environment.wind.gustSpeed; strongest gusts'],
    [['environment.tide.timeLow'], 'next low tide time'],
    [['environment.sunlight.times.sunset'], 'when does it get dark; environment.sun.sunsetTime'],
    [['environment.inside.pilothouse.temperature'], 'bridge temperature'],
    [
      ['navigation.course.calcValues.estimatedTimeOfArrival'],
      'what time will we arrive; route.eta',
    ],
    [['environment.heave'], 'sensors.mru.heave'],
    [
      a.NOTHING,
      'flybridge humidity sensor battery; electrical.inverters.main.state; bilge pump runtime; snow depth',
    ],
  ],
  sportfisher: [
    [['electrical.solar.289.yieldYesterday'], 'electrical.solar.main.history.yesterday.kwh'],
    [['electrical.switches.washdownPump.state'], 'is the washdown running'],
    [
      ['environment.inside.masterStateroom.temperature'],
      'master cabin temp; master bedroom temperature',
    ],
    [['sensors.esp2.t1'], 'propulsion.port.shaft.bearingTemperature'],
    [['sensors.smoke.galley'], 'any smoke in the galley'],
    [['tanks.fuel.20.currentLevel'], 'tanks.diesel.port.percent'],
    [['propulsion.port.fuel.rate'], 'port engine gallons per hour'],
  ],
}
