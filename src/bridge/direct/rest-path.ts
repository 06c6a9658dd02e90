import type { PathIndex } from '../../signalk/path-index.ts'

/** The server never decodes a URL, so no other step can be asked for, and none can leave the API. */
const PLAIN = /^[\w:-]+$/
/** The server gives these steps a meaning of its own. */
const RESERVED = new Set(['self', 'meta'])
const LEAF_FIELDS = new Set('value values source timestamp state pgn sentence'.split(' '))

/**
 * The nearest path at or above `path` that is safe to GET. The server walks its model with plain
 * property access, so it would serve `name.length`, `constructor` or a leaf's `timestamp` as if
 * they were paths, and fail with a 500 on a step past a null value.
 */
export function fetchablePath(path: string, index: PathIndex): string {
  let reached = ''
  for (const step of path.split('.')) {
    if (!PLAIN.test(step) || RESERVED.has(step) || step in Object.prototype) break
    const next = reached === '' ? step : `${reached}.${step}`
    const mayBeField = LEAF_FIELDS.has(step) || index.branch(reached)?.entry !== undefined
    if (mayBeField && !index.branch(next)) break
    reached = next
  }
  return reached
}
