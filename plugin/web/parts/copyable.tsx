import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { Icon } from './icon.tsx'

export function Copyable({ text, label }: { text: string; label: string }): VNode {
  const block = useRef<HTMLPreElement>(null)
  const [copied, setCopied] = useState<string>()

  function copy(): void {
    if (block.current) getSelection()?.selectAllChildren(block.current)
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard needs HTTPS, which few boats have.
    if (!document.execCommand('copy')) return
    getSelection()?.removeAllRanges()
    setCopied(text)
  }

  const verb = copied === text ? 'Copied' : 'Copy'
  return (
    <div class="copyable">
      <pre ref={block}>{text}</pre>
      <button onClick={copy} aria-label={`${verb} ${label}`}>
        <Icon name={copied === text ? 'tick' : 'copy'} /> {verb}
      </button>
    </div>
  )
}
