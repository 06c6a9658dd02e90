import { passageOperations } from './passages.ts'
import { pruningOperations } from './pruning.ts'

export const reviewOperations = { ...passageOperations, ...pruningOperations }
