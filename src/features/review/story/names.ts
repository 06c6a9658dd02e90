import { labelOf, namingBy } from '../../../readings/labels.ts'
import { allParticulars } from '../../../receipts/particulars-table.ts'
import type { View } from '../view.ts'

export type Namer = (path: string) => string

/** What each path is called, by the names that the owner has given. A story may be told with no boat. */
export function namerOf({ db }: View): Namer {
  const naming = namingBy(allParticulars(db).devices)
  return (path) => labelOf(path, {}, naming)
}
