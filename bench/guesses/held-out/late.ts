// Model-labelled guesses, written once tuning had ended. Look only at their total.
import * as a from '../answers.ts'

export const LATE = {
  plaka: [
    [
      a.SOG,
      'navigation.overground.speed; sog_kts; navigation.gps.speedOverGround; speed across the ground; navigation.speedOverGruond',
    ],
    [
      a.STW,
      'navigation.water.speed; boat speed through water; navigation.speed_through_water_kn; sensors.stw',
    ],
    [a.SPEED, 'navigation.boatVelocity; present speed; what speed are we doing; ship.speed.knots'],
    [
      a.COG,
      'navigation.gnss.course; cog_true_deg; navigation.trackAngleTrue; what is our course over ground; sensors.heading.true',
    ],
    [
      a.POSITION,
      "navigation.gps.location; vessel coordinates; what's our lat and lon; navigation.latitudeLongitude",
    ],
    [
      a.DEPTH,
      'sensors.depth.meters; environment.depth.underBoat; how deep is the sea here; depth-sounder; navigation.waterdepth',
    ],
    [a.AWS, 'environment.wind.apparentVelocity; AWS knots; wind_speed_apparent_ms'],
    [a.TWS, 'sensors.wind.trueSpeed; what is the true wind speed now'],
    [a.AWA, 'wind.apparent_angle_deg; environment.wind.angleRelative'],
    [
      a.NOTHING,
      'environment.sea.temp; electrical.batteries.main.voltage; propulsion.port.revolutions; diesel remaining; outside air pressure; steering.autopilot.state; holding tank level',
    ],
  ],
  aava: [
    [
      a.HEADING,
      'navigation.compass.heading; heading_true_deg; which way is she pointing; sensors.gyro.heading',
    ],
    [
      a.SEA_TEMPERATURE,
      'environment.sea.surfaceTemp; what temperature is the sea; ocean temp celsius',
    ],
    [
      ['environment.depth.belowKeel'],
      'navigation.underKeelClearance; depth left under the keel; environment.depth.belowKell',
    ],
    [['navigation.trip.log'], 'navigation.trip.distanceRun; trip mileage'],
    [
      ['navigation.gnss.satellites', 'navigation.gnss.satellitesInView'],
      'sensors.gps.satellites; satellite count; gnss.sats',
    ],
    [['navigation.magneticVariation'], 'navigation.declination; mag_variation_deg'],
    [
      ['environment.current.drift', 'environment.current'],
      'environment.tidalCurrent.speed; drift rate',
    ],
    [['navigation.datetime'], 'gnss.utcTime; navigation.currentTime'],
    [a.NOTHING, 'engine revs; fridge temperature; navigation.attitude.roll'],
  ],
  fitted: [
    [
      a.CHARGE,
      "electrical.batteries.service.soc; house_battery_percent; what's the state of the house battery; electrical.battery.chargeLevel",
    ],
    [
      a.battery('house', 'voltage'),
      'electrical.batteries.leisure.volts; sensors.battery.voltage; hosue battery voltage',
    ],
    [a.battery('house', 'current'), 'electrical.battery.amps; service battery current'],
    [a.battery('starter', 'voltage'), 'electrical.batteries.crank.voltage; starter_batt_volts'],
    [
      a.solar('panelPower'),
      'electrical.solar.mppt1.power; solar panel output; how many watts from solar',
    ],
    [a.FUEL, 'tanks.fuel.main.percent; fuelLevel; how full are the fuel tanks; sensors.fuel.level'],
    [a.fuel(1), 'starboard diesel level'],
    [
      ['tanks.freshWater.0.currentLevel'],
      'tanks.water.fresh.level; freshWaterLevel; how much drinking water is there',
    ],
    [['tanks.blackWater.0.currentLevel'], 'tanks.septic.level; black tank'],
    [
      a.engines('revolutions'),
      'propulsion.engine.main.rpm; engineRpm; what revs is the motor doing',
    ],
    [['propulsion.port.temperature'], 'port engine coolant; propulsion.left.temperature'],
    [a.engines('oilPressure'), 'sensors.engine.oilPressure; is the oil pressure ok'],
    [a.engines('runTime'), 'propulsion.main.runHours; total engine hours'],
    [a.engines('fuel.rate'), 'engine.fuel.lph; rate of fuel consumption'],
    [['environment.outside.pressure'], 'environment.weather.pressure; barometer reading hpa'],
    [['environment.outside.temperature'], 'weather.airTemp; temperature outdoors'],
    [
      ['environment.inside.refrigerator.temperature'],
      'sensors.fridge.temperature; refrigerator temp',
    ],
    [['environment.inside.relativeHumidity'], 'indoor humidity'],
    [a.TWD, 'weather.wind.direction; true wind from'],
    [['navigation.attitude.roll', 'navigation.attitude'], 'sensors.heel; degrees of heel'],
    [['steering.rudderAngle'], 'sensors.rudder.angle; rudder_pos'],
    [['steering.autopilot.state'], 'autopilot.isEngaged; what mode is the autopilot in'],
    [
      ['navigation.courseGreatCircle.nextPoint.distance'],
      'navigation.route.distanceToNext; nm to waypoint',
    ],
    [['navigation.anchor.rodeDeployed'], 'anchor.chainDeployed'],
    [['electrical.switches.navigationLights.state'], 'lights.navigation.status'],
    [['electrical.switches.bilgePump.state'], 'sensors.bilgePump.on'],
    [['design.draft', 'design.draft.maximum'], 'vessel.dimensions.draft'],
    [['sensors.analog.a3'], 'propane tank level'],
    [['watermaker.0.productionRate'], 'watermaker.outputRate'],
    [
      a.NOTHING,
      'environment.water.waveHeight; propulsion.generator.rpm; electrical.wind.power; sensors.smoke; tanks.oil.level; environment.outside.rainRate; radar.status; sails.jib.state; ozone; davit load',
    ],
  ],
}
