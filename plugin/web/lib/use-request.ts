import { useEffect, useState } from 'preact/hooks'
import { getJson, toRequestError, type RequestError } from './api.ts'

/** A dead link hangs rather than fails. A repeated request gives up this long after the next was due. */
const PATIENCE_MS = 15_000

export interface Loading<Data> {
  /** The latest good reply for this address. It stays while a refresh fails. */
  data?: Data
  error?: RequestError
  reload: () => void
}

/** Gets `url`, and again `everyMs` after each reply while the page is in view. */
export function useGet<Data>(url: string, everyMs?: number): Loading<Data> {
  const [state, setState] = useState<{ url: string; data?: Data; error?: RequestError }>({ url })
  const [round, setRound] = useState(0)

  useEffect(() => {
    let request = new AbortController()
    let timer: number | undefined
    let isLeft = false
    async function load(): Promise<void> {
      request = new AbortController()
      if (everyMs) timer = window.setTimeout(() => request.abort(), everyMs + PATIENCE_MS)
      const outcome = await getJson<Data>(url, request.signal).then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error: toRequestError(error) }),
      )
      clearTimeout(timer)
      if (isLeft) return
      setState((before) => ({ ...(before.url === url && before), url, ...outcome }))
      wait()
    }
    function wait(): void {
      if (everyMs === undefined) return
      timer = window.setTimeout(() => (document.hidden ? wait() : void load()), everyMs)
    }
    void load()
    return () => {
      isLeft = true
      clearTimeout(timer)
      request.abort()
    }
  }, [url, everyMs, round])

  return { ...(state.url === url && state), reload: () => setRound((count) => count + 1) }
}

export interface Task<Input extends unknown[], Result> {
  run: (...input: Input) => void
  isBusy: boolean
  result?: Result
  error?: RequestError
}

/** Work that a button starts. A second press while it runs does nothing. */
export function useTask<Input extends unknown[], Result>(
  work: (...input: Input) => Promise<Result>,
): Task<Input, Result> {
  const [state, setState] = useState<Omit<Task<Input, Result>, 'run'>>({ isBusy: false })
  function run(...input: Input): void {
    if (state.isBusy) return
    setState({ isBusy: true })
    work(...input).then(
      (result) => setState({ isBusy: false, result }),
      (error: unknown) => setState({ isBusy: false, error: toRequestError(error) }),
    )
  }
  return { ...state, run }
}
