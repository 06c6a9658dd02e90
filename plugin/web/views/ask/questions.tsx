import type { VNode } from 'preact'

/** Words to tap in place of typing them. */
export function Questions(props: {
  label: string
  onAsk: (words: string) => void
  children: readonly string[]
}): VNode | null {
  const { label, onAsk, children: all } = props
  if (all.length === 0) return null
  return (
    <div class="chips questions" role="group" aria-label={label}>
      {all.map((words) => (
        <button
          key={words}
          class="chip"
          onClick={() => {
            onAsk(words)
            // The answer comes in at the top.
            scrollTo(0, 0)
          }}
        >
          {words}
        </button>
      ))}
    </div>
  )
}
