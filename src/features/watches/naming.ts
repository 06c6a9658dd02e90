/** Finds the watches that some words name. */
import { resolveSubject } from '../../language/subjects/resolve.ts'
import { futureTimeOf } from '../../language/times/index.ts'
import type { Boat } from '../../readings/boat.ts'
import type { KeptWatch } from './kept-watch.ts'
import { dangerNamed } from './request.ts'
import { nameOf } from './sensor.ts'
import type { Watch } from './watch.ts'

export interface Named {
  found: KeptWatch[]
  /** The words ask for each of them, and not for one among them. */
  isEach: boolean
}

const EACH = /\b(all|every|everything|both|watches|reminders|alarms|alerts|timers)\b/
const NO_NAME =
  /\b(all|every|everything|both|of|the|my|our|that|it|them|for|on|about|to|number|and|watch(es)?|alarms?|alerts?)\b|[#,]/g
const REMINDER = /\b(reminders?|timers?|wake[- ]?up( call)?)\b/
const VESSELS = /^(vessels?|ships?|boats?|ais|traffic|range)$/

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim()
const hasAll = (text: string, words: string): boolean => {
  const own = new Set(text.toLowerCase().split(/[^\p{L}\p{N}]+/u))
  return words.split(' ').every((word) => own.has(word))
}

async function testFor(boat: Boat, words: string): Promise<[(watch: Watch) => boolean, boolean]> {
  const subject = await resolveSubject(boat, words)
  const paths = 'readings' in subject ? subject.readings.map(({ path }) => path) : []
  const danger = dangerNamed(words)
  const due = futureTimeOf(words, boat.time)
  const fits = ({ condition, message }: Watch): boolean => {
    if (hasAll(message ?? '', words)) return true
    if (condition.when === 'time') return 'at' in due && due.at === condition.reminder.dueMs
    if (condition.when === 'danger') return condition.kind === danger
    if (condition.when === 'vessel_within') return VESSELS.test(words)
    if (condition.when === 'test') return words === 'test'
    return condition.sensors.some(
      (sensor) => paths.includes(sensor.path) || hasAll(nameOf(boat, sensor, condition), words),
    )
  }
  const isUnderstood =
    subject.kind !== 'unrecognised' || danger !== undefined || 'at' in due || VESSELS.test(words)
  return [fits, isUnderstood]
}

/** Undefined if the words are not understood. Without any, it is the one that is sounding. */
export async function watchesNamed(
  boat: Boat,
  shown: readonly KeptWatch[],
  said: string,
): Promise<Named | undefined> {
  const text = said.toLowerCase()
  const isEach = EACH.test(text)
  const among = shown.filter(({ watch }) => !REMINDER.test(text) || watch.condition.when === 'time')
  const words = squeezed(text.replace(REMINDER, ' ').replace(NO_NAME, ' '))
  if (words === '') {
    const sounding = isEach ? [] : among.filter(({ watch }) => watch.sounding)
    return { found: sounding.length > 0 ? sounding : among, isEach }
  }
  if (words.split(' ').every((word) => /^(\d+|test)$/.test(word))) {
    const ids = new Set(words.split(' '))
    const found = shown.filter(({ watch }) => ids.has(watch.id))
    return { found: found.length === ids.size ? found : [], isEach: true }
  }
  const [fits, isUnderstood] = await testFor(boat, words)
  const found = among.filter(({ watch }) => fits(watch))
  return found.length > 0 || isUnderstood ? { found, isEach } : undefined
}
