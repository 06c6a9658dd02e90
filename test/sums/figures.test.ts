import { describe, expect, test } from 'vitest'
import {
  amountOf,
  figuresIn,
  isAmong,
  readFigure,
  unitFor,
} from '../../src/language/figures/index.ts'
import { writeIn } from '../../src/readings/unit-table.ts'
import { Units } from '../../src/readings/units.ts'

const metric = new Units(() => undefined)
const PREFERRED = {
  'environment.depth.belowKeel': (m) => ({ value: m / 0.3048, symbol: 'foot' }),
  'environment.water.temperature': (k) => ({ value: k * 1.8 - 459.67, symbol: '°F' }),
  'tanks.fuel.0.currentVolume': (m3) => ({ value: m3 * 219.969, symbol: 'gallon-imp' }),
  'navigation.log': (m) => ({ value: m / 201.168, symbol: 'furlong' }),
}
const imperial = new Units((path, value) => PREFERRED[path]?.(value))
const WIND = { path: 'environment.wind.speedTrue', unit: 'm/s' }
const SATELLITES = { path: 'navigation.gnss.satellites', unit: null }

describe('a figure', () => {
  test.each([
    ['20 knots', WIND, 10.289, '20 kn'],
    ['twenty-five kts', WIND, 12.861, '25 kn'],
    ['20', WIND, 10.289, '20 kn'],
    ['10 metres per second', WIND, 10, '10 m/s'],
    ['30 miles an hour', WIND, 13.411, '30 mph'],
    ['a force 5', WIND, 8.488, 'force 5'],
    ['F7', WIND, 14.147, 'force 7'],
    ['six beaufort', WIND, 11.061, 'force 6'],
    ['gale force', WIND, 17.234, 'force 8'],
    ['2,5m', 'depth', 2.5, '2.5 m'],
    ['a metre and a half', 'depth', 1.5, '1.5 m'],
    ['two and a half meters', 'depth', 2.5, '2.5 m'],
    ['1½ fathoms', 'depth', 2.743, '1.5 fathoms'],
    ['half a mile', 'distance', 926, '0.5 nmi'],
    ['three quarters of a mile', 'distance', 1389, '0.75 nmi'],
    ['a hundred and fifty miles', 'distance', 277_800, '150 nmi'],
    ['minus 18', 'temperature', 255.15, '-18 °C'],
    ['-5 degrees', 'temperature', 268.15, '-5 °C'],
    ['212 degrees Fahrenheit', 'temperature', 373.15, '212 °F'],
    ['90°C', 'temperature', 363.15, '90 °C'],
    ['90°', 'angle', 1.571, '90°'],
    ['half', 'percentage', 0.5, '50%'],
    ['a quarter of a tank', 'percentage', 0.25, '25%'],
    ['three-quarters full', 'percentage', 0.75, '75%'],
    ['3/4', 'percentage', 0.75, '75%'],
    ['a third', 'percentage', 0.333, '33.3%'],
    ['twenty per cent', 'percentage', 0.2, '20%'],
    ['0.25', 'percentage', 0.25, '25%'],
    ['empty', 'percentage', 0, '0%'],
    ['twelve point two volts', 'voltage', 12.2, '12.2 V'],
    ['1,500 rpm', 'revolutions', 25, '1500 rpm'],
    ['10A', 'current', 10, '10 A'],
    ['120 amp hours a day', 'current', 5, '120 Ah/day'],
    ['100 gallons', 'volume', 0.379, '100 US gal'],
    ['100 imperial gallons', 'volume', 0.455, '100 imp gal'],
    ['five', SATELLITES, 5, '5'],
  ])('"%s" comes to its value in SI', (said, measured, value, text) => {
    expect(amountOf(said, measured, metric)).toMatchObject({
      value: expect.closeTo(value, 2),
      text,
    })
  })

  test('a rate is an amount in a time', () => {
    expect(amountOf('4 litres an hour', 'flow', metric).value * 3600).toBeCloseTo(0.004, 6)
    expect(amountOf('30 l/day', 'flow', metric).value * 86_400).toBeCloseTo(0.03, 6)
  })

  test.each(['5:1', 'five to one', '5 to 1', '5 : 1'])('"%s" is a scope', (said) => {
    expect(amountOf(said, { path: '', unit: ':1' }, metric)).toMatchObject({
      value: 5,
      text: '5:1',
    })
  })

  test('more than a force 5 starts at force 6, and less than one below its own start', () => {
    const knots = (use) => (amountOf('force 5', WIND, metric, use).value * 3600) / 1852
    expect([knots('above'), knots('below')]).toEqual([expect.closeTo(21.5), expect.closeTo(16.5)])
  })

  test('a change of temperature has no zero', () => {
    expect(amountOf('9 °F', 'temperature', metric, 'change').value).toBeCloseTo(5)
  })

  test('a bare number, a degree and a gallon are the asker’s own', () => {
    expect(amountOf('10', 'depth', imperial)).toMatchObject({ value: 3.048, text: '10 ft' })
    expect(amountOf('32 degrees', 'temperature', imperial).value).toBeCloseTo(273.15)
    expect(amountOf('2 gallons an hour', 'flow', imperial).text).toBe('2 imp gal/h')
    expect(amountOf('10', 'distance', imperial)).toBeUndefined()
  })

  test.each([
    ['20 volts', WIND],
    ['half', 'depth'],
    ['force 5', 'speed'],
    ['5 metres', SATELLITES],
  ])('"%s" is refused where its unit does not fit', (said, measured) => {
    expect(amountOf(said, measured, metric)).toBeUndefined()
  })

  test.each([
    '',
    'a',
    'a bit',
    '20 knots or so',
    '20 30',
    '1.2.3',
    'force 13',
    'force 5.5',
    '06:00',
    '5:2',
    '1e9',
    'half empty',
    '5 foot 6',
    'five twenty',
    'minus minus 5',
    'minus full',
  ])('"%s" is not wholly a figure', (said) => expect(readFigure(said)).toBeUndefined())
})

test('a value is written in a named unit', () => {
  const written = (words, measured, value) => writeIn(unitFor(words, measured, metric), value)
  expect(written('feet', 'depth', 3.048)).toBe('10.0 ft')
  expect(written('Fahrenheit', 'temperature', 293.15)).toBe('68.0 °F')
  expect(written('beaufort', WIND, 10)).toBe('force 5')
  expect(unitFor('litres', 'depth', metric)).toBeUndefined()
})

test('the figures of a question bear out only themselves', () => {
  const said = figuresIn('Can we do 150 miles, at five knots, with a quarter left? Or 20.')
  expect(said.map(({ value }) => value)).toEqual([150, 5, 25, 20])
  const borneOut = ['150 nm', '5 kn', '25%', '20 knots', '150', '150 km', '6 kn'].filter((text) =>
    isAmong(readFigure(text), said),
  )
  expect(borneOut).toEqual(['150 nm', '5 kn', '25%', '20 knots'])
})
