import { operations, reading, writing } from '../db/operation.ts'
import { loadEventsAsJson, loadSeries } from './loading.ts'
import { save } from './saving.ts'

export const historyOperations = operations('history', {
  save: writing(save),
  loadSeries: reading(loadSeries),
  loadEventsAsJson: reading(loadEventsAsJson),
})
