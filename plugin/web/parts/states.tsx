import type { ComponentChildren, VNode } from 'preact'
import type { RequestError } from '../lib/api.ts'
import type { Loading } from '../lib/use-request.ts'
import { Icon, type IconName } from './icon.tsx'

export function Empty(props: {
  icon: IconName
  title: string
  children?: ComponentChildren
}): VNode {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  )
}

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="notice" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  )
}

export function Problem({ error }: { error: RequestError | undefined }): VNode | null {
  return error ? <Notice>{error.message}</Notice> : null
}

export function Waiting(): VNode {
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  )
}

/** Shows a reply once it is in. A failure never looks like emptiness, nor old data like new. */
export function Loaded<Data>(props: {
  from: Loading<Data>
  children: (data: Data) => ComponentChildren
}): VNode {
  const { data, error, reload } = props.from
  return (
    <>
      {error && (
        <Notice>
          <p>
            {error.message} {data !== undefined && 'What follows may be out of date.'}
          </p>
          {error.status !== 400 && <button onClick={reload}>Try again</button>}
        </Notice>
      )}
      {data !== undefined && props.children(data)}
      {data === undefined && !error && <Waiting />}
    </>
  )
}
