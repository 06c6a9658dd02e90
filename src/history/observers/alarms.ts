import { NEVER } from '../../base/clock.ts'
import { eachInSlices } from '../../base/slices.ts'
import { activeAlarms, alarmOn, rank, type Alarm } from '../../seamanship/danger/alarms.ts'
import { SECRET_IN_TEXT } from '../../signalk/secrets.ts'
import type { Observer, ObserverContext } from './observer.ts'

/** Notes each alarm as it is raised and cleared, with the worst state that it reached. */
export function observeAlarms({ events, boat, signal, onReport }: ObserverContext): Observer {
  function raise({ path, state, message, raisedBy }: Alarm): void {
    const known = events.repeatable('alarm', path)
    const isWorse = !known || rank({ state }) < rank({ state: known.state ?? '' })
    if (known?.outcome === 'ongoing' && !isWorse) return
    events.begin({
      kind: 'alarm',
      subject: path,
      origins: [{ path, source: raisedBy.source }],
      wasFound: raisedBy.heardAt === NEVER,
      ...(isWorse && { state, message: (message ?? '').replace(...SECRET_IN_TEXT) }),
    })
  }

  function check(path: string): void {
    const alarm = alarmOn(boat(), path)
    if (alarm) {
      raise(alarm)
      return
    }
    const raisers = events.ongoing('alarm', path)?.origins
    if (!raisers) return
    const standing = boat()
      .sourcesOf(path)
      .map(({ source }) => source)
    events.end('alarm', path, {
      wentSilent: !raisers.some(({ source }) => standing.includes(source)),
    })
  }

  return {
    meet({ path }) {
      if (!path.startsWith('notifications.')) return
      check(path)
      onReport(path, () => check(path))
    },

    // The server withdraws values without a delta, and a bridge may find them in a snapshot.
    async look() {
      const ongoing = events.held.filter(
        ({ kind, outcome }) => kind === 'alarm' && outcome === 'ongoing',
      )
      await eachInSlices(ongoing, ({ subject }) => check(subject), signal)
      await eachInSlices(await activeAlarms(boat()), ({ path }) => check(path), signal)
    },
  }
}
