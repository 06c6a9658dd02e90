// A follow-up changes one thing in the calls before it, and keeps the rest.
import { kindOf } from '../subjects/lexicon.ts'
import { call, isEffect, type Amendment } from './rule.ts'
import { phrasesOf, termsIn } from './slots/subject.ts'
import type { ToolCall } from './understanding.ts'
import { setOf } from './words.ts'

type Change = (before: ToolCall, value: string) => ToolCall | undefined

/** What the tools that take no subject are about. */
const ABOUT: Readonly<Record<string, string>> = { depth_state: 'depth', battery_state: 'battery' }
/** The tools that read an instrument as it is now. */
export const NOW = setOf('read_sensor depth_state battery_state')

/** What may be asked of a device without naming it again: "And the oil pressure?" */
const ASKED_OF: Readonly<Record<string, ReadonlySet<string>>> = {
  engine: setOf(
    'temperature pressure revolutions runtime oil coolant exhaust alternator transmission boost load',
  ),
  generator: setOf('temperature pressure revolutions runtime oil coolant voltage load'),
  battery: setOf('voltage amperage current charge temperature health capacity'),
  solar: setOf('voltage amperage current'),
  wind: setOf('direction angle'),
  tank: setOf('capacity'),
  ...Object.fromEntries(
    ['fridge', 'freezer', 'cabin', 'inside', 'sea', 'engineroom'].map((place) => [
      place,
      setOf('temperature humidity'),
    ]),
  ),
}
/** Of these, "what about…" after a temperature asks the temperature. */
const WARM = setOf(
  'fridge freezer cabin inside outside sea water engineroom engine oil coolant exhaust',
)
const OTHER: Readonly<Record<string, string>> = { port: 'starboard', starboard: 'port' }

export const text = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined

export const hasTime = (one: ToolCall): boolean =>
  ['period', 'at', 'day'].some((name) => name in one.arguments)

function having({ tool, arguments: args }: ToolCall, changes: object): ToolCall {
  const entries = Object.entries<unknown>({ ...args, ...changes })
  return call(tool, Object.fromEntries(entries.filter(([, value]) => value !== undefined)))
}

export function subjectIn({ tool, arguments: args }: ToolCall): string | undefined {
  if (tool === 'get_briefing') return args.kind === 'engine' ? 'engine' : undefined
  return tool === 'set_value' ? undefined : (text(args.path ?? args.subject) ?? ABOUT[tool])
}

/** The wind now is a speed and a direction. Its past, or a level for it, is its speed's. */
export const measuredIn = (subject: string): string =>
  subject.replace(/(wind|breeze)$/, 'wind speed')

function withSubject(before: ToolCall, subject: string): ToolCall {
  if ('subject' in before.arguments) return having(before, { subject })
  if ('path' in before.arguments) return having(before, { path: subject })
  return call('read_sensor', { path: subject })
}

/** The subject's words, less those of the terms that are `dropped`. */
function without(subject: string, isDropped: (term: string) => boolean): string {
  return phrasesOf(subject)
    .flatMap(({ phrase, terms }) =>
      [phrase, ...terms].some(isDropped) ? terms.filter((term) => !isDropped(term)) : phrase,
    )
    .join(' ')
}

/** The new subject, with what it leaves open taken from the old. */
function completed(now: string, old: string): string {
  const [asked, had] = [termsIn(now), termsIn(old)]
  const device = had.find((term) => asked.every((one) => ASKED_OF[term]?.has(one)))
  if (device) return [...had.filter((term) => kindOf(term) === 'instance'), device, now].join(' ')
  if (asked.some((term) => kindOf(term) === 'quantity')) return now
  if (had.includes('temperature') && asked.some((term) => WARM.has(term)))
    return `${now} temperature`
  const isSameKind = asked.some((term) => kindOf(term) === 'subject' && had.includes(term))
  return isSameKind ? [now, ...had.filter((term) => kindOf(term) === 'quantity')].join(' ') : now
}

function inThePast(before: ToolCall, when: object): ToolCall | undefined {
  const path = measuredIn(subjectIn(before) ?? '')
  const cleared = { period: undefined, at: undefined, hours: undefined, minutes: undefined }
  if (before.tool === 'get_history') return having(before, { ...cleared, ...when })
  return NOW.has(before.tool)
    ? having(call('get_history'), { ...before.arguments, path, ...when })
    : undefined
}

const inSum =
  (name: string, sums: string): Change =>
  (before, value) =>
    setOf(sums).has(text(before.arguments.sum) ?? '')
      ? having(before, { [name]: value })
      : undefined

/** Whether a call's answer holds the part that is asked for. */
const TELLS: Readonly<Record<string, (before: ToolCall) => boolean>> = {
  age: ({ tool }) => NOW.has(tool),
  length: ({ tool, arguments: args }) => tool === 'get_events' && args.about !== 'traffic',
  time: ({ tool, arguments: args }) =>
    tool === 'get_events' ||
    setOf('highest lowest').has(text(args.want) ?? '') ||
    (tool === 'get_outlook' && !setOf('weather warnings').has(text(args.about) ?? 'weather')),
  height: ({ arguments: args }) => setOf('tide high_water low_water').has(text(args.about) ?? ''),
  reference: (before) => NOW.has(before.tool) && termsIn(subjectIn(before) ?? '').includes('depth'),
  change: ({ arguments: args }) => args.want === 'trend',
  kind: (before) =>
    NOW.has(before.tool) &&
    termsIn(subjectIn(before) ?? '').some((term) => /^(heading|course|wind)$/.test(term)),
  wait: ({ tool, arguments: args }) =>
    tool === 'get_outlook' && !setOf('weather warnings').has(text(args.about) ?? 'weather'),
  limit: ({ tool }) => tool === 'anchor_state',
}

