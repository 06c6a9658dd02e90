import { plain } from '../../base/text.ts'
import { isPosition } from '../../readings/plausibility.ts'
import type { Observer, ObserverContext } from './observer.ts'

const AUTOPILOT = 'steering.autopilot.state'
const ANCHOR = 'navigation.anchor.position'
const ANCHORED = { kind: 'anchor', subject: ANCHOR } as const
const STATE = 'navigation.state'

/** Notes changes of the autopilot's mode, and the anchor going down and coming up. */
export function observeModes({ events, boat, onReport, splitMinute }: ObserverContext): Observer {
  /** By source, since two that disagree take turns in the model without anything having changed. */
  const modes = new Map<string | null, string>()
  const states = new Map<string | null, unknown>()
  let hasLookedAtAnchor = false

  /** A passage may start or end here, and its story must hold only its own time. */
  function checkState(value: unknown, source: string | null): void {
    if (value !== states.get(source)) splitMinute()
    states.set(source, value)
  }

  function checkAutopilot(value: unknown, source: string | null): void {
    if (typeof value !== 'string') return
    const [before, state] = [modes.get(source), plain(value, 20)]
    modes.set(source, state)
    if (before === undefined || before === state) return
    const origins = [{ path: AUTOPILOT, source }]
    events.note({ kind: 'autopilot', subject: AUTOPILOT, origins, state, before })
  }

  function checkAnchor(isNews: boolean): void {
    const { value, source, status } = boat().read(ANCHOR)
    if (!isPosition(value)) events.end(ANCHORED, { wentSilent: status === 'stale' })
    else if (!events.ongoing(ANCHORED)) {
      events.begin({
        ...ANCHORED,
        origins: [{ path: ANCHOR, source }],
        wasFound: !isNews,
      })
    }
  }

  return {
    meet({ path, samples }) {
      if (path === AUTOPILOT) {
        for (const { value, source } of samples) checkAutopilot(value, source)
        onReport(path, checkAutopilot)
      } else if (path === STATE) {
        for (const { value, source } of samples) checkState(value, source)
        onReport(path, checkState)
      } else if (path === ANCHOR) {
        checkAnchor(hasLookedAtAnchor)
        onReport(path, () => checkAnchor(hasLookedAtAnchor))
      }
    },

    look() {
      const { value, source } = boat().read(AUTOPILOT)
      checkAutopilot(value, source)
      checkAnchor(hasLookedAtAnchor)
      hasLookedAtAnchor = true
    },
  }
}
