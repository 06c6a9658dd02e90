// Popular plugins from npm, for the tests that ask for them. They are locked in plugins/.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './package.ts'

const FOLDER = join(ROOT, 'test/boat/plugins')
const PACKAGES = {
  'derived-data': 'signalk-derived-data',
  'signalk-ntfy': 'signalk-ntfy',
  tides: 'signalk-tides',
  'hoekens-anchor-alarm': 'hoekens-anchor-alarm',
}

/** Options for `startBoat`, from each plugin's id and its configuration. */
export function withPlugins(configurations) {
  return {
    plugins: Object.keys(configurations).map((id) => join(FOLDER, 'node_modules', PACKAGES[id])),
    env: {
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(join(FOLDER, 'offline.cjs'))}`,
    },
    prepare({ dir }) {
      for (const [id, configuration] of Object.entries(configurations)) {
        const saved = JSON.stringify({ enabled: true, configuration })
        writeFileSync(join(dir, 'plugin-config-data', `${id}.json`), saved)
      }
    },
  }
}
