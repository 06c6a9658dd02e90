import { kindOf } from '../subjects/lexicon.ts'
import { termsOf, wordsOf } from '../subjects/terms.ts'
import type { Reader } from './matcher.ts'

export const READERS: Record<string, Reader> = {
  subject: {
    takes: 4,
    read({ words }) {
      const terms = termsOf(wordsOf(words.join(' ')))
      const isWhole = terms.length > 0 && terms.every((term) => kindOf(term))
      const hasSmallWord = words.some((word) =>
        /^(what|is|how|and|should|a|in|was|if|we)$/.test(word),
      )
      return isWhole && !hasSmallWord ? { value: words.join(' ') } : undefined
    },
  },
}
