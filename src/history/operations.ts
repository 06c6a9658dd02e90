import { operations, reading, writing } from '../db/operation.ts'
import { loadEventsAsJson, loadPackedSeries } from './loading.ts'
import { save } from './saving.ts'

export const historyOperations = operations('history', {
  save: writing(save),
  loadPackedSeries: reading(loadPackedSeries),
  loadEventsAsJson: reading(loadEventsAsJson),
})
