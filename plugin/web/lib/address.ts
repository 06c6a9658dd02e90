// The view and its filters live after the `#`, so any state can be bookmarked or sent to someone.
import { useEffect, useState } from 'preact/hooks'
import { currentVisit, type Visit } from './visit.ts'

export type Query = Readonly<Record<string, string | undefined>>

export interface Address {
  view: string
  query: Query
  visit: Visit
}

/** `?a=1&b=2`, without the empty ones. */
export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []))
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : ''
}

export function linkTo(view: string, query: Query = {}): string {
  return `#/${view}${queryString(query)}`
}

export function goTo(view: string, query: Query = {}): void {
  location.hash = linkTo(view, query)
}

function currentAddress(from?: string): Address {
  const [, view = '', search = ''] = /^#\/([^?]*)(.*)$/.exec(location.hash) ?? []
  const query = Object.fromEntries(new URLSearchParams(search))
  return { view: view || 'ask', query, visit: currentVisit(from) }
}

export function useAddress(): Address {
  const [address, setAddress] = useState(() => currentAddress())
  useEffect(() => {
    history.scrollRestoration = 'manual'
    let { visit } = address
    function update(event?: HashChangeEvent): void {
      if (event) visit.scrollY = scrollY
      const next = currentAddress(event && new URL(event.oldURL).hash)
      visit = next.visit
      setAddress(next)
    }
    addEventListener('hashchange', update)
    update()
    return () => removeEventListener('hashchange', update)
  }, [])
  return address
}
