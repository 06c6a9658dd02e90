// The part of Preact that the report uses. Its own types would bring the browser's globals into the
// server's code, so tsconfig.json points here instead.
export interface VNode<Props = object> {
  type: unknown
  props: Props
}
export type ComponentChildren =
  | VNode
  | string
  | number
  | false
  | null
  | undefined
  | readonly ComponentChildren[]
export const Fragment: unique symbol
export function h(
  type: string | typeof Fragment,
  props: Record<string, string | number> | null,
  ...children: ComponentChildren[]
): VNode
