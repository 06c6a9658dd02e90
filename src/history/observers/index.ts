import { observeAlarms } from './alarms.ts'
import { observeDangers } from './dangers.ts'
import { observeMachinery } from './machinery.ts'
import { observeModes } from './modes.ts'
import { observeSensors } from './sensors.ts'

export const OBSERVERS = [
  observeSensors,
  observeAlarms,
  observeMachinery,
  observeModes,
  observeDangers,
]
