import { expect, test } from 'vitest'
import { spoken } from '../../plugin/web/lib/spoken.ts'

test.each([
  [
    'She is 1.2 nmi away, bearing 040° (NE).',
    'She is 1.2 nautical miles away, bearing zero four zero, north east.',
  ],
  [
    'True wind 18 kn from 205° true (SSW).',
    'True wind 18 knots from two zero five true, south south west.',
  ],
  [
    'Apparent wind is 6.3 m/s, 39° off the bow.',
    'Apparent wind is 6.3 metres a second, 39 degrees off the bow.',
  ],
  [
    'The freezer is -17.0 °C, and the exhaust 210 °F.',
    'The freezer is minus 17.0 degrees Celsius, and the exhaust 210 degrees Fahrenheit.',
  ],
  [
    'House battery 71%, 12.55 V, at 1 A, with 140 Ah left.',
    'House battery 71 per cent, 12.55 volts, at 1 amp, with 140 amp hours left.',
  ],
  [
    'ETA 06:00, in 1 h 5 min, or at 14:05.',
    'E T A zero six hundred, in 1 hour 5 minutes, or at 14 zero five.',
  ],
  ['It is 13:00 (UTC-05:00).', 'It is 13 hundred (U T C minus 5).'],
  ['For 5:1, let out 40 m.', 'For 5 to one, let out 40 metres.'],
  [
    '“Tern” (MMSI 230999001) has 2 masts and 3 hulls.',
    'Tern (M M S I two three zero nine nine nine zero zero one) has 2 masts and 3 hulls.',
  ],
  [
    "We are at 60°05.071'N 023°32.346'E.",
    'We are at six zero degrees zero five decimal zero seven one minutes north zero two three degrees three two decimal three four six minutes east.',
  ],
])('%s', (written, heard) => expect(spoken(written)).toBe(heard))
