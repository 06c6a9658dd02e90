import type { Receipt } from '../../../src/review/api-types.ts'

/** One pattern for each typed word, in any letter case. */
export function patternsOf(typed = ''): RegExp[] {
  const words = typed.split(/\s+/).filter(Boolean)
  return words.map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i'))
}

/** The depth also reaches a model in an overview, so the answer is searched as well as the path. */
export function mentions({ tool, subject, output_summary }: Receipt, words: RegExp[]): boolean {
  const text = [tool, subject, output_summary.display].join('\n')
  return words.every((word) => word.test(text))
}

export function stretchesOf(text: string, words: RegExp[]): { start: number; end: number }[] {
  if (words.length === 0) return []
  const any = new RegExp(words.map(({ source }) => source).join('|'), 'gi')
  return [...text.matchAll(any)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }))
}
