import { isRecord } from '../base/json.ts'

/** The parts of Signal K's metadata that Purser uses. Any plugin can write them, so check types. */
export interface PathMeta {
  readonly units?: unknown
  readonly description?: unknown
  readonly displayName?: unknown
  readonly longName?: unknown
  readonly shortName?: unknown
  readonly timeout?: unknown
  readonly updateContract?: unknown
  readonly supportsPut?: unknown
  readonly properties?: unknown
  readonly displayUnits?: unknown
}

/** One source's value for one path, whether it came in a delta or was found in the full model. */
export interface Report {
  readonly path: string
  readonly value: unknown
  readonly source: string | null
  readonly timestamp: string | null
  /** The server's own staleness marker: `{timedOut, lastValue}`. */
  readonly state?: unknown
}

const LEAF_FIELDS = new Set(
  'value values $source source timestamp meta state pgn sentence'.split(' '),
)
const MAX_DEPTH = 32

export function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null
}

function isLeaf(node: unknown): node is Record<string, unknown> {
  return isRecord(node) && 'value' in node && !isChildLeaf(node.value)
}

/** Tells a child that happens to be named `value` or `state` from the leaf field of that name. */
function isChildLeaf(node: unknown): boolean {
  return isRecord(node) && 'value' in node && '$source' in node
}

function report(path: string, leaf: Record<string, unknown>, source: unknown): Report {
  const { value, timestamp, state } = leaf
  return { path, value, state, source: textOrNull(source), timestamp: textOrNull(timestamp) }
}

/** A path of the full model. Its last report is the one that the server itself would give. */
export interface ModelLeaf {
  readonly path: string
  readonly reports: readonly Report[]
  readonly meta?: PathMeta
}

/** Walks a branch of the full model. A leaf may have children, and `name` is a bare string. */
export function* leavesOf(node: unknown, path: string, depth = 0): Generator<ModelLeaf> {
  if (node === undefined || depth > MAX_DEPTH) return
  if (!isRecord(node)) {
    yield { path, reports: [{ path, value: node, source: null, timestamp: null }] }
    return
  }
  const leaf = isLeaf(node)
  if (leaf) {
    const others = Object.entries(isRecord(node.values) ? node.values : {}).flatMap(
      ([source, other]) =>
        source !== node.$source && isRecord(other) ? [report(path, other, source)] : [],
    )
    const reports = [...others, report(path, node, node.$source)]
    yield { path, reports, meta: isRecord(node.meta) ? node.meta : undefined }
  }
  for (const [key, child] of Object.entries(node)) {
    const isField = leaf ? LEAF_FIELDS.has(key) : key === 'meta'
    if (isField && !isChildLeaf(child)) continue
    yield* leavesOf(child, path === '' ? key : `${path}.${key}`, depth + 1)
  }
}
