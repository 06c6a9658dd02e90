import type { Feature } from '../../gate/feature.ts'
import { workOut } from './work-out.ts'

export const sums: Feature = { tools: [workOut] }
