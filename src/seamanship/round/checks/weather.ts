import { firstOf } from '../../../readings/brief.ts'
import { currentNumber } from '../../../readings/reading.ts'
import { forceOf, fromApparent } from '../../derived/wind.ts'
import { concern, fine, notFitted, silent, type Check, type Finding, type Scene } from '../check.ts'

const GALE_FORCE = 8

function wind({ boat }: Scene): Finding {
  const measured = boat.read('environment.wind.speedTrue')
  const sensor = firstOf(boat, measured.path, 'environment.wind.speedApparent')
  if (sensor.status === 'absent') return notFitted('wind', 'Nothing measures the wind.')
  const read = currentNumber(sensor)
  if (read === null) return silent('wind', sensor)
  const speed = currentNumber(measured) ?? fromApparent(boat)?.value ?? null
  const kind = speed === null ? 'Apparent' : 'True'
  const force = forceOf(speed ?? read)
  const sentence = `${kind} wind is ${boat.units.of('speed', speed ?? read)}, force ${force}.`
  return force >= GALE_FORCE ? concern('gale', sentence) : fine('wind', sentence)
}

export const weather: Check = {
  topic: 'weather',
  alarms: /weather|wind(?!lass)|storm|gale|outside\.pressure|baro/i,
  whenFine: 'Nothing in the weather gives concern.',
  isOnline: true,
  look: (scene) => [wind(scene)],
}
