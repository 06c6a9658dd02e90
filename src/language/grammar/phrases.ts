export const PHRASES: Record<string, string> = {
  opening: 'and|so|ok|right|hey|hi|can you|could you|mayday',
  joint: 'and|but|also|then|plus',
  'new question': 'what is|how much',
  'ask for': 'what (is|are)|how (is|are)|give me|tell me',
  'as it stands': 'doing|like',
}
