import { NEVER } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { eachInSlices } from '../../base/slices.ts'
import { plain } from '../../base/text.ts'
import type { SourceValue } from '../../readings/boat.ts'
import { activeAlarms } from '../../seamanship/danger/alarms.ts'
import { activeState } from '../../signalk/alarm-state.ts'
import { textOrNull } from '../../signalk/model.ts'
import { SECRET_IN_TEXT } from '../../signalk/secrets.ts'
import { APPROVAL_PROMPT } from '../event.ts'
import type { Observer, ObserverContext } from './observer.ts'

/**
 * A message that only follows its reading, such as "Depth 1.9 m", is still the same alarm. A lone
 * digit with no unit is a name: "Fire in cabin 2" is another alarm than "Fire in cabin 1".
 */
const withoutFigures = (message = ''): string =>
  message.replace(/-?\d[\d.,]*\d|-?\d(?= ?(?:[%°]|(?:m|ft|kn|kts?|V|A|L|bar|min|s)\b))/g, '')

/** Notes each raising and clearing. Two sources on one path are two alarms. */
export function observeAlarms({ events, boat, signal, onReport }: ObserverContext): Observer {
  function hear(path: string, { value, source, heardAt }: SourceValue): void {
    const bySource = { kind: 'alarm', subject: path, instance: source ?? '' } as const
    const byId = { ...bySource, instance: textOrNull(dig(value, 'id')) ?? bySource.instance }
    // Only the Notifications API keeps several alarms of one source on a path.
    const alarm = dig(value, 'status', 'canClear') === true ? byId : bySource
    const state = activeState(value)
    if (state === undefined) {
      events.end(events.ongoing(byId) ? byId : bySource)
      return
    }
    const message = plain(textOrNull(dig(value, 'message')) ?? '', 160).replace(...SECRET_IN_TEXT)
    const known = events.ongoing(alarm)
    const origins = [{ path, source }]
    if (known?.state === state && withoutFigures(known.message) === withoutFigures(message)) {
      if (message !== (known.lastMessage ?? known.message))
        events.begin({ ...alarm, origins, lastMessage: message })
      return
    }
    events.end(alarm, { wasReplaced: true })
    events.begin({ ...alarm, state, message, origins, wasFound: heardAt === NEVER })
  }

  function check(path: string): void {
    if (path === APPROVAL_PROMPT) return
    for (const said of boat().sourcesOf(path)) hear(path, said)
  }

  return {
    meet({ path }) {
      if (!path.startsWith('notifications.')) return
      check(path)
      onReport(path, () => check(path))
    },

    // The server withdraws values without a delta, and a bridge may find them in a snapshot.
    async look() {
      const active = await activeAlarms(boat())
      await eachInSlices(active, ({ path }) => check(path), signal)
      const paths = new Set(active.map(({ path }) => path))
      const ongoing = events.held.filter(
        ({ kind, outcome }) => kind === 'alarm' && outcome === 'ongoing',
      )
      await eachInSlices(
        ongoing,
        (alarm) => {
          check(alarm.subject)
          const sources = boat().sourcesOf(alarm.subject)
          const isGone = !sources.some(({ source }) => source === alarm.origins[0]?.source)
          const isQuiet = sources.every(({ value }) => activeState(value) === undefined)
          if (isGone || (isQuiet && !paths.has(alarm.subject)))
            events.end(alarm, { wentSilent: isGone })
        },
        signal,
      )
    },
  }
}
