/** What a model wrote for a question. It is always shown apart from the boat's own sentences. */
import type { Receipt } from './api-types.ts'

export const MODEL_LABELS = {
  plan: 'The model’s plan',
  comment: 'The model’s own comment, unchecked',
  translation: 'The model’s own translation, unchecked',
  /** Only in the receipts of earlier builds. */
  model_text: 'The model wrote',
}

export const MODEL_FIELDS = Object.keys(MODEL_LABELS) as (keyof typeof MODEL_LABELS)[]

export function modelWordsOf(
  summary: Receipt['output_summary'],
): { label: string; text: string }[] {
  return MODEL_FIELDS.flatMap((field) => {
    const words = summary[field]
    if (!words) return []
    return {
      label: MODEL_LABELS[field],
      text: typeof words === 'string' ? words : JSON.stringify(words),
    }
  })
}
