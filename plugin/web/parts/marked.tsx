import type { ComponentChildren, VNode } from 'preact'

export interface Stretch {
  start: number
  end: number
}

/** Text with some stretches of it, given in order, drawn by `mark`. */
export function Marked(props: {
  text: string
  stretches: readonly Stretch[]
  mark: (part: string) => VNode
}): VNode {
  const { text, stretches, mark } = props
  const parts: ComponentChildren[] = stretches.flatMap(({ start, end }, index) => [
    text.slice(stretches[index - 1]?.end ?? 0, start),
    mark(text.slice(start, end)),
  ])
  return <>{[...parts, text.slice(stretches.at(-1)?.end ?? 0)]}</>
}
