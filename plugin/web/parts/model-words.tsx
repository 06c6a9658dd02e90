import type { VNode } from 'preact'
import { MODEL_LABELS } from '../../../src/features/review/model-words.ts'

/** A model's own words. They are set apart from the boat's sentences, and go below them. */
export function ModelQuote({ label, text }: { label: string; text: string }): VNode {
  return (
    <figure class="model-words">
      <figcaption>{label}</figcaption>
      <p dir="auto">{text}</p>
    </figure>
  )
}

export function ModelWords(props: {
  translation: string | null | undefined
  comment: string | null
}): VNode {
  const { translation, comment } = props
  return (
    <>
      {translation && <ModelQuote label={MODEL_LABELS.translation} text={translation} />}
      {comment && <ModelQuote label={MODEL_LABELS.comment} text={comment} />}
    </>
  )
}

/** A model may have misread the question, and this is how the asker can tell. */
export function UnderstoodAs({ calls }: { calls: readonly string[] }): VNode | null {
  if (calls.length === 0) return null
  return (
    <p class="understood">
      <b>The model understood this as:</b> {calls.join('; ')}
    </p>
  )
}
