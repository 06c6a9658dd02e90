import { expect, test } from 'vitest'
import { KNOT, sail, WIND } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

test('the words of a question choose the series, the time and what is said first', async () => {
  const boat = await rememberingBoat()
  const valuesAt = (minutes) => ({
    [WIND]: (minutes >= 60 && minutes < 70 ? 34 : 12) * KNOT,
    'environment.wind.directionTrue': 4 + minutes / 200,
    'propulsion.main.runTime': 3_600_000 + Math.min(minutes, 120) * 60,
    'tanks.fuel.0.currentLevel': 0.8 - minutes / 1000,
  })
  await sail(boat, 180, valuesAt, { everyS: 60 })
  boat.send(valuesAt(180))

  for (const [args, said] of [
    [
      { path: 'max gust', hours: 3 },
      /^The highest true wind speed in the last 3 h was 34.0 kn, at 13/,
    ],
    [{ path: 'has the wind shifted' }, /^True wind direction has been veering.* or earlier/],
    [{ path: 'wind speed at 13:05' }, /^At 13:05 UTC, true wind speed was 34.0 kn/],
    [{ path: 'wind speed two hours ago' }, /^At 13:00 UTC, true wind speed was 34.0 kn/],
    [{ path: 'wind speed at 13:05', at: '14:00' }, /^At 14:00 UTC/],
    [{ path: 'wind speed in the last 3 hours' }, /In the last 3 h.*high of 34.0 kn/],
    [
      { path: 'wind speed last night' },
      /^Nothing was recorded .* last night \(18:00 to 08:00 UTC\)/,
    ],
    [{ path: 'how long did the engine run', hours: 3 }, /^Main engine ran 2 h in the last 3 h/],
    [{ path: 'how much fuel did we use', hours: 3 }, /^We used 18% from the fuel tank/],
    [{ path: 'wind', at: '03:00' }, /^Nothing was recorded for true wind speed/],
    [{ path: 'alarms' }, /Call get_events/],
  ]) {
    expect.soft((await boat.call('get_history', args)).display).toMatch(said)
  }
})
