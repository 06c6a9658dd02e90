// What earlier versions have left for this one to honour.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startBoat } from '../boat/boat.ts'
import { PUMP } from '../page/night-passage.ts'

export const PROMISES = join(import.meta.dirname, 'promises.txt')
export const DATABASES = join(import.meta.dirname, '../fixtures/databases')

export const promises = () => readFileSync(PROMISES, 'utf8').split('\n').filter(Boolean)

export const databaseOf = (schema) => join(DATABASES, `schema-${schema}.sqlite`)

/** A boat that has been upgraded to this version, with a database of that schema aboard. */
export function upgradedBoat(schema) {
  return startBoat({
    security: true,
    settings: { retentionDays: 36_500, writes: [{ path: PUMP, values: [0, 1] }] },
    prepare({ dataDir, dbFile }) {
      mkdirSync(dataDir)
      copyFileSync(databaseOf(schema), dbFile)
    },
  })
}
