// Model-labelled guesses for tuning. The tests hold every one of them.
import * as a from '../answers.ts'

export const FOURTH = {
  fitted: [
    [
      a.SOG,
      'navigation.speedOverGround.current; telemetry/gps/speed_kn; navigation.absoluteSpeed; what speed are we making good over the ground',
    ],
    [
      a.STW,
      'navigation.speedRelativeToWater; navigation.thruWaterSpd; what does the log read in knots',
    ],
    [
      a.COG,
      'navigation.trackMadeGood; navigation.cog_degrees_true; what course are we actually making',
    ],
    [
      ['navigation.headingMagnetic'],
      'navigation.heading_mag_deg; navigation.headingMagentic; electronic compass',
    ],
    [
      a.POSITION,
      'navigation.gpsFix.position; our lat and long please; navigation.lastKnownLocation',
    ],
    [
      ['environment.depth.belowKeel'],
      'environment.keel.clearanceMeters; depthBelowKeal; how much room is there below the keels',
    ],
    [
      ['environment.depth.belowSurface'],
      'environment.depth.fromWaterline; total water depth from the surface',
    ],
    [a.AWS, 'environment.apparentWind.knots; aparent windspeed'],
    [
      a.TWD,
      'environment.wind.fromDirection; meteorological wind direction; wind.cardinalDirection',
    ],
    [
      a.SEA_TEMPERATURE,
      'environment.waterTemperatureCelsius; sensors.thruHull.temperature; environment.water.temprature',
    ],
    [['environment.outside.pressure'], 'environment.outside.stationPressure; barometric trend'],
    [['environment.inside.engineRoom.temperature'], 'environment.engineroom.ambient; ER temp'],
    [
      ['environment.inside.freezer.temperature'],
      'environment.inside.freezer.currentTemp; freezer box degrees',
    ],
    [
      a.CHARGE,
      'electrical.houseBattery.chargePercent; how much is left in the batteries; electrical.batteries.lithium.remainingCharge; batt%',
    ],
    [
      a.battery('house', 'voltage'),
      'electrical.batteries.house.volatge; electrical.mainBus.volts; ships voltage',
    ],
    [
      a.battery('house', 'current'),
      'electrical.batteries.house.currentAmps; how much are we drawing from the batteries',
    ],
    [
      a.battery('house', 'capacity.timeRemaining'),
      'electrical.batteries.house.estimatedRuntime; battery.hoursToGo',
    ],
    [a.battery(3, 'voltage'), 'electrical.batteries.windlass.volts'],
    [['electrical.solar.arch.yieldToday'], 'electrical.solar.todayWh; daily solar production'],
    [['electrical.solar.arch.panelPower'], 'power from the arch panels'],
    [['electrical.inverters.main.ac.frequency'], 'electrical.ac.outputFrequency'],
    [
      ['electrical.switches.anchorLight.state'],
      'did we leave the anchor light on; electrical.switches.anchor_lamp',
    ],
    [['electrical.switches.bank.0.4.state'], 'hot water switch'],
    [a.fuel(1), 'tanks.fuel.starboardTank.percentage; tanks.fuel.tank2.level'],
    [
      ['tanks.freshWater.0.currentLevel'],
      'tanks.drinkingWater.remaining; water tank gauge; tanks.freshWater.main.percentageFull',
    ],
    [['tanks.freshWater.0.capacity'], 'how much does the water tank hold'],
    [
      ['tanks.blackWater.0.currentLevel'],
      'tanks.holdingTank.aft.fullness; is the toilet tank nearly full',
    ],
    [['propulsion.port.runTime'], 'propulsion.port.engineHoursTotal; hours on the left engine'],
    [['propulsion.starboard.oilPressure'], 'propulsion.starboard.lubeOil.pressureBar'],
    [
      a.engines('temperature'),
      'propulsion.main.cylinderTemp; are the engines running hot; motor.temp_f',
    ],
    [a.engines('fuel.rate'), 'propulsion.fuelBurnRate; how thirsty are the engines'],
    [a.engines('transmission.gear'), 'propulsion.port.gearPosition; forward or reverse'],
    [['steering.rudderAngle'], 'steering.wheel.angle; where is the rudder'],
    [
      ['navigation.courseGreatCircle.nextPoint.distance'],
      'navigation.activeRoute.distanceToNextWaypoint; navigation.leg.remainingDistance',
    ],
    [['navigation.courseGreatCircle.nextPoint.timeToGo'], 'navigation.eta'],
    [['navigation.anchor.position'], 'where did we drop the anchor; anchor.dropLocation'],
    [['navigation.anchor.rodeDeployed'], 'navigation.anchor.chainLength; metres of chain paid out'],
    [['navigation.trip.log'], "today's run; navigation.tripMeter"],
    [['design.airHeight'], 'will we fit under the bridge'],
    [['sensors.onewire.28ff4c'], 'is the stern gland running hot'],
    [['watermaker.0.salinity'], 'watermaker ppm'],
    [
      a.NOTHING,
      'fuel filter pressure; fuel valve; is the fuel pump on; engine mounts; battery fuse; anchor weight; water heater temperature; fridge door; autopilot motor temperature; solar panel tilt; wind generator rpm; depth alarm threshold; rudder load; diesel price; water maker membrane pressure',
    ],
  ],
  aava: [
    [a.DEPTH, 'navigation.depth.meters; what is the sounder showing'],
    [a.SEA_TEMPERATURE, 'environment.lake.temperature; bathing temperature'],
    [['navigation.datetime'], 'navigation.gnss.timeUtc; what is the date'],
    [a.WIND_SPEED, 'how strong is the breeze; environment.wind.speedMs'],
    [
      a.NOTHING,
      'environment.air.temp; electrical.solar.watts; fuel range; cabin pressure; wave direction; propulsion.main.throttle',
    ],
  ],
  trawler: [
    [a.battery(512, 'capacity.stateOfCharge'), 'electrical.batteries.256.soc; domestic bank level'],
    [a.battery(512, 'capacity.dischargeSinceFull'), 'electrical.batteries.house.consumedAh'],
    [
      ['electrical.solar.279.chargingMode'],
      'electrical.solar.0.controllerMode; is the solar in bulk or float',
    ],
    [['electrical.alternators.0.current'], 'what is the alternator putting in'],
    [['electrical.generators.0.runTime'], 'electrical.generator.main.engineHours'],
    [['propulsion.0.coolantTemperature'], 'propulsion.main.temperature; engine water temp'],
    [['propulsion.0.engineTorque'], 'propulsion.main.torquePercent'],
    [['propulsion.0.fuel.pressure'], 'fuel rail pressure'],
    [['tanks.lubrication.0.currentLevel'], 'lube oil tank'],
    [['tanks.liveWell.0.temperature'], 'bait tank temp'],
    [['environment.outside.cloudCover'], 'weather.clouds.percent; sky cover'],
    [['environment.outside.apparentWindChillTemperature'], 'weather.feelsLike'],
    [['environment.water.salinity'], 'how salty is the sea'],
    [['environment.tide.heightHigh'], 'how high is the next high tide'],
    [['environment.inside.forwardCabin.temperature'], "fo'c'sle temperature"],
    [
      ['navigation.course.calcValues.crossTrackError'],
      'navigation.courseRhumbline.crossTrackError',
    ],
    [['steering.autopilot.state'], 'is the pilot in standby'],
    [a.NOTHING, 'tide station name; hydraulic pressure; hold temperature; wind angle alarm'],
  ],
  sportfisher: [
    [['electrical.switches.bank.1.3.state'], 'is the ice machine on'],
    [['environment.inside.salon.co2'], 'cabin co2 level'],
    [['sensors.door.1.open'], 'transomDoorOpen'],
    [['sensors.esp1.in0'], 'bilge float switch'],
    [['networking.lte.rssi'], 'do we have mobile reception'],
    [['propulsion.starboard.runTime'], 'propulsion.1.runTime'],
    [['tanks.blackWater.23.currentLevel'], 'tanks.blackWater.0.currentLevel'],
    [a.battery(277, 'current'), 'lithium amps'],
    [a.NOTHING, 'moon rise time; door lock battery'],
  ],
}
