import type { Feature } from '../../gate/feature.ts'
import { compare } from './compare.ts'

export const comparisons: Feature = { tools: [compare] }
