import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Address } from './lib/address.ts'

/** A new view is read from its top, by eye, keyboard or screen reader alike. */
export function Heading({ title, address }: { title: string; address: Address }): VNode {
  const heading = useRef<HTMLHeadingElement>(null)
  useLayoutEffect(() => {
    document.title = `${title} · Purser`
    heading.current?.focus()
    scrollTo(0, 0)
  }, [title, address.query.id])
  useLayoutEffect(() => {
    if (address.visit.scrollY !== undefined) scrollTo(0, address.visit.scrollY)
  }, [address.visit])
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  )
}
