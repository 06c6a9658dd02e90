// Model-labelled guesses that the matcher was tuned on. The tests hold every one of them.
import * as a from './answers.ts'

/** For each boat, rows of the right answers and the guesses that should lead to them. */
export const TUNING = {
  plaka: [
    [
      a.SOG,
      'SOG; speedOverGround; speed over ground; navigation.sog; gps speed; ground speed; navigation/speed_over_ground; speedoverground; spedOverGround; navigation.gps.speed; navigation.speed.overGround; gps.sog; SOG_knots; speed over the bottom; speed over land; speed made good over ground; navigation.spdOvrGnd; navigation.speedOG; navigation.position.speed; $GPRMC speed; GPS-derived speed; speed according to the gps; speed_ovr_ground; navigation.speedOverEarth',
    ],
    [
      a.STW,
      'STW; speed through water; log speed; boatspeed; BSP; VHW; hull speed through the water; environment.water.speed; speed_thru_water; sensors.speedThroughWater; navigation.stw; knotmeter; impeller speed; speed log; speed relative to water; knot log; paddle speed; sensors.paddlewheel.value',
    ],
    [
      a.SPEED,
      'speed; navigation.speed; How fast are we going?; current speed; knots; sensors.speed; how fast are we zipping along; motion.speed; rate of travel; telemetry.speed; navigation.dynamics.speed; cruising speed; navigation.speed.instant; how fast is she going; navigation.kinematics.speed',
    ],
    [
      a.COG,
      'COG; course; navigation.headingTrue; heading; compass heading; navigation.course; track; VTG; what direction are we going; courseOverGround; course_over_ground; navigation.heading; navigation.bearing; TRK; navigation.position.course; where are we heading; bearing of travel',
    ],
    [['navigation.courseOverGroundMagnetic'], 'magnetic course; cog_mag'],
    [
      a.POSITION,
      'position; gps; where are we; GLL; location; navigation.gnss.position; latitude and longitude; gps fix; posiiton; navigation.gps.position; geo position; navigation.ownPosition; last known position; gps_position_decimal; navigation.place; navigation.geoPosition; exact position; navigation.wgs84.position; position report; own ship position; navigation.geo.point',
    ],
    [['navigation.position.latitude'], 'lat; latitude; navigation.latitude'],
    [
      a.DEPTH,
      'depth; sensors.depth; DPT; how deep is it; echo sounder; water depth; depth under keel; navigation.depth; dpeth; airmar.depth; sonar; how shallow is it here; how deep is it here; how much water is under us; how much water do we have under the hull; are we about to run aground',
    ],
    [
      a.AWS,
      'AWS; apparent wind speed; wind.speedApparent; apparentwindspeed; apparent_wind_speed_kts; wind over the deck',
    ],
    [
      a.TWS,
      'TWS; true wind speed; environment.wind.speedOverGround; true windspeed; navigation.wind.speedTrue; real wind speed',
    ],
    [
      a.AWA,
      'AWA; apparent wind angle; relative wind direction; environment.wind.directionApparent; environment.wind.apparentAngle; instruments.awa',
    ],
    [a.TWA, 'TWA; true wind angle; TWD'],
    [
      a.WIND_SPEED,
      'wind speed; wind; how windy is it; breeze; environment.outside.windSpeed; wind gust; wnd spd; beaufort; wind conditions; windspeeed; environment.wind.magnitude; wind intensity',
    ],
    [
      ['navigation.courseRhumbline.crossTrackError'],
      'XTE; cross track error; crosstrack; cross_track; course deviation; navigation.course.xte; track error',
    ],
    [
      ['performance.velocityMadeGood'],
      'VMG; velocity made good; velocity made good to windward; speed to windward; VMG to wind',
    ],
    [['environment.current'], 'current; set and drift; is there any current; tidal current'],
    [['environment.current.drift'], 'drift; environment.current.speed; speed of the current'],
    [
      a.NOTHING,
      'fuel level; battery; rpm; temperature; sea temperature; rudder; engine hours; pressure; water tank; wind generator power; wind chill; pizza; navigation.anchor.position; vessels.urn:mrn:imo:mmsi:230000001.navigation.speedOverGround; rate of turn; pump speed; heel; propulsion.main.revolutions; cabin humidity; autopilot mode; environment.outside.airTemperature; bilge pump status',
    ],
    [[...a.AWA, ...a.TWA], 'wind.degrees; how close to the wind are we'],
  ],
  aava: [
    [
      a.HEADING,
      "heading; HDT; hdg true; magnetic heading; which way is the bow pointing; sensors.compass.heading; haeding; navigation.haedingTrue; ship's head; azimuth; what way are we facing; navigation.bow.direction; navigation.attitude.heading; navigation.attitude.yaw; where is the bow pointing; boat's head",
    ],
    [
      a.COG,
      'cog; course; navigation.courseOverGroundMagnetic; ground track; navigation.courseTrue',
    ],
    [
      a.SEA_TEMPERATURE,
      'water temp; sea temperature; SST; temperature; environment.temperature.water; ocean temperature; is the sea warm enough to swim; watertemp; environment.outside.waterTemperature; environment.waterTemp; sea_temp_c; environment.depth.temperature',
    ],
    [
      ['environment.depth.belowKeel'],
      "DBK; UKC; keel depth; how much water under the keel; depthBelowKeel; under keel clearance; water under the boat's keel; room under the keel; how much clearance do we have",
    ],
    [
      ['environment.depth.belowTransducer'],
      'DBT; depth below transducer; environment.depth.transducer',
    ],
    [['environment.depth.transducerToKeel'], 'depth offset; transducer offset'],
    [
      ['navigation.log'],
      'log; distance travelled; total mileage; VLW; total distance travelled; navigation.log.total; lifetime miles; cumulative distance; distance covered overall; total nautical miles logged',
    ],
    [
      ['navigation.trip.log'],
      'trip log; trip odometer; navigation.trip.distance; trip meter; miles this trip; trip length; trip counter',
    ],
    [['navigation.gnss.satellites'], 'satellites; sat count'],
    [
      ['navigation.gnss.horizontalDilution'],
      'HDOP; gps accuracy; gps.hdop; position accuracy; navigation.position.accuracy; how accurate is the gps',
    ],
    [
      ['navigation.gnss.methodQuality'],
      'fix quality; gps status; gps fix quality; gnss.fixMode; gps lock; type of fix; gps mode',
    ],
    [['navigation.magneticVariation'], 'variation; magvar; compass variation'],
    [
      ['navigation.datetime'],
      'time; ZDA; what time is it; date; navigation.time; environment.time; timestamp; zulu time; navigation.gps.timestamp',
    ],
    [a.AWS, 'true wind speed; wind; wind kts'],
    [a.SET, 'current direction; environment.current.direction'],
    [['name'], 'boat name'],
    [
      a.NOTHING,
      'engine temperature; air temperature; coolant temp; water level; battery temperature; oil temp; barometer; engine water temperature; hot water temperature; distance to waypoint; ais targets; mmsi; battery state of charge; wave height; environment.inside.temperature; generator status; electrical.current; satellite phone; shower water temperature',
    ],
    [
      ['navigation.gnss.satellites', 'navigation.gnss.satellitesInView'],
      'gps.satelliteCount; gps signal; gps satellites locked',
    ],
    [
      ['environment.current.drift', 'environment.current'],
      'tidal stream rate; current rate; environment.waterCurrent.speed',
    ],
    [
      [...a.SET, 'environment.current'],
      'set of the tide; which way is the current running; which way is the tide setting',
    ],
    [
      ['navigation.log', 'navigation.trip.log'],
      'how far have we sailed; distance logged; miles run; how far have we come',
    ],
  ],
  fitted: [
    [
      a.battery('house', 'voltage'),
      'battery voltage; voltage; volts; house volts; electrical.batteries.service.voltage; electrical.batteries.lithium.voltage; batt v; batteryvoltage; main battery voltage; power.battery.voltage; batery voltge; power.dc.voltage; supply voltage; electrical.batteries.deepCycle.voltage; electrical.batteries.cabin.voltage; electrical.batteries.inverter.voltage',
    ],
    [
      a.CHARGE,
      'SOC; state of charge; battery level; battery; battery status; how much battery is left; electrical.batteries.0.capacity.stateOfCharge; house battery charge; electrical.battery.soc; how full are the batteries; domestic battery charge; power.batteries.soc; how much power is left in the batteries; battery life; battery fullness; battery condition; are the batteries nearly empty; depth of discharge',
    ],
    [
      a.battery('house', 'current'),
      'battery current; amps; current of the house battery; are the batteries charging; electrical.load; power consumption; electrical.consumption; how much current is the boat using',
    ],
    [a.battery('house', 'temperature'), 'battery temp; electrical.batteries.0.temperature'],
    [
      a.battery('house', 'capacity.timeRemaining'),
      'battery time remaining; battery runtime; how long will the battery last; when will the battery be flat; electrical.batteries.house.capacity.hoursRemaining',
    ],
    [
      a.battery('starter', 'voltage'),
      'starter battery; start battery voltage; electrical.batteries.engine.voltage; electrical.batteries.1.voltage; engine battery voltage; motor battery volts; engine start battery; starter bank',
    ],
    [a.battery(2, 'capacity.stateOfCharge'), 'bow thruster battery charge; battery 2 soc'],
    [
      a.battery(3, 'voltage'),
      'windlass battery; electrical.batteries.windlass.voltage; anchor battery voltage; capstan battery; winch battery; electrical.batteries.anchorWindlass.voltage',
    ],
    [
      a.solar('panelPower'),
      'solar; solar power; electrical.solar.main.power; pv output; solar watts; mppt power; electrical.solar.power; mppt.power; power from the sun; electrical.chargers.solar.power; sun power',
    ],
    [a.solar('current'), 'solar current; solar charging current; electrical.solar.outputCurrent'],
    [['electrical.solar.bimini.panelPower'], 'bimini panel power'],
    [
      ['electrical.solar.arch.yieldToday'],
      'solar yield; how much solar did we make today; solar total today; daily solar production',
    ],
    [['electrical.chargers.shore.current'], 'battery charger amps; shore charger current'],
    [
      ['electrical.inverters.main.ac.lineNeutralVoltage'],
      'AC voltage; inverter voltage; inverter output voltage; mains volts; socket voltage',
    ],
    [
      a.FUEL,
      'fuel; fuel level; diesel; how much diesel do we have left; tanks.fuel.level; feul level; tanks.diesel.0.currentLevel; propulsion.fuel.level; tanks.gasoil.level; tanks.fuel.keel.currentLevel; fuel dipstick; bunkers',
    ],
    [a.fuel(0), 'port fuel tank; tanks.fuel.port.currentLevel; left tank diesel'],
    [
      ['tanks.fuel.0.capacity', 'tanks.fuel.1.capacity'],
      'fuel tank size; fuel capacity; how much diesel can we carry; how big is the fuel tank; max fuel volume',
    ],
    [
      ['tanks.freshWater.0.currentLevel'],
      'water tank; fresh water; water level; how much water do we have left; tanks.freshWater.1.currentLevel; tanks.water.level; tanks.fresh_water.main.currentLevel; tanks.freshwater.1.level; water stores',
    ],
    [
      ['tanks.blackWater.0.currentLevel'],
      'holding tank; black water; toilet tank; sewage tank; heads tank; do we need a pump out; sanitation tank; tanks.effluent.level; loo tank; WC tank level; is the head tank full',
    ],
    [
      ['tanks.wasteWater.0.currentLevel'],
      'grey water; gray water tank; gray water; tanks.waste.0.currentLevel; dirty water tank',
    ],
    [
      a.engines('revolutions'),
      'RPM; engine speed; revs; propulsion.engine1.rpm; engine; propulsion.yanmar.revolutions; propulsion.main.rpm; propulsion.0.revolutions; propulsion.diesel.rpm; engine rotations; propulsion.main.rps; idle speed',
    ],
    [
      ['propulsion.starboard.temperature'],
      'starboard engine temp; propulsion.1.temperature; propulsion.stbd.coolantTemperature',
    ],
    [
      a.engines('temperature'),
      'engine temperature; coolant temp; engine water temp; is the engine overheating; propulsion.engine1.temp; motor heat; cylinder head temperature; coolant; engine heat; propulsion.main.coolant',
    ],
    [a.engines('oilPressure'), 'oil pressure; propulsion.main.oil.pressure'],
    [
      a.engines('runTime'),
      'engine hours; running hours; engine run time; engine_runtime; engine uptime; hours since new; hours counter; hours run',
    ],
    [
      a.engines('fuel.rate'),
      'fuel consumption; fuel flow; litres per hour; tanks.fuel.consumption; how much diesel are we using; current fuel use; l/h; liters an hour; how fast are we using fuel',
    ],
    [a.engines('engineLoad'), 'engine load; engine loading'],
    [
      a.engines('transmission.gear'),
      'gear; are we in gear; propulsion.main.gearbox; are we in neutral; ahead or astern; shift position; are the engines in reverse',
    ],
    [['navigation.attitude.roll'], 'heel; roll; heel angle; navigation.roll'],
    [['navigation.headingTrue'], 'true heading; HDT'],
    [['navigation.leewayAngle'], 'leeway; performance.leeway; side slip'],
    [
      ['steering.rudderAngle'],
      'rudder; RSA; navigation.rudderAngle; navigation.rudder; how far over is the helm',
    ],
    [
      ['steering.autopilot.state'],
      'autopilot; pilot status; is the autohelm on; navigation.autopilot.mode; AP status',
    ],
    [
      ['steering.autopilot.target.headingMagnetic'],
      'autopilot heading; target heading; locked heading; pilot locked heading; what heading is the autopilot holding',
    ],
    [
      ['navigation.courseGreatCircle.nextPoint.distance'],
      'distance to waypoint; distance to go; navigation.course.nextPoint.distance; how far to the next mark; how far to go; RNG; distance left to run; how far to the next turn point',
    ],
    [
      ['navigation.courseGreatCircle.nextPoint.bearingTrue'],
      'BTW; bearing to the mark; course to waypoint; heading to next mark',
    ],
    [
      ['navigation.courseGreatCircle.nextPoint.timeToGo'],
      'TTG; ETA; when will we arrive; time to waypoint; navigation.course.timeToGo; ETE; time en route; how much longer; time until arrival; minutes to waypoint; are we there yet',
    ],
    [a.TWD, 'TWD; wind direction; MWD; wind_dir_true; environment.wind.from'],
    [
      ['environment.outside.pressure'],
      'barometer; baro; air pressure; pressure; weather.pressure; environment.atmosphere.pressure; station pressure; hectopascals',
    ],
    [
      ['environment.outside.temperature'],
      'air temp; outside temperature; ambient temperature; weather.temperature; cockpit temperature',
    ],
    [
      ['environment.outside.relativeHumidity'],
      'humidity; environment.outside.humidity; RH outside',
    ],
    [['environment.inside.mainCabin.temperature'], 'cabin temperature; salon temp'],
    [['environment.inside.temperature'], 'inside temp; inside air temperature'],
    [
      ['environment.inside.refrigerator.temperature'],
      'fridge; fridge temp; refridgerator temperature; chiller temperature; cold box temp; reefer temp',
    ],
    [['environment.inside.freezer.temperature'], 'freezer; deep freeze'],
    [
      ['environment.inside.engineRoom.temperature'],
      'engine room temperature; engine bay temperature; machinery space temperature; engine compartment heat; motor room temperature',
    ],
    [
      ['environment.inside.heating.target'],
      'thermostat; heating setpoint; heater setpoint; what is the heating set to; diesel heater setting; climate.setpoint',
    ],
    [
      ['navigation.anchor.maxRadius'],
      'anchor alarm radius; max anchor radius; navigation.anchor.radiusLimit; swing circle limit; anchor alarm distance; anchor guard zone',
    ],
    [
      ['navigation.anchor.currentRadius'],
      'distance from anchor; are we dragging; navigation.anchor.distance; is the anchor holding; how far have we swung',
    ],
    [
      ['navigation.anchor.rodeDeployed'],
      'rode; anchor chain length; windlass.chainLength; anchor cable out; length of warp; anchor line length; windlass counter',
    ],
    [
      ['electrical.switches.anchorLight.state'],
      'anchor light; electrical.lights.anchor.state; electrical.lights.anchor; navigation.lights.anchor; all-round white light; mooring light; anchor lamp',
    ],
    [
      ['electrical.switches.navigationLights.state'],
      'nav lights; are the running lights on; navigation.lights; sidelights; position lights',
    ],
    [['electrical.switches.deckLight.state'], 'deck lights; deck floodlight'],
    [
      ['electrical.switches.bilgePump.state'],
      'bilge pump; is the bilge pump running; bilge_pump_running',
    ],
    [
      ['electrical.switches.bank.0.4.state'],
      'water heater; boiler; electrical.switches.waterHeater.state; immersion heater',
    ],
    [
      ['environment.inside.bilge.level'],
      'bilge; is there water in the bilge; bilge water height; bilge depth; are we taking on water; flooding',
    ],
    [['notifications.bilge'], 'bilge alarm'],
    [
      ['design.draft', 'design.draft.maximum'],
      'draft; how much do we draw; vessel.draft; how deep is the keel; design.keel.depth',
    ],
    [
      ['design.length', 'design.length.overall'],
      'LOA; boat length; overall length; vessel.dimensions.length; how long are we; boat size',
    ],
    [['design.beam'], 'beam; how wide is the boat; boat width; breadth'],
    [
      ['design.airHeight'],
      'air draft; height above water; how tall is the mast; overhead clearance; will we fit under the bridge; masthead height; height of the boat; design.height; mast clearance',
    ],
    [['communication.callsignVhf'], 'call sign; radio call letters'],
    [['sensors.analog.a3'], 'propane; LPG level; gas bottle; cooking gas left'],
    [
      ['sensors.onewire.28ff4c'],
      'stern gland; gland temperature; stuffing box temperature; shaft seal temp',
    ],
    [
      ['watermaker.0.productionRate'],
      'watermaker output; water maker flow; desalinator output; watermaker litres per hour; reverse osmosis output; watermaker litres; RO flow; desalination rate',
    ],
    [
      ['rigging.forestay.tension'],
      'forestay; forstay tension; sensors.loadCell.forestay; rig tension; rig load; rigging.headstay.load; forestay pin load; how tight is the forestay; sails.forestay.tension; load on the headstay; jibstay tension',
    ],
    [
      a.NOTHING,
      'genset hours; engine vibration; spreader light; bait well level; oven temperature; swell height; rainfall; radar; smoke detector; lube oil tank level; shroud tension; what is the wifi password; environment.outside.uvIndex; wind generator output; environment.tide.heightNow; propulsion.port.boostPressure; tanks.liveWell.0.currentLevel; starlink signal strength; hatch open; tanks.ballast.level; environment.outside.illuminance; dinghy position; environment.moon.phase; propulsion.port.coolantPressure; propulsion.port.intakeManifoldTemperature; safety.epirb.battery; phone battery; steering.thruster.state; propeller pitch; fish count; lightning; snow depth; propulsion.port.drive.trimState',
    ],
    [['electrical.solar.bimini.current'], 'bimini panel amps'],
    [
      ['electrical.chargers.shore.chargingMode'],
      'electrical.chargers.0.mode; bulk or absorption; charging phase',
    ],
    [['electrical.inverters.main.ac.realPower'], 'AC watts; 230V load'],
    [a.fuel(1), 'stbd fuel tank'],
    [['propulsion.starboard.revolutions'], 'propulsion.stbd.rpm'],
    [['propulsion.port.oilPressure'], 'propulsion.port.oil.press'],
    [a.engines('exhaustTemperature'), 'engine.exhaust.temp; pyrometer'],
    [
      a.engines('state'),
      'propulsion.main.status; engine on; are the motors off; are the engines started; has the engine stopped; ignition',
    ],
    [
      ['navigation.attitude.pitch', 'navigation.attitude'],
      'imu.pitch; fore and aft trim; bow up angle',
    ],
    [
      ['navigation.rateOfTurn'],
      'navigation.turnRate; how fast are we turning; navigation.angularVelocity; swing rate',
    ],
    [['navigation.anchor.position'], 'anchor.location; anchor drop point; anchorage position'],
    [['watermaker.0.salinity'], 'watermaker TDS; watermaker water quality'],
    [
      ['electrical.switches.steamingLight.state'],
      'masthead light; motoring light; is the steaming light lit',
    ],
    [['environment.inside.relativeHumidity'], 'humidity below'],
    [
      ['environment.inside.mainCabin.temperature', 'environment.inside.temperature'],
      'living area temperature; how warm is it below; lounge temperature',
    ],
    [
      ['navigation.attitude.roll', 'navigation.attitude'],
      'sensors.gyro.roll; how far are we heeled over',
    ],
    [['navigation.state'], 'are we under way'],
    [
      a.battery(2, 'voltage', 'capacity.stateOfCharge'),
      'bow battery; electrical.batteries.bow.capacity.stateOfCharge',
    ],
    [
      ['navigation.courseGreatCircle.crossTrackError'],
      'are we on track; distance off the rhumb line; lateral error',
    ],
    [['navigation.magneticVariation'], 'navigation.compass.variation'],
    [
      ['tanks.freshWater.0.capacity'],
      'how much water does the tank hold; how big is the water tank',
    ],
  ],
  trawler: [
    [['navigation.course.calcValues.distance'], 'miles to go'],
    [['navigation.course.calcValues.estimatedTimeOfArrival'], 'when do we get there'],
    [['navigation.course.calcValues.bearingTrue'], 'what should I steer'],
    [['navigation.course.calcValues.velocityMadeGood'], 'closing speed to waypoint; WCV'],
    [['navigation.destination.commonName'], 'where are we going'],
    [['navigation.magneticDeviation'], 'compass deviation; compass error'],
    [['navigation.gnss.antennaAltitude'], 'navigation.position.altitude'],
    [['navigation.gnss.positionDilution'], 'PDOP'],
    [['navigation.headingMagnetic'], 'navigation.orientation.heading; compass course'],
    [a.SOG, 'navigation.motion.sog; speed in km/h'],
    [a.POSITION, 'vessel.geo'],
    [['environment.depth.belowSurface'], 'bathymetry'],
    [['environment.wind.gust'], 'max wind speed; peak wind'],
    [['environment.wind.directionMagnetic'], 'wind from; which way is the wind blowing'],
    [
      ['environment.water.waves.significantHeight'],
      'sea state; how big are the waves; how rough is it',
    ],
    [
      ['environment.outside.illuminance'],
      'lux; light level outside; brightness outside; ambient light',
    ],
    [['environment.outside.horizontalVisibility'], 'how far can we see; is it foggy; weather.vis'],
    [
      ['environment.outside.precipitationVolume'],
      'rainfall; is it raining; rain gauge; environment.rain',
    ],
    [['environment.outside.cloudCover'], 'overcast'],
    [
      ['environment.outside.pressure'],
      'sensors.bme280.pressure; mbar; inHg; the glass; pressure trend; MSLP',
    ],
    [['environment.outside.temperature'], 'sensors.bme280.temperature; environment.weather.tempC'],
    [['environment.inside.pilothouse.temperature'], 'wheelhouse temperature'],
    [['environment.inside.forwardCabin.temperature'], 'v-berth temperature'],
    [['environment.inside.galley.temperature'], 'kitchen temperature'],
    [['environment.tide.heightNow'], 'tide level; environment.tide.current.height'],
    [['environment.tide.timeHigh'], 'when is high tide; time of high water'],
    [['environment.tide.timeLow'], 'when is low water; low tide time'],
    [['environment.tide.heightHigh'], 'high tide height'],
    [['environment.tide.heightLow'], 'height at low water'],
    [['environment.sunlight.times.sunset'], 'when does the sun set; environment.sun.set; sundown'],
    [['environment.rpi.cpu.temperature'], 'raspberry pi temperature; processor temperature'],
    [
      a.battery(512, 'voltage'),
      'power.batteries.house.volts; energy.battery.voltage; bus voltage; Vbat; lifepo4 voltage',
    ],
    [
      a.battery(512, 'capacity.stateOfCharge'),
      'power.battery.level; energy.battery.soc; battery capacity percent',
    ],
    [
      a.battery(512, 'current'),
      'net amps; discharge current; power.battery.current; battery charge rate',
    ],
    [a.battery(512, 'power'), 'house power consumption'],
    [a.battery(512, 'capacity.nominal'), 'rated battery capacity'],
    [a.battery(512, 'capacity.dischargeSinceFull'), 'consumed amp hours; Ah used'],
    [['electrical.solar.279.panelPower'], 'solar input; energy.solar.production'],
    [['electrical.solar.279.chargingMode'], 'solar charge stage'],
    [['electrical.alternators.0.current'], 'alt current; propulsion.main.alternator.current'],
    [
      ['electrical.alternators.0.voltage'],
      'propulsion.main.alternatorVoltage; engine charging voltage',
    ],
    [['electrical.ac.shore.phase.single.lineNeutralVoltage'], 'mains voltage; are we plugged in'],
    [['electrical.generators.0.total.realPower'], 'gen kW; genny power'],
    [['electrical.generators.0.runTime'], 'propulsion.generator.runTime'],
    [['electrical.switches.searchlight.state'], 'search light'],
    [['electrical.switches.wipers.state'], 'windscreen wipers'],
    [['propulsion.0.revolutions'], 'how fast is the engine turning; crankshaft speed'],
    [
      ['propulsion.0.coolantTemperature'],
      'engine temperature; ECT; how hot is the engine; jacket water temperature; engine block temp; antifreeze temperature',
    ],
    [['propulsion.0.boostPressure'], 'manifold pressure'],
    [['propulsion.0.intakeManifoldTemperature'], 'intake air temperature'],
    [['propulsion.0.runTime'], 'how long has the engine been running'],
    [['propulsion.0.fuel.rate'], 'diesel l/h'],
    [['propulsion.0.fuel.used'], 'fuel consumed; total fuel burned'],
    [['propulsion.0.fuel.economyRate'], 'mpg; miles per gallon; fuel efficiency'],
    [['propulsion.0.transmission.oilTemperature'], 'gear oil temperature'],
    [a.FUEL, 'do we need to refuel; tanks.fuel.ratio'],
    [['tanks.freshWater.0.currentLevel'], 'water supply; FW tank; domestic water level'],
    [['tanks.liveWell.0.temperature'], 'live well water temperature'],
    [
      ['tanks.wasteWater.0.currentLevel'],
      'waste tank; tanks.waste.level; sullage; shower sump tank',
    ],
    [['steering.rudderAngle'], 'rudder feedback; steering.position; rudder deflection'],
    [['steering.autopilot.state'], 'steering.mode'],
    [['steering.autopilot.target.headingTrue'], 'heading to steer'],
    [['design.displacement'], 'boat weight; how heavy is the boat; tonnage'],
    [['environment.heave'], 'vertical motion'],
    [
      a.NOTHING,
      'propulsion.0.exhaustTemperature; propulsion.0.oilLevel; engine oil temperature; battery temperature; freezer temperature; fridge; engine room temperature; bilge level; inverter power; propane; water pressure; hydraulic oil temperature; throttle position; stabilizer angle; anchor light; thruster current; shaft rpm; air conditioning; tyre pressure; wind turbine amps; fuel temperature; raw water flow; cabin CO2; sail area; ice maker; VHF channel; tanks.fuel.0.temperature; windlass current; mast rotation; autopilot current; pitch; solar panel temperature; moon rise; water quality; air quality; fuel price; battery cycles',
    ],
  ],
}