const CHANGES: Record<keyof Amendment, Change> = {
  again: (before, part) => (TELLS[part]?.(before) ? before : undefined),
  now(before) {
    if (before.tool !== 'get_history') return hasTime(before) ? undefined : before
    const { path, unit, want } = before.arguments
    return want === 'total' || want === 'count'
      ? undefined
      : having(call('read_sensor'), { path, unit })
  },
  ofRoute(before, want) {
    if (before.tool !== 'get_route') return undefined
    return before.arguments.want === 'next' ? before : having(before, { want })
  },
  ofVessel: (before, want) => ('vessel' in before.arguments ? having(before, { want }) : undefined),
  unit(before, unit) {
    if (before.tool === 'get_history') return having(before, { unit })
    return NOW.has(before.tool)
      ? call('read_sensor', { path: subjectIn(before), unit })
      : inSum('unit', 'reach to_fill')(before, unit)
  },
  which(before, which) {
    const old = subjectIn(before)
    if (old === undefined || (before.tool === 'compare' && !('to' in before.arguments)))
      return undefined
    const side =
      which === 'other'
        ? termsIn(old)
            .map((term) => OTHER[term])
            .find(Boolean)
        : which
    const kind = kindOf(termsIn(side ?? '')[0] ?? '') ?? 'instance'
    if (side === undefined || kind === 'subject') return undefined
    const rest = without(old, (term) => kindOf(term) === kind || term === 'total')
    return withSubject(before, `${side} ${rest}`)
  },
  subject(before, subject) {
    const old = subjectIn(before)
    if (old === undefined) return undefined
    const whole = completed(subject, old)
    const isOfThePast = before.tool === 'get_history'
    const isSum = inSum('subject', 'time_to_level to_fill')(before, whole)
    const isSameKind = termsIn(whole).some(
      (term) => kindOf(term) === 'subject' && termsIn(old).includes(term),
    )
    if (before.tool === 'compare' && isSameKind) return having(before, { subject: whole })
    // The highest of a direction is not the direction of the highest gust.
    if (isOfThePast && 'want' in before.arguments && subject === 'direction') return undefined
    if (isOfThePast) return having(before, { path: whole, unit: undefined })
    if (isSum) return having(isSum, { level: undefined, rate: undefined })
    // If it takes nothing from the question before, it is a question of its own.
    return whole === subject ? undefined : call('read_sensor', { path: whole })
  },
  vessel: (before, vessel) =>
    before.tool === 'get_nearby_vessels' ? having(before, { vessel }) : undefined,
  want: (before, want) =>
    inThePast(before, { want, period: before.arguments.period, hours: before.arguments.hours }),
  period(before, period) {
    const { tool, arguments: args } = before
    if (tool === 'get_active_alarms') return call('get_events', { period, about: 'alarms' })
    if (tool === 'get_events' || tool === 'find_notes' || args.kind === 'review')
      return having(before, { period, hours: undefined })
    const isOutput = tool === 'read_sensor' && args.path === 'total solar'
    return inThePast(before, { period, ...(isOutput && { path: 'solar', want: 'total' }) })
  },
  at: (before, at) => inThePast(before, { at, want: undefined }),
  day(before, day) {
    if (before.tool === 'get_outlook') return having(before, { day })
    const isWind =
      before.tool === 'read_sensor' && termsIn(subjectIn(before) ?? '').includes('wind')
    return isWind ? call('get_outlook', { about: 'weather', day }) : undefined
  },
  tide(before, about) {
    if (before.arguments.sum === 'depth_at_tide' || before.tool === 'depth_state') {
      const tide = { high_water: 'high', low_water: 'low' }[about]
      return tide === undefined ? undefined : call('work_out', { sum: 'depth_at_tide', tide })
    }
    const isOfTide = setOf('tide high_water low_water').has(text(before.arguments.about) ?? '')
    return isOfTide ? having(before, { about }) : undefined
  },
  speed: (before, speed) =>
    before.tool === 'get_route' && before.arguments.want !== 'next'
      ? having(call('work_out'), { sum: 'passage_time', speed, to: before.arguments.to })
      : inSum('speed', 'reach range passage_time arrive_by')(before, speed),
  reserve: inSum('reserve', 'reach range'),
  rate: inSum('rate', 'reach range time_to_level'),
  distance: inSum('distance', 'reach passage_time'),
  scope: inSum('scope', 'chain'),
  level: inSum('level', 'time_to_level'),
}

/** The earlier calls that the amendment fits, as it changes them. An effect is never repeated. */
export function amended(
  earlier: readonly ToolCall[],
  amendment: Amendment,
): ToolCall[] | undefined {
  const changes = Object.entries(amendment) as [keyof Amendment, string][]
  const isOfOne = 'which' in amendment
  let calls = (isOfOne ? earlier.slice(-1) : earlier).filter((one) => !isEffect(one))
  for (const [name, value] of changes)
    calls = calls.flatMap((one) => CHANGES[name](one, value) ?? [])
  const distinct = new Map(calls.map((one) => [JSON.stringify(one), one]))
  return calls.length > 0 ? [...distinct.values()] : undefined
}
