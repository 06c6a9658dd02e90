import type { VNode } from 'preact'

/** A Signal K path that breaks after its dots, not inside its words. */
export function Path({ path }: { path: string }): VNode {
  return <code>{path.split(/(?<=\.)/).flatMap((part) => [part, <wbr />])}</code>
}
