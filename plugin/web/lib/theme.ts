export const THEMES = ['day', 'dark', 'night'] as const

export type Theme = (typeof THEMES)[number]

const KEY = 'purser.theme'

/** The last choice made on this device, or else the device's own preference. */
export function savedTheme(): Theme {
  const saved = THEMES.find((theme) => theme === localStorage.getItem(KEY))
  return saved ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'day')
}

export function applyTheme(theme: Theme): void {
  const root = document.documentElement
  root.dataset.theme = theme
  // A phone paints its own bars in this colour.
  const background = getComputedStyle(root).getPropertyValue('--page')
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', background)
}

export function chooseTheme(theme: Theme): void {
  applyTheme(theme)
  localStorage.setItem(KEY, theme)
}
