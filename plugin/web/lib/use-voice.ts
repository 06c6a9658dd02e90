import { useEffect, useState } from 'preact/hooks'
import { spoken } from './spoken.ts'

/** Any other voice would send the boat's words ashore, and be mute at sea. */
function offlineVoice(): SpeechSynthesisVoice | undefined {
  const english = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && /^en\b/.test(lang.replace('_', '-')))
  return english.find((voice) => voice.default) ?? english[0]
}

export interface Voice {
  isSpeaking: boolean
  say: (sentences: readonly string[]) => void
  hush: () => void
}

/** Undefined on a device with no offline English voice. */
export function useVoice(): Voice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>()
  const [isSpeaking, setSpeaking] = useState(false)
  useEffect(() => {
    if (!('speechSynthesis' in window)) return
    // A browser lists its voices some time after it is first asked.
    const look = (): void => setVoice(offlineVoice())
    look()
    speechSynthesis.addEventListener('voiceschanged', look)
    return () => speechSynthesis.removeEventListener('voiceschanged', look)
  }, [])
  if (!voice) return undefined

  function hush(): void {
    speechSynthesis.cancel()
    setSpeaking(false)
  }
  const say = (sentences: readonly string[]): void => {
    hush()
    for (const [place, sentence] of sentences.entries()) {
      const utterance = new SpeechSynthesisUtterance(spoken(sentence))
      Object.assign(utterance, { voice, lang: voice.lang })
      if (place === sentences.length - 1)
        utterance.onend = utterance.onerror = () => setSpeaking(false)
      speechSynthesis.speak(utterance)
    }
    setSpeaking(true)
  }
  return { isSpeaking, say, hush }
}
