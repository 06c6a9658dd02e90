import { Fragment, h, type ComponentChildren } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { withoutInvisible } from '../../base/text.ts'

/** Preact escapes the text. Control characters go too, as they could reorder the text around them. */
export function markup(parts: ComponentChildren[]): string {
  return parts
    .map((part) => `${withoutInvisible(renderToString(h(Fragment, null, part)))}\n`)
    .join('')
}

export function cells(texts: readonly ComponentChildren[], tag = 'td'): ComponentChildren {
  return texts.map((text) => h(tag, null, text))
}

export function table(rows: readonly (readonly string[])[]): ComponentChildren {
  return h(
    'table',
    null,
    rows.map((row) => h('tr', null, cells(row))),
  )
}
