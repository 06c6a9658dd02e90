import { useEffect, useState } from 'preact/hooks'

const NOTES_HZ = [880, 660]
/** A browser lets a page make a noise only after one of these. */
const GESTURES = ['click', 'keydown', 'touchend']

let audio: AudioContext | undefined

/** Two notes in turn, each second. They loop with no timer, which a hidden page would slow down. */
function startSiren(context: AudioContext): AudioBufferSourceNode {
  const { sampleRate } = context
  const buffer = context.createBuffer(1, sampleRate, sampleRate)
  const samples = Float32Array.from({ length: sampleRate }, (_, place) => {
    const seconds = place / sampleRate
    const hertz = NOTES_HZ[Math.floor(seconds * 4)] ?? 0
    return 0.8 * Math.sin(2 * Math.PI * hertz * seconds)
  })
  buffer.copyToChannel(samples, 0)
  const source = new AudioBufferSourceNode(context, { buffer, loop: true })
  source.connect(context.destination)
  source.start()
  return source
}

/**
 * Makes a noise while `isOn`, and says whether the browser lets it. The sound system is woken only
 * once it `isNeeded`, as it costs a phone's battery.
 */
export function useSiren({ isNeeded, isOn }: { isNeeded: boolean; isOn: boolean }): boolean {
  const [isBlocked, setBlocked] = useState(false)
  useEffect(() => {
    if (!isNeeded) return
    const context = (audio ??= new AudioContext())
    const wake = (): void => void context.resume()
    const look = (): void => setBlocked(context.state !== 'running')
    const left = new AbortController()
    for (const gesture of GESTURES) addEventListener(gesture, wake, { signal: left.signal })
    context.addEventListener('statechange', look, { signal: left.signal })
    wake()
    // Even a context that is allowed to run takes a moment to start.
    const timer = setTimeout(look, 500)
    return () => {
      clearTimeout(timer)
      left.abort()
    }
  }, [isNeeded])
  useEffect(() => {
    if (!isOn || !audio) return
    const siren = startSiren(audio)
    return () => siren.stop()
  }, [isOn])
  return !isBlocked
}
