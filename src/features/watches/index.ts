import type { Feature } from '../../gate/feature.ts'
import { cancelWatch } from './cancel-watch.ts'
import { listWatches } from './list-watches.ts'
import { setWatch } from './set-watch.ts'
import type { Watches } from './watches.ts'

/** Only the plugin runs this, as only it can raise an alarm. It makes `kept`, which its routes need too. */
export function watches(kept: Watches): Feature {
  return {
    tools: [setWatch(kept), listWatches(kept), cancelWatch(kept)],
    start() {
      kept.start()
      return () => kept.stop()
    },
  }
}
