import type { Rule } from '../rule.ts'
import { ANCHOR } from './anchor.ts'
import { CHECKS } from './checks.ts'
import { COMPARISONS } from './comparisons.ts'
import { EVENTS } from './events.ts'
import { FOLLOW_UPS } from './follow-ups.ts'
import { NAVIGATION } from './navigation.ts'
import { ORDERS } from './orders.ts'
import { PAST } from './past.ts'
import { RACING } from './racing.ts'
import { READINGS } from './readings.ts'
import { REFUSALS } from './refusals.ts'
import { SUMS } from './sums.ts'
import { SUPPLIES } from './supplies.ts'
import { TALK } from './talk.ts'
import { TOTALS } from './totals.ts'
import { TRAFFIC } from './traffic.ts'
import { WEATHER } from './weather.ts'

/** Where two rules fit equally well, the earlier wins, so the most general come last. */
export const RULES: readonly Rule[] = [
  ...FOLLOW_UPS,
  ...TALK,
  ...CHECKS,
  ...NAVIGATION,
  ...RACING,
  ...ANCHOR,
  ...WEATHER,
  ...SUPPLIES,
  ...TRAFFIC,
  ...SUMS,
  ...COMPARISONS,
  ...PAST,
  ...TOTALS,
  ...EVENTS,
  ...ORDERS,
  ...READINGS,
  ...REFUSALS,
]
