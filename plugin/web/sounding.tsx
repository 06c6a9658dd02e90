import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SoundingReply, SoundingView } from '../../src/features/watches/api-types.ts'
import { linkTo } from './lib/address.ts'
import { apiUrl, request } from './lib/api.ts'
import { minute } from './lib/format.ts'
import { useGet } from './lib/use-request.ts'
import { useSiren } from './lib/use-siren.ts'
import { Icon } from './parts/icon.tsx'

/** A watch that sounds anew has another key, so an earlier Silence does not cover it. */
const keyOf = ({ id, since }: SoundingView): string => `${id} ${since}`

/** Stops the boat's other displays too. A login that may not do so still silences this one. */
function acknowledge({ notification_id: id }: SoundingView): void {
  if (id === null) return
  const url = `/signalk/v2/api/notifications/${encodeURIComponent(id)}/acknowledge`
  request(url, { body: {} }).catch(() => undefined)
}

/** The watches that are sounding, above every view, with their noise. */
export function Sounding({ hasWatches }: { hasWatches: boolean }): VNode | null {
  const reply = useGet<SoundingReply>(apiUrl('/watches/sounding'), 2000, { whileHidden: true })
  const sounding = reply.data?.sounding ?? []
  const [hushed, setHushed] = useState<string[]>([])
  const loud = sounding.filter((one) => !one.is_silenced && !hushed.includes(keyOf(one)))
  const isNeeded = hasWatches || sounding.length > 0
  const mayMakeNoise = useSiren({ isNeeded, isOn: loud.length > 0 })
  const isMute = isNeeded && !mayMakeNoise
  if (sounding.length === 0 && !isMute) return null

  function silence(): void {
    setHushed(sounding.map(keyOf))
    loud.forEach(acknowledge)
  }
  if (sounding.length === 0) {
    // Any tap wakes the sound, so the button needs no handler of its own.
    return (
      <aside class="floating" aria-label="Sound">
        <button class="wide">
          <Icon name="speaker" /> Tap to let this page sound your watches
        </button>
      </aside>
    )
  }
  return (
    <aside class={loud.length > 0 ? 'sounding loud' : 'sounding'} aria-label="Sounding watches">
      <Icon name="watches" />
      <div role="alert" tabIndex={0}>
        {sounding.map((one) => (
          <p key={one.id}>
            <b>{one.message}</b>{' '}
            <small>
              Since {minute(one.since)}.
              {!loud.includes(one) &&
                (one.is_silenced ? ' Silenced.' : ' Silenced on this device.')}
            </small>
          </p>
        ))}
      </div>
      {loud.length > 0 ? (
        <button class="primary" onClick={silence}>
          Silence
        </button>
      ) : (
        <a class="button" href={linkTo('watches')}>
          Watches
        </a>
      )}
    </aside>
  )
}
