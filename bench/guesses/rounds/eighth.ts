// Model-labelled guesses for tuning. The tests hold every one of them.
import * as a from '../answers.ts'

export const EIGHTH = {
  fitted: [
    [a.SOG, 'navigation.speed.gpsBased; what does the plotter give for speed; nav.groundSpeedKt'],
    [a.STW, 'instruments.speedo.reading'],
    [
      a.COG,
      'what direction are we travelling in; navigation.gps.headingOverGround; navigation.actualTrack',
    ],
    [a.HEADING, 'where is the nose pointing; navigation.compass.card'],
    [
      a.POSITION,
      'read me our position for a mayday; navigation.fix.coordinates; what is our present location',
    ],
    [
      a.DEPTH,
      'how much water have we got underneath; environment.depth.sounderReading; is there enough depth here',
    ],
    [a.AWS, 'wind speed we feel on deck; environment.wind.speedAppearent'],
    [a.AWA, 'how close are we pointing to the apparent wind; sensors.vane.angle'],
    [a.TWD, 'which quarter is the wind from; environment.wind.compassBearing'],
    [a.SEA_TEMPERATURE, 'how is the water for swimming; environment.hull.waterTemp'],
    [['environment.outside.temperature'], 'how chilly is it up top; environment.deck.temperature'],
    [
      ['environment.outside.pressure'],
      'is the barometer dropping; environment.airPressureMillibars',
    ],
    [
      ['environment.inside.freezer.temperature'],
      'is the freezer holding its temperature; galley.freezer.tempC',
    ],
    [
      ['environment.inside.engineRoom.temperature'],
      'propulsion.engineRoom.ambientTemperature; motor compartment heat',
    ],
    [['environment.inside.bilge.level'], 'bilge.mainSump.level'],
    [
      a.CHARGE,
      'how much charge is in the house batteries; electrical.batteries.house.gauge; are the batteries topped up; electrical.houseBank.remainingCapacityPercent',
    ],
    [
      a.battery('house', 'voltage'),
      'electrical.dc.systemVoltage; what are the batteries sitting at in volts',
    ],
    [
      a.battery('house', 'current'),
      'how many amps are coming out of the batteries; electrical.batteries.house.currentDrawAmps',
    ],
    [
      a.battery('house', 'capacity.timeRemaining'),
      'how many hours of battery are left; electrical.batteries.house.timeUntilDischarged',
    ],
    [a.battery('starter', 'voltage'), 'electrical.batteries.ignition.voltage'],
    [a.battery(3, 'voltage'), 'electrical.batteries.anchorWindlass.voltage'],
    [
      a.solar('panelPower'),
      'how many watts are the solar panels bringing in; electrical.solar.regulator.watts',
    ],
    [
      ['electrical.solar.arch.yieldToday'],
      'how much solar have we collected today; electrical.solar.dayTotalKwh',
    ],
    [['electrical.switches.anchorLight.state'], 'electrical.lights.masthead.anchor'],
    [['electrical.switches.bank.0.4.state'], 'is the immersion on; electrical.boiler.relay'],
    [
      a.FUEL,
      'how much fuel is there to get home; tanks.fuel.gaugePercent; are the diesel tanks full',
    ],
    [['tanks.freshWater.0.currentLevel'], 'should we fill the water tanks; tanks.cleanWater.level'],
    [
      ['tanks.blackWater.0.currentLevel'],
      'is it time to empty the holding tank; tanks.toiletWaste.level',
    ],
    [['tanks.wasteWater.0.currentLevel'], 'sink drain tank'],
    [['propulsion.port.revolutions'], 'how fast is the port engine spinning'],
    [a.engines('temperature'), 'are the engines up to temperature'],
    [
      a.engines('runTime'),
      'how long have the engines been run in total; propulsion.main.serviceHours',
    ],
    [a.engines('fuel.rate'), 'propulsion.engine.gallonsPerHour; at what rate are we using diesel'],
    [a.engines('exhaustTemperature'), 'propulsion.main.exhaustGas.tempC'],
    [['steering.rudderAngle'], 'is the rudder centred; steering.rudderReference'],
    [
      ['steering.autopilot.target.headingMagnetic'],
      'what heading is the autopilot holding; autopilot.commandedCourse',
    ],
    [
      ['navigation.courseGreatCircle.nextPoint.distance'],
      'how far away is the waypoint; navigation.goto.distance',
    ],
    [
      ['navigation.courseGreatCircle.crossTrackError'],
      'how far are we from the rhumb line; navigation.offTrackDistance',
    ],
    [['navigation.attitude.roll'], 'how much are we tipping; navigation.bankAngle'],
    [
      ['navigation.gnss.satellites'],
      'how many satellites can the gps see; navigation.gnss.satellitesLocked',
    ],
    [['navigation.anchor.rodeDeployed'], 'anchor.rodeOutMeters'],
    [['navigation.anchor.currentRadius'], 'distance from the anchor drop point'],
    [['navigation.trip.log'], 'navigation.log.trip.nm'],
    [['design.airHeight'], 'how tall is the rig; design.heightAboveWaterline'],
    [['sensors.analog.a3'], 'is the gas about to run out; tanks.calorGas.level'],
    [['sensors.onewire.28ff4c'], 'prop shaft seal temp'],
    [['watermaker.0.productionRate'], 'how much water is the watermaker making'],
    [
      a.NOTHING,
      'is the kettle on; environment.sky.moonPhase; anode wear; electrical.windGenerator.output; how many people are aboard; mainsheet load; is there lightning nearby; satcom data used; environment.seaState.swellPeriod; engine oil quality',
    ],
  ],
  trawler: [
    [
      a.battery(512, 'capacity.dischargeSinceFull'),
      'how many amp hours have we taken out; electrical.batteries.house.ahDrawn',
    ],
    [a.battery(512, 'capacity.stateOfHealth'), 'electrical.batteries.house.condition.health'],
    [['electrical.solar.279.chargingMode'], 'what stage is the solar regulator in'],
    [['electrical.alternators.0.current'], 'is the alternator charging'],
    [
      ['electrical.ac.shore.phase.single.lineNeutralVoltage'],
      'electrical.ac.dock.l1.voltage; harbour power voltage',
    ],
    [['propulsion.0.coolantTemperature'], 'propulsion.main.freshWaterCooling.temperature'],
    [
      ['propulsion.0.fuel.economyRate'],
      'what mileage are we getting from the fuel; propulsion.main.nmPerLitre',
    ],
    [['propulsion.0.boostPressure'], 'how much boost is the turbo making'],
    [['tanks.freshWater.1.currentLevel'], 'water tank at the back'],
    [['environment.tide.timeHigh'], 'when is the top of the tide; what time is high water'],
    [['environment.water.waves.significantHeight'], 'how lumpy is it; what size are the waves'],
    [['environment.outside.horizontalVisibility'], 'environment.visibility.rangeNm'],
    [['environment.sunlight.times.sunrise'], 'when does the sun come up'],
    [['environment.sunlight.times.sunset'], 'how long until sunset'],
    [
      ['navigation.course.calcValues.estimatedTimeOfArrival'],
      'when will we reach the destination; navigation.expectedArrival',
    ],
    [a.NOTHING, 'searchlight bearing; crab pot position; stove temperature'],
  ],
}
