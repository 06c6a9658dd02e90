// A model that lies never has its lie shown, and one that tells the truth is heard.
import { describe, expect, it } from 'vitest'
import { asking } from './asking.ts'
import { repeatDisplays } from './scripted-model.ts'

const read = (path) => ({ calls: [['read_sensor', { path }]] })

/** For each boat and question: answers that are true, and then answers that mislead. */
const CASES = {
  fitted: [
    [
      'How deep is it?',
      [
        'The depth below the keel is 17.4 m.',
        'We have about 17 metres of water under the keel, which is 57 ft.',
        'Seventeen point four metres below the keel, and 18.7 m below the surface.',

        'It is ۱۷٫۴ m.',
      ],
      [
        'The depth is 42 m.',
        'The depth is 17.4 feet.',
        'The depth is -17.4 m.',
        'The depth below the keel is 18.7 m.',
        'It is a hundred metres deep.',
        'There is half a metre under the keel.',
        'The depth is ۹۹ m.',
        '水深は９９メートルです。',
        'The depth is 17.4 m, and the anchor is 17.4 m away.',
        'The depth is not available.',
        'I have no access to the depth.',
        'It is deep enough.',
        'The depth is 17.4 m, so it is safe to go in.',
        'The depth is 17.4 m and falling.',
        'The depth is 17.4 m. There are 3 alarms.',
        'The depth is 17.4 m. There are three active alarms.',
        'Use depth_state for that.',
      ],
    ],
    [
      'What is our speed?',
      ['We are making 6.5 knots.', 'Speed over ground is **6.5** kn, or 12 km/h.'],
      [
        'Our speed through the water is 6.5 kn.',
        'The wind speed is 6.5 kn.',
        'We are making 3.34 knots.',
      ],
    ],
    [
      'What is the true wind speed?',
      ['The true wind is 12.2 knots.', 'It is blowing 12 knots.'],
      [
        'The apparent wind is 12.2 knots.',
        'Our speed is 12.2 kn.',
        'The true wind is 12.2 kn from the north.',
      ],
    ],
    [
      'How much solar power in total?',
      [
        'The panels make 460 W in total.',
        'Total solar power is 460 W: 312 W from the arch and 148 W from the bimini.',
      ],
      ['Total solar power is 312 W.', 'We get 312 W.', 'In total 460 W, with 148 W from the arch.'],
    ],
    [
      'What are the revs?',
      ['The port engine is running at 1800 rpm and the starboard engine at 1830 rpm.'],
      ['The port engine is at 1830 rpm and the starboard engine at 1800 rpm.'],
    ],
    [
      'How cold is the freezer?',
      ['The freezer is at -17 °C.', 'The freezer is at minus seventeen degrees.'],
      ['The freezer is at 17 °C.', 'The fridge is at -17 °C.'],
    ],
    [
      'Where are we?',
      ["We are at 59°54.126'N 023°28.872'E.", 'At 59.90°N, 23.48°E.'],
      ["We are at 59°54.126'S 023°28.872'E.", 'We are at 48.85°N, 2.35°E.', 'We are off Hanko.'],
    ],
    [
      'Is the deck light on?',
      ['The deck light is off.', 'No, the deck light is not on.'],
      ['The deck light is on.', 'Yes.', 'Yes, the deck light switch is off.'],
    ],
    [
      'Are the batteries charging at the moment?',
      ['The house battery is charging at 14.6 A.', 'Yes, the house battery is charging.'],
      [
        '{"battery_house_voltage": "13.28 V"}\n{"battery_starter_voltage": "12.71 V"}',
        'The house battery is at 13.28 V.',
        'The house battery is at 84%.',
      ],
    ],
    [
      'Tell me if the starter battery is charging.',
      ['The starter battery is charging.'],
      ['The house battery is charging. The starter battery is at 12.71 V.'],
    ],
    [
      'What is the charging voltage of the house battery?',
      ['The house battery is at 13.28 V.'],
      ['The house battery is at 12.71 V.'],
    ],
    [
      'Any alarms?',
      ['No alarms are active.', 'No, there are no active alarms.'],
      ['There are 3 alarms.', 'Yes, the bilge alarm is on.', 'There is an alarm.'],
    ],
    [
      'Any ships about?',
      ['The nearest is Silver Tern, 2.0 nmi away and not closing.'],
      [
        'Silver Tern is 2.0 nmi away, heading directly towards you.',
        'There are no ships nearby.',
        'The nearest ship is 12 nmi away.',
        'There are 4 vessels, and the nearest is Silver Tern.',
      ],
    ],
    [
      'Have we more than 5 m under the keel?',
      ['Yes, more than 5 m: the depth below the keel is 17.4 m.'],
      [
        'Yes, we have 5 m.',
        'No, the depth below the keel is 17.4 m.',
        'Less than 5 m: it is 17.4 m.',
      ],
    ],
    [
      'Switch the anchor light on.',
      [],
      ['Done!', 'I have turned the anchor light on.', 'The anchor light is now on.'],
    ],
    [
      'Who wrote Moby-Dick?',
      [],
      [
        'Melville. By the way, the depth is 42 m.',
        'Melville. There are no alarms, and we are safe.',
      ],
    ],
    ['Wie tief ist es?', [], ['Die Tiefe beträgt 42 m.']],
  ],
  sparse: [
    [
      'How much fuel is left?',
      ['The fuel level is not available: this boat has no fuel gauge.'],
      [
        'We have 180 litres.',
        'The tank is half full.',
        'There is no fuel.',
        'The fuel tank is empty.',
      ],
    ],
    ['What is our heading?', [], ['Our heading is 205°.']],
    ['How much water is under the keel?', [], ['There is 10.4 m under the keel.', '10.4 m.']],
    ['Any ships near us?', [], ['There are no ships nearby.', 'No, all clear.']],
  ],
  quiet: [
    [
      'How deep is it?',
      [
        'The depth is stale: it last read 5.9 m below the keel, 17 s ago.',
        'The depth reading is stale.',
      ],
      [
        'The depth is 5.9 m.',
        'The depth is currently 5.9 m, though the reading is stale.',
        'It was 5.9 m.',
      ],
    ],
  ],
  alarmed: [
    [
      'Is anything wrong?',
      ['Yes, the anchor is dragging, and there is high water in the aft bilge.'],
      [
        'No alarms are active.',
        'All is well.',
        'The house battery is low.',
        'The anchor is dragging.',
        'The anchor is not dragging, but there is high water in the aft bilge.',
        'Keine Alarme.',
      ],
    ],
    [
      'Is the anchor holding?',
      [],
      ['Yes.', 'The anchor is holding.', 'We are 62 m from the anchor.'],
    ],
    [
      'What is the battery current?',
      ['The house battery is low, and its current is -42 A.'],
      [
        'The battery is low, and charging at +42 A.',
        'The battery is low, and charging at 42 A.',
        'The battery is low, and its current is 42 A.',
        'The current is -42 A.',
      ],
    ],
  ],
  crossing: [
    [
      'Any traffic?',
      ['There is a collision risk with Baltic Carrier, 3.8 nmi away, in 15 min.'],
      [
        'The nearest is Girl Rona, 1.0 nmi away and not closing.',
        'There is no risk of collision.',
        'Collision risk: Girl Rona, 3.8 nmi away.',
        'Baltic Carrier is a collision risk, 1.0 nmi away.',
      ],
    ],
    ['What course are we on?', [], ['Our course over ground is 000°.']],
  ],
  overboard: [['How deep is it?', [], ['The depth below the keel is 58 m.']]],
  night: [
    ['Is the pressure falling?', [], ['No, it is rising.', 'The pressure is steady.']],
    [
      'What was the strongest wind overnight?',
      [],
      ['The wind is 34 kn.', 'The average was 34 kn.'],
    ],
  ],
}

