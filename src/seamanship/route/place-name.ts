// Places as the asker names them.

/** So that "hogsara" finds Högsåra. */
export const unaccented = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

function wordsOf(text: string): string[] {
  const words = unaccented(text).match(/[\p{L}\p{N}]+/gu) ?? []
  return words.filter((word) => word !== 'the' && word !== 'our')
}

/** Whether a name has all of the asker's words, as "Falmouth Harbour" has "Falmouth". */
export function isCalled(name: string | null, words: string): boolean {
  const [own, said] = [wordsOf(name ?? ''), wordsOf(words)]
  return said.length > 0 && said.every((word) => own.includes(word))
}

export const isDestination = (words: string): boolean =>
  /^(final )?(destination|end|finish|there)$/.test(wordsOf(words).join(' '))

export const isNextPoint = (words: string): boolean =>
  /^(next )?(waypoint|mark|point)$/.test(wordsOf(words).join(' '))
