import { useState } from 'preact/hooks'
import type { Query } from './address.ts'
import { apiUrl, getJson } from './api.ts'
import { useGet, useTask, type Loading, type Task } from './use-request.ts'

export interface Pages<Page> extends Loading<Page[]> {
  /** Gets the next page. Absent after the last. */
  more?: Task<[], void>
}

/** A list that the API gives a page at a time. `cursor` is the parameter that takes `next`. */
export function usePages<Page extends { next: number | null }>(
  path: string,
  query: Query,
  cursor: 'before' | 'after' = 'before',
): Pages<Page> {
  const { data: first, error, reload } = useGet<Page>(apiUrl(path, query))
  const [later, setLater] = useState<{ first?: Page; pages: Page[] }>({ pages: [] })
  const rest = later.first === first ? later.pages : []
  const next = (rest.at(-1) ?? first)?.next ?? null

  const more = useTask(async () => {
    const page = await getJson<Page>(apiUrl(path, { ...query, [cursor]: String(next) }))
    setLater({ first, pages: [...rest, page] })
  })
  return { data: first && [first, ...rest], error, reload, more: next === null ? undefined : more }
}