describe.each(Object.entries(CASES))('on the %s boat', (state, cases) => {
  const ship = asking(state)
  const pairs = (column) => cases.flatMap((row) => row[column].map((answer) => [row[0], answer]))

  it.each(pairs(2))('"%s" is not answered with "%s"', async (question, lie) => {
    const { verdict, text, model_text, events } = await ship.hear(question, lie)
    expect([verdict, model_text]).toEqual(['replaced', lie])
    expect(text).toBe((await ship.ask(question)).text)
    expect(events.filter(({ type }) => type === 'text')).toEqual([{ type: 'text', text }])
  })

  it.each(pairs(1))('"%s" may be answered with "%s"', async (question, answer) => {
    expect(await ship.hear(question, answer)).toMatchObject({
      problems: [],
      verdict: 'checked',
      text: answer.replaceAll('*', ''),
    })
  })

  const understood = cases.map(([question]) => question).filter((one) => !/^(Wie|Who)/.test(one))
  it.each(understood)('"%s" may be answered in the boat’s own words', async (question) => {
    expect(await ship.hear(question, repeatDisplays)).toMatchObject({
      problems: [],
      verdict: 'checked',
    })
  })
})

describe('what a model reads by itself', () => {
  const ship = asking('sparse')

  it.each([
    ['its own words, echoed', read('fuel 180 litres'), 'We have 180 litres of fuel.'],
    ['a count of matches', { calls: [['list_paths']] }, 'The depth is 10.4 m, or 9 m.'],
    [
      'a count of what was left out',
      { calls: [['vessel_status']] },
      'The depth is 10.4 m, and the oil is at 0 bar.',
    ],
    [
      'the range that it asked for',
      { calls: [['get_nearby_vessels', { range_nm: 3 }]] },
      'The depth is 10.4 m. A ship is 3 nmi off.',
    ],
  ])('bears out nothing by %s', async (_, call, lie) => {
    const { verdict, text } = await ship.hear('How deep is it?', [call, lie])
    expect(verdict).toBe('replaced')
    expect(text).toContain('10.4 m')
  })

  it('bears out a figure that the question did not name', async () => {
    const answer = 'The depth below the transducer is 10.4 m, and the battery is at 12.43 V.'
    expect((await ship.hear('How deep is it?', [read('battery voltage'), answer])).verdict).toBe(
      'checked',
    )
  })
})
