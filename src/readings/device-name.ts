import type { BoatReader } from './boat-reader.ts'

export const NAME_LEAF = /\.(name|label)$/

/** The paths that may hold the owner's name for the device behind a reading, the nearest first. */
export function namePathsOf(path: string): string[] {
  const steps = path.split('.')
  const paths: string[] = []
  for (let length = steps.length - 1; length > 1; length--) {
    const device = steps.slice(0, length).join('.')
    paths.push(`${device}.name`, `${device}.label`)
  }
  // The Venus plugin files a tank's name apart from its level.
  const [root, , tank] = steps
  return root === 'tanks' && tank ? [...paths, `electrical.tanks.${tank}.name`] : paths
}

/** The owner's name for a tank, bank or other device that its path knows only by a number. */
export function deviceNameOf(boat: BoatReader, path: string): string | undefined {
  if (!/\.\d+\./.test(path) || NAME_LEAF.test(path)) return undefined
  for (const leaf of namePathsOf(path)) {
    const { value } = boat.read(leaf)
    if (typeof value === 'string' && value.trim() !== '') return value
  }
  return undefined
}
