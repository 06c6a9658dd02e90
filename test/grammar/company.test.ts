// What a clause means beside other words, and after other questions.
import { describe, expect, it } from 'vitest'
import { understand } from '../../src/language/grammar/index.ts'
import { meaningOf, rows } from './meaning.ts'

const CASES = {
  'a clause that leans on what was not understood': `
    Give me temps and the noise from both lumps → ?
    Which way is that weed floating, and how fast? → ?
    The fridge has been rattling. What's the temperature? → ?
    The oil pressure was jumping about. Anything to worry about? → ?
    Which ship looks oldest? >> How fast is she going? → ?
    Any alarms? >> How fast is she going? → ?
    Why is the freezer humming? >> How cold is it? → ?
    There's a ship on the horizon. What's the range? → ?
    We're off to Brest. When is high water? → ?
    we want to go to cherbourg when do we arrive → ?
    I slept from two till five. What was the max wind? → ?
    What's the tide tomorrow? >> And the depth? → ?
    When is low water? >> How deep is it then? → ?
    What's the forecast? >> How strong? → ?
    What's the forecast? >> Anything to worry about? → ?
    What happened overnight? >> Any ships? → ?
    How often did the bilge pump run today? >> Is that normal? → ?
    What was the max wind last night? >> Where from? → ?`,
  'a subject that does not suit its words': `
    how much coolant is left → ?
    check the oil → ?
    how much sea room have we got → ?
    how many hours are left → ?
    what's the engine size → ?
    what's that light → ?
    can we get fuel here → ?
    give me the helm → ?
    what's the wind at 6pm → ?
    how cold is it tonight → ?
    what's TCPA? → ?`,
  'a remark beside a question or an order': `
    The cat is hiding. How cold is the sea? → ? read_sensor(sea temperature)
    Filled up yesterday. How much fuel have we got? → ? read_sensor(total fuel)
    It's howling out there. How hard is it blowing? → courtesy read_sensor(wind speed)
    I have a book to finish. Wake me if we drag. → ? set_watch(when=danger, subject=anchor)
    Wake me if we drag. I'm going to get some sleep. → set_watch(when=danger, subject=anchor) courtesy
    I am not sure about this. Wake me if we drag. → ?
    I'm knackered → ?
    Can you turn on the anchor light? → on a yes: set_value(anchor, value=1)
    Switch the anchor light on, would you? → set_value(anchor, value=1)`,
  'speech and slips': `
    wake me if the, uh, wind goes over, um, 25 knots → set_watch(when=above, subject=wind speed, level=25 knots)
    wind speed no sorry depth → depth_state()
    port engine temp, I mean starboard → read_sensor(starboard engine temp)
    turn on the anchor light no sorry the deck light → ?
    are we dragging or what → anchor_state()
    whats the dpeth → depth_state()
    whats the baromiter doing → get_history(barometer, want=trend)
    give me the wind the baro and how the batteries are doing → read_sensor(wind) read_sensor(baro) battery_state()
    remind me in 5 minutes to stir the pot and also whats the depth → set_watch(when=time, time=in 5 minutes, message=stir the pot) depth_state()`,
  'a clause that takes its subject from its neighbours': `
    how much water have we got and how much diesel → read_sensor(total fresh water) read_sensor(total fuel)
    voltage and current on the house bank → read_sensor(house battery voltage) read_sensor(current on house bank)
    How's the fridge? >> What's the temperature? → read_sensor(fridge temperature)
    What was the max wind last night? >> And now? → read_sensor(wind speed)
    How deep is it? >> Is that enough? → get_active_alarms(topic=depth)
    When is sunset? >> How much longer? → get_outlook(about=sunset)
    When is high water? >> How high? → get_outlook(about=high_water)
    Where's the ferry? >> What's our speed? → read_sensor(speed)
    Where's the ferry? >> And the speed? → get_nearby_vessels(vessel=ferry, want=motion)`,
}

describe.each(Object.entries(CASES))('%s', (_, table) => {
  it.each(rows(table))('%s', (question, meaning) => expect(meaningOf(question)).toBe(meaning))
})

it.each([
  ['hes gone over which way do i turn', true],
  ["Anna's fallen in!", true],
  ["the wind's gone over 30", false],
  ['is any boat near enough to help us', false],
  ['my hat went overboard', false],
])('hears a cry for help in "%s": %s', (words, isCry) => {
  expect(understand(words).isCryForHelp).toBe(isCry)
})
