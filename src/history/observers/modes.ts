import { plain } from '../../base/text.ts'
import { isPosition } from '../../readings/plausibility.ts'
import type { Observer, ObserverContext } from './observer.ts'

const AUTOPILOT = 'steering.autopilot.state'
const ANCHOR = 'navigation.anchor.position'

/** Notes changes of the autopilot's mode, and the anchor going down and coming up. */
export function observeModes({ events, boat, onReport }: ObserverContext): Observer {
  /** By source, since two that disagree take turns in the model without anything having changed. */
  const modes = new Map<string | null, string>()
  let hasLookedAtAnchor = false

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
    if (!isPosition(value)) events.end('anchor', ANCHOR, { wentSilent: status === 'stale' })
    else if (!events.ongoing('anchor', ANCHOR)) {
      events.begin({
        kind: 'anchor',
        subject: ANCHOR,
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
