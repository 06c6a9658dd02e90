import { useEffect, useRef, useState } from 'preact/hooks'
import { getJson, toRequestError, type RequestError } from './api.ts'

/** The deadline for a request that may read a whole record, on a Pi. */
export const LONG_WORK_MS = 120_000

export interface Loading<Data> {
  /** The latest good reply for this address. It stays while a refresh fails. */
  data?: Data
  /** When `data` was asked for, by this device's clock. */
  askedAt?: number
  error?: RequestError
  reload: () => void
}

/** Gets `url`, and again `everyMs` after each reply: while the page is in view, or `whileHidden` too. */
export function useGet<Data>(
  url: string,
  everyMs?: number,
  { deadlineMs, whileHidden }: { deadlineMs?: number; whileHidden?: boolean } = {},
): Loading<Data> {
  const [state, setState] = useState<Omit<Loading<Data>, 'reload'> & { url: string }>({ url })
  const [round, setRound] = useState(0)

  useEffect(() => {
    let request: AbortController
    let timer: number | undefined
    async function load(): Promise<void> {
      const { signal } = (request = new AbortController())
      const askedAt = Date.now()
      const outcome = await getJson<Data>(url, { signal, deadlineMs }).then(
        (data) => ({ data, askedAt, error: undefined }),
        (error: unknown) => ({ error: toRequestError(error) }),
      )
      if (signal.aborted) return
      setState((before) => ({ ...(before.url === url && before), url, ...outcome }))
      wait()
    }
    function wait(): void {
      if (everyMs === undefined) return
      timer = window.setTimeout(
        () => (document.hidden && !whileHidden ? wait() : void load()),
        everyMs,
      )
    }
    void load()
    return () => {
      clearTimeout(timer)
      request.abort()
    }
  }, [url, everyMs, round])

  return { ...(state.url === url && state), reload: () => setRound((count) => count + 1) }
}

/** Acts when a value that was already known becomes another. */
export function useOnChange(value: string | number | undefined, act: () => void): void {
  const seen = useRef(value)
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== value) act()
    seen.current = value
  }, [value])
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
