import { anchor } from '../features/anchor/index.ts'
import { briefings } from '../features/briefing/index.ts'
import { comparisons } from '../features/compare/index.ts'
import { danger } from '../features/danger/index.ts'
import { history } from '../features/history/index.ts'
import { outlook } from '../features/outlook/index.ts'
import { overview } from '../features/overview/index.ts'
import { passages } from '../features/passages/index.ts'
import { route } from '../features/route/index.ts'
import { search } from '../features/search/index.ts'
import { sensors } from '../features/sensors/index.ts'
import { time } from '../features/time/index.ts'
import { sums } from '../features/work-out/index.ts'
import type { Feature } from '../gate/feature.ts'
import type { Tool } from '../gate/tool.ts'

/** What the plugin and the direct bridge both run. Clients list the tools in this order. */
export const FEATURES: readonly Feature[] = [
  sensors,
  overview,
  danger,
  anchor,
  route,
  outlook,
  time,
  history,
  comparisons,
  sums,
  briefings([danger, outlook, sums]),
  search,
  passages,
]

export const READ_TOOLS: readonly Tool[] = FEATURES.flatMap(({ tools = [] }) => tools)
