import type { VNode } from 'preact'

const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z'

/** Strokes on a grid of 24. */
const PATHS = {
  anchor:
    'M12 3a2.2 2.2 0 1 0 0 4.4a2.2 2.2 0 0 0 0-4.4zM12 7.5V21M8 11h8M4 14c1 4.5 4 7 8 7s7-2.5 8-7',
  summary: 'M5 20v-8M12 20V4M19 20v-11',
  runs: 'M4 6h8M8 12h9M14 18h6',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20',
  approvals: 'M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7zM16 10.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3z',
  sensors: 'M5 19a9 9 0 1 1 14 0M12 14l4-5',
  ask: 'M4 5h16v11h-9l-4 4v-4H4z',
  watches: 'M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4',
  record: 'M6 3h12v18l-3-2l-3 2l-3-2l-3 2zM9 8h6M9 12h6',
  more: 'M4 7h16M4 12h16M4 17h16',
  speaker: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  note: 'M4 20l1-4.5L16 4.5L19.5 8l-11 11zM13.5 7l3.5 3.5',
  connect: 'M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4',
  day: 'M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  dark: 'M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5z',
  night:
    'M2 12c2.5-4.5 6-6.5 10-6.5s7.5 2 10 6.5c-2.5 4.5-6 6.5-10 6.5s-7.5-2-10-6.5zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z',
  tick: 'M5 12.5l4.5 4.5L19 7',
  cross: 'M6 6l12 12M18 6L6 18',
  clock: `${RING}M12 7v5l3 2`,
  retry: 'M20 12a8 8 0 1 1-2.5-5.8M19 3v4h-4',
  question: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1',
  warning: 'M12 3.5L21.5 20h-19zM12 10v4.5M12 17.2v.1',
  dash: 'M6 12h12',
  barred: `${RING}M6 18L18 6`,
  lifebuoy: `${RING}M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM5.6 5.6l3.6 3.6M14.8 14.8l3.6 3.6M18.4 5.6l-3.6 3.6M9.2 14.8l-3.6 3.6`,
  chain: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  download: 'M12 4v11M7 11l5 5l5-5M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'M6 9l6 6l6-6',
  back: 'M15 5l-7 7l7 7',
} as const

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
