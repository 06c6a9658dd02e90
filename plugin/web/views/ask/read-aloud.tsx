import type { VNode } from 'preact'
import type { Fact } from '../../../../src/readings/fact.ts'
import { useVoice } from '../../lib/use-voice.ts'
import { Icon } from '../../parts/icon.tsx'

/** It takes facts, so that a model's words can never be given to it. */
export function ReadAloud({ facts }: { facts: readonly Fact[] }): VNode | null {
  const voice = useVoice()
  if (!voice || facts.length === 0) return null
  const sentences = facts.map(({ sentence }) => sentence)
  return (
    <button class="chip" onClick={() => (voice.isSpeaking ? voice.hush() : voice.say(sentences))}>
      <Icon name="speaker" /> {voice.isSpeaking ? 'Stop reading' : 'Read aloud'}
    </button>
  )
}
