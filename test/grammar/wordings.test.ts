// Wordings and their calls. To add a wording, add its template and a line here.
import { describe, expect, it } from 'vitest'
import { meaningOf, rows } from './meaning.ts'

const WORDINGS = {
  'what an instrument reads': `
    What are we doing over the ground? → read_sensor(speed over ground)
    true wind? → read_sensor(true wind)
    Has the start battery got enough volts in it? → read_sensor(start battery voltage)
    Remind me of our call sign → read_sensor(call sign)
    What's the state of charge? → read_sensor(state of charge)
    How many amps are we pulling out of the battery? → read_sensor(battery current)
    Which way's the bow pointing? → read_sensor(heading)
    How fast are we going? → read_sensor(speed)
    Where on earth are we? → read_sensor(position)
    How hot has it got in the engine room? → read_sensor(engine room temperature)
    How much water have we got under us? → depth_state()
    Any danger of running aground? → get_active_alarms(topic=depth)
    How many hours are on the port engine? → read_sensor(port engine hours)
    oil pressure on the stbd engine → read_sensor(oil pressure on starboard engine)
    freezer temp pls → read_sensor(freezer temp)
    Did I leave the deck light on? → read_sensor(deck light state)
    What's it blowing out there? → read_sensor(wind)
    Which tack are we on? → read_sensor(tack)
    what's the depth under the keel in feet → read_sensor(depth under keel, unit=feet)
    how much diesel's left? → read_sensor(total fuel)
    How many litres of drinking water are left? → read_sensor(total fresh water, unit=litres)
    What's the house bank at → read_sensor(house battery)
    battery levels → battery_state()
    Are we plugged in? → read_sensor(shore power)
    what is the leeway → read_sensor(leeway)
    navigation.speedOverGround → read_sensor(navigation.speedOverGround)`,
  'indirect questions': `
    Tell me where the nearest ship is → get_nearby_vessels(vessel=nearest, want=where)
    any idea when high tide is → get_outlook(about=high_water)
    can you check if the anchor light is on → read_sensor(anchor light state)
    I was wondering how the batteries are doing → battery_state()`,
  'several things at once': `
    right were leaving at ten give me fuel water batteries and wind → read_sensor(fuel) read_sensor(fresh water) battery_state() read_sensor(wind)
    whats our speed whats the depth any ships around → read_sensor(speed) depth_state() get_nearby_vessels()
    wind speed wind direction depth boat speed → read_sensor(wind speed) read_sensor(wind direction) depth_state() read_sensor(boat speed)
    port engine temp oil pressure and hours → read_sensor(port engine temp) read_sensor(port engine oil pressure) read_sensor(port engine hours)
    whats the air and water temperature → read_sensor(outside temperature) read_sensor(sea temperature)
    how much fuel and water have we got left → read_sensor(total fuel) read_sensor(total fresh water)
    what was the wind and the barometer at midnight → get_history(wind speed, at=midnight) get_history(barometer, at=midnight)
    how far did we go yesterday and how much fuel did we use → get_history(distance run, want=total, period=yesterday) get_history(fuel, want=total, period=yesterday)
    wheres the tanker whats her name and is she going to hit us → get_nearby_vessels(vessel=tanker, want=where) get_nearby_vessels(vessel=tanker, want=identity) get_nearby_vessels(vessel=tanker, want=risk)
    Will we fit under the bridge? What's our air draft? → ? read_sensor(air draft)`,
  'the way ahead': `
    When do we get in? → get_route(want=eta)
    How far is Cowes? → get_route(want=distance, to=Cowes)
    What should I steer for the next mark? → get_route(want=next)
    when is high tide tomorrow → get_outlook(about=high_water, day=tomorrow)
    What time does it get dark tonight? → get_outlook(about=dusk, day=tonight)
    will the wind pick up tonight → get_outlook(about=weather, day=tonight)
    Will we still be afloat at low water? → work_out(sum=depth_at_tide, tide=low)`,
  'is all well': `
    all ok? → get_active_alarms()
    What's that beeping? → get_active_alarms()
    is there water in the bilge → get_active_alarms(topic=bilge)
    Oil pressure OK? → read_sensor(oil pressure) get_active_alarms(topic=engines)
    is the engine ok → get_briefing(kind=engine)
    Is the hook holding? → anchor_state()
    I'm taking over the watch, anything I should know about? → get_briefing(kind=handover)
    Can we stay here overnight? → get_briefing(kind=night)
    anything odd this month → get_briefing(kind=review, period=this month)`,
  'other vessels': `
    Anything on the AIS? → get_nearby_vessels()
    Do I need to alter course for anyone? → get_nearby_vessels(want=risk)
    list all ships within 5 miles → get_nearby_vessels(range_nm=5)
    What's the boat next to us called? → get_nearby_vessels(vessel=boat next to us, want=identity)
    is Blue Lagoon dragging → get_nearby_vessels(vessel=Blue Lagoon, want=motion)
    is the ferry coming this way → get_nearby_vessels(vessel=ferry, want=risk)
    What's Nordic Star's speed? → get_nearby_vessels(vessel=Nordic Star, want=motion)
    what are those lights on the port bow → get_nearby_vessels(vessel=on port bow)`,
  'the past': `
    What is the barometer doing? → get_history(barometer, want=trend)
    What was the wind speed 4 hours ago? → get_history(wind speed, at=4 hours ago)
    What was our top speed since midnight? → get_history(speed, want=highest, period=since midnight)
    What's the shallowest it got in the past 12 hours? → get_history(depth, want=lowest, period=in the past 12 hours)
    what's the warmest the fridge got today → get_history(fridge temperature, want=highest, period=today)
    how much energy have we used since yesterday → get_history(energy used, want=total, period=since yesterday)
    how many times has the bilge pump run today → get_history(bilge pump, want=count, period=today)
    when did we last run the engine → get_events(period=the last 7 days, about=engine)
    What happened while I was asleep? → get_events(period=while I was asleep)`,
  'comparisons and sums': `
    are we over 20 knots of wind → compare(subject=wind speed, test=above, to=20 knots)
    is it blowing more than a force 5 → compare(subject=wind speed, test=above, to=a force 5)
    did the wind go over 30 last night → compare(subject=wind speed, test=above, to=30, period=last night)
    Which motor battery has less charge? → compare(subject=motor battery charge, test=lowest)
    What's the difference in hours between the two engines? → compare(subject=engines hours, test=difference)
    did we make more solar today than yesterday → compare(subject=solar, test=difference, period=today, other_period=yesterday)
    If we slow down to 5 knots when do we arrive? → work_out(sum=passage_time, speed=5 knots)
    what speed would we need to make it by 4 pm → work_out(sum=speed_needed, by=4 pm)
    how far can we go at 5 knots with a 20% reserve → work_out(sum=range, speed=5 knots, reserve=20%)
    is it less than a force 4 → compare(subject=wind speed, test=below, to=a force 4)
    what was the wind this time yesterday → get_history(wind speed, at=this time yesterday)
    will we get in before daylight → work_out(sum=arrive_by, by=daylight)
    Do we have enough fuel for 150 miles with a 20% reserve? → work_out(sum=reach, subject=fuel, distance=150 miles, reserve=20%)
    How many litres to fill up the fuel tanks? → work_out(sum=to_fill, subject=fuel, unit=litres)
    how much chain do I need for 5 to 1 → work_out(sum=chain, scope=5 to 1)
    when will the house bank be at 50% → work_out(sum=time_to_level, subject=house battery, level=50%)
    how long will the bank last if shore power trips → work_out(sum=time_to_level, subject=battery, unplugged=true)
    how many days of water left at the rate we're using it → work_out(sum=time_to_level, subject=fresh water)`,
  'other voices': `
    Is the boat steering itself? → read_sensor(autopilot state)
    Are the beers cold? → read_sensor(fridge temperature)
    temps and oil pressure on both donks → read_sensor(engine temps) read_sensor(engine oil pressure)
    What's the oil pressure like on the port engine? → read_sensor(port engine oil pressure)
    What's the thermostat set to? → read_sensor(thermostat target)
    Has the compass packed up? → read_sensor(compass)
    Which instruments have dropped out? → get_active_alarms()
    What's all that racket? → get_active_alarms()
    Still holding OK? → anchor_state()
    Is the tide helping us? → read_sensor(tidal stream)
    When do we lose the light? → get_outlook(about=sunset)
    Can we get under a 65 foot bridge? → compare(subject=air draft, test=below, to=65 foot)
    any alarms go off while I was off watch → get_events(period=while I was asleep, about=alarms)
    Is that ship going to be a problem? → get_nearby_vessels(want=risk)
    Are we on our polars? → read_sensor(polar performance)
    Time to the gun? → read_sensor(race countdown)`,
  'orders that cannot be carried out': `
    Start the engine now! → cannot
    Alter course 20 degrees to port → cannot
    Drop the hook → cannot
    Turn off that alarm → cannot`,
  'follow-ups': `
    How much fuel is in the port tank? >> And in total? → read_sensor(total fuel tank)
    What's the wind? >> And an hour ago? → get_history(wind speed, at=an hour ago)
    How deep is it? >> And in feet? → read_sensor(depth, unit=feet)
    how full is the port fuel tank >> And in total? → read_sensor(total fuel tank level)
    What revs is the port engine doing? >> And the starboard one? → read_sensor(starboard engine revolution)
    how hot is the port engine >> and the other one? → read_sensor(starboard engine temperature)
    How hot is the port engine? >> And its oil pressure? → read_sensor(port engine oil pressure)
    How cold is the fridge? >> How about the freezer? → read_sensor(freezer temperature)
    What's the true wind speed? >> and apparent? → read_sensor(apparent wind speed)
    What's the barometer reading? >> Is it rising or falling? → get_history(barometer, want=trend)
    how much solar are we getting >> and yesterday? → get_history(solar, period=yesterday, want=total)
    When is low tide? >> And high? → get_outlook(about=high_water)
    when's high water >> and tomorrow? → get_outlook(about=high_water, day=tomorrow)
    when do we arrive >> and at 7 knots? → work_out(sum=passage_time, speed=7 knots)
    how much water is left >> how long will it last → work_out(sum=time_to_level, subject=fresh water)
    where is the ferry >> what's her call sign → get_nearby_vessels(vessel=ferry, want=identity)
    where's the ferry >> and the tanker? → get_nearby_vessels(vessel=tanker, want=where)`,
  'a whole question inherits nothing': `
    What is the wind? >> How fast is she going? → read_sensor(speed)
    What revs is the port engine doing? >> What is the sea temperature? → read_sensor(sea temperature)
    What was the wind yesterday? >> What is the depth? → depth_state()
    What's the battery voltage? >> And the fuel? → read_sensor(fuel)`,
  orders: `
    wake me if the wind goes over 25 → set_watch(when=above, subject=wind speed, level=25)
    text me if the anchor drags → set_watch(when=danger, subject=anchor, via=text)
    wake me if it blows over 30 or the anchor drags → set_watch(when=above, subject=wind speed, level=30) set_watch(when=danger, subject=anchor, via=alarm)
    if the barometer drops more than 3 mb wake me → set_watch(when=changes, subject=barometer, level=3 mb)
    Tell me if house battery charge reaches 100% → set_watch(when=above, subject=house battery charge, level=100%)
    Tell me when the battery is full → set_watch(when=above, subject=battery, level=100%)
    remind me to switch off the watermaker in two hours → set_watch(when=time, time=in two hours, message=switch off the watermaker)
    Cancel watch 3, 4 → cancel_watch(watch=3, 4)
    Note: the impeller is new. The old one was fine. → add_note(text=the impeller is new. The old one was fine.)
    Correct note 12: it was the port engine → add_note(text=it was the port engine, corrects=12)
    when did we last change the oil? → find_notes(words=change the oil)
    turn on the anchor light → set_value(anchor, value=1)
    Switch the deck light off, and tell me the depth → set_value(deck, value=0) depth_state()
    Could you turn the anchor light on, please? → set_value(anchor, value=1)
    Deck light on please → set_value(deck, value=1)
    pop the anchor light on → set_value(anchor, value=1)
    Yell if either engine gets hotter than 90 → set_watch(when=above, subject=engine temperature, level=90)
    Set the heating to eco → set_value(heating, value=eco)`,
  talk: `
    what can you do → help
    thanks very much → courtesy
    yes please → yes
    ja → yes
    no thanks → no`,
}

describe.each(Object.entries(WORDINGS))('%s', (_, table) => {
  it.each(rows(table))('%s', (question, meaning) => expect(meaningOf(question)).toBe(meaning))
})
