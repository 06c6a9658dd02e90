import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { chooseTheme, savedTheme, THEMES, type Theme } from '../lib/theme.ts'
import { Icon } from './icon.tsx'

const LABELS: Record<Theme, string> = { day: 'Day', dark: 'Dark', night: 'Night red' }

export function TopBar({ children }: { children?: ComponentChildren }): VNode {
  const [current, setCurrent] = useState(savedTheme)
  function choose(theme: Theme): void {
    chooseTheme(theme)
    setCurrent(theme)
  }
  return (
    <header class="top">
      <span class="brand">
        <Icon name="anchor" /> Purser
      </span>
      {children}
      <div class="themes" role="group" aria-label="Theme">
        {THEMES.map((theme) => (
          <button
            key={theme}
            title={LABELS[theme]}
            aria-label={LABELS[theme]}
            aria-pressed={theme === current}
            onClick={() => choose(theme)}
          >
            <Icon name={theme} />
          </button>
        ))}
      </div>
    </header>
  )
}
